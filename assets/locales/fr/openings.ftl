## Opening rules

opening-free = Ouverture libre
opening-swap2 = Ouverture Swap2
opening-pro = Ouverture Pro
opening-taraguchi-10 = Taraguchi-10
opening-soosorv-8 = Soosõrv-8
opening-ballot = Début équilibré
step-offer = { $name } : offre des 5es coups ({ $count })
doing-offer = { $name } offre des 5es coups (reste { $count })
step-declare = { $name } : combien de 5es coups Noir doit-il offrir ?
doing-declare = { $name } fixe le nombre de 5es coups
step-pick = { $name } : choisis pour Noir un des coups numérotés
doing-pick = { $name } choisit un des 5es coups
doing-choose = { $name } choisit sa couleur
choice-take-black = Jouer Noir
choice-take-white = Jouer Blanc
choice-place-two = Poser deux de plus
choice-offer-ten = Offrir dix coups
chose-take-black = { $name } prend Noir.
chose-take-white = { $name } prend Blanc.
chose-place-two = { $name } pose deux pierres de plus et laisse le choix à l’autre.
chose-offer-ten = { $name } garde Noir et offre dix 5es coups.
chose-declare = { $name } fixe le nombre de 5es coups : { $count }.
refusal-out-of-zone = L’ouverture interdit de poser là : regarde le carré
refusal-not-offered = Choisis un des coups numérotés
refusal-same-offer = Ce coup, ou son symétrique, est déjà offert
step-choose = { $name } : quelle couleur ?{ $count ->
        [0] {""}
       *[other] {" "}5es coups : { $count }
    }
step-place = { $name } : pose une { $colour ->
        [black] pierre noire
       *[white] pierre blanche
    }{ $zone ->
        [centre] {" "}au centre
        [inside] {" "}dans le carré
        [outside] {" "}hors du carré
       *[anywhere] {""}
    }{ $count ->
        [1] {""}
       *[other] {" "}(encore { $count })
    }
doing-place = { $name } pose une { $colour ->
        [black] pierre noire
       *[white] pierre blanche
    }{ $zone ->
        [centre] {" "}au centre
        [inside] {" "}dans le carré
        [outside] {" "}hors du carré
       *[anywhere] {""}
    }{ $count ->
        [1] {""}
       *[other] {" "}(encore { $count })
    }
