## Results

game-you-win = Вы победили
game-won = Победа: { $name }
game-drawn = Ничья
match-you-win = Вы выиграли матч
match-won = Победа в матче: { $name }
match-drawn = Ничья в матче
last-game = Последняя партия. { $result }. { $reason }
reason-majority = Больше половины камней
reason-empty-pits = Нечего сеять
reason-half-each = Ровно половина, и нечего сеять
reason-five = Пять в ряд
reason-full-board = Доска заполнена
reason-no-pieces = Шашек не осталось
reason-blocked = Ходов не осталось
reason-repetition = Повторение позиции
reason-king-moves = Слишком долго ходили одни дамки
reason-ending-limit = Окончание не выиграно в срок
reason-time = Время истекло
reason-resignation = Партия сдана
reason-agreement = По согласию сторон
reason-stone-count = По подсчёту камней
reason-count = Счёт камней { $more } : { $fewer }
reason-foul = Чёрные сделали запрещённый ход
reason-one-each = Осталось по одной шашке
reason-recorded = По записи
unfinished = Не окончена
