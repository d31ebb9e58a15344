## Scores

scores = Bilanz
scores-computer = Gegen den Computer
scores-people = Direkter Vergleich
scores-empty = Noch keine Partien. Spiel eine zu Ende, dann wird sie hier gezählt.
scores-unreadable = { $count ->
        [one] Eine Zeile der Ergebnisdatei ist unlesbar und wird übergangen.
       *[other] { $count } Zeilen der Ergebnisdatei sind unlesbar und werden übergangen.
    }
wins = Siege
draws = Remis
losses = Niederl.
streak = Serie { $now }, beste { $best }
fastest-win = schnellster Sieg { $time }
assisted-games = { $count } mit Hilfe
