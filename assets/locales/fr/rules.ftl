## Rules: the paragraphs, then the page of each variant. A blank line ends a paragraph.

rule-house = Règle maison :
rule-kalah-board =
    Chacun a une rangée de trous, en général six de six graines, et un kalah au bout, à sa droite.
rule-kalah-sowing =
    Pour jouer, prends toutes les graines d’un de tes trous et sème-les une à une, dans le sens
    antihoraire, dans les trous suivants et dans ton kalah. Seul le kalah adverse est sauté. Si la
    dernière graine tombe dans ton kalah, tu rejoues.
rule-kalah-capture =
    Si elle tombe dans un de tes trous vides, face à des graines, elle va avec elles dans ton
    kalah.
rule-kalah-empty-capture =
    Si le trou d’en face est vide aussi, ta dernière graine va seule dans ton kalah.
rule-kalah-majority =
    Tu gagnes dès que ton kalah a plus de la moitié des graines. Si c’est à toi et que tes trous
    sont vides, tu perds, même sur un coup bonus ; mais si ton kalah en a alors juste la moitié, la
    partie est nulle. Les graines des trous ne comptent jamais.
rule-kalah-count =
    La partie finit dès que tous les trous d’un camp sont vides. Chacun compte alors les graines de
    son kalah et de ses trous : qui en a le plus gagne.
rule-five-placing =
    Noir commence. Tour à tour, chacun pose une pierre sur un point libre. Les pierres ne sont
    jamais déplacées ni prises. Un plateau plein sans gagnant donne la nulle.
rule-five-or-more =
    Le premier qui aligne cinq pierres ou plus, sans trou, gagne : en largeur, en hauteur ou en
    diagonale.
rule-five-exactly =
    Le premier qui aligne cinq pierres pile, sans trou, gagne : en largeur, en hauteur ou en
    diagonale. Une ligne plus longue est permise, mais ne gagne pas.
rule-renju =
    Blanc gagne en alignant cinq pierres ou plus, Noir avec cinq pile. Sauf si son coup fait cinq,
    Noir ne peut faire ni ligne de six ou plus, ni double quatre, ni double trois ouvert, même pour
    bloquer. Ces points sont marqués d’une croix.
rule-renju-house =
    { rule-house } un coup interdit est refusé au lieu de faire perdre. La première pierre va
    n’importe où, on ne passe pas, et si Noir n’a plus que des points interdits, c’est nulle.
rule-swap2 =
    En ouverture Swap2, un joueur pose trois pierres : noire, blanche, noire. L’autre prend une
    couleur, ou en pose deux de plus et laisse le choix au premier. Puis Blanc joue.
rule-white-begins = Blanc débute.
rule-black-begins = Noir débute.
rule-men = Un pion avance d’une case en diagonale.
rule-no-move-loses = Qui ne peut plus jouer perd.
rule-no-move-wins = Qui n’a plus de coup, ou plus de pièce, gagne.
rule-capturing =
    La prise est obligatoire, et la rafle continue tant que la pièce peut sauter. Les pièces
    sautées restent jusqu’à la fin du coup, et aucune n’est sautée deux fois.
rule-men-back = Le pion prend en avant et en arrière.
rule-men-forward = Le pion ne prend qu’en avant.
rule-free = Entre plusieurs prises, le choix est libre.
rule-most = La prise majoritaire est obligatoire.
rule-spanish = À prises égales en nombre, tu dois prendre le plus de dames.
rule-italian =
    Un pion ne prend pas de dame. À prises égales en nombre, la dame prend avant le pion ; ensuite,
    il faut prendre le plus de dames, puis le plus tôt possible.
rule-flying =
    La dame va aussi loin qu’elle veut sur une ligne. Elle prend à toute distance et s’arrête sur
    une case vide derrière la pièce. Si l’une de ces cases lui permet de continuer, elle doit y
    aller.
rule-short = La dame joue et prend comme un pion, mais aussi en arrière.
rule-crown-at-once =
    Un pion qui atteint la dernière rangée devient dame aussitôt, et finit sa rafle en dame.
rule-crown-at-end =
    Un pion ne devient dame que si son coup finit sur la dernière rangée. S’il peut encore prendre
    de là, il le fait en pion.
rule-crown-stops = Un pion qui atteint la dernière rangée devient dame, et son coup s’arrête.
rule-third = La troisième apparition d’une position donne la nulle.
rule-fourth = La quatrième apparition d’une position donne la nulle.
rule-endings-russian =
    Une finale doit se gagner à temps. Contre une dame seule, trois dames ou plus ont 15 coups ;
    une ou deux pièces dont une dame en ont 5 ; de même trois pièces dont une dame, si la dame
    seule tient la grande diagonale. Si chaque camp a une dame, sans prise ni promotion, la limite
    est de 30 coups avec 4 ou 5 pièces en jeu, et de 60 avec 6 ou 7.
rule-endings-international =
    Contre une dame seule, trois pièces dont une dame doivent gagner en 16 coups, une ou deux en 5.
