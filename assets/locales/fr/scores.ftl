## Scores

scores = Scores
scores-computer = Contre l’ordinateur
scores-people = Face à face
scores-empty = Pas encore de partie. Finis-en une, et elle sera comptée ici.
scores-unreadable = { $count ->
        [one] Une ligne du fichier des scores est illisible et ignorée.
       *[other] { $count } lignes du fichier des scores sont illisibles et ignorées.
    }
wins = Gains
draws = Nulles
losses = Défaites
streak = Série { $now }, max. { $best }
fastest-win = gain record en { $time }
assisted-games = { $count } avec aide
