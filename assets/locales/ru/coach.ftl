## The coach

coach = Тренер
do-hint = Подсказка
hint-coming = Ищу хороший ход…
refusal-no-hint-now = Подсказка — только при вашем ходе
do-review = Разбор
do-next-mark = К следующей ошибке
do-previous-mark = К предыдущей ошибке
do-try-again = Ещё раз
do-better-line = Как лучше
do-punishment = Показать, что будет
do-analyse = Анализ
do-save = Сохранить
do-save-position = Сохранить позицию
winning-chances = Шансы на победу
accuracy = Точность
review-coming = Разбор ещё не дошёл до этого хода.
mark-inaccuracy = Неточность
mark-mistake = Ошибка
mark-blunder = Зевок
marks-inaccuracy = Неточности
marks-mistake = Ошибки
marks-blunder = Зевки
mark-forced = Вынужденно
mark-forced-text = Другого хода не было.
mark-best = Лучший ход
mark-best-text = Тренер не нашёл ничего лучше.
mark-good = Без потерь
mark-good-text = Выбор тренера — { $best }, но это мало что меняет.
mark-unclear = Неясно
mark-unclear-text = Тренер склоняется к { $best }, но не уверен.
mark-opening = Дебют
mark-opening-text = Эти ходы делают для равной игры, и они не оцениваются.
new-puzzles = Новых задач из этой партии у тренера: { $count }.
why-drift = Шансы на победу падают с { $from }% до { $to }%.
why-missed-win = { $count ->
        [0] Здесь был форсированный выигрыш.
        [one] Здесь был выигрыш в { $count } ход.
        [few] Здесь был форсированный выигрыш в { $count } хода.
       *[other] Здесь был форсированный выигрыш в { $count } ходов.
    }
why-allowed-win = { $count ->
        [0] Теперь соперник форсированно выигрывает.
        [one] Теперь соперник выигрывает в { $count } ход.
        [few] Теперь соперник выигрывает в { $count } хода.
       *[other] Теперь соперник выигрывает в { $count } ходов.
    }
why-missed-attack = Здесь был путь к выигрышу.
why-allowed-attack = Теперь у соперника есть путь к выигрышу.
why-missed-five = Можно было построить пятёрку.
why-allowed-five = Четвёрка соперника осталась незакрытой.
why-missed-open-four = Можно было построить открытую четвёрку.
why-allowed-open-four = Открытая тройка соперника осталась незакрытой.
why-missed-open-three = Можно было построить открытую тройку.
why-allowed-open-three = Теперь соперник строит открытую тройку.
why-missed-capture = { $count ->
        [one] Можно было захватить { $count } камень.
        [few] Можно было захватить { $count } камня.
       *[other] Можно было захватить { $count } камней.
    }
why-allowed-capture = { $count ->
        [one] Теперь соперник захватывает { $count } камень.
        [few] Теперь соперник захватывает { $count } камня.
       *[other] Теперь соперник захватывает { $count } камней.
    }
why-missed-extra-turns = { $count ->
        [one] Можно было получить { $count } лишний ход.
        [few] Можно было получить { $count } лишних хода.
       *[other] Можно было получить { $count } лишних ходов.
    }
why-allowed-extra-turns = { $count ->
        [one] Теперь соперник получает { $count } лишний ход.
        [few] Теперь соперник получает { $count } лишних хода.
       *[other] Теперь соперник получает { $count } лишних ходов.
    }
why-missed-haul = За два круга можно было набрать камни со счётом { $count }:{ $against }.
why-allowed-haul = За два круга соперник набирает камни со счётом { $count }:{ $against }.
why-missed-prize = { $count ->
        [one] Можно было выиграть { $count } шашку.
        [few] Можно было выиграть { $count } шашки.
       *[other] Можно было выиграть { $count } шашек.
    }
why-allowed-prize = { $count ->
        [one] { $side } даром забирают { $count } шашку.
        [few] { $side } даром забирают { $count } шашки.
       *[other] { $side } даром забирают { $count } шашек.
    }
why-missed-shot = { $count ->
        [one] Был удар: { $count } шашка за { $against }.
        [few] Был удар: { $count } шашки за { $against }.
       *[other] Был удар: { $count } шашек за { $against }.
    }
why-allowed-shot = { $count ->
        [one] { $side } берут { $count } шашку за { $against }.
        [few] { $side } берут { $count } шашки за { $against }.
       *[other] { $side } берут { $count } шашек за { $against }.
    }
why-missed-gain = { $count ->
        [one] Лучший вариант в итоге выигрывает { $count } шашку.
        [few] Лучший вариант в итоге выигрывает { $count } шашки.
       *[other] Лучший вариант в итоге выигрывает { $count } шашек.
    }