rule-endings-pool = Trois dames ont 13 coups pour battre une dame seule.
rule-last-move =
    On compte les coups par camp. { rule-house } un gain au dernier coup permis est valable.
rule-mirrored = Le plateau est inversé : chacun a un coin foncé à sa droite.
rule-borrowed-draws = { rule-house } ces règles de nulle viennent du jeu d’origine.
rule-turkish =
    On joue sur les 64 cases. Un pion va et prend d’une case en avant ou de côté ; une dame, sur
    les colonnes et les rangées. La prise est obligatoire. Chaque pièce sautée est retirée
    aussitôt, et une rafle ne peut pas faire demi-tour.
rule-one-each = À une pièce chacun, c’est nulle. { rule-house } une prise due se fait d’abord.
rule-diagonal =
    Les pions partent des deux côtés de la grande diagonale. { rule-house } ils vont à dame sur la
    rangée habituelle.
rule-samoedy =
    Une pièce peut et doit sauter les deux couleurs, même dans une seule rafle : la partie débute
    donc par une prise. { rule-house } les pièces sautées sont retirées à la fin du coup, et qui ne
    peut plus jouer perd.
rule-stavropol =
    Tu peux jouer l’une ou l’autre couleur. Un pion garde le sens de sa couleur, et une pièce ne
    prend que l’autre. { rule-house } une prise avec ta couleur passe d’abord ; sinon, tu dois
    prendre avec l’autre. Tu perds si ta couleur a disparu, peu importe par qui, ou si aucune
    couleur ne peut jouer.
rule-bashni =
    Rien ne quitte le plateau. Une tour appartient à sa pièce du haut et joue comme elle. Un saut
    ne prend que le haut de la tour sautée. Les prisonniers vont sous la tour qui prend, dans
    l’ordre, et gardent leur rang. Vise une tour pour voir son contenu. { rule-house } une case
    n’est sautée qu’une fois par coup, et les pièces prises sont ôtées à la fin.
rule-kings-15 = 15 coups de dames seules, sans prise, font nulle.
rule-kings-20 = 20 coups de dames seules, sans prise, font nulle.
rule-kings-25 = 25 coups de dames seules, sans prise, font nulle.
rule-kings-30 = 30 coups de dames seules, sans prise, font nulle.
rule-kings-40 = 40 coups de dames seules, sans prise, font nulle.
rules-kalah =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-majority }
rules-kalah-standard =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-count }
rules-kalah-empty-capture =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture } { rule-kalah-empty-capture }

    { rule-kalah-count }
rules-gobang =
    { rule-five-placing }

    { rule-five-or-more }

    { rule-swap2 } { rule-pro }
rules-gomoku =
    { rule-five-placing }

    { rule-five-exactly }

    { rule-swap2 } { rule-pro }
rules-renju =
    { rule-five-placing }

    { rule-renju }

    { rule-renju-house }

    { rule-taraguchi }

    { rule-soosorv }

    { rule-swap2 }
rules-russian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-international =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-last-move }
rules-brazilian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-canadian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-borrowed-draws }

    { rule-last-move }
rules-english =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-free }

    { rule-short }

    { rule-crown-stops }

    { rule-third } { rule-kings-40 }

    { rule-last-move }
rules-pool =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-endings-pool }

    { rule-house } { rule-kings-30 }

    { rule-last-move }
rules-italian =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-italian }

    { rule-short }

    { rule-crown-stops }

    { rule-fourth } { rule-kings-40 }

    { rule-last-move }
rules-spanish =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-spanish }

    { rule-flying }

    { rule-crown-stops }

    { rule-third }

    { rule-house } { rule-kings-20 }

    { rule-last-move }
rules-turkish =
    { rule-white-begins } { rule-no-move-loses }

    { rule-turkish } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-one-each }

    { rule-house } { rule-kings-25 }

    { rule-last-move }
rules-russian-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-international-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }
rules-diagonal =
    { rule-diagonal }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-borrowed-draws }

    { rule-last-move }
rules-samoedy =
    { rule-samoedy }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-stavropol =
    { rule-stavropol }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-bashni =
    { rule-bashni }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rule-reversi-move =
    Noir commence. Pour jouer, pose un pion de ta couleur sur une case vide. Dans chacune des huit
    directions, une ligne continue de pions adverses qui finit par un des tiens est retournée. Un
    coup doit retourner au moins un pion.
rule-reversi-pass =
    Si tu as un coup, tu dois jouer. Sinon, tu passes. Quand personne ne peut jouer, la partie est
    finie. { rule-house } passer est annoncé et se fait tout seul.
rule-reversi-most =
    Qui a le plus de pions gagne, et reçoit aussi les cases vides. À égalité, la partie est nulle.
rule-reversi-fewest =
    Qui a le moins de pions gagne. Les cases vides vont au camp qui en a le plus. À égalité, la
    partie est nulle.
rule-balanced =
    En début équilibré, les huit premiers coups sont tirés au sort parmi ceux qui laissent le jeu
    assez égal. En match, chaque début se joue avec les deux couleurs.
