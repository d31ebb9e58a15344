parlour = Parlour
language-name = Русский
decimal-mark = ,
list-separator = ,{" "}
with-aside = { $text } ({ $aside })
group-mark = { "\u00a0" }
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = абвгдеёжзийклмнопрстуфхцчшщъыьэюя0123456789-.,!?
