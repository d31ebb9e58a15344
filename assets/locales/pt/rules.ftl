## Rules: the paragraphs, then the page of each variant. A blank line ends a paragraph.

rule-house = Regra da casa:
rule-kalah-board =
    Cada jogador tem uma fila de covas, em geral seis, com seis pedras cada, e um kalah na ponta
    direita.
rule-kalah-sowing =
    Para jogar, tire todas as pedras de uma cova sua e deixe-as cair uma a uma, no sentido
    anti-horário, nas covas seguintes e no seu kalah. Só o kalah do adversário fica de fora. Se a
    última pedra cair no seu kalah, você joga de novo.
rule-kalah-capture =
    Se ela cair numa cova vazia sua e houver pedras na cova em frente, essas e a sua última vão
    para o seu kalah.
rule-kalah-empty-capture =
    Se a cova em frente também estiver vazia, a pedra vai sozinha para o seu kalah.
rule-kalah-majority =
    Você vence assim que o seu kalah tiver mais da metade das pedras. Se for a sua vez e as suas
    covas estiverem vazias, você perde, mesmo num lance extra; mas, se o seu kalah tiver exatamente
    a metade, é empate. As pedras que sobram nas covas nunca contam.
rule-kalah-count =
    A partida acaba quando todas as covas de um jogador ficam vazias. Cada um soma as pedras do seu
    kalah e das suas covas, e vence quem tiver mais.
rule-five-placing =
    As pretas começam. Cada jogador, na sua vez, põe uma pedra num ponto vazio. As pedras nunca são
    movidas nem capturadas. Se o tabuleiro encher sem vencedor, é empate.
rule-five-or-more =
    Vence quem primeiro alinhar cinco ou mais pedras seguidas: na horizontal, vertical ou diagonal.
rule-five-exactly =
    Vence quem primeiro alinhar exatamente cinco pedras seguidas: na horizontal, vertical ou
    diagonal. Uma linha maior é permitida, mas não vence.
rule-renju =
    As brancas vencem com cinco ou mais em linha; as pretas, com exatamente cinco. Salvo se o lance
    fizer cinco, as pretas não podem alinhar seis ou mais, nem fazer duas quadras ou dois trios
    abertos de uma vez, nem para bloquear. Uma cruz marca esses pontos.
rule-renju-house =
    { rule-house } o lance proibido é recusado, em vez de perder. A primeira pedra vai em qualquer
    ponto, ninguém pode passar e, se só restarem pontos proibidos às pretas, é empate.
rule-swap2 =
    Na abertura Swap2, um jogador põe três pedras: preta, branca, preta. O outro escolhe uma cor,
    ou põe mais duas e deixa a escolha ao primeiro. Depois jogam as brancas.
rule-white-begins = As brancas começam.
rule-black-begins = As pretas começam.
rule-men = A pedra avança uma casa na diagonal.
rule-no-move-loses = Quem fica sem lance perde.
rule-no-move-wins = Quem fica sem lance ou sem peças vence.
rule-capturing =
    A captura é obrigatória e continua enquanto a mesma peça puder saltar. As peças saltadas ficam
    até o fim do lance, e nenhuma é saltada duas vezes.
rule-men-back = A pedra captura também para trás.
rule-men-forward = A pedra só captura à frente.
rule-free = Entre várias capturas, a escolha é livre.
rule-most = Lei da maioria: capture o máximo de peças.
rule-spanish = Entre capturas de igual tamanho, vale a que leva mais damas.
rule-italian =
    Pedras não capturam damas. Entre capturas de igual tamanho, a dama tem prioridade sobre a
    pedra; depois, vale levar mais damas; depois, levá-las mais cedo.
rule-flying =
    A dama anda quantas casas quiser em linha. Captura a qualquer distância e para em qualquer casa
    vazia atrás da peça. Se de uma dessas casas puder continuar, deve parar nela.
rule-short = A dama anda e captura como a pedra, mas também para trás.
rule-crown-at-once =
    A pedra que chega à última fila é logo coroada. Numa captura, já continua como dama.
