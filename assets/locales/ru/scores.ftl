## Scores

scores = Результаты
scores-computer = Против компьютера
scores-people = Личные встречи
scores-empty = Партий пока нет. Доиграйте одну, и она появится здесь.
scores-unreadable = { $count ->
        [one] В файле результатов пропущена { $count } нечитаемая строка.
        [few] В файле результатов пропущены { $count } нечитаемые строки.
       *[many] В файле результатов пропущено { $count } нечитаемых строк.
    }
wins = Победы
draws = Ничьи
losses = Пораж.
streak = Серия { $now }, лучшая { $best }
fastest-win = быстрейшая победа { $time }
assisted-games = с поблажками: { $count }
