## The coach

coach = Mestre
do-hint = Dica
hint-coming = À procura de um lance…
refusal-no-hint-now = Só há dicas na sua vez
do-review = Revisão
do-next-mark = Próximo erro
do-previous-mark = Erro anterior
do-try-again = Repetir
do-better-line = Linha ideal
do-punishment = Ver a sequência
do-analyse = Analisar
do-save = Guardar
do-save-position = Guardar a posição
winning-chances = Chances
accuracy = Precisão
review-coming = A revisão ainda não chegou a este lance.
mark-inaccuracy = Imprecisão
mark-mistake = Erro
mark-blunder = Erro grave
marks-inaccuracy = Imprecisões
marks-mistake = Erros
marks-blunder = Graves
mark-forced = Forçado
mark-forced-text = Não havia outro lance.
mark-best = O melhor
mark-best-text = O mestre não encontrou nada melhor.
mark-good = Sem prejuízo
mark-good-text = O mestre prefere { $best }, mas a diferença é pequena.
mark-unclear = Incerto
mark-unclear-text = O mestre tende para { $best }, mas tem dúvidas.
mark-opening = Abertura
mark-opening-text = Estes lances visam o equilíbrio e não são avaliados.
new-puzzles = { $count ->
        [one] O mestre tirou um novo problema desta partida.
       *[other] O mestre tirou { $count } novos problemas desta partida.
    }
why-drift = As chances de vitória caem de { $from }% para { $to }%.
why-missed-win = { $count ->
        [0] Havia uma vitória forçada.
        [1] Havia vitória em um lance.
       *[other] Havia vitória forçada em { $count } lances.
    }
why-allowed-win = { $count ->
        [0] Isto permite uma vitória forçada.
        [1] Isto permite vitória em um lance.
       *[other] Isto permite vitória forçada em { $count } lances.
    }
why-missed-attack = Havia como vencer.
why-allowed-attack = Isto dá ao adversário uma linha vencedora.
why-missed-five = Era possível alinhar cinco.
why-allowed-five = Isto deixa uma quadra livre.
why-missed-open-four = Era possível uma quadra aberta.
why-allowed-open-four = Isto deixa um trio aberto.
why-missed-open-three = Era possível um trio aberto.
why-allowed-open-three = Isto dá um trio aberto ao adversário.
why-missed-capture = Havia uma captura de { $count } pedras.
why-allowed-capture = Isto permite a captura de { $count } pedras.
why-missed-extra-turns = { $count ->
        [one] Era possível um lance extra.
       *[other] Eram possíveis { $count } lances extras.
    }
why-allowed-extra-turns = { $count ->
        [one] Isto dá um lance extra ao adversário.
       *[other] Isto dá { $count } lances extras ao adversário.
    }
why-missed-haul = Dois turnos renderiam { $count } pedras, contra { $against } do adversário.
why-allowed-haul = Em dois turnos, o adversário ganha { $count } pedras, e este lado só { $against }.
why-missed-prize = { $count ->
        [one] { $pieces ->
                [men] Era possível ganhar uma pedra.
               *[pieces] Era possível ganhar uma peça.
            }
       *[other] { $pieces ->
                [men] Era possível ganhar { $count } pedras.
               *[pieces] Era possível ganhar { $count } peças.
            }
    }
why-allowed-prize = { $count ->
        [one] { $pieces ->
                [men] Isto perde uma pedra de graça.
               *[pieces] Isto perde uma peça de graça.
            }
       *[other] { $pieces ->
                [men] Isto perde { $count } pedras de graça.
               *[pieces] Isto perde { $count } peças de graça.
            }
    }
why-missed-shot = Havia um golpe que captura { $count } peças por { $against }.
why-allowed-shot = Isto entrega { $count } peças por { $against }.
why-missed-gain = { $count ->
        [one] A melhor linha acaba com uma peça a mais.
       *[other] A melhor linha acaba com { $count } peças a mais.
    }
why-allowed-gain = { $count ->
        [one] No fim, isto custa uma peça.
       *[other] No fim, isto custa { $count } peças.
    }
why-missed-king = Havia caminho para fazer dama.
why-allowed-king = Assim o adversário faz dama.
puzzle = Problema
grade-easy = Fácil
grade-medium = Médio
grade-hard = Difícil
shelf-easy = Fácil
shelf-medium = Médio
shelf-hard = Difícil
solved-of = Resolvidos: { $solved } de { $count }
daily = Problema do dia
daily-solved = ✓ Resolvido. Amanhã há outro.
own-puzzles = Dos seus jogos
own-none = Vitórias e golpes perdidos ficam aqui.
own-searching = À procura nas suas partidas…
comes-back = Este ainda vai voltar.
task-win = { $count ->
        [1] Vença em um lance.
       *[other] Vença em { $count } lances.
    }
