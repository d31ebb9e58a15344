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
file-too-large = Файл больше предела в { $mebibytes } МиБ
file-not-text = Это не текст или это UTF-16 без метки порядка байтов
fault-at = Партия { $game }, строка { $line }: { $cause }
fault-illegal = недопустимый ход { $text }. { $rule }
fault-which-variant = подходит несколько вариантов. Выберите один.
fault-no-variant = ни один вариант не подходит. Ближе всех «{ $variant }»: { $cause }
fault-unknown-rules = правила «{ $name }» неизвестны.
fault-other-variant = В файле указано: { $variant }.
fault-position = доска или позиция невозможна.
fault-unreadable = не удаётся прочесть «{ $text }».
fault-unclosed = скобка «{ $bracket }» не закрыта.
fault-limit-game-bytes = в партии может быть не больше { $most } МиБ текста.
fault-limit-moves = в партии может быть не больше { $most } ходов.
fault-limit-comments = в партии может быть не больше { $most } комментариев.
fault-limit-annotations = в партии может быть не больше { $most } оценок, комментариев и ходов в вариантах.
fault-limit-tags = в партии может быть не больше { $most } тегов.
fault-limit-tag-value = в теге может быть не больше { $most } КиБ текста.
fault-limit-depth = вложенность вариантов не может быть больше { $most }.
fault-limit-stones = расставить можно не больше { $most } камней.
warning-variant = Вариант не указан; прочитано как «{ $variant }».
warning-capture = Ход { $text } неоднозначен и прочитан как { $chosen }.
warning-result = Результат в файле расходится с позицией.
warning-two-results = В файле два результата; взят указанный в заголовке.
warning-passed-over = Строка { $line }: «{ $text }» пропущено.
warning-variation = Строка { $line }: «{ $text }» сыграть нельзя, поэтому вариант сохранён как текст.
warning-garbled = Некоторые буквы в файле прочитать не удалось.
warning-split = Строка { $line } прочитана как начало другой партии.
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
not-rescued = Не всё удалось сохранить: { $cause }
import = Импорт
clipboard = Буфер обмена
do-paste = Вставить партию
do-up = Папка выше
do-keep = Сохранить
kept = Партия добавлена в записи.
import-empty = Здесь нет файлов с партиями или записей.
which-variant = По каким правилам?
file-no-games = Партий не найдено
file-no-wthor-games = В этом файле WTHOR нет партий 8×8. Они лежат в файлах .wtb.
fault-in = Партия { $game }: { $cause }
fault-length = длина файла не та, что указана в его заголовке.
do-open-folder = Открыть папку
