## The coach

coach = Coach
do-hint = Hint
hint-coming = Even een zet zoeken…
refusal-no-hint-now = Voor een hint moet je aan zet zijn
do-review = Nakijken
do-next-mark = Volgende fout
do-previous-mark = Vorige fout
do-try-again = Opnieuw
do-better-line = Beter was
do-punishment = Toon het vervolg
do-analyse = Analyseren
do-save = Opslaan
do-save-position = Stelling opslaan
winning-chances = Winstkansen
accuracy = Nauwkeurigheid
review-coming = Deze zet is nog niet nagekeken.
mark-inaccuracy = Onnauwkeurig
mark-mistake = Fout
mark-blunder = Blunder
marks-inaccuracy = Onnauwkeurig
marks-mistake = Fouten
marks-blunder = Blunders
mark-forced = Gedwongen
mark-forced-text = Er was geen andere zet.
mark-best = Beste zet
mark-best-text = De coach heeft niets beters gevonden.
mark-good = Kan ook
mark-good-text = De coach speelt liever { $best }, maar het scheelt weinig.
mark-unclear = Twijfel
mark-unclear-text = De coach neigt naar { $best }, maar twijfelt.
mark-opening = Opening
mark-opening-text = Deze zetten horen gelijk op te gaan en krijgen geen oordeel.
new-puzzles = { $count ->
        [one] De coach heeft een nieuwe puzzel uit deze partij.
       *[other] De coach heeft { $count } nieuwe puzzels uit deze partij.
    }
why-drift = De winstkans van { $side } daalt van { $from }% naar { $to }%.
why-missed-win = { $count ->
        [0] Er zat een geforceerde winst in.
        [1] Er zat winst in één zet in.
       *[other] Er was een geforceerde winst in { $count } zetten.
    }
why-allowed-win = { $count ->
        [0] Nu kan de ander geforceerd winnen.
        [1] Nu kan de ander in één zet winnen.
       *[other] Nu kan de ander geforceerd winnen in { $count } zetten.
    }
why-missed-attack = Er was een winstvariant.
why-allowed-attack = Nu heeft de ander een winstvariant.
why-missed-five = Vijf op een rij was mogelijk.
why-allowed-five = Zo wordt een vier niet geblokt.
why-missed-open-four = Een open vier was mogelijk.
why-allowed-open-four = Zo blijft er een open drie liggen.
why-missed-open-three = Een open drie was mogelijk.
why-allowed-open-three = Nu kan { $side } een open drie maken.
why-missed-capture = Er waren { $count } stenen te vangen.
why-allowed-capture = Nu kan de ander { $count } stenen vangen.
why-missed-extra-turns = { $count ->
        [one] Er zat een extra beurt in.
       *[other] Er zaten { $count } extra beurten in.
    }
why-allowed-extra-turns = { $count ->
        [one] Dit geeft de ander een extra beurt.
       *[other] Dit geeft de ander { $count } extra beurten.
    }
why-missed-haul = Twee beurten hadden { $count } stenen opgeleverd, en de ander maar { $against }.
why-allowed-haul = In twee beurten wint de ander { $count } stenen, tegen maar { $against }.
why-missed-prize = { $count ->
        [one] { $pieces ->
                [men] Er was een schijf te winnen.
               *[pieces] Er was een stuk te winnen.
            }
       *[other] { $pieces ->
                [men] { $count } schijven waren te winnen.
               *[pieces] { $count } stukken waren te winnen.
            }
    }
why-allowed-prize = { $count ->
        [one] { $pieces ->
                [men] { $side } wint zomaar een schijf.
               *[pieces] { $side } wint zomaar een stuk.
            }
       *[other] { $pieces ->
                [men] { $side } wint zomaar { $count } schijven.
               *[pieces] { $side } wint zomaar { $count } stukken.
            }
    }
why-missed-shot = { $pieces ->
        [men] Er zat een combinatie in: { $count } schijven voor { $against }.
       *[pieces] Er zat een combinatie in: { $count } stukken voor { $against }.
    }
why-allowed-shot = { $pieces ->
        [men] { $side } slaat { $count } schijven voor { $against }.
       *[pieces] { $side } slaat { $count } stukken voor { $against }.
    }
why-missed-gain = { $count ->
        [one] De betere variant wint uiteindelijk een stuk.
       *[other] De betere variant wint uiteindelijk { $count } stukken.
    }
why-allowed-gain = { $count ->
        [one] Dit kost ten slotte een stuk.
       *[other] Dit kost ten slotte { $count } stukken.
    }
