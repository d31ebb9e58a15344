parlour = Parlour
language-name = English
decimal-mark = .
list-separator = ,{" "}
with-aside = { $text } ({ $aside })
group-mark = ,
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyz0123456789éèàçñäöü-.'!
