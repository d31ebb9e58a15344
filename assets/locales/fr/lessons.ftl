## How to play

lesson-step = Étape { $number } sur { $count }
refusal-try-again = Pas tout à fait. Joue le coup marqué.
lesson-sow-title = Sème
lesson-sow-task = Tes trous ont les numéros clairs. Choisis-en un : ses graines tombent une à une, dans le sens antihoraire.
lesson-sow-done = Tu as semé ! Ce qui tombe dans ton kalah, le long trou au bout de ta rangée, est à toi pour de bon.
lesson-extra-turn-title = Rejoue
lesson-extra-turn-task = Si ta dernière graine tombe dans ton kalah, tu rejoues. Quel trou a juste assez de graines ?
lesson-extra-turn-done = Un coup bonus ! Les bons joueurs les enchaînent.
lesson-capture-title = Prends
lesson-capture-task = Si ta dernière graine tombe dans un de tes trous vides, tu la prends avec toutes celles d’en face. Gagne ces six-là.
lesson-capture-done = Sept graines d’un coup. { $variant ->
        [kalah-empty-capture] Sans rien en face, tu prendrais quand même ta dernière graine.
       *[other] Attention : l’autre peut le faire aussi.
    }
lesson-count-title = Gagne
lesson-count-task = La partie finit quand une rangée est vide. Chacun ajoute alors les graines de sa rangée. Sème ton dernier trou.
lesson-count-done = 37 à 35 : qui a le plus gagne.
lesson-majority-title = Gagne
lesson-majority-task = Il faut plus de la moitié des 72 graines pour gagner. Tu en as 36. Encore une !
lesson-majority-done = Avec 37, tu gagnes. Tu gagnes aussi si l’autre n’a plus rien à semer.
lesson-step-title = Avance
lesson-step-task = Tu joues { $colour ->
        [black] Noir
       *[white] Blanc
    }. Un pion va d’une case { $variant ->
        [turkish] en avant ou de côté
       *[other] en avant, en diagonale
    }. Choisis un pion, puis un point.
lesson-step-done = { $aim ->
        [lose] Bien. Ici, qui perd gagne : perds toutes tes pièces, ou n’aie plus aucun coup.
       *[take] Bien. Tu gagnes si l’autre camp n’a plus de pièce ou ne peut plus jouer.
    }
lesson-jump-title = Prends
lesson-jump-task = Pour prendre une pièce, saute par-dessus jusqu’à la case vide derrière elle. La prise est obligatoire.
lesson-jump-done = { $variant ->
        [bashni] Le prisonnier passe sous ton pion, et la tour bouge d’un bloc.
       *[other] Pris !
    } { $men ->
        [backwards] Un pion prend aussi en arrière.
       *[forwards] { $variant ->
                [italian] Un pion ne prend jamais en arrière, ni une dame.
               *[other] Un pion ne prend jamais en arrière.
            }
    }
lesson-jump-twice-title = La rafle
lesson-jump-twice-task = Si tu peux encore sauter, ton coup continue : c’est une rafle. Prends les deux pions.
lesson-jump-twice-done = Deux d’un coup. Il suffit de choisir la dernière case.
lesson-most-title = Le maximum
lesson-most-task = Tu dois prendre le plus de pièces possible : c’est la prise majoritaire. Trouve-la.
lesson-most-done = Deux au lieu d’un. La prise plus courte était interdite.
lesson-own-title = Les tiens aussi
lesson-own-task = Dans ce jeu, tu dois aussi sauter tes propres pièces. Prends ton pion.
lesson-own-done = Il est perdu pour de bon : garde tes pions écartés.
lesson-either-title = Deux couleurs
lesson-either-task = Dans ce jeu, tu peux aussi jouer les pièces de l’autre camp. Avance un pion noir.
lesson-either-done = Chaque couleur garde son sens et ne prend que l’autre couleur.
lesson-crown-title = À dame
lesson-crown-task = Un pion qui atteint la dernière rangée devient une dame. Va à dame.
lesson-crown-done = Une dame ! { $kings ->
        [step] Elle va d’une case en diagonale, en avant ou en arrière.
       *[fly] { $variant ->
                [turkish] Elle va aussi loin qu’elle veut : en avant, en arrière, de côté.
               *[other] Elle va aussi loin qu’elle veut en diagonale, même en arrière.
            }
    }