task-pieces = { $count ->
        [one] Encontre o golpe vencedor. Ele ganha uma peça.
       *[other] Encontre o golpe vencedor. Ele ganha { $count } peças.
    }
task-stones = Encontre a sequência vencedora. Ela rende { $count } pedras.
task-retry = Encontre um lance melhor que { $played }.
remark-go-on = ✓ Certo. Continue.
remark-wins-too = ✓ Também ganha. Continue.
remark-solved = ✓ Feito!
remark-solved-otherwise = ✓ Feito: também ganha!
remark-solution = Esta é a solução.
remark-found = ✓ Sim, é o melhor lance!
remark-as-good = ✓ Sim, é um bom lance!
remark-better = Melhorou, mas há algo ainda melhor.
remark-no-better = Esse não é melhor. Tente outro.
do-solution = Solução
do-next-puzzle = Outro problema
rush = Sprint
rush-about = Três minutos. Recorde: { $count }
rush-best = Recorde: { $count }
rush-record = Novo recorde!
rush-solved = { $count ->
        [0] 0 certos
        [one] 1 certo
       *[other] { $count } certos
    }
rush-paused = Com o tabuleiro oculto, o relógio fica parado.
analysis = Análise
better-line = Linha ideal
punishment = A sequência
analysis-about = Jogue pelos dois lados
side-wins = { $side ->
        [Brancas] Brancas vencem
        [Pretas] Pretas vencem
       *[other] { $side } vence
    }
do-best-move = O melhor
do-show-arrow = Ver o melhor lance
do-hide-arrow = Ocultar melhor lance
do-edit = Editar
do-copy-position = Copiar a posição
copied-position = A posição foi copiada.
editor = Editor
editor-about = Monte uma posição
editor-help = { $game ->
        [kalah] Escolha uma cova para pôr ou tirar pedras.
        [gobang] Escolha um ponto para pôr uma pedra, e de novo para tirá-la.
        [reversi] Escolha uma casa para pôr um disco, e de novo para tirá-lo.
        [shatra] Ponha peças nas casas. O cadeado fecha uma base ou marca nela uma peça como pendente.
       *[draughts] Escolha uma casa para pôr uma peça, e de novo para tirá-la.
    }
do-choose-tool = O que colocar
do-previous-tool = Peça anterior
do-next-tool = Próxima peça
do-remove = Remover
do-turn = Quem joga
do-size = Tamanho
do-clear = Limpar
do-reset = Início
do-copy-short = Copiar
do-paste-short = Colar
impossible-empty = Tabuleiro vazio.
impossible-no-pieces = { $side }: não há peças.
impossible-too-many = { $side }: não pode haver mais de { $most } peças.
impossible-counts = Pretas: { $black }; brancas: { $white }. Se iguais, jogam as pretas; com uma preta a mais, as brancas.
impossible-unreachable = Só se chega aqui com cinco em linha ou um lance proibido.
impossible-over = A partida já terminou. { $reason }.
impossible-uncrowned = A pedra em { $square } seria uma dama.
impossible-two-pieces = Há duas peças em { $square }.
impossible-range = Uma contagem dá { $found }, mas deve ir de { $least } a { $most }.
impossible-text = Isso não é uma posição de { $variant }. Veja um exemplo: { $example }
impossible-square = As peças ficam nas casas escuras.
positions = Posições
positions-about = { $count ->
        [0] Nenhuma
        [one] 1 guardada
       *[other] { $count } guardadas
    }
saved-positions = Posições guardadas
saved-position = Posição guardada
positions-empty = Guarde uma posição no editor, na análise ou num replay, e ela aparece aqui.
position-number = Posição { $number }
position-name = Nome
note = Nota
your-evaluation = Sua avaliação
evaluation-help = Como 0,5 ou -1. Acima de zero é bom para: { $side }.
not-a-number = A avaliação é um número, como 0,5 ou -1.
do-enter = Escrever…
ask-delete = Apagar a posição?
ask-delete-text = O nome, a nota e a avaliação vão com ela.
why-allowed-win-to-loss = Com jogo perfeito, isto perde por { $count } discos. O melhor lance ganha por { $against }.
why-allowed-win-to-draw = Com jogo perfeito, isto só empata. O melhor lance ganha por { $against } discos.
why-allowed-draw-to-loss = Com jogo perfeito, isto perde por { $count } discos. O melhor lance empata.
why-missed-corner = { $count ->
        [one] Era possível ganhar um canto.
       *[other] Era possível ganhar { $count } cantos.
    }
