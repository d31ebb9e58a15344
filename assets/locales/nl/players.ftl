## Players, times and dates

you = Jij
player-number = Speler { $number }
seat-human = Mens
seat-level = Level { $level }
seat-classic = { $level ->
        [0] Klassiek
       *[other] Klassiek { $level }
    }
seat-random = Toeval
opponents = Uitdagers
name-chick = Piep
character-chick = Vanochtend uit het ei. Pikt naar alles wat dichtbij ligt.
name-frog = Plons
character-frog = Springt eerst en kijkt dan pas.
name-cat = Koekie
character-cat = Dut, tot je iets laat slingeren.
name-tin = Boutje
character-tin = Gemaakt van oude onderdelen. Telt hardop mee.
name-fox = Vonk
character-fox = Achter haar cadeautjes zit altijd iets.
name-octopus = Olivia
character-octopus = Acht armen, en in elke arm een plan.
name-owl = Sofie
character-owl = Kende je idee al voor jij het had.
name-champion = Zenit
character-champion = De kampioen. Wordt nooit moe en vergeeft niets.
name-book = Folio
character-book = Speelt volgens het boekje: elf regels, en meer niet.
name-monitor = Pixel
character-monitor = Weegt al sinds 1987 elk punt op dezelfde manier.
name-die = Bofje
character-die = Heeft geen plan en is dolgelukkig.
proven = { $result ->
        [win] Bewezen: wint
        [loss] Bewezen: te verslaan
       *[draw] Bewezen: remise
    }
untimed = Geen klok
per-move = { $seconds } s per zet
seconds = { $count } s
percent = { $number }%
no-date = Geen datum
date = { $day } { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
       *[12] dec
    } { $year }
two-periods = { $first }/{ $moves }, { $second }
seat-guest = Gastengine
seat-guest-short = Gast
an-engine = Een engine
