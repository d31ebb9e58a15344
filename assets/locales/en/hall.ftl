## The hall and the set-up

attract = Press any key
setup = Match set-up
name = Name
clock = Clock
board = Board
pit-count = { $count } pits
stone-count = { $count ->
        [one] 1 stone
       *[other] { $count } stones
    }
opening-free = Free opening
opening-swap2 = Swap2 opening
ask-quit = Quit?
ask-quit-text = An unfinished game will be waiting under Continue.
match = Games
match-games = { $count ->
        [0] As many as you like
        [one] One game
       *[other] A match of { $count } games
    }
preset-plain = { $clock }
preset-bullet = Bullet { $clock }
preset-blitz = Blitz { $clock }
preset-rapid = Rapid { $clock }
both-players = Each player gets
clock-same = The same time for both
clock-different = A different time for each
clock-untimed = No clock
clock-sudden-death = Sudden death
clock-increment = Increment
clock-delay = Delay
clock-per-move = Time per move
clock-base = { $time } for the game
clock-increment-seconds = + { $seconds } s a move
clock-delay-seconds = { $seconds } s free a move
clock-per-move-seconds = { $seconds } s a move
clock-as-it-was = As it was in the game
text-too-long = That is too long.
opening-balanced = Balanced start