lesson-king-back-title = Demi-tour
lesson-king-back-task = Une dame saute comme un pion, mais aussi en arrière. Prends le pion derrière elle.
lesson-king-back-done = { lesson-king-done }
lesson-king-task = Une dame prend de loin et s’arrête sur n’importe quelle case vide derrière. Prends le pion sur sa ligne.
lesson-king-title = Vole
lesson-king-done = Tu sais l’essentiel. Bonne partie !
lesson-five-title = Fais cinq
lesson-five-task = Tu joues Noir. Cinq pierres alignées gagnent : en largeur, en hauteur ou en diagonale. Complète ta ligne.
lesson-five-done = Cinq en ligne. C’est tout le but du jeu.
lesson-exact-title = Cinq pile
lesson-exact-task = { $variant ->
        [renju] Noir ne peut pas en aligner six : une croix marque ce point. Fais cinq pile.
       *[other] Une ligne de six ne gagne pas. Une de tes lignes peut faire cinq pile : complète-la.
    }
lesson-exact-done = { $variant ->
        [renju] Noir n’a pas droit non plus au double quatre ni au double trois ouvert. Blanc, si.
       *[other] Cinq pile. Cela vaut pour les deux camps.
    }
lesson-block-title = Pare un trois
lesson-block-task = Blanc a trois pierres alignées, les deux bouts libres. Une de plus, et c’est imparable. Bloque un bout.
lesson-block-done = Bloqué. Réponds toujours à un trois ouvert, sauf si tu peux faire un quatre.
lesson-open-four-title = Le quatre
lesson-open-four-task = À toi le trois ouvert. Fais-en une ligne de quatre, avec les deux bouts libres.
lesson-open-four-done = Blanc ne peut bloquer qu’un bout : tu gagnes. Deux menaces à la fois, c’est la victoire.
lesson-turn-title = Retourne
lesson-turn-task = Tu joues Noir. Pose un pion pour coincer un pion blanc entre lui et un autre pion noir. Les points montrent où.
lesson-turn-done = Il est devenu noir. Chaque coup doit retourner au moins un pion.
lesson-lines-title = En tous sens
lesson-lines-task = Un pion retourne des lignes entières, en tous sens. Trouve le coup qui retourne quatre pions.
lesson-lines-done = Quatre, sur trois lignes. Vise un point pour voir ce qu’il retournerait.
lesson-corner-title = Coins
lesson-corner-task = { $variant ->
        [reversi-giveaway] Un pion dans un coin n’est jamais retourné, et ici tu en veux peu. Joue ailleurs que dans le coin.
       *[other] Un pion dans un coin n’est jamais retourné. Prends le coin.
    }
lesson-corner-done = { $variant ->
        [reversi-giveaway] Bien. Laisse les coins à l’autre.
       *[other] Il est à toi pour de bon. Gare aux cases voisines d’un coin vide : elles peuvent l’offrir.
    }
lesson-pass-title = Passer
lesson-pass-task = Qui ne peut rien retourner doit passer. Joue un coup, et regarde Blanc.
lesson-pass-done = Blanc n’a aucun coup, donc tu rejouerais. En partie, on passe automatiquement.
lesson-discs-title = Gagne
lesson-discs-task = La partie finit quand personne ne peut jouer. Remplis la dernière case.
lesson-discs-done = { $variant ->
        [reversi-giveaway] 4 pions à 32 : qui en a le moins gagne.
       *[other] 23 pions à 13 : qui en a le plus gagne.
    }
