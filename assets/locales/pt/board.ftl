## At the board

game-of = Jogo { $number } de { $length }
move-number = Lance { $number }
moves = Lances
no-moves-yet = Nenhum lance
your-move = Sua vez
to-move = Vez: { $name }
must-capture = { $who ->
        [you] Você deve capturar
       *[other] { $name } { $name ->
                [Brancas] devem
                [Pretas] devem
               *[other] deve
            } capturar
    }
move-again = { $who ->
        [you] Lance extra: jogue de novo
       *[other] Lance extra para { $name }
    }
get-ready = Prepare-se
draw-in = { $count ->
        [0] Empate iminente
        [one] Empate: 1 lance
       *[other] Empate: { $count } lances
    }
draw-offered = Você propõe empate.
paused = Pausa
demo-halted = A demo está parada
browsing = Lances passados. Para voltar, use o tabuleiro
computer-thinks = O motor avalia
opinion-wins = Ganha
opinion-loses = Perde
opinion-draw = Empate
opinion-proven = provado
depth = prof. { $depth }
classic-value = valor
classic-rule = regra { $number }
classic-aim = { $aim ->
        [extra] De novo
        [capture] Captura
        [escape] Fuga
        [prepare] Cilada
       *[first] 1ª cova
    }
pit = cova { $number }
call-capture = Captura +{ $count }
call-extra-turn = { $count ->
        [1] Lance extra
       *[other] Extra ×{ $count }
    }
call-crown = Dama!
call-taken = { $count ->
        [2] Dupla!
        [3] Tripla!
       *[other] { $count } de uma vez!
    }

refusal-empty-pit = Essa cova está vazia
refusal-not-your-pit = Essa cova é do adversário
refusal-point-taken = Esse ponto está ocupado
refusal-no-such-move = Esse lance não existe
refusal-must-capture = É preciso capturar: use uma peça marcada
refusal-must-jump = Esta peça deve capturar: escolha uma casa marcada
refusal-must-go-on = Continue a captura
refusal-blocked = Essa peça está bloqueada
refusal-cannot-go-there = A peça não pode ir para lá
refusal-not-yours = Essa peça é do adversário
refusal-must-take-most = Lei da maioria: capture mais peças
refusal-must-take-with-king = É a dama que deve capturar
refusal-must-take-most-kings = Capture o maior número de damas
refusal-must-take-kings-first = Capture uma dama o mais cedo possível
refusal-man-cannot-take-king = Pedra não captura dama
refusal-own-colour-first = A captura com a sua cor vem primeiro
refusal-overline = Seis em linha: proibido às pretas
refusal-double-four = Duas quadras: proibido às pretas
refusal-double-three = Dois trios abertos: proibido às pretas
refusal-game-over = A partida terminou
refusal-pick-piece = Escolha primeiro uma peça sua
refusal-pick-route = Várias capturas acabam aí: vá salto a salto
refusal-pick-confirm = Falta jogar: escolha de novo para parar, ou salte mais
refusal-pick-next = Falta jogar: salte de novo
refusal-other-pad = É a vez do outro jogador
refusal-nothing-to-undo = Não há nada para desfazer
refusal-not-in-a-run = Não vale na maratona

ask-new-game = Novo jogo?
ask-new-game-text = Esta partida fica inacabada nos seus replays e não conta.
ask-resign = Desistir?
ask-resign-text = { $who ->
        [you] A partida contará como derrota sua.
        [run] Isso custa uma vida.
       *[other] A partida contará como derrota para { $name }.
    }
ask-draw = Empate?
ask-draw-text = { $name ->
        [Brancas] Brancas propõem empate.
        [Pretas] Pretas propõem empate.
       *[other] { $name } propõe empate.
    }
ask-swap = Trocar de lado?
ask-swap-text = Cada um fica com a posição do outro e mantém os seus pontos no match.
ask-take-back = Desfazer o resultado?
ask-take-back-text = A partida continua, e o resultado sai do match e do placar.
draw-declined = O computador recusa o empate.
copied = A partida foi copiada.
engine-failed = O computador não encontrou um lance. A partida está a salvo: continue para tentar de novo.
must-pass = { $name ->
        [Brancas] Brancas não têm lance e passam
        [Pretas] Pretas não têm lance e passam
       *[other] { $name } não tem lance e passa
    }
