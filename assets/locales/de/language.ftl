parlour = Parlour
language-name = Deutsch
decimal-mark = ,
list-separator = ,{" "}
with-aside = { $text } ({ $aside })
group-mark = .
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyzäöüß0123456789éèç-.'!?
