parlour = Parlour
language-name = Deutsch
decimal-mark = ,
group-mark = .
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyzäöüß0123456789éèç-.'!?