you-must-pass = Sem lance, você passa a vez
move-after-pass = { $who ->
        [you] O adversário passou. Jogue de novo
       *[other] Após o passe, novo lance para { $name }
    }
call-pass = Sem lance: passa
must-drop = Há uma peça pendente: insira-a
may-decline = A peça marcada captura ou faz outro lance
offer-drop = Inserir
offer-capture = Capturar
refusal-pick-offer = Falta jogar: escolha uma carta
refusal-jump-over = Para capturar, escolha a casa atrás da peça
refusal-square-taken = Casa já ocupada
refusal-nothing-turned = É preciso virar um disco: escolha um ponto
refusal-must-move = Quem tem lance não pode passar
refusal-way-barred = Há uma peça no caminho
refusal-shatra-steps = Antes do fosso, a shatra só anda em frente
refusal-shatra-at-ditch = No fosso, a shatra avança uma casa, reto ou na diagonal
refusal-shatra-across = A shatra anda uma casa e nunca recua
refusal-biy-steps = O biy anda só uma casa
refusal-tura-slides = A tura anda em linha reta, como a torre
refusal-yalkyn-slides = O yalkyn anda na diagonal, como o bispo
refusal-batyr-slides = O batyr anda reto ou na diagonal
refusal-shut-in = A base está fechada: insira a peça na sua metade
refusal-other-half = Insira a peça na metade junto a essa base
refusal-due-first = Insira primeiro a peça pendente
refusal-home-closed = A sua base está fechada: só o biy pode ir ao portão
refusal-shatra-home = A shatra nunca salta para a sua base
refusal-nearest-landing = Pare na primeira casa que permita outro salto
refusal-jumped-already = Não se salta uma peça duas vezes
refusal-biy-ends-move = Capturar o biy encerra o lance
refusal-not-only-capture = Não pode recusar: outra peça também captura
refusal-only-it-moves = Só a peça marcada pode andar em vez de capturar
refusal-en-passant-first = Essa shatra é capturada en passant, não de lado
refusal-must-promote = Na última fila, a shatra deve ser promovida
refusal-not-missing = A shatra só é promovida a uma peça longa em falta
refusal-nothing-taken = Esse lance não captura e é escrito com -
refusal-is-a-capture = Esse lance captura e é escrito com x
their-move-shown = { $name } joga
their-move = { $name ->
        [Brancas] Brancas pensam…
        [Pretas] Pretas pensam…
       *[other] { $name } pensa…
    }
do-show-moves = Mostrar lances
do-hide-moves = Ocultar lances
do-guide-on = Ligar o guia
do-guide-off = Desligar o guia
guide-is-on = Guia ligado. Com o guia, a partida não vale rating.
guide-is-off = Guia desligado.
threat-piece = Cuidado: uma peça marcada pode ser capturada
threat-biy = Cuidado: o seu biy pode ser capturado
threat-stones = Cuidado: as pedras marcadas podem ser capturadas
threat-four = Cuidado: mais uma pedra e são cinco
threat-open-three = Cuidado: um trio aberto
threat-corner = Cuidado: há um canto em perigo
ask-losing-move = Tem certeza?
ask-losing-move-text = Após este lance, o adversário pode vencer logo.
do-play-anyway = Jogar
do-think-again = Pensar melhor
refusal-pick-again = Escolha de novo para jogar
refusal-not-in-a-tournament = Não vale em torneios
refusal-not-in-a-serious-game = Não vale em partida séria
refusal-no-take-back = Em partida séria, o computador não deixa desfazer lances
ask-undo = Desfazer o lance?
ask-undo-text = { $name ->
        [Brancas] Brancas pedem para desfazer o último lance. Tudo bem, { $other }?
        [Pretas] Pretas pedem para desfazer o último lance. Tudo bem, { $other }?
       *[other] { $name } pede para desfazer o último lance. Tudo bem, { $other }?
    }
