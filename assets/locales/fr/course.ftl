## The courses

course = Cours
do-course = Petits défis
course-about = { $count } chapitres de petits défis
learn-about = Les règles, pas à pas, sur le plateau.
task-of = Défi { $number } sur { $count }
chapter-capture = La prise
task-capture = Saute une pièce pour la prendre.
chapter-most = Le maximum
task-most = { $game ->
        [reversi] Retourne le plus de pions possible.
       *[other] Prends le plus de pièces possible en un coup.
    }
chapter-safe = À l’abri
task-safe = { $game ->
        [kalah] Tes graines sont menacées. Mets-les toutes à l’abri.
       *[other] On t’attaque. Joue pour ne rien laisser en prise.
    }
chapter-fork = Fourchettes
task-fork = Attaque deux pièces à la fois, puis prends-en une.
chapter-shot = Combinaisons
task-shot = Donne une pièce pour en prendre plus.
chapter-crown = Va à dame
task-crown = Va à dame sans rien laisser en prise.
chapter-again = Rejouer
task-again = Fais tomber ta dernière graine dans ton kalah pour rejouer.
chapter-seize = Prendre
task-seize = Finis dans un de tes trous vides et prends les graines d’en face.
chapter-chain = Encore, encore
task-chain = Gagne deux coups bonus de suite. L’ordre compte.
chapter-combination = Rejouer et prendre
task-combination = Gagne un coup bonus, puis fais une prise.
chapter-five = Faire cinq
task-five = Aligne cinq pierres.
chapter-block = Pare un quatre
task-block = L’autre camp est à une pierre du cinq. Bloque-le.
chapter-open-four = Quatre ouvert
task-open-four = Aligne quatre pierres, deux bouts libres. C’est imparable.
chapter-stop-three = Pare un trois
task-stop-three = L’autre camp a un trois ouvert. Arrête-le tout de suite.
chapter-double = Fourchettes
task-double = Fais un double trois avec une pierre.
chapter-corner = Coins
task-corner = Prends un coin. Un pion n’y est jamais retourné.
chapter-keep-corner = Garder les coins
task-keep-corner = Empêche l’autre camp de prendre un coin juste après.
chapter-pass = Faire passer
task-pass = Ne laisse aucun coup à l’autre.
chapter-win-corner = Gagner un coin
task-win-corner = Prends un coin en deux coups, quoi que joue l’autre.
chapter-biy = Prendre le biy
task-biy = Prends le biy, la pièce à l’étoile, et gagne.
