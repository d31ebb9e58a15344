## How to play

lesson-step = Passo { $number } de { $count }
refusal-try-again = Quase. Tente o lance marcado.
lesson-sow-title = Semear
lesson-sow-task = As suas covas têm os números claros. Escolha uma: as pedras caem uma a uma, no sentido anti-horário.
lesson-sow-done = Isso é semear. As pedras que caem no seu kalah, a cova longa no fim da sua fila, são suas para sempre.
lesson-extra-turn-title = De novo
lesson-extra-turn-task = Se a última pedra cair no seu kalah, você joga de novo. Que cova tem o número certo de pedras?
lesson-extra-turn-done = Um lance extra! Quem joga bem faz vários seguidos.
lesson-capture-title = Captura
lesson-capture-task = Se a última pedra cair numa cova vazia sua, você a captura com todas as da cova em frente. Ganhe aquelas seis.
lesson-capture-done = Sete pedras de uma vez. { $variant ->
        [kalah-empty-capture] Sem pedras em frente, você ainda capturaria a sua última pedra.
       *[other] Cuidado: o adversário pode fazer o mesmo.
    }
lesson-count-title = Vencer
lesson-count-task = A partida acaba quando uma fila fica vazia. Cada um soma então as pedras da sua fila. Semeie a sua última cova.
lesson-count-done = 37 pedras a 35: vence quem tem mais.
lesson-majority-title = Vencer
lesson-majority-task = Vence quem tiver mais da metade das 72 pedras. Você tem 36. Ganhe mais uma.
lesson-majority-done = 37 vence. Você também vence se o adversário não tiver o que semear.
lesson-step-title = Andar
lesson-step-task = Você tem as { $colour ->
        [black] pretas
       *[white] brancas
    }. A pedra { $variant ->
        [turkish] anda uma casa em frente ou de lado
       *[other] avança uma casa na diagonal
    }. Escolha uma pedra e depois um ponto.
lesson-step-done = { $aim ->
        [lose] Muito bem. Este é o perde-ganha: vence quem fica sem peças ou sem lance.
       *[take] Muito bem. Para vencer, capture todas as peças do adversário ou deixe-o sem lance.
    }
lesson-jump-title = Saltar
lesson-jump-task = Capture uma peça saltando sobre ela até a casa vazia logo atrás. Capturar é obrigatório.
lesson-jump-done = { $variant ->
        [bashni] A peça presa fica sob a sua pedra, e a torre anda inteira.
       *[other] Capturou!
    } { $men ->
        [backwards] A pedra também captura para trás.
       *[forwards] { $variant ->
                [italian] A pedra nunca captura para trás, nem captura damas.
               *[other] A pedra nunca captura para trás.
            }
    }
lesson-jump-twice-title = Salto duplo
lesson-jump-twice-task = Se puder saltar outra vez, você continua no mesmo lance. Capture as duas pedras.
lesson-jump-twice-done = Duas num só lance. Basta escolher a última casa.
lesson-most-title = A maioria
lesson-most-task = É a lei da maioria: entre várias capturas, deve escolher a que leva mais peças. Encontre-a.
lesson-most-done = Duas em vez de uma. A captura menor não era permitida.
lesson-own-title = As suas também
lesson-own-task = Neste jogo, você deve saltar também as suas peças. Capture a sua pedra.
lesson-own-done = Ela não volta mais: mantenha as suas pedras afastadas.
lesson-either-title = Qualquer cor
lesson-either-task = Neste jogo, você também pode mover as peças do adversário. Mova uma pedra preta.
lesson-either-done = Cada cor mantém a sua direção e só captura a outra cor.
lesson-crown-title = Coroar
lesson-crown-task = A pedra que chega à última fila passa a ser dama. Coroe uma.
lesson-crown-done = Uma dama! { $kings ->
        [step] Ela anda uma casa na diagonal, para a frente ou para trás.
       *[fly] { $variant ->
                [turkish] Ela anda quanto quiser: para a frente, para trás ou de lado.
               *[other] Ela anda quanto quiser na diagonal, para a frente ou para trás.
            }
    }
lesson-king-back-title = Para trás
lesson-king-back-task = A dama salta como a pedra, mas também para trás. Capture a pedra atrás dela.
lesson-king-back-done = { lesson-king-done }
lesson-king-task = A dama captura de longe e pode parar em qualquer casa vazia atrás da peça. Capture a pedra na linha dela.
lesson-king-title = Voar
lesson-king-done = Você já sabe tudo. Bom jogo!
lesson-five-title = Faça cinco
lesson-five-task = Você tem as pretas. Vence quem alinha cinco: na horizontal, vertical ou diagonal. Complete a linha.
lesson-five-done = Cinco em linha. É esse o objetivo do jogo.
lesson-exact-title = Só cinco
lesson-exact-task = { $variant ->
        [renju] As pretas não podem alinhar seis: uma cruz marca esse ponto. Faça exatamente cinco.
       *[other] Seis em linha não vence. Uma das suas linhas pode ter exatamente cinco: complete-a.
    }
lesson-exact-done = { $variant ->
        [renju] As pretas também não podem fazer duas quadras ou dois trios abertos juntos. As brancas podem.
       *[other] Exatamente cinco. Isso vale para os dois lados.
    }
