## At the board

game-of = Партия { $number } из { $length }
move-number = Ход { $number }
moves = Ходы
no-moves-yet = Ходов пока нет
your-move = Ваш ход
computers-move = Ход компьютера
to-move = Ход: { $name }
must-capture = { $who ->
        [you] Вы должны бить
       *[other] { $name }: нужно бить
    }
move-again = { $who ->
        [you] Ходите ещё раз
       *[other] { $name }: ещё один ход
    }
get-ready = Приготовьтесь
draw-in = { $count ->
        [one] Ничья через { $count } ход
        [few] Ничья через { $count } хода
       *[many] Ничья через { $count } ходов
    }
swap2-place = Swap2: осталось поставить { $count }
swap2-choose = { $name }: выбор цвета
swap2-take-black = Играть чёрными
swap2-take-white = Играть белыми
swap2-place-two = Поставить ещё два
swap2-computer-takes = { $colour ->
        [take-black] Компьютер выбирает чёрные.
       *[take-white] Компьютер выбирает белые.
    }
games-played = Сыграно { $number } из { $length }
next-begins = Первый ход: { $name } ({ $side })
tally = +{ $wins }  ={ $draws }  −{ $losses }
draw-offered = Вы предлагаете ничью.
paused = Пауза
game-over = Партия окончена
demo-halted = Демо остановлено
browsing = Просмотр. Выберите доску, чтобы вернуться
computer-thinks = Оценка компьютера
opinion-wins = Выигрыш
opinion-loses = Проигрыш
opinion-draw = Ничья
opinion-proven = доказано
depth = глубина { $depth }
classic-value = вес
classic-rule = правило { $number }
classic-aim = { $aim ->
        [extra] Ещё ход
        [capture] Захват
        [escape] Уход
        [prepare] Ловушка
       *[first] С краю
    }
pit = лунка { $number }
call-capture = Захват +{ $count }
call-extra-turn = { $count ->
        [1] Ещё ход
       *[other] Ещё ход ×{ $count }
    }
call-crown = Дамка!
call-taken = { $count ->
        [few] { $count } шашки разом!
        [one] { $count } шашка разом!
       *[many] { $count } шашек разом!
    }

objection-empty-pit = Эта лунка пуста
objection-not-your-pit = Это лунка соперника
objection-point-taken = Этот пункт занят
objection-no-such-move = Такого хода нет
objection-must-capture = Нужно бить: возьмите отмеченную шашку
objection-must-jump = Этой шашкой нужно бить: выберите отмеченное поле
objection-must-go-on = Нужно бить дальше
objection-blocked = Этой шашке некуда ходить
objection-cannot-go-there = Туда шашка пойти не может
objection-not-yours = Это шашка соперника
objection-must-take-most = Нужно бить наибольшее число шашек
objection-must-take-with-king = Бить должна дамка
objection-must-take-most-kings = Нужно бить больше дамок
objection-must-take-kings-first = Дамку нужно бить как можно раньше
objection-man-cannot-take-king = Простая не бьёт дамку
objection-own-colour-first = Сначала нужно бить своим цветом
objection-overline = Чёрным нельзя ставить шесть в ряд
objection-double-four = Чёрным нельзя ставить две четвёрки
objection-double-three = Чёрным нельзя ставить две открытые тройки
objection-game-over = Партия окончена
objection-pick-piece = Сначала выберите свою шашку
objection-pick-route = Туда ведут разные пути: бейте по шагам
objection-pick-confirm = Ход не сделан: выберите поле ещё раз или длинный путь
objection-pick-next = Ход не сделан: бейте дальше
objection-other-pad = Сейчас ход соперника
objection-nothing-to-undo = Возвращать нечего
objection-not-in-a-run = В аркаде так нельзя

ask-new-game = Новая партия?
ask-new-game-text = Эта партия останется в записях неоконченной и не будет засчитана.
ask-resign = Сдаться?
ask-resign-text = { $who ->
        [you] Вам будет засчитано поражение.
        [run] Вы потеряете одну жизнь.
       *[other] Будет засчитано поражение: { $name }.
    }
ask-draw = Ничья?
ask-draw-text = { $name }: предложение ничьей.
ask-swap = Поменяться сторонами?
ask-swap-text = Каждый продолжит за другую сторону. Очки в матче останутся при вас.
ask-take-back = Отменить результат?
ask-take-back-text = Партия продолжится, а её результат исчезнет из матча и из статистики.
draw-declined = Компьютер отклоняет ничью.
copied = Запись партии в буфере обмена.
engine-failed = Компьютер не смог найти ход. Партия сохранена: продолжите её, и он попробует снова.
