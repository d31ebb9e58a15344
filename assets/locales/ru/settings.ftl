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