lesson-block-title = Pare o trio
lesson-block-task = As brancas têm um trio aberto: três com as pontas livres. Mais uma, e não há defesa. Bloqueie uma ponta.
lesson-block-done = Bloqueou! Responda sempre a um trio aberto, a não ser que possa alinhar quatro.
lesson-open-four-title = A quadra
lesson-open-four-task = Agora o trio aberto é seu. Faça uma quadra: quatro em linha, com as pontas livres.
lesson-open-four-done = As brancas só bloqueiam uma ponta, e você vence. Ameaças duplas ganham partidas.
lesson-turn-title = Virar
lesson-turn-task = Você tem as pretas. Ponha um disco de modo que um branco fique entre ele e outro preto. Os pontos mostram onde.
lesson-turn-done = Ele ficou preto. Cada lance deve virar pelo menos um disco.
lesson-lines-title = Cada linha
lesson-lines-task = Um disco vira linhas inteiras, em todas as direções. Encontre o lance que vira quatro.
lesson-lines-done = Quatro, em três linhas. Aponte para um ponto e veja o que ele viraria.
lesson-corner-title = Cantos
lesson-corner-task = { $variant ->
        [reversi-giveaway] Um disco no canto nunca é virado, e aqui você quer poucos discos. Jogue fora do canto.
       *[other] Um disco no canto nunca é virado. Ocupe o canto.
    }
lesson-corner-done = { $variant ->
        [reversi-giveaway] Muito bem. Deixe os cantos ao adversário.
       *[other] É seu para sempre. Cuidado com as casas junto a um canto vazio: elas podem entregá-lo.
    }
lesson-pass-title = Passar
lesson-pass-task = Quem não pode virar nada passa a vez. Faça um lance e observe as brancas.
lesson-pass-done = As brancas não têm lance, e você jogaria de novo. Na partida, o passe é automático.
lesson-discs-title = Vencer
lesson-discs-task = A partida acaba quando ninguém tem lance. Ocupe a última casa.
lesson-discs-done = { $variant ->
        [reversi-giveaway] 4 discos a 32: vence quem tem menos.
       *[other] 23 discos a 13: vence quem tem mais.
    }
lesson-shatra-step-title = A shatra
lesson-shatra-step-task = Você tem as brancas. A peça pequena é a shatra. Ela anda em frente, rumo à outra fortaleza: da primeira fila, uma ou duas casas. Mova-a.
lesson-shatra-step-done = Como o peão, ela nunca recua.
lesson-ditch-title = O fosso
lesson-ditch-task = No fosso, a shatra também avança na diagonal; depois dele, anda também de lado. A sua já passou: mova-a.
lesson-ditch-done = O fosso não barra nada. Só dá mais caminhos à shatra.
lesson-sliders-title = Peças longas
lesson-sliders-task = A tura anda como a torre; o yalkyn, com o raio, como o bispo; e o batyr, com a coroa, como a dama. Mova um deles.
lesson-sliders-done = A quinta peça, com a estrela, é o biy. Ele anda como o rei.
lesson-leap-title = Saltar
lesson-leap-task = A captura é como nas damas: por cima do inimigo, até a casa vazia logo atrás. Capturar é obrigatório.
lesson-leap-done = A shatra e o biy saltam nas oito direções, até para trás.
lesson-leap-on-title = Mais saltos
lesson-leap-on-task = Se puder saltar outra vez, você continua no mesmo lance. Salte duas vezes.
lesson-leap-on-done = Entre várias capturas, escolha a que quiser, longa ou curta.
lesson-from-afar-title = De longe
lesson-from-afar-task = Uma peça longa captura nas suas linhas, a qualquer distância. Capture a shatra com a tura.
lesson-from-afar-done = Ela para em qualquer casa vazia atrás.
lesson-nearest-title = Onde parar
lesson-nearest-task = Se a peça longa puder saltar mais, deve parar na primeira casa que o permita. Salte duas vezes com a tura.
lesson-nearest-done = Uma casa adiante também haveria salto, mas vale a mais próxima.
lesson-drop-title = Inserir
lesson-drop-task = O cadeado indica que a sua base está fechada. As peças dela não andam, mas podem ser inseridas na sua metade. Insira uma da fortaleza.
lesson-drop-done = Inserir é um lance inteiro. Triângulos marcam inserções; pontos, passos.
lesson-open-home-title = Abra a base
lesson-open-home-task = A base abre quando a sua última peça sai dela. Insira essa peça.
lesson-open-home-done = Agora o biy e as peças longas podem voltar à base e ser inseridos de novo.
lesson-due-title = Peça pendente
lesson-due-task = Este yalkyn capturou dentro da sua base fechada. Está pendente: insira-o antes de qualquer outro lance sem captura.
lesson-due-done = Só uma captura viria antes.
lesson-decline-title = O biy pode recusar
lesson-decline-task = Se só o biy pode capturar, ele pode preferir andar. Aqui, após o salto, seria capturado. Afaste-o.
lesson-decline-done = O biy também pode parar após qualquer salto. Vale o mesmo para a shatra no portão adversário.
lesson-en-passant-title = En passant
lesson-en-passant-task = A shatra preta foi agora de 14 a 28 num passo duplo. Capture-a: salte na diagonal sobre 21, por onde passou.
lesson-en-passant-done = Isso só vale logo a seguir.
lesson-promote-title = Promoção
lesson-promote-task = Na última fila da outra fortaleza, a shatra é promovida a uma peça longa que você perdeu. Vá até lá e escolha.
lesson-promote-done = Se não perdeu nenhuma, a shatra espera ali até isso acontecer.
lesson-biy-title = Capture o biy
lesson-biy-task = Para vencer, capture o biy do adversário ou deixe esse lado sem lance. Capture-o.
lesson-biy-done = Ninguém diz xeque: cuide do seu biy. Bom jogo!
