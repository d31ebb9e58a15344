## The hall and the set-up

attract = Aperte uma tecla
name = Nome
clock = Tempo
pit-count = { $count } covas
stone-count = { $count ->
        [0] 0 pedras
        [one] 1 pedra
       *[other] { $count } pedras
    }
ask-quit = Sair?
match-games = { $count ->
        [0] Partidas sem limite
        [one] Uma partida
       *[other] Match de { $count } partidas
    }
both-players = Cada um recebe
clock-same = Tempo igual para ambos
clock-different = Um tempo para cada um
clock-untimed = Sem relógio
clock-sudden-death = Tempo fixo
clock-increment = Acréscimo
clock-delay = Atraso
clock-per-move = Por lance
clock-base = { $time } por partida
clock-increment-seconds = + { $seconds } s/lance
clock-delay-seconds = { $seconds } s livres/lance
clock-per-move-seconds = { $seconds } s/lance
clock-as-it-was = Como na partida
text-too-long = É longo demais.
setup = Preparar partida
setup-short = Ajustes
ask-quit-text = A partida inacabada fica à sua espera no salão.
hall = Salão
alias-kalah = Mancala
alias-draughts = Salte e capture
alias-gobang = Cinco em linha
alias-reversi = Vire os discos
alias-shatra = Xadrez com damas
do-two-players = Jogo a dois
do-learn-short = Aulas
against = contra { $name }
puzzles = Problemas
preset-minutes = { $count ->
        [0] 0 minutos
        [one] 1 minuto
       *[other] { $count } minutos
    }
preset-extra = { $count ->
        [0] por partida
       *[other] + { $count } s/lance
    }
preset-different = Desigual
do-custom-clock = Outro…
odds-none = Sem vantagem
odds-given = { $name }: { $kind ->
        [pieces] { $count ->
                [one] +1 peça
               *[other] +{ $count } peças
            }
        [corners] { $count ->
                [one] +1 canto
               *[other] +{ $count } cantos
            }
       *[stones] { $count ->
                [one] +1 pedra
               *[other] +{ $count } pedras
            }
    }
with-odds = vantagem
even-match = À altura
even-match-is = À sua altura: { $name }
a-person = Alguém
ladder = Escada
stars-of = { $stars } de { $count } estrelas
star-win = Vença
star-no-help = Vença sem ajuda
star-second = Vença jogando em segundo
you-begin = Eu começo
they-begin = Eu jogo depois
friendly-game = Partida amistosa
serious-game = Partida séria: sem ajuda
clock-two-periods = Dois períodos
clock-first-period = Primeiro { $time }
clock-period-moves = em { $count } lances
clock-second-period = depois +{ $time }
do-name-side = { $side }: nome…
do-other-clock = Outro tempo…