lesson-shatra-step-title = Le shatra
lesson-shatra-step-task = Tu joues Blanc. La petite pièce est un shatra. Il va droit vers l’autre forteresse, d’une ou deux cases depuis sa première rangée. Avance-le.
lesson-shatra-step-done = Comme un pion, il ne recule pas.
lesson-ditch-title = Le fossé
lesson-ditch-task = Au fossé, un shatra avance aussi en biais ; au-delà, aussi de côté. Le tien a traversé : joue-le.
lesson-ditch-done = Le fossé n’arrête rien. Il donne juste plus de choix au shatra.
lesson-sliders-title = Les officiers
lesson-sliders-task = La tura va comme une tour, le yalkyn à l’éclair comme un fou, le batyr couronné comme une dame. Joue l’un d’eux.
lesson-sliders-done = La cinquième pièce, à l’étoile, est le biy. Il va comme un roi.
lesson-leap-title = Prends
lesson-leap-task = On prend comme aux dames : par-dessus l’ennemi, jusqu’à la case vide derrière. C’est obligatoire.
lesson-leap-done = Shatra et biy sautent dans les huit sens, même en arrière.
lesson-leap-on-title = La rafle
lesson-leap-on-task = Si tu peux encore sauter, tu continues dans le même coup. Saute deux fois.
lesson-leap-on-done = Entre plusieurs prises, longues ou courtes, tu as le choix.
lesson-from-afar-title = De loin
lesson-from-afar-task = Un officier prend sur ses lignes, à toute distance. Prends le shatra avec ta tura.
lesson-from-afar-done = Toute case vide derrière lui convient.
lesson-nearest-title = Où s’arrêter
lesson-nearest-task = Un officier qui peut ressauter doit aller sur la première case qui le permet. Saute deux fois avec ta tura.
lesson-nearest-done = La case d’après le permettait aussi, mais la plus proche l’emporte.
lesson-drop-title = La pose
lesson-drop-task = Le cadenas montre que ta base est fermée. Ses pièces ne marchent pas, mais tu peux les poser dans ta moitié. Poses-en une de la forteresse.
lesson-drop-done = Une pose est un coup entier. Les triangles marquent les poses, les points les pas.
lesson-open-home-title = Ouvre ta base
lesson-open-home-task = Ta base s’ouvre quand ta dernière pièce l’a quittée. Pose cette pièce.
lesson-open-home-done = Ton biy et tes officiers peuvent y revenir, puis être posés à nouveau.
lesson-due-title = Pièce à poser
lesson-due-task = Ce yalkyn vient de prendre dans ta base fermée. Il est à poser : tu dois le faire avant tout autre coup sans prise.
lesson-due-done = Seule une prise passerait avant.
lesson-decline-title = Le biy peut refuser
lesson-decline-task = Si seul ton biy peut prendre, il peut s’écarter à la place. Ici, il serait pris après le saut. Écarte-le.
lesson-decline-done = Le biy peut aussi s’arrêter après tout saut. Un shatra sur la porte adverse a ces droits.
lesson-en-passant-title = En passant
lesson-en-passant-task = Le shatra noir vient de faire un double pas, de 14 à 28. Prends-le : saute en biais par-dessus 21.
lesson-en-passant-done = C’est aussitôt ou jamais.
lesson-promote-title = Promotion
lesson-promote-task = Sur la dernière rangée de l’autre forteresse, un shatra devient un officier que tu as perdu. Vas-y, et choisis.
lesson-promote-done = Si tu les as tous, le shatra attend là que tu en perdes un.
lesson-biy-title = Prends le biy
lesson-biy-task = Tu gagnes en prenant le biy adverse, ou en ne laissant aucun coup à l’autre. Prends-le.
lesson-biy-done = Personne ne dit échec : surveille le tien. Bon jeu !