why-missed-king = Er was een doorbraak naar dam.
why-allowed-king = Nu breekt { $side } door naar dam.
puzzle = Puzzel
grade-easy = Makkelijk
grade-medium = Gemiddeld
grade-hard = Moeilijk
shelf-easy = Makkelijk
shelf-medium = Gemiddeld
shelf-hard = Moeilijk
solved-of = Opgelost: { $solved } van { $count }
daily = Puzzel van de dag
daily-solved = ✓ Opgelost. Morgen weer een.
own-puzzles = Uit je partijen
own-none = Winst die je mist, komt hier terug.
own-searching = Je partijen worden doorzocht…
comes-back = Deze komt nog eens terug.
task-win = { $count ->
        [1] Win in één zet.
       *[other] Zoek de winst in { $count } zetten.
    }
task-pieces = { $count ->
        [one] Zoek de combinatie. Je wint er een stuk mee.
       *[other] Zoek de combinatie. Je wint er { $count } stukken mee.
    }
task-stones = Zoek de winnende beurt. Die levert { $count } stenen op.
task-retry = Zoek een betere zet dan { $played }.
remark-go-on = ✓ Goed. Ga door.
remark-wins-too = ✓ Dat wint ook. Ga door.
remark-solved = ✓ Gelukt!
remark-solved-otherwise = ✓ Gelukt: dat wint ook!
remark-solution = Dit is de oplossing.
remark-found = ✓ Ja, dat is de beste zet!
remark-as-good = ✓ Ja, dat is een goede zet!
remark-better = Beter, maar er zit meer in.
remark-no-better = Dat is niet beter. Probeer iets anders.
do-solution = Antwoord
do-next-puzzle = Volgende puzzel
rush = Sprint
rush-about = Drie minuten. Record: { $count }
rush-best = Record: { $count }
rush-record = Een nieuw record!
rush-solved = { $count } goed
rush-paused = De klok staat stil zolang het bord bedekt is.
analysis = Analyse
better-line = Beter was
punishment = Het vervolg
analysis-about = Zet voor beide kanten
side-wins = { $side } wint
do-best-move = Beste zet
do-show-arrow = Toon de beste zet
do-hide-arrow = Verberg de beste zet
do-edit = Opzetten
do-copy-position = Stelling kopiëren
copied-position = De stelling staat op het klembord.
editor = Editor
editor-about = Een stelling opzetten
editor-help = { $game ->
        [kalah] Kies een kuil om er stenen in te leggen of uit te halen.
        [gobang] Kies een punt om een steen te leggen of weg te halen.
        [reversi] Kies een veld om een steen te leggen of weg te halen.
        [shatra] Zet stukken op de velden. Het slot sluit een huis, of geeft een stuk daarin inzetplicht.
       *[draughts] Kies een veld om een stuk neer te zetten of weg te halen.
    }
do-choose-tool = Wat je neerzet
do-previous-tool = Vorig stuk
do-next-tool = Volgend stuk
do-remove = Weghalen
do-turn = Aan zet
do-size = Bordmaat
do-clear = Leeg
do-reset = Beginstelling
do-copy-short = Kopiëren
do-paste-short = Plakken
impossible-empty = Het bord is leeg.
impossible-no-pieces = { $side } heeft niets.
impossible-too-many = { $side } kan hooguit { $most } stukken hebben.
impossible-counts = Zwart heeft er { $black }, Wit { $white }. Bij evenveel zet Zwart; met één zwarte meer zet Wit.
impossible-unreachable = Geen partij komt hier zonder een vijf of een verboden zet.
impossible-over = De partij is al afgelopen. { $reason }.
impossible-uncrowned = De schijf op { $square } zou dam zijn.
impossible-two-pieces = Op { $square } staan twee stukken.
impossible-range = Een aantal is { $found }, maar { $least } t/m { $most } mag.
impossible-text = Dat is geen stelling voor { $variant }. Een voorbeeld: { $example }
impossible-square = De stukken staan op de donkere velden.
positions = Stellingen
positions-about = { $count } opgeslagen
saved-positions = Opgeslagen stellingen
saved-position = Opgeslagen stelling
positions-empty = Sla een stelling op in de editor, bij de analyse of tijdens het naspelen. Dan vind je die hier.
position-number = Stelling { $number }
position-name = Naam
note = Memo
your-evaluation = Jouw waardering
evaluation-help = Zoals 0,5 of -1. Boven nul is goed voor { $side }.
not-a-number = Een waardering is een getal, zoals 0,5 of -1.
do-enter = Invoeren…
ask-delete = Stelling wissen?
ask-delete-text = De naam, memo en waardering verdwijnen ook.
why-allowed-win-to-loss = Bij perfect spel verliest dit met { $count } stenen. De beste zet wint met { $against }.
why-allowed-win-to-draw = Bij perfect spel is dit maar remise. De beste zet wint met { $against } stenen.
why-allowed-draw-to-loss = Bij perfect spel verliest dit met { $count } stenen. De beste zet houdt remise.
why-missed-corner = { $count ->
        [one] Er was een hoek te pakken.
       *[other] Er waren { $count } hoeken te pakken.
    }
