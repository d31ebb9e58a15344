## Tournaments

tournaments = Tournois
tournament = Tournoi
tournament-number = Tournoi { $number }
about-tournaments = Coupe en famille ou soirée au club, de 3 à 64 humains et ordinateurs. Un vrai plateau compte aussi.
do-new-tournament = Autre tournoi
ask-delete-tournament = Effacer le tournoi ?
ask-delete-tournament-text = Sa grille sera perdue pour de bon. Ses parties seront gardées.
not-begun = Pas commencé
tournament-over = Terminé
round-of = Ronde { $number } sur { $length }
round-number = Ronde { $number }
round-short = R{ $number }
system-round-robin = Toutes rondes
system-double-round-robin = Aller-retour
system-swiss = Système suisse
system-knockout = Élimination
system-winner-stays-on = Qui gagne reste
which-game = Quel jeu ?
next-rounds-game = Jeu de la ronde suivante
players = Joueurs
do-choose-players = Inscriptions
do-add-name = Ajouter un nom
new-player = Autre joueur
player-entered = { $name } participe.
no-players-yet = Choisis parmi ta famille et les ordinateurs, ou ajoute un nom.
ask-withdraw = Retirer ?
ask-withdraw-text = { $name } garde ses points, perd toute partie déjà prévue, et pourra revenir plus tard.
do-withdraw = Retirer
obstacle-too-few = Un tournoi demande au moins 3 joueurs.
obstacle-too-many = Un tournoi a au plus 64 joueurs.
obstacle-other-game = Un des ordinateurs ne joue pas à tous ces jeux.
obstacle-bracket-full = Le tableau est complet.
up-next = À suivre : { $game }
now-playing = En cours : { $game }
do-enter-result = Résultat…
round-is-over = Ronde { $number } terminée
do-next-round = Ronde d’après
has-a-bye = { $name } : 1 point d’office
is-free = { $name } saute cette ronde
bye = Exempt
do-show-table = Voir la grille
do-show-podium = Voir le podium
do-turn-page = Feuilleter la grille
do-stop = Clore
do-go-on = Continuer
ask-stop = Clore le tournoi ?
ask-stop-text = La grille reste telle quelle. Tu pourras continuer plus tard.
do-first-wins = Premier gagne
do-second-wins = Second gagne
do-play-anew = Ôter le résultat
ask-correct = Revoir le tableau ?
do-correct = Changer
game-broken-off = Une partie entre ordinateurs a été interrompue. Regarde-la, ou saisis son résultat.
points-short = Points
points-won = Points : { $points }
and-more = et { $count } de plus
buchholz = Buchholz
buchholz-short = BH
sonneborn-berger = Sonneborn-Berger
sonneborn-berger-short = SB
direct-encounter = rencontre directe
direct-encounter-short = RD
export-all-games = Les parties
export-table = Grille (CSV)
export-tournament = La grille, ou toutes les parties en un fichier. Parties jouées : { $count }.
player-count = { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
round-count = { $count ->
        [0] Rondes au besoin
        [one] 1 ronde
       *[other] { $count } rondes
    }
tournament-won = { $count ->
        [1] { $name } gagne le tournoi
       *[other] { $count } joueurs sont premiers ex æquo
    }
obstacle-over = Le tournoi est terminé.
ask-correct-text = D’autres parties dépendent de celle-ci. Parties annulées : { $count }.
