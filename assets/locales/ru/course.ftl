## The courses

course = Курс
do-course = Задания
course-about = Задания, глав: { $count }
learn-about = Правила шаг за шагом, прямо на доске.
task-of = Задание { $number } из { $count }
chapter-capture = Взятие
task-capture = Перепрыгните через фигуру и возьмите её.
chapter-most = Взять больше
task-most = { $game ->
        [reversi] Переверните как можно больше фишек.
       *[other] Возьмите одним ходом как можно больше фигур.
    }
chapter-safe = Уйти от угрозы
task-safe = { $game ->
        [kalah] Ваши камни под угрозой. Пойдите так, чтобы захвата не было.
       *[other] На вас напали. Пойдите так, чтобы ничего нельзя было взять.
    }
chapter-fork = Вилка
task-fork = Нападите сразу на две фигуры, а потом возьмите одну.
chapter-shot = Удар
task-shot = Отдайте фигуру и возьмите больше.
chapter-crown = В дамки
task-crown = Дойдите до последнего ряда, ничего не подставив.
chapter-again = Лишний ход
task-again = Пусть последний камень упадёт в ваш калах: будет ещё ход.
chapter-seize = Захват
task-seize = Закончите в своей пустой лунке и захватите камни напротив.
chapter-chain = Ход за ходом
task-chain = Получите два лишних хода подряд. Важен порядок.
chapter-combination = Ход и захват
task-combination = Получите лишний ход и сделайте им захват.
chapter-five = Пять в ряд
task-five = Постройте пять в ряд.
chapter-block = Закрыть четвёрку
task-block = Сопернику нужен один камень до пяти. Помешайте.
chapter-open-four = Открытая четвёрка
task-open-four = Постройте четыре в ряд со свободными концами. Их не остановить.
chapter-stop-three = Закрыть тройку
task-stop-three = У соперника открытая тройка. Закройте её сейчас.
chapter-double = Вилка
task-double = Постройте одним камнем две открытые тройки.
chapter-corner = Углы
task-corner = Займите угол. Фишку там уже не перевернуть.
chapter-keep-corner = Беречь углы
task-keep-corner = Пойдите так, чтобы соперник не смог сразу занять угол.
chapter-pass = Лишить хода
task-pass = Оставьте соперника без хода.
chapter-win-corner = Выиграть угол
task-win-corner = Займите угол вторым ходом при любом ответе.
chapter-biy = Взять бия
task-biy = Возьмите бия, фигуру со звездой, и победите.
