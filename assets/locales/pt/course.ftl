## The courses

course = Curso
do-course = Exercícios
course-about = { $count } capítulos de exercícios
learn-about = As regras, passo a passo, no tabuleiro.
task-of = Exercício { $number }/{ $count }
chapter-capture = Captura
task-capture = Salte sobre uma peça e capture-a.
chapter-most = O máximo
task-most = { $game ->
        [reversi] Vire o máximo de discos que puder.
       *[other] Capture o máximo de peças num só lance.
    }
chapter-safe = Sem perigo
task-safe = { $game ->
        [kalah] As suas pedras estão ameaçadas. Evite qualquer captura.
       *[other] Você está sob ataque. Jogue para não perder nada.
    }
chapter-fork = Garfos
task-fork = Ataque duas peças de uma vez e capture uma.
chapter-shot = Golpes
task-shot = Entregue uma peça e capture mais.
chapter-crown = Faça dama
task-crown = Chegue à última fila sem deixar nada em perigo.
chapter-again = De novo
task-again = Faça a última pedra cair no seu kalah e jogue de novo.
chapter-seize = Captura
task-seize = Termine numa cova vazia sua e capture as pedras em frente.
chapter-chain = Mais e mais
task-chain = Ganhe dois lances extras seguidos. A ordem importa.
chapter-combination = De novo, e capture
task-combination = Ganhe um lance extra e capture com ele.
chapter-five = Faça cinco
task-five = Faça cinco em linha.
chapter-block = Pare a quadra
task-block = O adversário está a uma pedra de cinco. Bloqueie.
chapter-open-four = Quadra aberta
task-open-four = Alinhe quatro com as duas pontas livres. Não há defesa.
chapter-stop-three = Pare o trio
task-stop-three = O adversário tem um trio aberto. Não o deixe crescer.
chapter-double = Garfos
task-double = Faça dois trios abertos com uma pedra.
chapter-corner = Cantos
task-corner = Ocupe um canto. Ali o disco nunca é virado.
chapter-keep-corner = Proteja os cantos
task-keep-corner = Jogue sem deixar o adversário ocupar um canto.
chapter-pass = Force o passe
task-pass = Deixe o adversário sem lance.
chapter-win-corner = Ganhe um canto
task-win-corner = Ocupe um canto no 2º lance, contra qualquer resposta.
chapter-biy = Capture o biy
task-biy = Capture o biy, a peça da estrela, e vença.