rule-crown-at-end =
    A pedra só é coroada se o lance terminar na última fila. Se dali puder capturar mais, continua
    como pedra.
rule-crown-stops = A pedra que chega à última fila é coroada, e o lance termina.
rule-third = É empate quando uma posição surge pela terceira vez.
rule-fourth = É empate quando uma posição surge pela quarta vez.
rule-endings-russian =
    Os finais têm prazo. Contra uma dama sozinha, três ou mais damas têm 15 lances para vencer; uma
    ou duas peças, incluindo uma dama, têm 5; três peças, incluindo uma dama, também, se a dama
    sozinha ocupar a grande diagonal. Se os dois lados têm dama e não há captura nem coroação, o
    limite é de 30 lances com 4 ou 5 peças no tabuleiro, e de 60 com 6 ou 7.
rule-endings-international =
    Contra uma dama sozinha, três peças, incluindo uma dama, têm 16 lances para vencer; uma ou duas
    têm 5.
rule-endings-pool = Três damas têm 13 lances para vencer uma dama só.
rule-last-move = Os lances contam por lado. { rule-house } vale a vitória no último lance permitido.
rule-mirrored = O tabuleiro é espelhado: cada um tem um canto escuro à direita.
rule-borrowed-draws = { rule-house } estas regras de empate vêm do jogo de origem.
rule-turkish =
    Usam-se as 64 casas. A pedra anda e captura uma casa para a frente ou para o lado; a dama, por
    colunas e filas. A captura é obrigatória. Cada peça saltada sai logo, e a captura não pode dar
    meia-volta.
rule-one-each = Uma peça contra uma é empate. { rule-house } se houver captura, ela vem antes.
rule-diagonal =
    As pedras começam dos dois lados da grande diagonal. { rule-house } são coroadas na última
    fila, como sempre.
rule-samoedy =
    Uma peça pode e deve saltar peças das duas cores, até no mesmo lance; por isso, a partida abre
    com uma captura. { rule-house } as peças saltadas saem no fim do lance, e quem fica sem lance
    perde.
rule-stavropol =
    Você pode mover peças das duas cores. As pedras mantêm a direção da sua cor, e cada peça só
    captura a outra cor. { rule-house } a captura com a sua cor vem primeiro; se não houver, deve
    capturar com a outra. Você perde se a sua cor acabar, seja quem for que a capture, ou se
    nenhuma cor tiver lance.
rule-bashni =
    Nada sai do tabuleiro. A torre pertence à peça do topo e anda como ela. Um salto captura só o
    topo da torre saltada. As peças presas vão para baixo da torre que captura, por ordem, e
    continuam pedras ou damas. Aponte para uma torre para ver o que há nela. { rule-house } cada
    casa só é saltada uma vez por lance, e os topos saem no fim dele.
rule-kings-15 = 15 lances só de damas, sem captura, dão empate.
rule-kings-20 = 20 lances só de damas, sem captura, dão empate.
rule-kings-25 = 25 lances só de damas, sem captura, dão empate.
rule-kings-30 = 30 lances só de damas, sem captura, dão empate.
rule-kings-40 = 40 lances só de damas, sem captura, dão empate.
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
    As pretas começam. Em cada lance, você põe um disco da sua cor numa casa vazia. Nas oito
    direções, toda linha contínua da outra cor que termine num disco seu é virada. O lance deve
    virar pelo menos um disco.
rule-reversi-pass =
    Quem tem lance deve jogar. Quem não tem passa. Quando ninguém tem lance, a partida acaba.
    { rule-house } o passe forçado é anunciado e automático.
rule-reversi-most =
    Vence quem tem mais discos, e recebe também as casas vazias. Números iguais dão empate.
rule-reversi-fewest =
    Vence quem tem menos discos. As casas vazias vão para quem tem mais. Números iguais dão empate.
rule-balanced =
    No início sorteado, os oito primeiros lances saem ao acaso, entre os que deixam o jogo
    equilibrado. Num match, cada início é jogado com as duas cores.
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
rule-disputed = Em debate:
rule-shatra-form =
    Esta é a versão de 1985, com as peças do xadrez. Hoje, no Altai, as competições usam a de 1979,
    só com shatras. As regras em que as fontes divergem levam a marca “Em debate”.
