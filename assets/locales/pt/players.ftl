## Players, times and dates

you = Você
player-number = Jogador { $number }
seat-human = Pessoa
seat-level = Nível { $level }
seat-classic = { $level ->
        [0] Clássico
       *[other] Clássico { $level }
    }
seat-random = Acaso
opponents = Oponentes
name-chick = Piu
character-chick = Saiu do ovo hoje cedo e bica o que estiver mais perto.
name-frog = Pocinha
character-frog = Primeiro salta, depois olha.
name-cat = Pipoca
character-cat = Dorme, até você deixar algo ao alcance.
name-tin = Rebite
character-tin = Feito de sucata. Conta cada lance em voz alta.
name-fox = Brasa
character-fox = Os presentes dela sempre têm um truque.
name-octopus = Olívia
character-octopus = Oito braços, e um plano em cada um.
name-owl = Sofia
character-owl = Viu a sua ideia antes de você a ter.
name-champion = Ápice
character-champion = O campeão. Nunca se cansa e nunca perdoa.
name-book = Fólio
character-book = Segue o livro: onze regras e nem uma ideia a mais.
name-monitor = Pixel
character-monitor = Avalia cada ponto do mesmo modo desde 1987.
name-die = Sorte
character-die = Não tem plano, e vive feliz assim.
proven = { $result ->
        [win] Provado: vence
        [loss] Provado: pode perder
       *[draw] Provado: empate
    }
untimed = Sem relógio
per-move = { $seconds } s/lance
seconds = { $count } s
percent = { $number }%
no-date = Sem data
date = { $day } { $month ->
        [1] jan.
        [2] fev.
        [3] mar.
        [4] abr.
        [5] maio
        [6] jun.
        [7] jul.
        [8] ago.
        [9] set.
        [10] out.
        [11] nov.
       *[12] dez.
    } { $year }
two-periods = { $first }/{ $moves }, { $second }
seat-guest = Motor extra
seat-guest-short = Motor
an-engine = Um motor
