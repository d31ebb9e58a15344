## The arcade run

run = Аркада
run-rules = { $variant }, { $clock }, без отмены ходов. Поражение отнимает жизнь. Ничья ничего не отнимает и не приносит: уровень переигрывается.
run-won = На ступень выше!
run-drawn = Жизнь цела. Ещё раз
run-lost = Минус одна жизнь
run-last = { $verdict ->
        [won] { $name } позади
        [lost] { $name }: минус жизнь
       *[drawn] Ничья: без очков
    }
run-over = Забег окончен
run-complete = Чемпион!
run-bonus = +{ $points } за оставшиеся жизни
run-place = { $place ->
        [0] На этот раз без рекорда.
        [1] Новый рекорд!
       *[other] { $place }-е место в таблице рекордов!
    }
high-scores = Рекорды
points = Очки
points-win = Победа
points-speed = Скорость: { $time }
points-a-second = Секунда в запасе из { $time }
points-captures = { $kind ->
        [stones] Захвачено камней
        [gifts] Отдано шашек
        [fours] Четвёрок
        [discs] Перевёрнуто фишек
       *[pieces] Взято шашек
    }: { $count }
points-a-capture = { $kind ->
        [stones] Захваченный камень
        [gifts] Отданная шашка
        [fours] Четвёрка
        [discs] Перевёрнутая фишка
       *[pieces] Взятая шашка
    }
points-times-level = Множитель уровня
points-a-life = Жизнь на вершине
points-total = За партию
do-start-run = Начать забег
do-new-run = Новый забег
do-sign = Вписать имя
do-retire = Закончить
do-previous-cabinet = Предыдущий автомат
do-next-cabinet = Следующий автомат
ask-retire = Закончить забег?
ask-retire-text = Набранные очки останутся и могут попасть в таблицу рекордов.
