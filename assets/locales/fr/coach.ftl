## The coach

coach = Coach
do-hint = Indice
hint-coming = Je cherche un bon coup…
refusal-no-hint-now = Attends ton tour pour demander un indice
do-review = Bilan
do-next-mark = Erreur suivante
do-previous-mark = Erreur d’avant
do-try-again = Réessayer
do-better-line = Bonne suite
do-punishment = Voir la suite
do-analyse = Analyser
do-save = Garder
do-save-position = Garder la position
winning-chances = Chances de gain
accuracy = Précision
review-coming = Le bilan n’en est pas encore à ce coup.
mark-inaccuracy = Imprécision
mark-mistake = Erreur
mark-blunder = Gaffe
marks-inaccuracy = Imprécisions
marks-mistake = Erreurs
marks-blunder = Gaffes
mark-forced = Forcé
mark-forced-text = C’était le seul coup.
mark-best = Coup idéal
mark-best-text = Le coach n’a rien trouvé de mieux.
mark-good = Sans dommage
mark-good-text = Choix du coach : { $best }, mais cela change peu de chose.
mark-unclear = Pas sûr
mark-unclear-text = Choix du coach : { $best }, sans certitude.
mark-opening = Ouverture
mark-opening-text = Ces coups sont censés être équilibrés et ne sont pas jugés.
new-puzzles = { $count ->
        [one] Le coach a tiré une énigme de cette partie.
       *[other] Le coach a tiré { $count } énigmes de cette partie.
    }
why-drift = { $side } voit ses chances passer de { $from } % à { $to } %.
why-missed-win = { $count ->
        [0] Il y avait un gain forcé.
        [1] Il y avait un gain en un coup.
       *[other] Il y avait un gain forcé en { $count } coups.
    }
why-allowed-win = { $count ->
        [0] Cela permet un gain forcé.
        [1] Cela permet un gain en un coup.
       *[other] Cela permet un gain forcé en { $count } coups.
    }
why-missed-attack = Une suite gagnait.
why-allowed-attack = L’autre camp a alors une suite gagnante.
why-missed-five = On pouvait en aligner cinq.
why-allowed-five = Le quatre n’est pas bloqué.
why-missed-open-four = Un quatre ouvert était possible.
why-allowed-open-four = Cela laisse un trois ouvert.
why-missed-open-three = Un trois ouvert était possible.
why-allowed-open-three = { $side } peut faire un trois ouvert.
why-missed-capture = Il y avait { $count } graines à prendre.
why-allowed-capture = Cela laisse prendre { $count } graines.
why-missed-extra-turns = { $count ->
        [one] Un coup bonus était possible.
       *[other] { $count } coups bonus étaient possibles.
    }
why-allowed-extra-turns = { $count ->
        [one] Cela offre un coup bonus à l’autre camp.
       *[other] Cela offre { $count } coups bonus à l’autre camp.
    }
why-missed-haul = Deux tours pouvaient rapporter { $count } graines contre { $against }.
why-allowed-haul = En deux tours, l’autre camp gagne { $count } graines contre { $against }.
why-missed-prize = { $count ->
        [one] { $pieces ->
                [men] Un pion était à gagner.
               *[pieces] Une pièce était à gagner.
            }
       *[other] { $pieces ->
                [men] { $count } pions étaient à gagner.
               *[pieces] { $count } pièces étaient à gagner.
            }
    }
why-allowed-prize = { $count ->
        [one] { $pieces ->
                [men] { $side } gagne un pion net.
               *[pieces] { $side } gagne une pièce nette.
            }
       *[other] { $pieces ->
                [men] { $side } gagne { $count } pions nets.
               *[pieces] { $side } gagne { $count } pièces nettes.
            }
    }
why-missed-shot = Une combinaison prenait { $count } { $pieces ->
        [men] pions
       *[pieces] pièces
    } pour { $against }.
why-allowed-shot = { $side } prend { $count } { $pieces ->
        [men] pions
       *[pieces] pièces
    } pour { $against }.
why-missed-gain = { $count ->
        [one] La meilleure suite gagne une pièce.
       *[other] La meilleure suite gagne { $count } pièces.
    }
why-allowed-gain = { $count ->
        [one] À la fin, cela coûte une pièce.
       *[other] À la fin, cela coûte { $count } pièces.
    }
