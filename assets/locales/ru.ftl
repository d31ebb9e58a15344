parlour = Parlour
language-name = Русский
decimal-mark = ,
group-mark = { "\u00a0" }
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = абвгдеёжзийклмнопрстуфхцчшщъыьэюя0123456789-.,!?

## Games

family-kalah = Калах
family-draughts = Шашки
family-gobang = Гобанг
variant-kalah = Калах
variant-gobang = Гобанг
variant-russian = Русские шашки
variant-kalah-standard = Стандартный калах
variant-kalah-empty-capture = Пустой захват
variant-gomoku = Гомоку
variant-renju = Рэндзю
variant-international = Международные шашки
variant-brazilian = Бразильские шашки
variant-canadian = Канадские шашки
variant-english = Английские шашки
variant-pool = Пул
variant-italian = Итальянские шашки
variant-spanish = Испанские шашки
variant-turkish = Турецкие шашки
variant-russian-giveaway = Поддавки
variant-international-giveaway = Поддавки 10×10
variant-diagonal = Диагональные шашки
variant-samoedy = Самоеды
variant-stavropol = Ставропольские шашки
variant-bashni = Столбовые шашки
about-kalah = Сейте и забирайте: нужно больше половины
about-gobang = Пять и больше в ряд
about-russian = Дамкой становятся прямо во время боя
about-kalah-standard = Игра до пустого ряда, затем подсчёт
about-kalah-empty-capture = Последний камень забирают и без добычи
about-gomoku = Ровно пять: шесть не выигрывают
about-renju = У чёрных есть запрещённые ходы
about-international = 10×10, бить нужно большинство
about-brazilian = Международные правила на доске 8×8
about-canadian = Международные правила на доске 12×12
about-english = Дамка ходит на поле, простые бьют вперёд
about-pool = Дамкой становятся только остановившись
about-italian = Простая не бьёт дамку
about-spanish = Дальние дамки, простые бьют только вперёд
about-turkish = Ходы по прямым на всех 64 полях
about-russian-giveaway = Побеждает отдавший все шашки
about-international-giveaway = Отдайте всё по международным правилам
about-diagonal = Шашки стоят по сторонам диагонали
about-samoedy = Бить нужно и свои шашки
about-stavropol = Ходить можно шашками любого цвета
about-bashni = Из пленных вырастают башни
side-first = Первый
side-second = Второй
side-white = Белые
side-black = Чёрные

## Players, times and dates

you = Вы
player-number = Игрок { $number }
seat-human = Человек
seat-level = Уровень { $level }
seat-classic = { $level ->
        [0] Классика
       *[other] Классика { $level }
    }
seat-random = Наугад
opponents = Соперники
do-opponents = Соперники…
name-chick = Цыпа
character-chick = Только из яйца. Клюёт всё, что лежит поближе.
name-frog = Плюх
character-frog = Сначала прыгает, потом смотрит.
name-cat = Коржик
character-cat = Дремлет, пока что-нибудь не окажется без присмотра.
name-tin = Болтик
character-tin = Собран из запчастей. Каждый ход считает вслух.
name-fox = Искра
character-fox = Её подарки всегда с подвохом.
name-octopus = Оливия
character-octopus = Восемь рук, и в каждой по плану.
name-owl = Софья
character-owl = Видит ваш замысел раньше вас.
name-champion = Зенит
character-champion = Чемпион. Не устаёт и ошибок не прощает.
name-book = Фолиант
character-book = Играет по книге: одиннадцать правил и ни мыслью больше.
name-monitor = Пиксель
character-monitor = С 1987 года взвешивает каждый пункт всё так же.
name-die = Авось
character-die = Плана нет, зато настроение отличное.
proven = { $result ->
        [win] Доказано: выиграет
        [loss] Доказано: проиграет
       *[draw] Доказано: ничья
    }
two-people = Вдвоём
demo = Демо
untimed = Без часов
per-move = { $seconds } с на ход
seconds = { $count } с
percent = { $number } %
no-date = Без даты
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
    } { $year }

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
do-point = Курсор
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
do-variant = Вариант
do-watch = Просмотр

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
opening-free = Без Swap2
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
objection-pick-confirm = Сюда ведёт и другой путь: подтвердите поле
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
draw-declined = Компьютер отклоняет ничью.
copied = Запись партии в буфере обмена.
engine-failed = Компьютер не смог найти ход. Партия сохранена: продолжите её, и он попробует снова.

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

## Replays

