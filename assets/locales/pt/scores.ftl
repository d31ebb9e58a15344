## Scores

scores = Placar
scores-computer = Contra o computador
scores-people = Confronto direto
scores-empty = Ainda sem partidas. Termine uma, e ela conta aqui.
scores-unreadable = { $count ->
        [one] Uma linha do arquivo do placar é ilegível e ficou de fora.
       *[other] { $count } linhas do arquivo do placar são ilegíveis e ficaram de fora.
    }
wins = Vitórias
draws = Empates
losses = Derrotas
streak = Série { $now }, máx. { $best }
fastest-win = melhor tempo { $time }
assisted-games = { $count } com ajuda
