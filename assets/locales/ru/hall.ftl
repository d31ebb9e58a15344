## The hall and the set-up

attract = Нажмите любую клавишу
setup = Условия игры
name = Имя
clock = Часы
board = Доска
pit-count = { $count ->
        [few] { $count } лунки
       *[many] { $count } лунок
    }
stone-count = { $count ->
        [one] { $count } камень
        [few] { $count } камня
       *[many] { $count } камней
    }
opening-free = Обычное начало
opening-swap2 = Дебют Swap2
ask-quit = Выйти?
ask-quit-text = Неоконченную партию можно будет продолжить.
match = Партии
match-games = { $count ->
        [0] Сколько захотите
        [1] Одна партия
        [one] Матч из { $count } партии
       *[other] Матч из { $count } партий
    }
preset-plain = { $clock }
preset-bullet = Пуля { $clock }
preset-blitz = Блиц { $clock }
preset-rapid = Рапид { $clock }
both-players = Каждому игроку
clock-same = Одинаковое время
clock-different = У каждого своё время
clock-untimed = Без часов
clock-sudden-death = Без добавления
clock-increment = С добавлением
clock-delay = С задержкой
clock-per-move = Время на ход
clock-base = { $time } на партию
clock-increment-seconds = + { $seconds } с за ход
clock-delay-seconds = задержка { $seconds } с
clock-per-move-seconds = { $seconds } с на ход
clock-as-it-was = Как было в партии
text-too-long = Слишком длинный текст.
opening-balanced = Равный дебют
