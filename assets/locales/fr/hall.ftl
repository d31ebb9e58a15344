## The hall and the set-up

attract = Appuie sur une touche
name = Nom
clock = Temps
pit-count = { $count } trous
stone-count = { $count ->
        [one] { $count } graine
       *[other] { $count } graines
    }
ask-quit = Quitter ?
match-games = { $count ->
        [0] Parties à volonté
        [one] Une partie
       *[other] Match en { $count } parties
    }
both-players = Chacun reçoit
clock-same = Même temps pour tous
clock-different = À chacun son temps
clock-untimed = Illimité
clock-sudden-death = Temps fixe
clock-increment = Incrément
clock-delay = Délai
clock-per-move = Temps au coup
clock-base = { $time } pour la partie
clock-increment-seconds = + { $seconds } s/coup
clock-delay-seconds = Délai : { $seconds } s/coup
clock-per-move-seconds = { $seconds } s/coup
clock-as-it-was = Comme dans la partie
text-too-long = C’est trop long.
setup = Régler la partie
setup-short = Régler
ask-quit-text = Une partie inachevée t’attendra à sa borne.
hall = Salon
alias-kalah = Mancala
alias-draughts = Saute et prends
alias-gobang = Cinq en ligne
alias-reversi = Retourne les pions
alias-shatra = Mi-échecs, mi-dames
do-two-players = À deux
do-learn-short = Cours
against = contre { $name }
puzzles = Énigmes
preset-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
preset-extra = { $count ->
        [0] pour la partie
       *[other] + { $count } s/coup
    }
preset-different = Séparés
do-custom-clock = Autre…
odds-none = Sans avantage
odds-given = { $name } : { $kind ->
        [pieces] { $count ->
                [one] +{ $count } pièce
               *[other] +{ $count } pièces
            }
        [corners] { $count ->
                [one] +{ $count } coin
               *[other] +{ $count } coins
            }
        [stored] { $count ->
                [one] +{ $count } graine
               *[other] +{ $count } graines
            }
       *[stones] { $count ->
                [one] +{ $count } pierre
               *[other] +{ $count } pierres
            }
    }
with-odds = avantage
even-match = Ton niveau
even-match-is = À ton niveau : { $name }
a-person = Quelqu’un
ladder = Échelle
stars-of = Étoiles : { $stars }/{ $count }
star-win = Gagne
star-no-help = Gagne sans aide
star-second = Gagne en second
you-begin = Je commence
they-begin = L’autre commence
friendly-game = Partie amicale
serious-game = Partie sérieuse sans aide
clock-two-periods = Deux périodes
clock-first-period = { $time } d’abord
clock-period-moves = sur { $count } coups
clock-second-period = puis + { $time }
do-name-side = { $side } : nom…
do-other-clock = Autre temps…