replay = Запись
replays = Записи
showcase = Показательная партия
assisted = с поблажками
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
even-pace = Подряд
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
file-too-large = Файл слишком велик
fault-at = Партия { $game }, строка { $line }: { $cause }
fault-illegal = недопустимый ход { $text }. { $rule }
fault-which-variant = подходит несколько вариантов. Выберите один.
fault-no-variant = ни один вариант не подходит. Ближе всех «{ $variant }»: { $cause }
fault-unknown-rules = правила «{ $name }» неизвестны.
fault-other-variant = В файле указано: { $variant }.
fault-position = доска или позиция невозможна.
fault-unreadable = не удаётся прочесть «{ $text }».
fault-unclosed = скобка «{ $bracket }» не закрыта.
fault-limit = она слишком длинна или слишком разветвлена.
warning-variant = Вариант не указан; прочитано как «{ $variant }».
warning-capture = Ход { $text } неоднозначен и прочитан как { $chosen }.
warning-result = Результат в файле расходится с позицией.
warning-two-results = В файле два результата; взят указанный в заголовке.
warning-crowned = Простая на { $square } стоит на последнем ряду и считается дамкой.
warning-turn = Очередь хода не указана; ходят белые.
warning-continued = Это продолжение предыдущей партии.
file-newer = Файл создан более новой версией Parlour
file-in-use = Эта партия идёт в другом окне Parlour
file-torn = Файл обрывается до начала партии
file-damaged = Файл повреждён
opened-torn = Конец записи оборван. Она открыта до последнего целого хода.
opened-damaged = Запись повреждена. Она открыта до последнего целого хода.
cannot-write = Не удаётся записать в { $path }: { $cause }. Играть можно: Parlour будет пробовать снова, а при выходе оставит несохранённое в { $temp }.
cannot-change = В { $path } это сделать не удалось: { $cause }.
saved-after-all = Теперь всё сохранено.
rescued = То, что не удалось записать в папку данных, лежит в { $path }. Скопируйте всё это в папку данных до перезагрузки.
not-rescued = Не всё удалось сохранить: { $cause }
import = Импорт
clipboard = Буфер обмена
do-paste = Вставить партию
do-up = Папка выше
do-keep = Сохранить
kept = Партия добавлена в записи.
import-empty = Здесь нет файлов PDN, SGF, PSQ, текстовых или записей Parlour.
which-variant = По каким правилам?
file-no-games = Партий не найдено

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
points-captures = { $booty ->
        [stones] Захвачено камней
        [gifts] Отдано шашек
        [fours] Четвёрок
       *[pieces] Взято шашек
    }: { $count }
