## Keys

key-enter = Enter
key-space = Espaço
key-escape = Esc
key-tab = Tab
key-backspace = ⌫
key-delete = Del
key-home = Home
key-end = End
key-pageup = PgUp
key-pagedown = PgDn
key-ctrl = Ctrl
