## Settings

settings = Optionen
language = Sprache
language-system = System ({ $name })
theme = Aussehen
theme-night = Spielhalle bei Nacht
theme-day = Tageslicht
theme-mono = Schwarzweiß
animation = Animation
pace-slow = Langsam
pace-normal = Normal
pace-fast = Schnell
pace-none = Keine
large-text = Große Schrift
sound = Ton
volume = Lautstärke
fullscreen = Vollbild
on = An
off = Aus
sound-is-on = Ton an
sound-is-off = Ton aus
