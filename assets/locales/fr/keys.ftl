## Keys

key-enter = Entrée
key-space = Espace
key-escape = Échap
key-tab = Tab
key-backspace = ⌫
key-delete = Suppr
key-home = Début
key-end = Fin
key-pageup = Page ↑
key-pagedown = Page ↓
key-ctrl = Ctrl