why-missed-king = Il y avait un passage à dame.
why-allowed-king = Cela laisse { $side } aller à dame.
puzzle = Énigme
grade-easy = Facile
grade-medium = Moyen
grade-hard = Difficile
shelf-easy = Facile
shelf-medium = Moyen
shelf-hard = Difficile
solved-of = Énigmes résolues : { $solved }/{ $count }
daily = Énigme du jour
daily-solved = ✓ Résolue. Une autre demain.
own-puzzles = De tes parties
own-none = Tes gains manqués arrivent ici.
own-searching = Recherche dans tes parties…
comes-back = Celle-ci reviendra.
task-win = { $count ->
        [1] Gagne en un coup.
       *[other] Trouve le gain en { $count } coups.
    }
task-pieces = { $count ->
        [one] Trouve la combinaison. Elle gagne une pièce.
       *[other] Trouve la combinaison. Elle gagne { $count } pièces.
    }
task-stones = Trouve le tour gagnant. Il te rapporte { $count } graines.
task-retry = Trouve mieux que ceci : { $played }.
remark-go-on = ✓ Exact. Continue.
remark-wins-too = ✓ Cela gagne aussi. Continue.
remark-solved = ✓ Bravo !
remark-solved-otherwise = ✓ Bravo, cela gagne aussi !
remark-solution = Voici la solution.
remark-found = ✓ Oui, c’est le coup idéal !
remark-as-good = ✓ Oui, c’est un bon coup !
remark-better = Bien, mais il y a encore mieux.
remark-no-better = Ce n’est pas mieux. Cherche encore.
do-solution = Solution
do-next-puzzle = Énigme suivante
rush = Sprint
rush-about = Trois minutes. Record : { $count }
rush-best = Record : { $count }
rush-record = Nouveau record !
rush-solved = Score { $count }
rush-paused = Le temps est arrêté tant que le jeu est caché.
analysis = Analyse
better-line = Bonne suite
punishment = La suite
analysis-about = Joue les deux camps
side-wins = { $side } gagne
do-best-move = Coup idéal
do-show-arrow = Voir le coup idéal
do-hide-arrow = Cacher le coup idéal
do-edit = Modifier
do-copy-position = Copier position
copied-position = La position est dans le presse-papiers.
editor = Éditeur
editor-about = Crée une position
editor-help = { $game ->
        [kalah] Choisis un trou pour ajouter ou retirer des graines.
        [gobang] Choisis un point pour y poser ou en retirer une pierre.
        [reversi] Choisis une case pour y poser ou en retirer un pion.
        [shatra] Place les pièces. Le cadenas ferme une base, ou y marque une pièce à poser.
       *[draughts] Choisis une case pour y poser ou en retirer une pièce.
    }
do-choose-tool = Quoi poser
do-previous-tool = Pièce d’avant
do-next-tool = Pièce d’après
do-remove = Retirer
do-turn = Qui joue
do-size = Taille
do-clear = Vider
do-reset = Mise en place
do-copy-short = Copier
do-paste-short = Coller
impossible-empty = Plateau vide.
impossible-no-pieces = { $side } n’a pas de pièce.
impossible-too-many = { $side } ne peut avoir plus de { $most } pièces.
impossible-counts = Noir en a { $black } et Blanc { $white }. À égalité, Noir joue ; si Noir en a une de plus, Blanc joue.
impossible-unreachable = Aucune partie n’arrive là sans cinq ni coup interdit.
impossible-over = La partie est déjà finie. { $reason }.
impossible-uncrowned = Le pion en { $square } serait une dame.
impossible-two-pieces = Il y a deux pièces en { $square }.
impossible-range = Un nombre vaut { $found }, au lieu de { $least } à { $most }.
impossible-text = { $variant } : position non valable. En voici un exemple : { $example }
impossible-square = Les pièces vont sur les cases foncées.
positions = Positions
positions-about = { $count ->
        [one] { $count } gardée
       *[other] { $count } gardées
    }
saved-positions = Positions gardées
saved-position = Position gardée
positions-empty = Garde une position de l’éditeur, de l’analyse ou d’une partie : tu la retrouveras ici.
position-number = Position { $number }
position-name = Nom
note = Note
your-evaluation = Ton évaluation
evaluation-help = Ex. : 0,5 ou -1. Plus de zéro avantage { $side }.
not-a-number = Une évaluation est un nombre : 0,5 ou -1…
do-enter = Saisir…
ask-delete = Position à effacer ?
ask-delete-text = Nom, note et évaluation seront effacés aussi.
why-allowed-win-to-loss = En jeu parfait, cela perd de { $count } pions. Le coup idéal gagne de { $against }.
why-allowed-win-to-draw = En jeu parfait, cela fait nulle. Le coup idéal gagne de { $against } pions.
why-allowed-draw-to-loss = En jeu parfait, cela perd de { $count } pions. Le coup idéal fait nulle.
why-missed-corner = { $count ->
        [one] Un coin était à prendre.
       *[other] { $count } coins étaient à prendre.
    }