points-a-capture = { $booty ->
        [stones] Захваченный камень
        [gifts] Отданная шашка
        [fours] Четвёрка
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

## The coach

coach = Тренер
do-hint = Подсказка
hint-coming = Ищу хороший ход…
hint-shown = Подсказка: { $hint }
objection-no-hint-now = Подсказка — только при вашем ходе
do-review = Разбор
do-hide-review = Скрыть разбор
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
remark-wrong = Так не выиграть.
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

## Stored files

ledger-runs = Забеги
ledger-puzzles = Ваши задачи
ledger-positions = Сохранённые позиции
ledger-newer = { $what } записаны более новой версией Parlour. Продолжать можно, но изменения не сохранятся.
ledger-stuck = Файл { $file } не читается. Продолжать можно: изменения запишутся, как только это станет возможно.
ledger-damaged = { $what } не удалось прочитать, они начнутся заново. Файл сохранён как { $path }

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
lesson-king-task = Дамка бьёт издалека и встаёт на любое свободное поле за шашкой. Возьмите шашку на главной диагонали.
lesson-king-done = Вот и всё. Приятной игры!
lesson-five-title = Пять в ряд
lesson-five-task = Вы играете чёрными. Побеждают пять камней в ряд: по горизонтали, вертикали или диагонали. Достройте свой ряд.
lesson-five-done = Пять в ряд. В этом вся цель игры.
lesson-block-title = Закройте тройку
lesson-block-task = У белых три в ряд, и оба конца свободны. Ещё камень, и их не остановить. Закройте один конец.
lesson-block-done = Закрыто. На открытую тройку отвечайте всегда, если не можете сами поставить четвёрку.
lesson-open-four-title = Открытая четвёрка
lesson-open-four-task = Теперь открытая тройка у вас. Сделайте четыре в ряд с двумя свободными концами.
lesson-open-four-done = Белые закроют лишь один конец, и вы победите. Партии выигрывают двойные угрозы.

## Rules: the paragraphs, then the page of each variant. A blank line ends a paragraph.

rule-house = Наше правило:
rule-kalah-board =
    У каждого игрока ряд лунок, обычно шесть по шесть камней, и калах в правом конце ряда.
rule-kalah-sowing =
    Ходят так: берут все камни из одной своей лунки и кладут по одному, против часовой стрелки, в
    следующие лунки и в свой калах. Пропускают только калах соперника. Если последний камень попал
    в ваш калах, вы ходите снова.
rule-kalah-capture =
    Если он попал в вашу пустую лунку, а напротив есть камни, они вместе с ним уходят в ваш калах.
rule-kalah-empty-capture = Если пуста и лунка напротив, ваш последний камень уходит в калах один.
rule-kalah-majority =
    Вы побеждаете, как только в вашем калахе больше половины всех камней. Если ход ваш, а ваши
    лунки пусты, вы проиграли, даже при дополнительном ходе; но если в вашем калахе ровно
    половина, это ничья. Камни, оставшиеся в лунках, не считаются.
rule-kalah-count =
    Игра кончается, как только у одного из игроков опустели все лунки. Каждый считает камни в
    своём калахе и в своих лунках; побеждает тот, у кого их больше.
rule-five-placing =
    Начинают чёрные. Игроки по очереди ставят по камню на любой свободный пункт. Камни не двигают
    и не снимают. Если доска заполнена, а победителя нет, это ничья.
rule-five-or-more =
    Побеждает тот, кто первым построит непрерывный ряд из пяти или более камней: по горизонтали,
    вертикали или диагонали.
rule-five-exactly =
    Побеждает тот, кто первым построит непрерывный ряд ровно из пяти камней: по горизонтали,
    вертикали или диагонали. Более длинный ряд разрешён, но не выигрывает.
rule-renju =
    Белые побеждают рядом из пяти и более камней, чёрные — ровно из пяти. Если ход не даёт
    пятёрки, чёрным нельзя строить ряд из шести и более, две четвёрки или две открытые тройки
    сразу, даже защищаясь. Такие пункты помечены крестом.
rule-renju-house =
    { rule-house } запрещённый ход не проигрывает, а отклоняется. Первый камень ставят куда
    угодно, пасовать нельзя, а если у чёрных остались лишь запрещённые пункты, это ничья.
rule-swap2 =
    В дебюте Swap2 один игрок ставит три камня: чёрный, белый, чёрный. Другой выбирает цвет либо
    ставит ещё два и оставляет выбор первому. Затем ходят белые.
rule-white-begins = Начинают белые.
rule-black-begins = Начинают чёрные.
rule-men = Простая шашка ходит на одно поле вперёд по диагонали.
rule-no-move-loses = Кто не может сделать ход, проигрывает.
rule-no-move-wins = Побеждает тот, у кого не осталось ходов или шашек.
rule-capturing =
    Бить обязательно, и бой продолжается, пока та же шашка может бить. Побитые шашки стоят до
    конца хода, и дважды одну шашку бить нельзя.
rule-men-back = Простые бьют вперёд и назад.
rule-men-forward = Простые бьют только вперёд.
rule-free = Из нескольких взятий можно выбрать любое.
rule-most = Бить нужно наибольшее число шашек.
rule-spanish = При равном числе нужно бить больше дамок.
rule-italian =
    Простая не бьёт дамку. При равном числе бьёт дамка, а не простая; затем нужно бить больше
    дамок, и как можно раньше.
rule-flying =
    Дамка ходит по линии на любое расстояние. Она бьёт издалека и встаёт на любое свободное поле
    за шашкой. Если с одного из этих полей можно бить дальше, она обязана встать туда.
rule-short = Дамка ходит и бьёт как простая, но ещё и назад.
rule-crown-at-once =
    Простая, дошедшая до последнего ряда, сразу становится дамкой и бьёт дальше как дамка.
rule-crown-at-end =
    Простая становится дамкой, только закончив ход на последнем ряду. Если оттуда можно бить
    дальше, она бьёт как простая.
rule-crown-stops = Простая, дошедшая до последнего ряда, становится дамкой, и ход окончен.
rule-third = Ничья наступает, когда позиция возникла в третий раз.
rule-fourth = Ничья наступает, когда позиция возникла в четвёртый раз.
rule-endings-russian =
    Окончания нужно выигрывать в срок. Против одинокой дамки трём и более дамкам даётся 15 ходов;
    одной или двум шашкам, среди которых есть дамка, — 5; столько же трём, пока одинокая дамка
    держит большую дорогу. Если дамки есть у обоих и нет ни взятий, ни превращений, предел — 30
    ходов при 4 или 5 шашках на доске и 60 при 6 или 7.
rule-endings-international =
    Против одинокой дамки три шашки, среди которых есть дамка, должны выиграть за 16 ходов, одна
    или две — за 5.
rule-endings-pool = Три дамки должны победить одну за 13 ходов.
rule-last-move =
    Ходы считают для каждой стороны. { rule-house } выигрыш последним отпущенным ходом
    засчитывается.
rule-mirrored = Доска зеркальна: тёмное угловое поле у каждого игрока справа.
rule-borrowed-draws = { rule-house } условия ничьей взяты из родственной игры.
rule-turkish =
    Играют на всех 64 полях. Простая ходит и бьёт вперёд или вбок, дамка — по вертикалям и
    горизонталям. Бить обязательно. Побитую шашку снимают сразу; поворачивать прямо назад во время
    боя нельзя.
rule-one-each =
    Если осталось по одной шашке, это ничья. { rule-house } положенное взятие сначала выполняется.
rule-diagonal =
    Шашки стоят по обе стороны главной диагонали. { rule-house } дамками они становятся на обычном
    последнем ряду.
rule-samoedy =
    Шашка может и должна бить шашки любого цвета, даже вперемешку, поэтому партия начинается с
    боя. { rule-house } побитые снимаются в конце хода, а оставшийся без хода проигрывает.
rule-stavropol =
    Ходить можно шашкой любого цвета. Простые идут в сторону своего цвета и бьют только другой
    цвет. { rule-house } сначала бьют своим цветом, а если нечем — обязательно чужим. Вы
    проиграли, если ваших шашек не осталось, кто бы их ни взял, или если не может ходить ни один
    цвет.
rule-bashni =
    С доски ничего не снимают. Башня принадлежит верхней шашке и ходит как она. При бое берут
    только верхнюю шашку башни. Пленные по порядку идут под низ бьющей башни и сохраняют
    достоинство. Наведите на башню, чтобы увидеть её состав. { rule-house } через поле прыгают
    лишь раз за ход, а верхние шашки снимают в конце хода.
rule-kings-15 = 15 ходов одними дамками без взятий — ничья.
rule-kings-20 = 20 ходов одними дамками без взятий — ничья.
rule-kings-25 = 25 ходов одними дамками без взятий — ничья.
rule-kings-30 = 30 ходов одними дамками без взятий — ничья.
rule-kings-40 = 40 ходов одними дамками без взятий — ничья.
rules-kalah =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-majority }
rules-kalah-standard =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-count }
rules-kalah-empty-capture =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture } { rule-kalah-empty-capture }

    { rule-kalah-count }
