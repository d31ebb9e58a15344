parlour = Parlour
language-name = Français
decimal-mark = ,
list-separator = ,{" "}
with-aside = { $text } ({ $aside })
group-mark = { "\u00a0" }
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyzéèêëàçîïô0123456789-.'