rule-shatra-aim =
    As brancas começam. Vence quem captura o biy ou deixa o adversário sem lance. Não há xeque nem
    passe. Um lance é uma captura ou um lance sem captura: andar com uma peça ou inseri-la.
rule-shatra-pieces =
    O biy anda como o rei. As peças longas são o batyr, a tura e o yalkyn, que andam como a dama, a
    torre e o bispo. A shatra anda em frente; no fosso, também avança na diagonal e, depois dele,
    anda também de lado. { rule-disputed } só anda duas casas a partir da primeira fila, e não tem
    salto a partir do canto do campo.
rule-shatra-home =
    A sua base é a fortaleza com o portão. Começa fechada: uma peça nela pode capturar ou ser
    inserida em qualquer casa vazia da sua metade, e nenhuma peça sua entra andando. Abre para
    sempre quando não resta nela nenhuma peça sua. { rule-disputed } o biy pode voltar ao seu
    portão fechado.
rule-shatra-drops =
    { rule-disputed } uma peça na própria base aberta ou na base adversária, incluindo os portões,
    pode andar ou ser inserida na metade junto a essa base. Salvo o biy, a peça que termina uma
    captura na própria base fechada fica pendente: deve ser inserida antes de outro lance sem
    captura.
rule-shatra-capturing =
    A captura é obrigatória, com livre escolha entre capturas. A shatra e o biy saltam uma peça
    vizinha em qualquer direção. A peça longa salta de longe, nas suas linhas, até qualquer casa
    vazia atrás. A peça salta enquanto puder; as saltadas ficam até o fim do lance, e capturar o
    biy o encerra. { rule-disputed } a peça longa que possa saltar de novo deve parar na primeira
    casa que o permita.
rule-shatra-landing =
    Um salto pode acabar na sua base se começar na sua fortaleza, se for do biy para o portão dele
    ou se a base estiver aberta. { rule-disputed } a shatra nunca salta do campo para a sua base, e
    não há salto do seu portão para a sua fortaleza fechada.
rule-shatra-declining =
    O biy pode parar após qualquer salto. Se nenhuma outra peça puder capturar, ele pode fazer um
    lance sem captura. { rule-disputed } a shatra no portão adversário tem os mesmos dois direitos.
rule-shatra-en-passant =
    Logo após o passo duplo de uma shatra, outra ao lado pode capturá-la en passant.
    { rule-disputed } só o faz saltando para a frente, na diagonal, sobre a casa atravessada, e não
    pode então começar pelo salto lateral.
rule-shatra-promotion =
    Na última fila da outra fortaleza, a shatra é promovida a uma peça longa em falta, à escolha do
    dono. Se não faltar nenhuma, espera ali até uma ser capturada. { rule-disputed } numa captura,
    é logo promovida e continua a saltar. { rule-house } se várias esperam, a da casa de menor
    número recebe a peça longa mais forte.
rule-shatra-draws =
    É empate quando uma posição surge pela terceira vez. { rule-house } também após 50 lances de
    cada lado sem captura nem promoção, e quando só restam os dois biys e nenhum pode ser logo
    capturado.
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
    Na abertura Pro, as pretas começam no centro, e a segunda pedra preta fica a pelo menos três
    pontos dele.
rule-taraguchi =
    Na Taraguchi-10, as cinco primeiras pedras ficam em quadrados centrais de 1, 3, 5, 7 e 9
    pontos, e após cada uma o outro jogador pode trocar de cor. Em vez da quarta troca e da quinta
    pedra, as pretas podem propor dez quintos lances em qualquer lugar, sem pares simétricos, e as
    brancas escolhem um.
rule-soosorv =
    Na Soosõrv-8, um jogador põe três pedras, em quadrados centrais de 1, 3 e 5 pontos, e o outro
    pode trocar de cor. As brancas põem a quarta onde quiserem e dizem um número de 1 a 8, e o
    outro pode trocar de novo. As pretas propõem esse número de quintos lances, sem pares
    simétricos, e as brancas escolhem um.
