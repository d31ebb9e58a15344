## Tournaments

tournaments = Toernooien
tournament = Toernooi
tournament-number = Toernooi { $number }
about-tournaments = Een familiebeker of clubavond, voor 3 tot 64 mensen en computers. Partijen op een houten bord tellen ook.
do-new-tournament = Nieuw toernooi
ask-delete-tournament = Toernooi wissen?
ask-delete-tournament-text = De stand is dan voorgoed weg. De partijen blijven in je archief.
not-begun = Niet begonnen
tournament-over = Voorbij
round-of = Ronde { $number } van { $length }
round-number = Ronde { $number }
round-short = R{ $number }
system-round-robin = Rondtoernooi
system-double-round-robin = Dubbelrondig
system-swiss = Zwitsers systeem
system-knockout = Knock-out
system-winner-stays-on = Winnaar blijft
which-game = Welk spel?
next-rounds-game = Spel voor volgende ronde
players = Spelers
do-choose-players = Spelers kiezen
do-add-name = Naam toevoegen
new-player = Nieuwe speler
player-entered = { $name } doet mee.
no-players-yet = Kies uit je huisgenoten en de computers, of voeg iemand toe met een naam.
ask-withdraw = Terugtrekken?
ask-withdraw-text = { $name } houdt alle punten, verliest een partij die al is ingedeeld en kan later terugkomen.
do-withdraw = Terugtrekken
obstacle-too-few = Een toernooi heeft minstens 3 spelers.
obstacle-too-many = Een toernooi heeft hooguit 64 spelers.
obstacle-other-game = Een van de computers speelt niet al deze spellen.
obstacle-bracket-full = In het schema is geen plek meer.
up-next = Hierna: { $game }
now-playing = Nu bezig: { $game }
do-enter-result = Uitslag…
round-is-over = Ronde { $number } is voorbij
do-next-round = Nieuwe ronde
has-a-bye = { $name } is vrij: 1 punt
is-free = { $name } speelt nu niet
bye = Vrij
do-show-table = Toon de stand
do-show-podium = Toon het podium
do-turn-page = Blader door de stand
do-stop = Stoppen
do-go-on = Doorgaan
ask-stop = Toernooi stoppen?
ask-stop-text = De stand blijft zoals die is. Je kunt later nog doorgaan.
do-first-wins = Eerste wint
do-second-wins = Tweede wint
do-play-anew = Uitslag wissen
ask-correct = Schema wijzigen?
do-correct = Wijzigen
game-broken-off = Een partij tussen twee computers is afgebroken. Bekijk die, of vul de uitslag in.
points-short = Punten
points-won = Punten: { $points }
and-more = en nog { $count }
buchholz = Buchholz
buchholz-short = BH
sonneborn-berger = Sonneborn-Berger
sonneborn-berger-short = SB
direct-encounter = onderling duel
direct-encounter-short = OD
export-all-games = Alle partijen
export-table = Stand (CSV)
export-tournament = De stand, of alle partijen in één bestand. Partijen tot nu toe: { $count }.
player-count = { $count ->
        [one] 1 speler
       *[other] { $count } spelers
    }
round-count = { $count ->
        [0] Vrij aantal rondes
        [one] 1 ronde
       *[other] { $count } rondes
    }
tournament-won = { $count ->
        [1] { $name } wint het toernooi
       *[other] { $count } spelers delen de eerste plaats
    }
obstacle-over = Het toernooi is voorbij.
ask-correct-text = Latere partijen hangen van deze af. Partijen die vervallen: { $count }.
