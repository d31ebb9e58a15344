parlour = Parlour
language-name = Русский
decimal-mark = ,
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = абвгдеёжзийклмнопрстуфхцчшщъыьэюя0123456789-.,!?

## Games

family-kalah = Калах
family-draughts = Шашки
family-gobang = Гобанг
variant-kalah = Калах
variant-gobang = Гобанг
variant-russian = Русские шашки
motto-kalah = Сей, забирай, ходи снова
motto-gobang = Пять в ряд
motto-russian = По русским правилам
about-kalah = Калах: 6 лунок по 6 камней; побеждает собравший больше половины
about-gobang = Гобанг: пять и больше в ряд на доске 19x19
about-russian = Русские шашки: 8x8, дальнобойные дамки, превращение во время боя
side-kalah-1 = Первый
side-kalah-2 = Второй
side-draughts-1 = Белые
side-draughts-2 = Чёрные
side-gobang-1 = Чёрные
side-gobang-2 = Белые

## Players, times and dates

you = Вы
computer = Компьютер
player-number = Игрок { $number }
seat-human = Человек
seat-level = Уровень { $level }
seat-random = Наугад
two-people = Вдвоём
demo = Показ
untimed = Без часов
per-move = { $seconds } с на ход
seconds = { $count } с
percent = { $number } %
date = { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    } { $year }, { $time }

## Keys

key-enter = Enter
key-space = Пробел
key-escape = Esc
key-tab = Tab
key-backspace = ⌫
key-delete = Del
key-home = Home
key-end = End
key-pageup = PgUp
key-pagedown = PgDn

## Buttons and hints

do-accept = Принять
do-back = Назад
do-cancel = Отмена
do-choose = Выбрать
do-continue = Продолжить
do-copy = Копировать запись
do-custom-clock = Свой контроль…
do-decline = Отклонить
do-delete = Удалить
do-done = Готово
do-earlier = Предыдущий ход
do-enter-name = Ввести имя…
do-erase = Стереть
do-export = Экспорт
do-faster = Быстрее
do-flip = Повернуть
do-flip-board = Повернуть доску
do-hall = Вернуться в зал
do-halt = Остановить
do-keep-playing = Играть дальше
do-keys = Клавиши
do-last-move = Повтор хода
do-later = Следующий ход
do-learn = Обучение
do-menu = Меню
do-mute = Звук вкл. или выкл.
do-new-game = Новая партия
do-next = Дальше
do-next-game = Следующая партия
do-numbers = Номера
do-offer-draw = Предложить ничью
do-page-down = Страница вниз
do-page-up = Страница вверх
do-pause = Пауза
do-play = Играть
do-play-again = Ещё партию
do-play-now = Сыграть
do-play-on = Играть отсюда
do-play-replay = Смотреть
do-point = Навести
do-quit = Выход
do-rename = Переименовать
do-resign = Сдаться
do-restore = Восстановить
do-resume = Продолжить
do-rules = Правила
do-shift = Заглавные
do-skip = Пропустить
do-slower = Медленнее
do-sow = Сеять
do-star = В избранное
do-start = Начать
do-step-back = Шаг назад
do-swap = Смена сторон
do-to-end = В конец
do-to-start = В начало
do-undelete = Отменить удаление
do-undo = Вернуть ход
do-watch = Смотреть запись

## The hall and the set-up

attract = Нажмите любую клавишу
setup = Условия игры
name = Имя
clock = Часы
board = Доска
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
paused = Пауза
game-over = Партия окончена
demo-halted = Остановлено. Щёлкните, чтобы продолжить
browsing = Просмотр. Щёлкните по доске для возврата
computer-thinks = Оценка компьютера
opinion-wins = Выигрыш
opinion-loses = Проигрыш
opinion-draw = Ничья
depth = глубина { $depth }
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
objection-pick-piece = Сначала выберите свою шашку
objection-pick-route = Туда ведут разные пути: бейте по шагам
objection-pick-confirm = Сюда ведёт и другой путь: подтвердите поле
objection-other-pad = Сейчас ход соперника
objection-nothing-to-undo = Возвращать нечего

ask-new-game = Новая партия?
ask-new-game-text = Эта партия останется в записях неоконченной и не будет засчитана.
ask-resign = Сдаться?
ask-resign-text = { $who ->
        [you] Вам будет засчитано поражение.
       *[other] Поражение будет засчитано стороне «{ $name }».
    }
