## Tournaments

tournaments = Torneios
tournament = Torneio
tournament-number = Torneio { $number }
about-tournaments = Uma taça em família ou no clube, para 3 a 64 pessoas e computadores. Também valem partidas em madeira.
do-new-tournament = Novo torneio
ask-delete-tournament = Apagar o torneio?
ask-delete-tournament-text = A tabela será apagada para sempre. As partidas ficam nos replays.
not-begun = Não iniciado
tournament-over = Acabou
round-of = Rodada { $number } de { $length }
round-number = Rodada { $number }
round-short = R{ $number }
system-round-robin = Todos × todos
system-double-round-robin = Ida e volta
system-swiss = Sistema suíço
system-knockout = Eliminatória
system-winner-stays-on = Quem vence fica
which-game = Qual jogo?
next-rounds-game = Jogo da próxima rodada
players = Jogadores
do-choose-players = Quem vai jogar
do-add-name = Adicionar nome
new-player = Novo jogador
player-entered = { $name } entrou.
no-players-yet = Escolha pessoas da casa e computadores, ou adicione alguém pelo nome.
ask-withdraw = Retirar?
ask-withdraw-text = { $name } mantém os pontos, perde as partidas já marcadas e pode voltar depois.
do-withdraw = Retirar
obstacle-too-few = Um torneio exige pelo menos 3 jogadores.
obstacle-too-many = Um torneio aceita até 64 jogadores.
obstacle-other-game = Um dos computadores não joga todos estes jogos.
obstacle-bracket-full = Não há lugar livre na chave.
up-next = A seguir: { $game }
now-playing = Em jogo: { $game }
do-enter-result = Resultado…
round-is-over = Fim da rodada { $number }
do-next-round = Nova rodada
has-a-bye = { $name } folga: 1 ponto
is-free = { $name } folga nesta rodada
bye = Folga
do-show-table = Ver a tabela
do-show-podium = Ver o pódio
do-turn-page = Folhear a tabela
do-stop = Parar
do-go-on = Continuar
ask-stop = Parar o torneio?
ask-stop-text = A tabela fica como está. Você ainda pode continuar depois.
do-first-wins = Primeiro vence
do-second-wins = Segundo vence
do-play-anew = Limpar resultado
ask-correct = Mudar a chave?
do-correct = Mudar
game-broken-off = Uma partida entre dois computadores foi interrompida. Veja-a ou digite o resultado.
points-short = Pontos
points-won = Pontos: { $points }
and-more = e mais { $count }
buchholz = Buchholz
buchholz-short = BH
sonneborn-berger = Sonneborn-Berger
sonneborn-berger-short = SB
direct-encounter = confronto direto
direct-encounter-short = CD
export-all-games = As partidas
export-table = Tabela (CSV)
export-tournament = A tabela, ou todas as partidas num arquivo. Partidas até agora: { $count }.
player-count = { $count ->
        [0] 0 jogadores
        [one] 1 jogador
       *[other] { $count } jogadores
    }
round-count = { $count ->
        [0] Rodadas que bastem
        [one] 1 rodada
       *[other] { $count } rodadas
    }
tournament-won = { $count ->
        [1] { $name } vence o torneio
       *[other] { $count } jogadores dividem o 1º lugar
    }
obstacle-over = O torneio terminou.
ask-correct-text = Outras partidas dependem desta. Partidas que seriam anuladas: { $count }.
