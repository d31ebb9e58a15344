## Scores

scores = Scores
scores-computer = Against the computer
scores-people = Head to head
scores-empty = No games yet. Finish one, and it will be counted here.
scores-unreadable = { $count ->
        [one] One line of the score file cannot be read, and is left out.
       *[other] { $count } lines of the score file cannot be read, and are left out.
    }
wins = Wins
draws = Draws
losses = Losses
streak = Streak { $now }, best { $best }
fastest-win = fastest win { $time }
assisted-games = { $count } assisted
