## The people of a household

guest = Invité
visitor = En visite
who-is-playing = Qui joue ?
who-plays-with = Qui joue avec { $name } ?
do-add-person = Ajouter
do-name-guest = Donner un nom à l’invité
do-change-person = Éditer { $name }…
do-change = Éditer
do-enter-name = Saisir un nom…
do-remove-person = Retirer
do-next-person = Profil suivant
do-previous-person = Profil d’avant
do-next-page = Page suivante
do-previous-page = Page d’avant
choose-a-face = Visage et couleur
name-taken = Quelqu’un porte déjà ce nom.
ask-remove = Retirer ce profil ?
ask-remove-text = { $name } quitte la liste pour de bon, avec ses étoiles, médailles et cotes. Toutes les parties restent.
my-page = Ma page
ratings = Cotes
medals = Médailles
rivals = Rivaux
tally = { $wins ->
        [one] { $wins } gain
       *[other] { $wins } gains
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
rating-is = Cote { $points }
rating-about = Cote env. { $points }
rating-none = Pas encore de cote
rating-how = Finis une partie sans aide ni avantage, et ta courbe commence ici.
rated-games = { $count ->
        [one] Après { $count } partie cotée
       *[other] Sur { $count } parties cotées
    }
not-rated = Non cotée
medals-won = { $count ->
        [one] Médaille
       *[other] Médailles
    } pour { $name } : { $medals }
medal-first-win = 1er gain
medal-first-win-for = Gagne une partie
medal-three-stars = 3 étoiles
medal-three-stars-for = Les trois contre un adversaire
medal-company = Bonne compagnie
medal-company-for = Finis une partie avec quelqu’un
medal-regular = Fidèle
medal-regular-for = Finis 25 parties
medal-hat-trick = Triplé
medal-hat-trick-for = Trois gains de suite sans aide
medal-all-rounder = Polyvalence
medal-all-rounder-for = Gagne à chaque borne
medal-halfway = À mi-chemin
medal-halfway-for = Bats le niv. 4 ou plus
medal-champion = Champion
medal-champion-for = Bats le niv. 8
medal-scholar = Élève modèle
medal-scholar-for = Finis tous les défis d’un cours
medal-solver = Limier
medal-solver-for = Résous 25 énigmes du premier coup
medal-week = Semaine pleine
medal-week-for = L’énigme du jour, sept jours de suite
medal-high-score = Palmarès
medal-high-score-for = Figure au palmarès
