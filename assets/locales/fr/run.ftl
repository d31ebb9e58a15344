## The arcade run

run = Parcours
run-rules = { $variant }, { $clock }, sans annuler. Une défaite coûte une vie. Une nulle ne coûte ni ne rapporte rien : le niveau est rejoué.
run-won = Un cran de plus !
run-drawn = Vie sauve. Réessaie
run-lost = Cela coûte une vie
run-last = { $verdict ->
        [won] Tu as battu { $name }
        [lost] { $name } a pris une vie
       *[drawn] Nulle : aucun point
    }
run-over = Fin du parcours
run-complete = Bravo !
run-bonus = +{ $points } pour tes vies
run-place = { $place ->
        [0] Pas de place au palmarès cette fois.
        [1] Nouveau record !
       *[other] { $place }e place au palmarès !
    }
high-scores = Palmarès
points = Points
points-win = Gain
points-speed = Temps : { $time }
points-a-second = Par seconde sous { $time }
points-captures = { $kind ->
        [stones] Graines prises
        [gifts] Pièces données
        [fours] Quatre formés
        [discs] Pions retournés
       *[pieces] Pièces prises
    } : { $count }
points-a-capture = { $kind ->
        [stones] Par graine prise
        [gifts] Par pièce donnée
        [fours] Par quatre formé
        [discs] Par pion retourné
       *[pieces] Par pièce prise
    }
points-times-level = Le tout × le niveau
points-a-life = Par vie restant au sommet
points-total = Cette partie
do-start-run = C’est parti
do-new-run = Repartir
do-sign = Entrer ton nom
do-retire = Arrêter
do-previous-cabinet = Borne précédente
do-next-cabinet = Borne suivante
ask-retire = Arrêter ici ?
ask-retire-text = Ton score reste acquis et peut entrer au palmarès.
