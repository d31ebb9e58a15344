## The study

variation = variante
make-a-move = Joue les deux camps.
do-try-a-move = Essai de coup
do-other-move = Autre variante
do-leave-variation = Quitter la variante
do-comment = Commenter
do-mark = Noter le coup
do-draw = Flèches et cercles
drawing = Dessin
do-promote = Remonter
do-delete-moves = Effacer la suite
do-redo = Rétablir
do-tags = Infos partie
sign-good = !  Bon coup
sign-mistake = ?  Erreur
sign-brilliant = !!  Coup brillant
sign-blunder = ??  Gaffe
sign-interesting = !?  Coup intéressant
sign-dubious = ?!  Coup douteux
sign-none = Aucun signe
no-move-to-mark = Va d’abord sur un coup.
game-stays = Ce qui a été joué reste tel quel.
game-stays-main = C’est la première variante. La partie reste la ligne principale.
main-line-already = C’est la ligne principale.
analysis-kept = Cette analyse s’enregistre toute seule dans tes parties.
tag-date = Date
tag-result = Résultat
tag-event = Tournoi
tag-site = Lieu
tag-round = Ronde
tag-annotator = Annotateur
tag-name = Nom de balise
do-add-tag = Autre balise
not-a-date = Écris une date comme 2026-03-25.
not-a-tag-name = Un nom de balise est un mot en lettres latines, comme Opening, et pas celui d’un joueur, d’une date, d’un résultat ou de règles.
line-count = { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
do-more-lines = Nombre de lignes
analysis-depth = prof. { $depth }
analysis-speed = { $millions } M nœuds/s
explorer = Ouvertures
explorer-games = { $count ->
        [one] Voir { $number } partie
       *[other] Voir { $number } parties
    }
explorer-empty = Aucune de tes parties ne continue d’ici. Importe un fichier de parties pour en ajouter.
do-explore-player = Ce joueur seul
do-explore-games = Les parties
do-commonest-move = Le plus joué
do-deep-review = Bilan poussé
do-resume-deep-review = Finir le bilan poussé
reviewed-deeply = C’est un bilan poussé
deep-review-ready = Le bilan poussé est prêt.
do-add-review = Ajouter à la partie
review-of-main-line = Bilan de la ligne principale.
review-added = { $count ->
        [one] { $count } coup a son signe, sa raison et une meilleure suite.
       *[other] { $count } coups ont leur signe, leur raison et une meilleure suite.
    }