why-allowed-gain = { $count ->
        [one] В итоге это стоит { $count } шашку.
        [few] В итоге это стоит { $count } шашки.
       *[other] В итоге это стоит { $count } шашек.
    }
why-missed-king = Можно было пройти в дамки.
why-allowed-king = { $side } проходят в дамки.
puzzle = Задача
grade-easy = Лёгкая
grade-medium = Средняя
grade-hard = Трудная
shelf-easy = Лёгкие
shelf-medium = Средние
shelf-hard = Трудные
solved-of = Решено задач: { $solved } из { $count }
daily = Задача дня
daily-solved = ✓ Решена. Завтра будет новая.
own-puzzles = Из ваших партий
own-none = Сюда попадают упущенные выигрыши.
own-searching = Просматриваю ваши партии…
comes-back = Эта задача ещё вернётся.
task-win = { $count ->
        [one] Выиграйте в { $count } ход.
        [few] Найдите выигрыш в { $count } хода.
       *[other] Найдите выигрыш в { $count } ходов.
    }
task-pieces = { $count ->
        [one] Найдите выигрывающий удар. Он приносит { $count } шашку.
        [few] Найдите выигрывающий удар. Он приносит { $count } шашки.
       *[other] Найдите выигрывающий удар. Он приносит { $count } шашек.
    }
task-stones = { $count ->
        [one] Найдите выигрывающую серию ходов. Она приносит { $count } камень.
        [few] Найдите выигрывающую серию ходов. Она приносит { $count } камня.
       *[other] Найдите выигрывающую серию ходов. Она приносит { $count } камней.
    }
task-retry = Найдите ход лучше, чем { $played }.
remark-go-on = ✓ Верно. Продолжайте.
remark-wins-too = ✓ Так тоже выигрывает. Продолжайте.
remark-solved = ✓ Решено!
remark-solved-otherwise = ✓ Решено: так тоже выигрывает!
remark-solution = Вот решение.
remark-found = ✓ Да, это лучший ход!
remark-as-good = ✓ Да, это хороший ход!
remark-better = Уже лучше, но есть ход сильнее.
remark-no-better = Это не лучше. Попробуйте иначе.
do-solution = Решение
do-next-puzzle = Следующая задача
rush = Штурм
rush-about = Три минуты. Рекорд: { $count }
rush-best = Рекорд: { $count }
rush-record = Новый рекорд!
rush-solved = Решено: { $count }
rush-paused = Пока доска скрыта, часы стоят.
analysis = Анализ
better-line = Как лучше
punishment = Что будет
analysis-about = Ходите за обе стороны
side-wins = Победа: { $side }
do-best-move = Лучший ход
do-show-arrow = Показывать лучший ход
do-hide-arrow = Скрыть лучший ход
do-edit = В редактор
do-copy-position = Копировать позицию
copied-position = Позиция в буфере обмена.
editor = Редактор
editor-about = Расставьте позицию
editor-help = { $game ->
        [kalah] Выберите лунку, чтобы добавить или убрать камни.
        [gobang] Выберите точку, чтобы поставить или убрать камень.
        [reversi] Выберите поле, чтобы поставить или убрать фишку.
        [shatra] Ставьте фигуры на поля. Замок закрывает дом или помечает фигуру в нём к выводу.
       *[draughts] Выберите поле, чтобы поставить или убрать шашку.
    }
do-choose-tool = Что ставить
do-previous-tool = Предыдущая фигура
do-next-tool = Следующая фигура
do-remove = Убрать
do-turn = Чей ход
do-size = Размер доски
do-clear = Очистить
do-reset = Начальная
do-copy-short = Копировать
do-paste-short = Вставить
impossible-empty = Доска пуста.
impossible-no-pieces = { $side } остались без шашек.
impossible-too-many = { $side }: шашек не может быть больше { $most }.
impossible-counts = Чёрных { $black }, белых { $white }. Поровну — ход чёрных; чёрных на один больше — ход белых.
impossible-unreachable = Такую позицию не получить без пятёрки или запрещённого хода.
impossible-over = Партия уже окончена. { $reason }.
impossible-uncrowned = Шашка на { $square } уже была бы дамкой.
impossible-two-pieces = На { $square } стоят две шашки.
impossible-range = Количество { $found } невозможно: допустимо от { $least } до { $most }.
impossible-text = Это не позиция игры «{ $variant }». Образец: { $example }
impossible-square = Шашки стоят на тёмных полях.
positions = Позиции
positions-about = сохранено: { $count }
saved-positions = Сохранённые позиции
saved-position = Сохранённая позиция
positions-empty = Сохраните позицию в редакторе, в анализе или в записи партии — и она появится здесь.
position-number = Позиция { $number }
position-name = Название
note = Заметка
your-evaluation = Ваша оценка
evaluation-help = Например, 0,5 или -1. Плюс — в пользу стороны «{ $side }».
not-a-number = Оценка — это число, например 0,5 или -1.
do-enter = Ввести…
ask-delete = Удалить позицию?
ask-delete-text = Вместе с ней пропадут название, заметка и оценка.
why-allowed-win-to-loss = При точной игре это поражение с разницей { $count }. Лучший ход выигрывал с разницей { $against }.
why-allowed-win-to-draw = При точной игре это лишь ничья. Лучший ход выигрывал с разницей { $against }.
why-allowed-draw-to-loss = При точной игре это поражение с разницей { $count }. Лучший ход давал ничью.
why-missed-corner = { $count ->
        [one] Можно было занять угол.
       *[other] Можно было занять { $count } угла.
    }
