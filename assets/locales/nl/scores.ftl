## Scores

scores = Scores
scores-computer = Tegen de computer
scores-people = Tegen elkaar
scores-empty = Nog geen partijen. Speel er een uit, dan telt die hier mee.
scores-unreadable = { $count ->
        [one] Eén regel in het scorebestand is onleesbaar en telt niet.
       *[other] { $count } regels in het scorebestand zijn onleesbaar en tellen niet.
    }
wins = Winst
draws = Remise
losses = Verlies
streak = Reeks { $now }, beste { $best }
fastest-win = snelste winst { $time }
assisted-games = { $count } met hulp
