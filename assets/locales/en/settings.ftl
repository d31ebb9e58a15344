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
