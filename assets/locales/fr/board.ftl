## At the board

game-of = Partie { $number } sur { $length }
move-number = Coup { $number }
moves = Coups
no-moves-yet = Aucun coup joué
your-move = À toi de jouer
to-move = Trait : { $name }
must-capture = { $who ->
        [you] Tu dois prendre
       *[other] { $name } doit prendre
    }
move-again = { $who ->
        [you] Coup bonus : rejoue
       *[other] { $name } rejoue
    }
get-ready = Prépare-toi
draw-in = { $count ->
        [one] Nulle en { $count } coup
       *[other] Nulle en { $count } coups
    }
draw-offered = Tu proposes nulle.
paused = Pause
demo-halted = La démo est arrêtée
browsing = Coups passés. Choisis le plateau pour revenir
computer-thinks = L’ordi calcule
opinion-wins = Gagnant
opinion-loses = Perdant
opinion-draw = Nulle
opinion-proven = prouvé
depth = prof. { $depth }
classic-value = score
classic-rule = règle { $number }
classic-aim = { $aim ->
        [extra] Rejouer
        [capture] Prise
        [escape] Fuite
        [prepare] Piège
       *[first] 1er trou
    }
pit = trou { $number }
call-capture = Prise +{ $count }
call-extra-turn = { $count ->
        [1] Coup bonus
       *[other] Coup bonus ×{ $count }
    }
call-crown = Dame !
call-taken = { $count ->
        [2] Doublé !
        [3] Triplé !
       *[other] Rafle de { $count } !
    }

refusal-empty-pit = Ce trou est vide
refusal-not-your-pit = Ce trou est à ton adversaire
refusal-point-taken = Ce point est occupé
refusal-no-such-move = Ce coup n’existe pas
refusal-must-capture = Tu dois prendre avec une pièce marquée
refusal-must-jump = Cette pièce doit prendre : choisis une case marquée
refusal-must-go-on = La rafle doit continuer
refusal-blocked = Cette pièce est bloquée
refusal-cannot-go-there = La pièce ne peut pas y aller
refusal-not-yours = Cette pièce n’est pas à toi
refusal-must-take-most = Tu dois prendre le plus de pièces
refusal-must-take-with-king = C’est à la dame de prendre
refusal-must-take-most-kings = Tu dois prendre le plus de dames
refusal-must-take-kings-first = Tu dois prendre une dame au plus tôt
refusal-man-cannot-take-king = Un pion ne prend pas de dame
refusal-own-colour-first = Prends d’abord avec ta propre couleur
refusal-overline = Noir ne peut pas aligner six pierres
refusal-double-four = Noir n’a pas droit au double quatre
refusal-double-three = Noir n’a pas droit au double trois ouvert
refusal-game-over = La partie est finie
refusal-pick-piece = Choisis d’abord une pièce à toi
refusal-pick-route = Plusieurs rafles y vont : saute pas à pas
refusal-pick-confirm = Pas encore joué : rechoisis la case pour finir, ou saute
refusal-pick-next = Pas encore joué : continue
refusal-other-pad = C’est à l’autre de jouer
refusal-nothing-to-undo = Il n’y a rien à annuler
refusal-not-in-a-run = Pas dans un parcours

ask-new-game = Recommencer ?
ask-new-game-text = Cette partie reste inachevée dans tes parties et ne compte pas.
ask-resign = Abandonner ?
ask-resign-text = { $who ->
        [you] La partie comptera comme ta défaite.
        [run] Cela te coûtera une vie.
       *[other] Ce sera une défaite pour { $name }.
    }
