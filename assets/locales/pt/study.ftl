## The study

variation = variante
make-a-move = Mova qualquer lado.
do-try-a-move = Testar lance
do-other-move = Outra variante
do-leave-variation = Sair da variante
do-comment = Comentar
do-mark = Avaliar lance
do-draw = Setas e círculos
drawing = Desenho
do-promote = Promover
do-delete-moves = Apagar daqui
do-redo = Refazer
do-tags = Detalhes
sign-good = !  Bom lance
sign-mistake = ?  Erro
sign-brilliant = !!  Brilhante
sign-blunder = ??  Erro grave
sign-interesting = !?  Interessante
sign-dubious = ?!  Duvidoso
sign-none = Sem sinal
no-move-to-mark = Vá primeiro a um lance.
game-stays = O que foi jogado fica como está.
game-stays-main = Esta é a primeira variante. A linha principal é a que foi jogada.
main-line-already = Esta é a linha principal.
analysis-kept = Esta análise fica guardada nos replays a cada passo.
tag-date = Data
tag-result = Resultado
tag-event = Evento
tag-site = Local
tag-round = Rodada
tag-annotator = Anotador
tag-name = Nome da tag
do-add-tag = Adicionar tag
not-a-date = Escreva a data como 2026-03-25.
not-a-tag-name = O nome de uma tag é uma palavra sem acentos, como Opening, que não indique jogador, data, resultado ou regra.
line-count = { $count ->
        [0] 0 linhas
        [one] 1 linha
       *[other] { $count } linhas
    }
do-more-lines = Número de linhas
analysis-depth = prof. { $depth }
analysis-speed = { $millions } M nós/s
explorer = Explorador
explorer-games = { $count ->
        [0] Sem partidas
        [one] Abrir 1 partida
       *[other] Ver { $number } partidas
    }
explorer-empty = Nenhuma partida dos seus replays segue daqui. Importe partidas para ter mais.
do-explore-player = Só este jogador
do-explore-games = Ver partidas
do-commonest-move = Lance habitual
do-deep-review = Rever a fundo
do-resume-deep-review = Retomar revisão a fundo
reviewed-deeply = Revisão feita a fundo
deep-review-ready = A revisão a fundo terminou.
do-add-review = Adicionar à partida
review-of-main-line = A revisão é da linha principal.
review-added = { $count ->
        [0] Nenhum lance precisou de sinal.
        [one] Um lance recebeu sinal, motivo e uma linha melhor.
       *[other] { $count } lances receberam sinais, motivos e linhas melhores.
    }