rules-reversi =
    { rule-reversi-move }

    { rule-reversi-pass }

    { rule-reversi-most }

    { rule-balanced }
rules-reversi-giveaway =
    { rule-reversi-move }

    { rule-reversi-pass }

    { rule-reversi-fewest }

    { rule-balanced }
rule-disputed = Contesté :
rule-shatra-form =
    Voici la version de 1985, avec les pièces des échecs. Dans l’Altaï, les tournois suivent
    aujourd’hui celle de 1979, avec les seuls shatras. Si les sources divergent, la règle est dite
    contestée.
rule-shatra-aim =
    Blanc commence. Tu gagnes en prenant le biy, ou en ne laissant aucun coup à l’autre. Il n’y a
    pas d’échec et on ne passe pas. Un coup est une prise, un déplacement ou une pose.
rule-shatra-pieces =
    Le biy va comme un roi. Les officiers, batyr, tura et yalkyn, vont comme une dame, une tour et
    un fou. Un shatra avance tout droit ; au fossé, aussi en biais ; au-delà, aussi de côté.
    { rule-disputed } il ne fait deux pas que depuis sa première rangée, et ne bondit pas d’un coin
    du champ.
rule-shatra-home =
    Ta base, c’est ta forteresse et sa porte. Au début, elle est fermée : une pièce qui s’y trouve
    peut prendre, ou être posée sur une case vide de ta moitié, et aucune des tiennes ne peut y
    entrer. Elle s’ouvre pour de bon quand tu n’y as plus de pièce. { rule-disputed } le biy peut
    revenir sur sa porte fermée.
rule-shatra-drops =
    { rule-disputed } toute pièce dans sa base ouverte ou dans la base adverse, portes comprises,
    peut se déplacer ou être posée dans la moitié voisine de cette base. Sauf le biy, une pièce qui
    finit une prise dans sa base fermée est à poser, avant tout autre coup sans prise.
rule-shatra-capturing =
    La prise est obligatoire, et le choix entre les prises est libre. Un shatra ou le biy saute un
    voisin dans toute direction. Un officier saute de loin sur ses lignes, vers toute case vide
    derrière. La pièce saute tant qu’elle peut ; les pièces sautées restent jusqu’à la fin du coup,
    et prendre le biy y met fin. { rule-disputed } un officier qui peut ressauter doit aller sur la
    première case qui le permet.
rule-shatra-landing =
    Un saut peut finir dans ta base s’il part de ta forteresse, si c’est celui du biy vers sa
    porte, ou si la base est ouverte. { rule-disputed } un shatra ne saute jamais du champ dans sa
    base, et aucun saut ne va de ta porte dans ta forteresse fermée.
rule-shatra-declining =
    Le biy peut s’arrêter après tout saut. Si aucune autre pièce ne peut prendre, il peut jouer
    sans prendre. { rule-disputed } un shatra sur la porte adverse a ces deux mêmes droits.
rule-shatra-en-passant =
    Juste après le double pas d’un shatra, un shatra voisin peut le prendre en passant.
    { rule-disputed } il doit sauter en biais vers l’avant, par-dessus la case franchie, et ne peut
    alors pas débuter par le saut de côté.
rule-shatra-promotion =
    Sur la dernière rangée de l’autre forteresse, un shatra devient un officier manquant, au choix.
    S’il n’en manque aucun, il attend là qu’un soit pris. { rule-disputed } en rafle, il est promu
    aussitôt et continue. { rule-house } si plusieurs shatras attendent, celui du plus petit numéro
    devient l’officier le plus fort.
rule-shatra-draws =
    La troisième apparition d’une position donne la nulle. { rule-house } de même après 50 coups
    chacun sans prise ni promotion, ou s’il ne reste que les deux biys et qu’aucun n’est en prise.
rules-shatra =
    { rule-shatra-form }

    { rule-shatra-aim }

    { rule-shatra-pieces }

    { rule-shatra-home }

    { rule-shatra-drops }

    { rule-shatra-capturing }

    { rule-shatra-landing }

    { rule-shatra-declining }

    { rule-shatra-en-passant }

    { rule-shatra-promotion }

    { rule-shatra-draws }
rule-pro =
    En ouverture Pro, Noir commence au centre, et sa deuxième pierre se pose à au moins trois
    points de là.
rule-taraguchi =
    En Taraguchi-10, les cinq premières pierres vont dans des carrés centraux de 1, 3, 5, 7 et 9
    points, et après chacune l’autre peut changer de couleur. Au lieu du quatrième échange et de la
    cinquième pierre, Noir peut offrir dix 5es coups n’importe où, non symétriques entre eux, et
    Blanc en choisit un.
rule-soosorv =
    En Soosõrv-8, un joueur pose trois pierres, dans des carrés centraux de 1, 3 et 5 points, et
    l’autre peut changer de couleur. Blanc pose la quatrième où il veut et dit un nombre de 1 à 8 ;
    l’autre peut encore changer. Noir offre autant de 5es coups, non symétriques entre eux, et
    Blanc en choisit un.