ask-draw = Nulle ?
ask-draw-text = { $name } propose nulle.
ask-swap = Changer de camp ?
ask-swap-text = Chacun reprend la position de l’autre et garde ses points dans le match.
ask-take-back = Annuler le résultat ?
ask-take-back-text = La partie continue, et son résultat est retiré du match et des scores.
draw-declined = L’ordinateur refuse la nulle.
copied = La partie est dans le presse-papiers.
engine-failed = L’ordinateur n’a pas trouvé de coup. Ta partie est conservée : reprends-la pour réessayer.
must-pass = { $name } n’a aucun coup et passe
you-must-pass = Aucun coup : tu dois passer
move-after-pass = { $who ->
        [you] Ton adversaire a passé. Rejoue
       *[other] L’autre a passé : { $name } rejoue
    }
call-pass = Bloqué : passe
must-drop = Une pièce est à poser : pose-la
may-decline = La pièce marquée peut prendre ou se déplacer
offer-drop = Poser
offer-capture = Prendre
refusal-pick-offer = Pas encore joué : choisis une carte
refusal-jump-over = Pour prendre, choisis la case juste derrière
refusal-square-taken = Case déjà occupée
refusal-nothing-turned = Il faut retourner un pion : choisis un point
refusal-must-move = Qui peut jouer ne peut pas passer
refusal-way-barred = Une pièce barre la voie
refusal-shatra-steps = Avant le fossé, un shatra avance tout droit
refusal-shatra-at-ditch = Au fossé, un shatra avance d’une case, droit ou en biais
refusal-shatra-across = Un shatra fait un pas, jamais en arrière
refusal-biy-steps = Le biy ne fait qu’un pas
refusal-tura-slides = La tura va en ligne droite, comme une tour
refusal-yalkyn-slides = Le yalkyn va en diagonale, comme un fou
refusal-batyr-slides = Le batyr va tout droit ou en biais
refusal-shut-in = La base est fermée : pose la pièce dans ta moitié
refusal-other-half = On pose dans la moitié voisine de cette base
refusal-due-first = Joue d’abord la pièce qui est à poser
refusal-home-closed = Ta base est fermée : seul le biy va sur sa porte
refusal-shatra-home = Un shatra ne saute jamais dans sa base
refusal-nearest-landing = Va sur la première case d’où tu peux ressauter
refusal-jumped-already = On ne saute pas deux fois une pièce
refusal-biy-ends-move = La prise du biy termine le coup
refusal-not-only-capture = Refus impossible : une autre pièce peut prendre
refusal-only-it-moves = Seule la pièce marquée peut bouger sans prendre
refusal-en-passant-first = Ce shatra se prend en passant, pas de côté
refusal-must-promote = Sur sa dernière rangée, un shatra doit être promu
refusal-not-missing = Un shatra ne devient qu’un officier manquant
refusal-nothing-taken = Ce coup ne prend rien et s’écrit avec -
refusal-is-a-capture = Ce coup est une prise et s’écrit avec x
their-move-shown = { $name } joue
their-move = { $name } réfléchit
do-show-moves = Voir les coups
do-hide-moves = Cacher les coups
do-guide-on = Activer le guide
do-guide-off = Couper le guide
guide-is-on = Le guide est activé. Une partie guidée n’est pas cotée.
guide-is-off = Le guide est coupé.
threat-piece = Attention : une pièce marquée peut être prise
threat-biy = Attention : ton biy peut être pris
threat-stones = Attention : les graines marquées peuvent être prises
threat-four = Attention : une pierre de plus fait cinq
threat-open-three = Attention : un trois ouvert
threat-corner = Attention : un coin est menacé
ask-losing-move = Vraiment ?
ask-losing-move-text = Après ce coup, ton adversaire peut gagner aussitôt.
do-play-anyway = Le jouer
do-think-again = Réfléchir
refusal-pick-again = Rechoisis-le pour le jouer
refusal-not-in-a-tournament = Pas en partie de tournoi
refusal-not-in-a-serious-game = Pas en partie sérieuse
refusal-no-take-back = En partie sérieuse, l’ordinateur ne laisse annuler aucun coup
ask-undo = Annuler le coup ?
ask-undo-text = { $name } veut annuler le dernier coup. { $other }, es-tu d’accord ?