rules-gobang =
    { rule-five-placing }

    { rule-five-or-more }

    { rule-swap2 }
rules-gomoku =
    { rule-five-placing }

    { rule-five-exactly }

    { rule-swap2 }
rules-renju =
    { rule-five-placing }

    { rule-renju }

    { rule-renju-house }

    { rule-swap2 }
rules-russian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-international =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-last-move }
rules-brazilian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-canadian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-borrowed-draws }

    { rule-last-move }
rules-english =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-free }

    { rule-short }

    { rule-crown-stops }

    { rule-third } { rule-kings-40 }

    { rule-last-move }
rules-pool =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-endings-pool }

    { rule-house } { rule-kings-30 }

    { rule-last-move }
rules-italian =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-italian }

    { rule-short }

    { rule-crown-stops }

    { rule-fourth } { rule-kings-40 }

    { rule-last-move }
rules-spanish =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-spanish }

    { rule-flying }

    { rule-crown-stops }

    { rule-third }

    { rule-house } { rule-kings-20 }

    { rule-last-move }
rules-turkish =
    { rule-white-begins } { rule-no-move-loses }

    { rule-turkish } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-one-each }

    { rule-house } { rule-kings-25 }

    { rule-last-move }
rules-russian-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-international-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }
rules-diagonal =
    { rule-diagonal }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-borrowed-draws }

    { rule-last-move }
rules-samoedy =
    { rule-samoedy }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-stavropol =
    { rule-stavropol }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-bashni =
    { rule-bashni }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
