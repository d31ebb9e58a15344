parlour = Parlour
language-name = Português
decimal-mark = ,
list-separator = ,{" "}
with-aside = { $text } ({ $aside })
group-mark = .
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyzáâãçéêíóôõú-0123456789
