## The hall and the set-up

attract = Druk op een knop
name = Naam
clock = Klok
pit-count = { $count } kuilen
stone-count = { $count ->
        [one] 1 steen
       *[other] { $count } stenen
    }
ask-quit = Afsluiten?
match-games = { $count ->
        [0] Vrij aantal partijen
        [one] Eén partij
       *[other] Match van { $count } partijen
    }
both-players = Ieder krijgt
clock-same = Ieder evenveel tijd
clock-different = Ieder een eigen tijd
clock-untimed = Geen klok
clock-sudden-death = Vaste tijd
clock-increment = Met bonustijd
clock-delay = Met uitstel
clock-per-move = Tijd per zet
clock-base = { $time } voor de partij
clock-increment-seconds = + { $seconds } s per zet
clock-delay-seconds = { $seconds } s vrij per zet
clock-per-move-seconds = { $seconds } s per zet
clock-as-it-was = Zoals in de partij
text-too-long = Dat is te lang.
setup = Partij instellen
setup-short = Instellen
ask-quit-text = Een onvoltooide partij wacht op je in de hal.
hall = Hal
alias-kalah = Mancala
alias-draughts = Schuiven en slaan
alias-gobang = Vijf op een rij
alias-reversi = Draai de stenen om
alias-shatra = Schaken én dammen
do-two-players = Met twee
do-learn-short = Leren
against = tegen { $name }
puzzles = Puzzels
preset-minutes = { $count ->
        [one] 1 minuut
       *[other] { $count } minuten
    }
preset-extra = { $count ->
        [0] voor de partij
       *[other] + { $count } s per zet
    }
preset-different = Apart
do-custom-clock = Anders…
odds-none = Geen voorgift
odds-given = { $name }: { $kind ->
        [pieces] { $count ->
        [one] een stuk voor
       *[other] { $count } stukken voor
    }
        [corners] { $count ->
        [one] een hoek voor
       *[other] { $count } hoeken voor
    }
       *[stones] { $count ->
        [one] een steen voor
       *[other] { $count } stenen voor
    }
    }
with-odds = voorgift
even-match = Even sterk
even-match-is = Even sterk: { $name }
a-person = Een mens
ladder = Ladder
stars-of = { $stars } van { $count } sterren
star-win = Win
star-no-help = Win zonder hulp
star-second = Win als tweede
you-begin = Ik begin
they-begin = De ander begint
friendly-game = Vriendschappelijk
serious-game = Serieus: zonder hulp
clock-two-periods = Twee periodes
clock-first-period = Eerst { $time }
clock-period-moves = voor { $count } zetten
clock-second-period = dan { $time } erbij
do-name-side = { $side }: naam…
do-other-clock = Andere klok…