why-allowed-corner = { $count ->
        [one] { $side } занимают угол.
       *[other] { $side } занимают { $count } угла.
    }
why-missed-given-corner = В лучшем варианте угол достаётся сопернику.
why-allowed-given-corner = После этого угол достаётся самому игроку.
why-allowed-x-square = Фишка стоит по диагонали от пустого угла, и угол можно потерять.
why-allowed-c-square = Фишка стоит на краю рядом с пустым углом.
why-allowed-mobility = Ходов у соперника теперь { $count }, а после лучшего хода было бы { $against }.
why-missed-biy = Можно было взять бия.
why-allowed-biy = Бий остаётся под ударом.
why-missed-sliders = { $count ->
        [one] Можно было выиграть туру, ялкына или батыра.
       *[other] В лучшем варианте взято дальнобойных фигур: { $count }, отдано: { $against }.
    }
why-allowed-sliders = { $count ->
        [one] В итоге теряется тура, ялкын или батыр.
       *[other] В итоге потеряно дальнобойных фигур: { $count }, взято: { $against }.
    }
why-missed-promotion = Шатру можно было провести.
why-allowed-promotion = { $side } проводят шатру.
impossible-too-many-of-a-kind = Фигур одного вида больше, чем в начале игры.
impossible-no-biy = У каждой стороны должен быть бий.
impossible-closed-and-empty = Дом без своих фигур не может быть закрыт.
impossible-shatra-at-home = Шатра не может стоять в своём открытом доме.
impossible-due = К выводу помечают лишь фигуру в своём закрытом доме, но не бия.
impossible-unpromoted = Шатра на последнем ряду уже превратилась бы.
impossible-skipped = Через указанное поле шатра только что не проходила.
hint-shown = Подсказка: { $hint }. { $why }
hint-forced = Это единственный ход.
hint-keeps = Так шансы выше всего: около { $chance } %.
hint-best-try = Положение трудное, и это лучшая попытка.
hint-win = { $count ->
        [0] Это форсированный выигрыш.
        [1] Это сразу выигрывает.
        [few] Это выигрыш в { $count } хода.
       *[other] Это выигрыш в { $count } ходов.
    }
hint-attack = Это начало пути к выигрышу.
hint-five = Получается пять в ряд.
hint-open-four = Получается открытая четвёрка.
hint-open-three = Получается открытая тройка.
hint-capture = За этот ход можно захватить камней: { $count }.
hint-extra-turns = { $count ->
        [one] Это даёт лишний ход.
       *[other] Это даёт лишних ходов: { $count }.
    }
hint-haul = За два круга это даёт камни со счётом { $count }:{ $against }.
hint-prize = Так можно взять без потерь фигур: { $count }.
hint-shot = Так можно взять { $count }, отдав { $against }.
hint-king = Это путь в дамки.
hint-corner = Это ведёт к захвату угла.
hint-given-corner = Так угол достанется сопернику.
hint-biy = Это берёт бия.
hint-sliders = Так можно выиграть туру, ялкына или батыра.
hint-promotion = Так шатру можно провести.
hint-parries-piece = Это спасает фигуру от взятия.
hint-parries-biy = Это спасает бия.
hint-parries-stones = Это спасает камни от захвата.
hint-parries-four = Это закрывает четвёрку.
hint-parries-open-three = Это закрывает открытую тройку.
hint-parries-corner = Это защищает угол.
your-best-move = Ваш лучший ход
best-move-near = Из ваших ходов он ближе всех к выбору тренера.
do-turning-point = К перелому
turning-point = Здесь наступил перелом. { $why }
remark-wrong = Этого мало. Попробуйте ещё.
remark-refuted = Не то: смотрите, что будет дальше, и попробуйте ещё.
grade-starter = В один ход
shelf-starter = Один ход
count-of = { $done } из { $count }
own-none-short = Упущенные выигрыши
daily-streak = { $count ->
        [0] Начните серию
        [one] Серия: { $count } день
        [few] Серия: { $count } дня
       *[other] Серия: { $count } дней
    }
do-other-game = Другая игра