ask-draw = Ничья?
ask-draw-text = { $name }: предложение ничьей.
draw-declined = Компьютер отклоняет ничью.
copied = Запись партии в буфере обмена.
engine-failed = Компьютер не смог найти ход. Партия цела: продолжите её, и он попробует снова.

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
reason-no-pieces = Все шашки взяты
reason-blocked = Ходов не осталось
reason-repetition = Позиция повторилась трижды
reason-king-moves = Слишком долго ходили одни дамки
reason-ending-limit = Окончание не выиграно в срок
reason-time = Время истекло
reason-resignation = Партия сдана
reason-agreement = По согласию сторон
reason-recorded = По записи
unfinished = Не окончена

## Replays

replay = Запись
replays = Записи
showcase = Показательная
assisted = с помощью
mark-torn = оборвана
mark-damaged = повреждена
replay-count = { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
move-count = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
move-took = { $side }: { $move_text } · { $time }
filter-any-game = Все игры
filter-any-player = Все игроки
filter-any-result = Любой исход
filter-won = Победы
filter-lost = Поражения
filter-drawn = Ничьи
filter-unfinished = Неоконченные
filter-all-replays = Все записи
filter-starred = Избранное
filter-deleted = Удалённые
library-empty = Под эти условия не подходит ни одна запись.
deleted = Запись удалена. Её можно восстановить из «Удалённых».
restored = Запись восстановлена.
real-time = Как в игре
even-pace = Ровно
nothing-to-play-on = Здесь партия окончена. Вернитесь на ход назад.
export-what = Сохраните всю партию как анимацию или эту позицию как картинку, либо скопируйте ходы.
export-gif = GIF
export-png = PNG
export-text = Копировать
exporting = Идёт экспорт
exported = Сохранено: { $path }
export-failed = Экспорт не удался: { $cause }
cannot-open = Не удаётся открыть { $name }. { $cause }
file-foreign = Это не запись Parlour
file-too-large = Файл слишком велик для записи
file-newer = Файл создан более новой версией Parlour
file-in-use = Эта партия идёт в другом окне Parlour
file-torn = Файл обрывается до начала партии
file-damaged = Файл повреждён
opened-torn = Конец записи оборван. Она открыта до последнего целого хода.
opened-damaged = Запись повреждена. Она открыта до последнего целого хода.
cannot-write = Не удаётся записать в { $path }: { $cause }. Играть можно, но ничего не сохранится.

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
losses = Проигр.
streak = Серия { $now }, лучшая { $best }
fastest-win = быстрейшая победа { $time }
assisted-games = с помощью: { $count }

## Settings

settings = Настройки
language = Язык
language-system = Как в системе ({ $name })
theme = Оформление
theme-night = Ночной зал
theme-day = Дневное
theme-mono = Чёрно-белое
animation = Анимация
pace-slow = Медленная
pace-normal = Обычная
pace-fast = Быстрая
pace-none = Нет
large-text = Крупный текст
sound = Звук
volume = Громкость
fullscreen = Во весь экран
on = Вкл.
off = Выкл.
sound-is-on = Звук включён
sound-is-off = Звук выключен
settings-damaged = Настройки не читаются, поэтому взяты исходные. Файл сохранён как { $path }
settings-bad-values = Эти настройки не распознаны и сброшены: { $keys }. Файл сохранён как { $path }

## How to play

lesson-step = Шаг { $number } из { $count }
objection-try-again = Не совсем. Попробуйте отмеченный ход.
lesson-sow-title = Посев
lesson-sow-task = Ваши лунки — со светлыми номерами. Выберите любую: её камни лягут по одному против часовой стрелки.
lesson-sow-done = Это посев. Камни, попавшие в ваш калах, длинную лунку в конце вашего ряда, остаются вашими.
lesson-extra-turn-title = Ещё ход
lesson-extra-turn-task = Если последний камень попал в ваш калах, вы ходите снова. В какой лунке камней ровно столько, сколько нужно?
lesson-extra-turn-done = Ещё один ход! Опытные игроки делают их несколько подряд.
lesson-capture-title = Захват
lesson-capture-task = Попадите последним камнем в свою пустую лунку, и вы заберёте его и все камни напротив. Возьмите те шесть.
lesson-capture-done = Семь камней сразу. Будьте начеку: соперник может сделать то же.
lesson-majority-title = Победа
lesson-majority-task = Побеждает тот, у кого больше половины из 72 камней. У вас 36. Добудьте ещё один.
lesson-majority-done = 37 — это победа. Вы побеждаете и тогда, когда сопернику нечего сеять.
lesson-step-title = Ход
lesson-step-task = Вы играете белыми. Шашка ходит на одно поле вперёд по диагонали. Выберите шашку, затем точку.
lesson-step-done = Хорошо. Чтобы победить, возьмите все шашки соперника или лишите его ходов.
lesson-jump-title = Взятие
lesson-jump-task = Шашку бьют, перепрыгивая через неё на свободное поле. Если можно бить, бить обязательно.
lesson-jump-done = Взято. В русских шашках бить можно и назад.
lesson-jump-twice-title = Двойной удар
lesson-jump-twice-task = Если после прыжка можно бить снова, ход продолжается. Возьмите обе шашки.
lesson-jump-twice-done = Две за один ход. Достаточно выбрать последнее поле.
lesson-crown-title = В дамки
lesson-crown-task = Шашка, дошедшая до последнего ряда, становится дамкой. Проведите одну.
lesson-crown-done = Дамка! Она ходит по диагонали на любое расстояние, вперёд и назад.
lesson-king-title = Дамка
lesson-king-task = Дамка бьёт издалека и встаёт на любое свободное поле за шашкой. Возьмите шашку на большой дороге.
lesson-king-done = Вот и всё. Приятной игры!
lesson-five-title = Пять в ряд
lesson-five-task = Вы играете чёрными. Побеждают пять камней в ряд: поперёк, вдоль или наискось. Достройте свой ряд.
lesson-five-done = Пять в ряд. В этом вся цель игры.
lesson-block-title = Закройте тройку
lesson-block-task = У белых три в ряд, и оба конца свободны. Ещё камень, и их не остановить. Закройте один конец.
lesson-block-done = Закрыто. На открытую тройку отвечайте всегда, если не можете сами поставить четвёрку.
lesson-open-four-title = Открытая четвёрка
lesson-open-four-task = Теперь открытая тройка у вас. Сделайте четыре в ряд с двумя свободными концами.
lesson-open-four-done = Белые закроют лишь один конец, и вы победите. Партии выигрывают двойные угрозы.

## Rules. A blank line ends a paragraph.

rules-kalah =
    У каждого игрока ряд из шести лунок по шесть камней и калах в правом конце ряда.

    Ходят так: берут все камни из одной своей лунки и кладут по одному, против часовой стрелки,
    в следующие лунки и в свой калах. Пропускают только калах соперника.

    Если последний камень попал в ваш калах, вы ходите снова.

    Если он попал в вашу пустую лунку, а напротив есть камни, они вместе с ним уходят в ваш калах.

    Вы побеждаете, как только в вашем калахе больше половины всех камней.

    Если ход ваш, а ваши лунки пусты, вы проиграли, даже при дополнительном ходе. Но если в вашем
    калахе при этом ровно половина, это ничья. Камни, оставшиеся в лунках, не считаются.
rules-gobang =
    Начинают чёрные. Игроки по очереди ставят по камню на любой свободный пункт. Камни не двигают
    и не снимают.

    Побеждает тот, кто первым построит непрерывный ряд из пяти или более камней: по горизонтали,
    вертикали или диагонали.

    Если доска заполнена, а такого ряда нет, это ничья.
rules-russian =
    Начинают белые. Простая шашка ходит на одно поле вперёд по диагонали, дамка — на любое
    расстояние. Кто не может сделать ход, проигрывает.

    Бить обязательно, и бой продолжается, пока та же шашка может бить. Простые бьют вперёд
    и назад. Из нескольких взятий можно выбрать любое, не обязательно самое длинное.

    Дамка бьёт с любого расстояния и встаёт на любое свободное поле за шашкой. Если с одного из
    этих полей можно бить дальше, она обязана встать туда.

    Побитые шашки стоят на доске до конца хода, и дважды одну шашку бить нельзя.

    Простая, дошедшая до последнего ряда, сразу становится дамкой и бьёт дальше как дамка.

    Ничья наступает, когда позиция возникла в третий раз, или после 15 ходов одними дамками без
    взятий.

    Окончания нужно выигрывать в срок. Против одинокой дамки трём и более дамкам даётся 15 ходов;
    одной или двум шашкам, среди которых есть дамка, — 5; столько же трём, пока одинокая дамка
    держит большую дорогу. Если дамки есть у обоих и нет ни взятий, ни превращений, предел — 30
    ходов при 4 или 5 шашках на доске и 60 при 6 или 7.