why-allowed-corner = { $count ->
        [one] Isto dá um canto ao adversário.
       *[other] Isto dá { $count } cantos ao adversário.
    }
why-missed-given-corner = Na melhor linha, o adversário tem de ocupar um canto.
why-allowed-given-corner = Assim, é este lado que fica com um canto.
why-allowed-x-square = Este disco fica na diagonal junto a um canto vazio e põe o canto em risco.
why-allowed-c-square = Este disco fica na borda, junto a um canto vazio.
why-allowed-mobility = Isto deixa { $count } lances ao adversário; o melhor lance deixa { $against }.
why-missed-biy = Era possível capturar o biy.
why-allowed-biy = Isto permite a captura do biy.
why-missed-sliders = { $count ->
        [one] Era possível ganhar tura, yalkyn ou batyr.
       *[other] A melhor linha captura { $count } peças longas e cede { $against }.
    }
why-allowed-sliders = { $count ->
        [one] No fim, isto custa uma tura, um yalkyn ou um batyr.
       *[other] No fim, isto entrega { $count } peças longas por { $against }.
    }
why-missed-promotion = Era possível promover uma shatra.
why-allowed-promotion = O adversário promove uma shatra.
impossible-too-many-of-a-kind = Um lado tem mais peças de um tipo do que no início.
impossible-no-biy = Cada lado deve ter o seu biy.
impossible-closed-and-empty = Uma base sem peças suas não pode ser fechada.
impossible-shatra-at-home = A shatra não pode estar na própria base aberta.
impossible-due = Só fica pendente uma peça na própria base fechada, e nunca o biy.
impossible-unpromoted = Uma shatra na última fila já teria sido promovida.
impossible-skipped = Nenhuma shatra acabou de passar pela casa saltada.
hint-shown = Dica: { $hint }. { $why }
hint-forced = É o único lance.
hint-keeps = Mantém as melhores chances: uns { $chance }%.
hint-best-try = Está difícil, e esta é a melhor tentativa.
hint-win = { $count ->
        [0] Força a vitória.
        [1] Vence a partida.
       *[other] Vence em { $count } lances.
    }
hint-attack = Inicia uma linha vencedora.
hint-five = Faz cinco em linha.
hint-open-four = Faz uma quadra aberta.
hint-open-three = Faz um trio aberto.
hint-capture = Este turno captura { $count } pedras.
hint-extra-turns = { $count ->
        [one] Dá um lance extra.
       *[other] Leva a { $count } lances extras.
    }
hint-haul = Em dois turnos, ganha { $count } pedras contra { $against }.
hint-prize = { $count ->
        [one] Leva a ganhar uma peça sem ceder nenhuma.
       *[other] Leva a ganhar { $count } peças sem ceder nenhuma.
    }
hint-shot = Leva a capturar { $count } peças por { $against }.
hint-king = Abre caminho para a dama.
hint-corner = Leva a ganhar um canto.
hint-given-corner = Deixa o adversário com um canto.
hint-biy = Captura o biy.
hint-sliders = Leva a ganhar tura, yalkyn ou batyr.
hint-promotion = Abre caminho para uma promoção.
hint-parries-piece = Salva uma peça da captura.
hint-parries-biy = Salva o seu biy.
hint-parries-stones = Salva pedras da captura.
hint-parries-four = Bloqueia uma quadra.
hint-parries-open-three = Bloqueia um trio aberto.
hint-parries-corner = Protege um canto.
your-best-move = O seu melhor
best-move-near = Dos seus lances, foi o mais próximo do ideal.
do-turning-point = Reviravolta
turning-point = Aqui o jogo mudou. { $why }
remark-wrong = Assim não dá. Tente de novo.
remark-refuted = Esse não: veja o que acontece. Depois tente de novo.
grade-starter = Um lance
shelf-starter = Um lance
count-of = { $done } de { $count }
own-none-short = Vitórias que escaparam
daily-streak = { $count ->
        [0] Resolva e comece uma série
        [one] Série: 1 dia
       *[other] Série: { $count } dias
    }
do-other-game = Outro jogo