why-allowed-corner = { $count ->
        [one] { $side } peut prendre un coin.
       *[other] { $side } peut prendre { $count } coins.
    }
why-missed-given-corner = Une meilleure suite forçait l’autre à prendre un coin.
why-allowed-given-corner = Après cela, c’est ce camp qui hérite d’un coin.
why-allowed-x-square = Ce pion touche un coin vide en diagonale, ce qui met le coin en danger.
why-allowed-c-square = Ce pion est sur le bord, à côté d’un coin vide.
why-allowed-mobility = { $side } a { $count } { $count ->
        [one] coup
       *[other] coups
    } au choix, contre { $against } après le coup idéal.
why-missed-biy = Le biy pouvait être pris.
why-allowed-biy = Cela laisse le biy en prise.
why-missed-sliders = { $count ->
        [one] Une tura, un yalkyn ou un batyr était à gagner.
       *[other] La meilleure suite prend { $count } officiers contre { $against }.
    }
why-allowed-sliders = { $count ->
        [one] À la fin, cela coûte une tura, un yalkyn ou un batyr.
       *[other] À la fin, { $side } prend { $count } officiers contre { $against }.
    }
why-missed-promotion = Un shatra pouvait être promu.
why-allowed-promotion = { $side } peut promouvoir un shatra.
impossible-too-many-of-a-kind = Un camp a plus de pièces d’une sorte qu’au départ.
impossible-no-biy = Il faut un biy par camp.
impossible-closed-and-empty = Une base sans ses pièces ne peut être fermée.
impossible-shatra-at-home = Un shatra ne peut pas être dans sa base ouverte.
impossible-due = Seule une pièce dans sa base fermée est à poser, jamais le biy.
impossible-unpromoted = Un shatra sur sa dernière rangée aurait été promu.
impossible-skipped = Aucun shatra ne vient de franchir la case sautée.
hint-shown = Indice : { $hint }. { $why }
hint-forced = C’est le seul coup.
hint-keeps = Tes meilleures chances : environ { $chance } %.
hint-best-try = La partie est dure, et c’est le meilleur essai.
hint-win = { $count ->
        [0] C’est un gain forcé.
        [1] Cela gagne la partie.
       *[other] Cela gagne en { $count } coups.
    }
hint-attack = Une suite gagnante débute.
hint-five = Cela aligne cinq pierres.
hint-open-four = Cela fait un quatre ouvert.
hint-open-three = Cela fait un trois ouvert.
hint-capture = Ce tour prend { $count } graines.
hint-extra-turns = { $count ->
        [one] Cela donne un coup bonus.
       *[other] Cela donne { $count } coups bonus.
    }
hint-haul = En deux tours, tu as { $count } graines contre { $against }.
hint-prize = { $count ->
        [one] Tu prendras une pièce sans en donner.
       *[other] Tu prendras { $count } pièces sans en donner.
    }
hint-shot = Tu prendras { $count } pièces pour { $against }.
hint-king = Cela permet d’aller à dame.
hint-corner = Cela mène à un coin.
hint-given-corner = L’autre camp hérite d’un coin.
hint-biy = Cela prend le biy.
hint-sliders = Tu gagneras une tura, un yalkyn ou un batyr.
hint-promotion = Un shatra pourra être promu.
hint-parries-piece = Cela sauve une pièce menacée.
hint-parries-biy = Cela sauve ton biy.
hint-parries-stones = Cela sauve des graines.
hint-parries-four = Cela bloque un quatre.
hint-parries-open-three = Cela arrête un trois ouvert.
hint-parries-corner = Cela protège un coin.
your-best-move = Ton beau coup
best-move-near = C’est ton coup le plus proche de celui du coach.
do-turning-point = Le tournant
turning-point = Tout a basculé ici. { $why }
remark-wrong = Ce n’est pas ça. Réessaie.
remark-refuted = Pas celui-là : regarde la suite, puis réessaie.
grade-starter = Un coup
shelf-starter = Un coup
count-of = { $done } sur { $count }
own-none-short = Tes gains manqués
daily-streak = { $count ->
        [0] Commence une série
        [one] Série : 1 jour
       *[other] Série : { $count } jours
    }
do-other-game = Autre jeu
