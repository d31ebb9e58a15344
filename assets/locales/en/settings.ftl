## Settings

settings = Settings
language = Language
language-system = System ({ $name })
theme = Theme
theme-night = Night arcade
theme-day = Daylight
theme-mono = Black and white
animation = Animation
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-none = None
large-text = Large text
sound = Sound
volume = Volume
fullscreen = Full screen
on = On
off = Off
sound-is-on = Sound on
sound-is-off = Sound off
settings-damaged = The settings could not be read, so the defaults are in use. The file is kept as { $path }
settings-bad-values = These settings were not understood, and are back at their defaults: { $keys }. The file is kept as { $path }
