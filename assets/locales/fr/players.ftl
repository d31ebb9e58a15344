## Players, times and dates

you = Toi
player-number = Joueur { $number }
seat-human = Humain
seat-level = Niveau { $level }
seat-classic = { $level ->
        [0] Classique
       *[other] Classique { $level }
    }
seat-random = Hasard
opponents = Adversaires
name-chick = Piou
character-chick = Sorti de l’œuf ce matin, il picore tout ce qui passe.
name-frog = Plouf
character-frog = Saute d’abord, regarde ensuite.
name-cat = Biscuit
character-cat = Somnole, tant que tu ne laisses rien traîner.
name-tin = Boulon
character-tin = Fait de récup. Compte chaque coup à voix haute.
name-fox = Rouka
character-fox = Ses cadeaux cachent toujours un piège.
name-octopus = Olive
character-octopus = Huit bras, et un plan dans chacun.
name-owl = Sophie
character-owl = A vu venir ton idée bien avant toi.
name-champion = Zénith
character-champion = Le champion. Infatigable, et sans pitié.
name-book = Folio
character-book = Suit le manuel : onze règles, et pas une idée de plus.
name-monitor = Pixel
character-monitor = Pèse chaque point de la même façon depuis 1987.
name-die = Veine
character-die = N’a aucun plan, et ça lui va bien.
proven = { $result ->
        [win] Prouvé : il gagne
        [loss] Prouvé : battable
       *[draw] Prouvé : nulle
    }
untimed = Illimité
per-move = { $seconds } s/coup
seconds = { $count } s
percent = { $number } %
no-date = Sans date
date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    } { $year }
two-periods = { $first }/{ $moves }, { $second }
seat-guest = Moteur tiers
seat-guest-short = Tiers
an-engine = Un moteur
