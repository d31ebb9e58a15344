## The study

variation = variant
make-a-move = Zet voor beide kanten.
do-try-a-move = Zet proberen
do-other-move = Andere variant
do-leave-variation = Variant verlaten
do-comment = Opmerking
do-mark = Zet markeren
do-draw = Pijlen en cirkels
drawing = Tekenen
do-promote = Hogerop
do-delete-moves = Wis vanaf hier
do-redo = Opnieuw
do-tags = Partijinfo
sign-good = !  Goede zet
sign-mistake = ?  Fout
sign-brilliant = !!  Briljante zet
sign-blunder = ??  Blunder
sign-interesting = !?  Interessante zet
sign-dubious = ?!  Dubieuze zet
sign-none = Geen teken
no-move-to-mark = Ga eerst naar een zet.
game-stays = Wat gespeeld is, blijft zoals het is.
game-stays-main = Dit is de eerste variant. Wat gespeeld is, blijft de hoofdvariant.
main-line-already = Dit is de hoofdvariant.
analysis-kept = Deze analyse wordt steeds in je archief opgeslagen.
tag-date = Datum
tag-result = Uitslag
tag-event = Toernooi
tag-site = Waar
tag-round = Ronde
tag-annotator = Commentator
tag-name = Naam van de tag
do-add-tag = Tag toevoegen
not-a-date = Schrijf een datum als 2026-03-25.
not-a-tag-name = Een tagnaam is een woord in Latijnse letters, zoals Opening, en niet de naam voor een speler, datum, uitslag of regel.
line-count = { $count ->
        [one] 1 variant
       *[other] { $count } varianten
    }
do-more-lines = Aantal varianten
analysis-depth = diepte { $depth }
analysis-speed = { $millions } mln/s
explorer = Verkenner
explorer-games = { $count ->
        [one] Open 1 partij
       *[other] Toon { $number } partijen
    }
explorer-empty = Geen partij in je archief gaat hier verder. Importeer een partijbestand voor meer.
do-explore-player = Alleen deze speler
do-explore-games = Toon partijen
do-commonest-move = Meest gespeeld
do-deep-review = Diep nakijken
do-resume-deep-review = Verder met diep nakijken
reviewed-deeply = Dit is diep nagekeken
deep-review-ready = De partij is diep nagekeken.
do-add-review = Aan partij toevoegen
review-of-main-line = De hoofdvariant wordt nagekeken.
review-added = { $count ->
        [one] Eén zet heeft nu een teken, uitleg en betere variant.
       *[other] { $count } zetten hebben nu een teken, uitleg en betere variant.
    }
