## The hall and the set-up

attract = Drück eine Taste
setup = Partie einrichten
name = Name
clock = Uhr
board = Brett
pit-count = { $count } Mulden
stone-count = { $count ->
        [one] 1 Stein
       *[other] { $count } Steine
    }
opening-free = Freie Eröffnung
opening-swap2 = Eröffnung Swap2
ask-quit = Beenden?
ask-quit-text = Eine offene Partie wartet unter „Fortsetzen“.
match = Partien
match-games = { $count ->
        [0] So viele du willst
        [one] Eine Partie
       *[other] Match über { $count } Partien
    }
preset-plain = { $clock }
preset-bullet = Bullet { $clock }
preset-blitz = Blitz { $clock }
preset-rapid = Rapid { $clock }
both-players = Beide erhalten
clock-same = Gleiche Zeit für beide
clock-different = Verschiedene Zeiten
clock-untimed = Ohne Uhr
clock-sudden-death = Feste Zeit
clock-increment = Mit Gutschrift
clock-delay = Mit Verzögerung
clock-per-move = Zeit pro Zug
clock-base = { $time } für die Partie
clock-increment-seconds = + { $seconds } s pro Zug
clock-delay-seconds = { $seconds } s frei pro Zug
clock-per-move-seconds = { $seconds } s pro Zug
clock-as-it-was = Wie in der Partie
text-too-long = Das ist zu lang.
opening-balanced = Zufallsstart
