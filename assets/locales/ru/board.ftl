## At the board

game-of = Партия { $number } из { $length }
move-number = Ход { $number }
moves = Ходы
no-moves-yet = Ходов пока нет
your-move = Ваш ход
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
draw-offered = Вы предлагаете ничью.
paused = Пауза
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

refusal-empty-pit = Эта лунка пуста
refusal-not-your-pit = Это лунка соперника
refusal-point-taken = Этот пункт занят
refusal-no-such-move = Такого хода нет
refusal-must-capture = Нужно бить: возьмите отмеченную шашку
refusal-must-jump = Этой шашкой нужно бить: выберите отмеченное поле
refusal-must-go-on = Нужно бить дальше
refusal-blocked = Этой шашке некуда ходить
refusal-cannot-go-there = Туда шашка пойти не может
refusal-not-yours = Это шашка соперника
refusal-must-take-most = Нужно бить наибольшее число шашек
refusal-must-take-with-king = Бить должна дамка
refusal-must-take-most-kings = Нужно бить больше дамок
refusal-must-take-kings-first = Дамку нужно бить как можно раньше
refusal-man-cannot-take-king = Простая не бьёт дамку
refusal-own-colour-first = Сначала нужно бить своим цветом
refusal-overline = Чёрным нельзя ставить шесть в ряд
refusal-double-four = Чёрным нельзя ставить две четвёрки
refusal-double-three = Чёрным нельзя ставить две открытые тройки
refusal-game-over = Партия окончена
refusal-pick-piece = Сначала выберите свою шашку
refusal-pick-route = Туда ведут разные пути: бейте по шагам
refusal-pick-confirm = Ход не сделан: выберите поле ещё раз или бейте дальше
refusal-pick-next = Ход не сделан: бейте дальше
refusal-other-pad = Сейчас ход соперника
refusal-nothing-to-undo = Возвращать нечего
refusal-not-in-a-run = В аркаде так нельзя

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
must-pass = { $name }: хода нет, пропуск
you-must-pass = Хода нет, поэтому вы его пропускаете
move-after-pass =
    { $who ->
        [you] Соперник пропустил ход. Ходите снова
       *[other] После пропуска снова ходит { $name }
    }
call-pass = Хода нет: пропуск
must-drop = Выведите отмеченную фигуру
may-decline = Отмеченная фигура бьёт или просто ходит
offer-drop = Вывод
offer-capture = Взятие
refusal-pick-offer = Ход ещё не сделан: выберите карточку
refusal-jump-over = Чтобы бить, выберите поле за фигурой
refusal-square-taken = Это поле занято
refusal-nothing-turned = Ход должен перевернуть фишку: выберите точку
refusal-must-move = Когда ход есть, пропускать нельзя
refusal-way-barred = На пути стоит фигура
refusal-shatra-steps = До рва шатра ходит только прямо
refusal-shatra-at-ditch = У рва шатра ходит на поле вперёд, прямо или наискось
refusal-shatra-across = Шатра ходит на одно поле и никогда назад
refusal-biy-steps = Бий ходит на одно поле
refusal-tura-slides = Тура ходит по прямой, как ладья
refusal-yalkyn-slides = Ялкын ходит по диагонали, как слон
refusal-batyr-slides = Батыр ходит по прямой или по диагонали
refusal-shut-in = Дом закрыт: выведите фигуру на свою половину
refusal-other-half = Выводят на половину, ближнюю к этому дому
refusal-due-first = Сначала нужно вывести отмеченную фигуру
refusal-home-closed = Дом закрыт: на ворота может встать только бий
refusal-shatra-home = Шатра не прыгает в свой дом
refusal-nearest-landing = Встаньте на ближайшее поле, откуда можно бить дальше
refusal-jumped-already = Через фигуру нельзя прыгать дважды
refusal-biy-ends-move = Взятие бия заканчивает ход
refusal-not-only-capture = Отказаться нельзя: бить может и другая фигура
refusal-only-it-moves = Вместо взятия может ходить лишь отмеченная фигура
refusal-en-passant-first = Эту шатру бьют на проходе, а не вбок
refusal-must-promote = На последнем ряду шатра обязана превратиться
refusal-not-missing = Шатра превращается только в потерянную фигуру
refusal-nothing-taken = Этот ход без взятия и пишется через -
refusal-is-a-capture = Это взятие, и оно пишется через x
their-move-shown = { $name } ходит
their-move = { $name } думает
do-show-moves = Показать ходы
do-hide-moves = Скрыть ходы
do-guide-on = Включить помощника
do-guide-off = Выключить помощника
guide-is-on = Помощник включён. Партия с ним идёт без рейтинга.
guide-is-off = Помощник выключен.
threat-piece = Осторожно: отмеченную фигуру могут взять
threat-biy = Осторожно: бия могут взять
threat-stones = Осторожно: отмеченные камни могут захватить
threat-four = Осторожно: ещё камень, и будет пять
threat-open-three = Осторожно: открытая тройка
threat-corner = Осторожно: угол могут занять
ask-losing-move = Вы уверены?
ask-losing-move-text = После этого хода соперник может сразу выиграть.
do-play-anyway = Всё равно
do-think-again = Подумать
refusal-pick-again = Выберите ещё раз, чтобы пойти
refusal-not-in-a-tournament = В турнирной партии нельзя
refusal-not-in-a-serious-game = В серьёзной партии нельзя
refusal-no-take-back = В серьёзной партии компьютер не даёт переходить
ask-undo = Взять ход назад?
ask-undo-text = { $name } просит взять ход назад. Решает { $other }.