why-allowed-corner = { $count ->
        [one] Nu kan { $side } een hoek pakken.
       *[other] Nu kan { $side } { $count } hoeken pakken.
    }
why-missed-given-corner = In de betere variant moet de ander een hoek pakken.
why-allowed-given-corner = Hierna zit deze kant zelf met een hoek.
why-allowed-x-square = Deze steen ligt schuin naast een lege hoek en brengt die in gevaar.
why-allowed-c-square = Deze steen ligt op de rand naast een lege hoek.
why-allowed-mobility = Nu kan { $side } uit { $count } zetten kiezen, na de beste zet uit { $against }.
why-missed-biy = De biy was te slaan.
why-allowed-biy = Nu kan de biy worden geslagen.
why-missed-sliders = { $count ->
        [one] Er was een tura, yalkyn of batyr te winnen.
       *[other] De betere variant slaat { $count } officieren en geeft er { $against }.
    }
why-allowed-sliders = { $count ->
        [one] Dit kost uiteindelijk een tura, yalkyn of batyr.
       *[other] Zo slaat { $side } { $count } officieren en geeft er { $against }.
    }
why-missed-promotion = Een shatra had kunnen promoveren.
why-allowed-promotion = Nu promoveert een shatra van { $side }.
impossible-too-many-of-a-kind = Een kant heeft van één soort meer dan bij het begin.
impossible-no-biy = Ieder moet een biy hebben.
impossible-closed-and-empty = Een huis zonder eigen stukken is nooit dicht.
impossible-shatra-at-home = Een shatra kan niet in zijn eigen open huis staan.
impossible-due = Inzetplicht geldt alleen in het eigen dichte huis, nooit voor de biy.
impossible-unpromoted = Een shatra op de laatste rij zou al gepromoveerd zijn.
impossible-skipped = Geen shatra is net over het overgeslagen veld gegaan.
hint-shown = Hint: { $hint }. { $why }
hint-forced = Het is de enige zet.
hint-keeps = Zo houd je de beste kansen, zo’n { $chance }%.
hint-best-try = Je staat moeilijk, en dit is je beste kans.
hint-win = { $count ->
        [0] Dit wint geforceerd.
        [1] Dit wint de partij.
       *[other] Dit wint in { $count } zetten.
    }
hint-attack = Zo begint een winstvariant.
hint-five = Zo maak je vijf op een rij.
hint-open-four = Zo maak je een open vier.
hint-open-three = Zo maak je een open drie.
hint-capture = Deze beurt vang je { $count } stenen.
hint-extra-turns = { $count ->
        [one] Dit geeft een extra beurt.
       *[other] Dit geeft { $count } extra beurten.
    }
hint-haul = In twee beurten win je { $count } stenen tegen { $against }.
hint-prize = { $count ->
        [one] Zo sla je een stuk en verlies je niets.
       *[other] Zo sla je { $count } stukken en verlies je niets.
    }
hint-shot = Zo sla je { $count } stukken voor { $against }.
hint-king = Dit opent de weg naar dam.
hint-corner = Zo kom je aan een hoek.
hint-given-corner = Zo zit de ander met een hoek.
hint-biy = Zo sla je de biy.
hint-sliders = Zo win je een tura, yalkyn of batyr.
hint-promotion = Zo kan een shatra gaan promoveren.
hint-parries-piece = Zo red je een bedreigd stuk.
hint-parries-biy = Zo red je je biy.
hint-parries-stones = Zo red je bedreigde stenen.
hint-parries-four = Zo blok je een vier.
hint-parries-open-three = Zo stop je een open drie.
hint-parries-corner = Zo red je een hoek.
your-best-move = Je beste zet
best-move-near = Deze zet kwam het dichtst bij die van de coach.
do-turning-point = Het keerpunt
turning-point = Hier keerde de partij. { $why }
remark-wrong = Zo lukt het niet. Probeer het nog eens.
remark-refuted = Die niet: kijk wat er gebeurt. Probeer het dan nog eens.
grade-starter = Eén zet
shelf-starter = Eén zet
count-of = { $done } van { $count }
own-none-short = Winst die je miste
daily-streak = { $count ->
        [0] Los op en begin een reeks
        [one] Reeks: 1 dag
       *[other] Reeks: { $count } dagen
    }
do-other-game = Ander spel
