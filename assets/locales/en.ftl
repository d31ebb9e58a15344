parlour = Parlour
language-name = English
decimal-mark = .
group-mark = ,
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyz0123456789éèàçñäöü-.'!

## Games

family-kalah = Kalah
family-draughts = Draughts
family-gobang = Gobang
variant-kalah = Kalah
variant-gobang = Gobang
variant-russian = Russian draughts
variant-kalah-standard = Standard Kalah
variant-kalah-empty-capture = Empty capture
variant-gomoku = Gomoku
variant-renju = Renju
variant-international = International draughts
variant-brazilian = Brazilian draughts
variant-canadian = Canadian draughts
variant-english = English draughts
variant-pool = Pool checkers
variant-italian = Italian draughts
variant-spanish = Spanish draughts
variant-turkish = Turkish draughts
variant-russian-giveaway = Russian giveaway
variant-international-giveaway = Giveaway 10×10
variant-diagonal = Diagonal draughts
variant-samoedy = Samoedy
variant-stavropol = Stavropol draughts
variant-bashni = Bashni
about-kalah = Sow, capture, go again: over half wins
about-gobang = Five or more in a row
about-russian = Flying kings, crowned in mid-capture
about-kalah-standard = Played out, then each side is counted
about-kalah-empty-capture = A last stone is captured even alone
about-gomoku = Exactly five: six does not win
about-renju = Black has forbidden points
about-international = 10×10, and the most must be taken
about-brazilian = International rules on 8×8
about-canadian = International rules on 12×12
about-english = Short kings; men take only forwards
about-pool = Flying kings, crowned only on stopping
about-italian = Men cannot take kings
about-spanish = Flying kings; men take only forwards
about-turkish = Straight moves, on all 64 squares
about-russian-giveaway = Lose all your pieces to win
about-international-giveaway = Lose everything, by international rules
about-diagonal = The armies face across the diagonal
about-samoedy = You must take your own pieces too
about-stavropol = You may move either colour
about-bashni = Prisoners are stacked into towers
side-first = First
side-second = Second
side-white = White
side-black = Black

## Players, times and dates

you = You
player-number = Player { $number }
seat-human = Human
seat-level = Level { $level }
seat-classic = { $level ->
        [0] Classic
       *[other] Classic { $level }
    }
seat-random = Random
opponents = Opponents
do-opponents = Opponents…
name-chick = Pip
character-chick = Hatched this morning, and pecks at whatever is nearest.
name-frog = Puddle
character-frog = Leaps first and looks afterwards.
name-cat = Biscuit
character-cat = Dozes, until you leave something lying about.
name-tin = Bolt
character-tin = Built from spare parts. Counts every move aloud.
name-fox = Ember
character-fox = Her presents always come with a catch.
name-octopus = Olive
character-octopus = Eight arms, and a plan in each of them.
name-owl = Sage
character-owl = Saw your idea coming before you had it.
name-champion = Zenith
character-champion = The champion. Never tires, and never forgives.
name-book = Folio
character-book = Plays by the book: eleven rules, and not a thought more.
name-monitor = Pixel
character-monitor = Has weighed every point the same way since 1987.
name-die = Lucky
character-die = Has no plan, and could not be happier.
proven = { $result ->
        [win] Proven: it wins
        [loss] Proven: it can be beaten
       *[draw] Proven: a draw
    }
two-people = Two people
demo = Demo
untimed = No clock
per-move = { $seconds } s a move
seconds = { $count } s
percent = { $number }%
no-date = No date
date = { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $year }

## Keys

key-enter = Enter
key-space = Space
key-escape = Esc
key-tab = Tab
key-backspace = ⌫
key-delete = Del
key-home = Home
key-end = End
key-pageup = PgUp
key-pagedown = PgDn

## Buttons and hints

do-accept = Accept
do-back = Back
do-cancel = Cancel
do-choose = Choose
do-continue = Continue
do-copy = Copy as text
do-custom-clock = Custom clock…
do-decline = Decline
do-delete = Delete
do-done = Done
do-earlier = Previous move
do-enter-name = Enter a name…
do-erase = Erase
do-export = Export
do-faster = Faster
do-flip = Flip
do-flip-board = Flip the board
do-hall = Back to the hall
do-halt = Halt
do-keep-playing = Keep playing
do-keys = Keys
do-last-move = Last move
do-later = Next move
do-learn = How to play
do-menu = Menu
do-mute = Sound on or off
do-new-game = New game
do-next = Next
do-next-game = Next game
do-numbers = Numbers
do-offer-draw = Offer a draw
do-page-down = Page down
do-page-up = Page up
do-pause = Pause
do-play = Play
do-play-again = Play again
do-play-now = Play a game
do-play-on = Play on from here
do-play-replay = Play
do-point = Move
do-quit = Quit
do-rename = Rename
do-resign = Resign
do-restore = Restore
do-resume = Resume
do-rules = Rules
do-shift = Capitals
do-skip = Skip
do-slower = Slower
do-sow = Sow
do-star = Star
do-start = Start
do-step-back = Step back
do-swap = Swap sides
do-to-end = To the end
do-to-start = To the start
do-undelete = Undo the deletion
do-undo = Undo
do-variant = Variant
do-watch = Watch replay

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

## At the board

game-of = Game { $number } of { $length }
move-number = Move { $number }
moves = Moves
no-moves-yet = No moves yet
your-move = Your move
computers-move = The computer’s move
to-move = To move: { $name }
must-capture = { $who ->
        [you] You must capture
       *[other] { $name } must capture
    }
move-again = { $who ->
        [you] Extra turn: move again
       *[other] { $name } moves again
    }
get-ready = Get ready
draw-in = { $count ->
        [one] Draw in 1 move
       *[other] Draw in { $count } moves
    }
swap2-place = Swap2: { $count } more to place
swap2-choose = { $name }: choose a colour
swap2-take-black = Play Black
swap2-take-white = Play White
swap2-place-two = Place two more
swap2-computer-takes = { $colour ->
        [take-black] The computer takes Black.
       *[take-white] The computer takes White.
    }
games-played = After game { $number } of { $length }
next-begins = Next to begin: { $name } ({ $side })
tally = +{ $wins }  ={ $draws }  −{ $losses }
draw-offered = You offer a draw.
paused = Paused
game-over = Game over
demo-halted = The demo is halted
browsing = Looking back. Choose the board to return
computer-thinks = Computer thinks
opinion-wins = Winning
opinion-loses = Losing
opinion-draw = Draw
opinion-proven = proven
depth = depth { $depth }
classic-value = value
classic-rule = rule { $number }
classic-aim = { $aim ->
        [extra] Again
        [capture] Capture
        [escape] Escape
        [prepare] Trap
       *[first] First pit
    }
pit = pit { $number }
call-capture = Capture +{ $count }
call-extra-turn = { $count ->
        [1] Extra turn
       *[other] Extra turn ×{ $count }
    }
call-crown = King!
call-taken = { $count ->
        [2] Double!
        [3] Triple!
       *[other] { $count } at a stroke!
    }

objection-empty-pit = That pit is empty
objection-not-your-pit = That pit is your opponent’s
objection-point-taken = That point is taken
objection-no-such-move = There is no such move
objection-must-capture = A capture is due: use a marked piece
objection-must-jump = This piece must capture: choose a marked square
objection-must-go-on = The capture must go on
objection-blocked = That piece cannot move
objection-cannot-go-there = The piece cannot go there
objection-not-yours = That piece is your opponent’s
objection-must-take-most = You must take the most pieces
objection-must-take-with-king = The king must make the capture
objection-must-take-most-kings = You must take the most kings
objection-must-take-kings-first = You must take a king as early as you can
objection-man-cannot-take-king = A man cannot take a king
objection-own-colour-first = A capture with your own colour comes first
objection-overline = Black may not make six in a row
objection-double-four = Black may not make two fours
objection-double-three = Black may not make two open threes
objection-game-over = The game is over
objection-pick-piece = Pick one of your pieces first
objection-pick-route = Several captures end there: go jump by jump
objection-pick-confirm = Another capture ends here too: choose again to confirm
objection-other-pad = It is the other player’s move
objection-nothing-to-undo = There is nothing to undo
objection-not-in-a-run = Not in an arcade run

ask-new-game = New game?
ask-new-game-text = This game stays unfinished in your replays, and does not count.
ask-resign = Resign?
ask-resign-text = { $who ->
        [you] The game will count as your loss.
        [run] It will cost you a life.
       *[other] The game will count as a loss for { $name }.
    }
ask-draw = A draw?
ask-draw-text = { $name } offers a draw.
draw-declined = The computer declines the draw.
copied = The game is on the clipboard.
engine-failed = The computer could not find a move. Your game is safe: resume to try again.

## Results

game-you-win = You win
game-won = { $name } wins
game-drawn = Draw
match-you-win = You win the match
match-won = { $name } wins the match
match-drawn = The match is drawn
last-game = Last game: { $result }. { $reason }
reason-majority = More than half of the stones
reason-empty-pits = No stones left to sow
reason-half-each = Half of the stones, and none to sow
reason-five = Five in a row
reason-full-board = The board is full
reason-no-pieces = No pieces left
reason-blocked = No move left
reason-repetition = The position repeated
reason-king-moves = Only kings moved for too long
reason-ending-limit = The ending was not won in time
reason-time = Time ran out
reason-resignation = By resignation
reason-agreement = By agreement
reason-stone-count = All stones counted
reason-count = { $more } stones to { $fewer }
reason-foul = Black played a forbidden point
reason-one-each = One piece each
reason-recorded = As recorded
unfinished = Unfinished

## Replays

replay = Replay
replays = Replays
showcase = Showcase
assisted = assisted
mark-torn = cut off
mark-damaged = damaged
replay-count = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
move-count = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
filter-any-game = Any game
filter-any-player = Any player
filter-any-result = Any result
filter-won = Won
filter-lost = Lost
filter-drawn = Drawn
filter-unfinished = Unfinished
filter-all-replays = All replays
filter-starred = Starred
filter-deleted = Deleted
library-empty = No replay fits these filters.
deleted = Deleted. It can be restored from the “Deleted” filter.
restored = The replay is back.
real-time = Real time
even-pace = Even pace
nothing-to-play-on = The game is over here. Step back a move first.
export-what = Save the whole game as an animation or this position as a picture, or copy the moves.
export-gif = GIF
export-png = PNG
export-text = Copy as text
exporting = Exporting
exported = Saved as { $path }
export-failed = The export failed: { $cause }
cannot-open = { $name } cannot be opened. { $cause }
file-foreign = It is not a Parlour replay
file-too-large = It is too large
fault-at = Game { $game }, line { $line }: { $cause }
fault-illegal = illegal move { $text }. { $rule }
fault-which-variant = several variants fit. Choose one.
fault-no-variant = no variant fits. The nearest is { $variant }: { $cause }
fault-unknown-rules = the rules “{ $name }” are unknown.
fault-other-variant = The file says { $variant }.
fault-position = its board or position is impossible.
fault-unreadable = “{ $text }” cannot be read.
fault-unclosed = a “{ $bracket }” is never closed.
fault-limit = it is too long, or nested too deeply.
warning-variant = No variant is named, so it is read as { $variant }.
warning-capture = { $text } fits several captures, and is read as { $chosen }.
warning-result = The file’s result is not the one on the board.
warning-two-results = The file gives two results; that of its tag is used.
warning-crowned = The man on { $square } is on its far row, and is read as a king.
warning-turn = It is not said who moves, so White does.
warning-continued = This is the rest of the game before it.
file-newer = It was written by a newer Parlour
file-in-use = Another Parlour is playing this game
file-torn = It is cut off before the game begins
file-damaged = It is damaged
opened-torn = The end of this recording was cut off. It opens up to its last good move.
opened-damaged = This recording is damaged. It opens up to its last good move.
cannot-write = Cannot write to { $path }: { $cause }. You can play on: Parlour keeps trying, and at the end leaves what is unsaved in { $temp }.
cannot-change = That could not be done in { $path }: { $cause }.
saved-after-all = Everything is saved now.
rescued = What the data folder would not take is in { $path }. Copy all of it into the data folder before the next restart.
not-rescued = Not everything could be saved: { $cause }
import = Import
clipboard = The clipboard
do-paste = Paste a game
do-up = Folder above
do-keep = Keep
kept = The game is now in your replays.
import-empty = There are no PDN, SGF, PSQ, text or replay files here.
which-variant = Which rules?
file-no-games = There is no game in it

## Scores

scores = Scores
scores-computer = Against the computer
scores-people = Head to head
scores-empty = No games yet. Finish one, and it will be counted here.
scores-unreadable = { $count ->
        [one] One line of the score file cannot be read, and is left out.
       *[other] { $count } lines of the score file cannot be read, and are left out.
    }
wins = Wins
draws = Draws
losses = Losses
streak = Streak { $now }, best { $best }
fastest-win = fastest win { $time }
assisted-games = { $count } assisted

## The arcade run

run = Arcade run
run-rules = { $variant }, { $clock }, no undo. A loss costs a life. A draw costs nothing and scores nothing: the level is played again.
run-won = One step up!
run-drawn = No life lost. Try again
run-lost = That costs a life
run-last = { $verdict ->
        [won] You beat { $name }
        [lost] { $name } took a life
       *[drawn] A draw: no points
    }
run-over = The run is over
run-complete = Champion!
run-bonus = +{ $points } for the lives left
run-place = { $place ->
        [0] No high score this time.
        [1] A new record!
       *[other] Place { $place } in the high scores!
    }
high-scores = High scores
points = Points
points-win = Win
points-speed = Speed: { $time }
points-a-second = Each second under { $time }
points-captures = { $booty ->
        [stones] Stones captured
        [gifts] Pieces given
        [fours] Fours made
       *[pieces] Pieces taken
    }: { $count }
points-a-capture = { $booty ->
        [stones] Each stone captured
        [gifts] Each piece given
        [fours] Each four made
       *[pieces] Each piece taken
    }
points-times-level = All times the level
points-a-life = Each life left at the top
points-total = This game
do-start-run = Start the run
do-new-run = New run
do-sign = Enter your name
do-retire = End run
do-previous-cabinet = Previous cabinet
do-next-cabinet = Next cabinet
ask-retire = End the run?
ask-retire-text = Your score so far stands, and may go into the high scores.

## The coach

coach = Coach
do-hint = Hint
hint-coming = Looking for a good move…
hint-shown = Hint: { $hint }
objection-no-hint-now = A hint needs your move
do-review = Review
do-hide-review = Hide review
do-next-mark = Next mistake
do-previous-mark = Previous mistake
do-try-again = Try again
do-better-line = Better line
do-punishment = Show what follows
do-analyse = Analyse
do-save = Save
do-save-position = Save the position
winning-chances = Winning chances
accuracy = Accuracy
review-coming = The review has not reached this move yet.
mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder
marks-inaccuracy = Inaccuracies
marks-mistake = Mistakes
marks-blunder = Blunders
mark-forced = Forced
mark-forced-text = There was no other move.
mark-best = Best move
mark-best-text = The coach has found nothing better.
mark-good = No harm done
mark-good-text = The coach prefers { $best }, but it makes little difference.
new-puzzles = { $count ->
        [one] The coach has a new puzzle from this game.
       *[other] The coach has { $count } new puzzles from this game.
    }
why-drift = { $side }'s winning chances fall from { $from }% to { $to }%.
why-missed-win = { $count ->
        [0] There was a forced win.
        [1] There was a win in one move.
       *[other] There was a forced win in { $count }.
    }
why-allowed-win = { $count ->
        [0] This allows a forced win.
        [1] This allows a win in one move.
       *[other] This allows a forced win in { $count }.
    }
why-missed-attack = There was a winning line.
why-allowed-attack = This gives the other side a winning line.
why-missed-five = There was a five to be made.
why-allowed-five = This leaves a four unblocked.
why-missed-open-four = There was an open four to be made.
why-allowed-open-four = This leaves an open three.
why-missed-open-three = There was an open three to be made.
why-allowed-open-three = This lets { $side } make an open three.
why-missed-capture = There was a capture of { $count } stones.
why-allowed-capture = This allows a capture of { $count } stones.
why-missed-extra-turns = { $count ->
        [one] There was an extra turn to be had.
       *[other] There were { $count } extra turns to be had.
    }
why-allowed-extra-turns = { $count ->
        [one] This gives the other side an extra turn.
       *[other] This gives the other side { $count } extra turns.
    }
why-missed-haul = Two turns could have gained { $count } stones, and the other side only { $against }.
why-allowed-haul = In two turns the other side gains { $count } stones, and this side only { $against }.
why-missed-prize = { $count ->
        [one] { $pieces ->
                [men] There was a man to be won.
               *[pieces] There was a piece to be won.
            }
       *[other] There were { $count } { $pieces } to be won.
    }
why-allowed-prize = { $count ->
        [one] { $pieces ->
                [men] { $side } takes a man for nothing.
               *[pieces] { $side } takes a piece for nothing.
            }
       *[other] { $side } takes { $count } { $pieces } for nothing.
    }
why-missed-shot = There was a shot that takes { $count } { $pieces } for { $against }.
why-allowed-shot = { $side } takes { $count } { $pieces } for { $against }.
why-missed-king = There was a way through to a king.
why-allowed-king = This lets { $side } through to a king.
puzzle = Puzzle
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
shelf-easy = Easy
shelf-medium = Medium
shelf-hard = Hard
solved-of = Puzzles solved: { $solved } of { $count }
daily = Puzzle of the day
daily-solved = ✓ Solved. Another comes tomorrow.
own-puzzles = From your games
own-none = Wins and shots that you miss come here.
own-searching = Looking through your games…
comes-back = This one will come back.
task-win = { $count ->
        [1] Win in one move.
       *[other] Find the win in { $count } moves.
    }
task-pieces = { $count ->
        [one] Find the winning shot. It gains a piece.
       *[other] Find the winning shot. It gains { $count } pieces.
    }
task-stones = Find the winning turn. It brings you { $count } stones.
task-retry = Find a better move than { $played }.
remark-go-on = ✓ Right. Go on.
remark-wins-too = ✓ That wins too. Go on.
remark-solved = ✓ Solved!
remark-solved-otherwise = ✓ Solved: that wins too!
remark-wrong = That does not win.
remark-solution = This is the solution.
remark-found = ✓ Yes, that is the best move!
remark-as-good = ✓ Yes, that is a good move!
remark-better = Better, but there is more to be had.
remark-no-better = That is no better. Try another.
do-solution = Solution
do-next-puzzle = Next puzzle
rush = Rush
rush-about = Three minutes. High score: { $count }
rush-best = High score: { $count }
rush-record = A new high score!
rush-solved = { $count } solved
rush-paused = The clock stands while the board is hidden.
analysis = Analysis
better-line = Better line
punishment = What follows
analysis-about = Move both sides
side-wins = { $side } wins
do-best-move = Best move
do-show-arrow = Show the best move
do-hide-arrow = Hide the best move
do-edit = Edit board
do-copy-position = Copy the position
copied-position = The position is on the clipboard.
editor = Editor
editor-about = Set up a position
editor-help = { $game ->
        [kalah] Choose a hole to add stones or take them out.
        [gobang] Choose a point to place a stone, and again to remove it.
       *[draughts] Choose a square to place a piece, and again to remove it.
    }
do-choose-tool = What to place
do-previous-tool = Previous piece
do-next-tool = Next piece
do-remove = Remove
do-turn = Who moves
do-size = Board size
do-clear = Clear
do-reset = Start position
do-copy-short = Copy
do-paste-short = Paste
impossible-empty = The board is empty.
impossible-no-pieces = { $side } has no pieces.
impossible-too-many = { $side } cannot have more than { $most } pieces.
impossible-counts = Black has { $black } and White { $white }. Black moves when they are equal, White when Black has one more.
impossible-unreachable = No game reaches this without a five or a forbidden move.
impossible-over = The game is already over. { $reason }.
impossible-uncrowned = The man on { $square } would be a king.
impossible-two-pieces = There are two pieces on { $square }.
impossible-range = A count is { $found }, where { $least } to { $most } are possible.
impossible-text = That is no position for { $variant }. One looks like this: { $example }
impossible-square = Pieces stand on the dark squares.
positions = Positions
positions-about = { $count } saved
saved-positions = Saved positions
saved-position = Saved position
positions-empty = Save a position from the editor, the analysis board or a replay, and it is kept here.
position-number = Position { $number }
position-name = Name
note = Note
your-evaluation = Your evaluation
evaluation-help = Such as 0.5 or -1. Above zero is good for { $side }.
not-a-number = An evaluation is a number, such as 0.5 or -1.
do-enter = Enter…
ask-delete = Delete the position?
ask-delete-text = Its name, note and evaluation go with it.

## Stored files

ledger-runs = The arcade runs
ledger-puzzles = Your puzzles
ledger-positions = The saved positions
ledger-newer = { $what } were saved by a newer Parlour. You can go on, but no change to them will be saved.
ledger-stuck = The file { $file } cannot be read. You can go on: your changes are added to it once it can be.
ledger-damaged = { $what } could not be read, so they start afresh. The file is kept as { $path }

## Settings

settings = Settings
language = Language
language-system = System ({ $name })
theme = Theme
theme-night = Night arcade
theme-day = Daylight
theme-mono = Black and white
animation = Animation
pace-slow = Slow
pace-normal = Normal
pace-fast = Fast
pace-none = None
large-text = Large text
sound = Sound
volume = Volume
fullscreen = Full screen
on = On
off = Off
sound-is-on = Sound on
sound-is-off = Sound off
settings-damaged = The settings could not be read, so the defaults are in use. The file is kept as { $path }
settings-bad-values = These settings were not understood, and are back at their defaults: { $keys }. The file is kept as { $path }

## How to play

lesson-step = Step { $number } of { $count }
objection-try-again = Not quite. Try the marked move.
lesson-sow-title = Sow
lesson-sow-task = Your pits have the light numbers. Choose one: its stones are dropped one by one, anticlockwise.
lesson-sow-done = That is sowing. Stones that fall into your kalah, the long pit at the end of your row, are yours for good.
lesson-extra-turn-title = Go again
lesson-extra-turn-task = If your last stone falls into your kalah, you move again. Which pit has just enough stones?
lesson-extra-turn-done = An extra turn! Good players chain several of them.
lesson-capture-title = Capture
lesson-capture-task = Land your last stone in an empty pit of your own, and you take it with all the stones opposite. Win those six.
lesson-capture-done = Seven stones at once. Watch out: your opponent can do the same.
lesson-majority-title = Win
lesson-majority-task = Whoever has more than half of the 72 stones wins. You have 36. Get one more.
lesson-majority-done = 37 wins. You also win if your opponent has nothing left to sow.
lesson-step-title = Move
lesson-step-task = You are White. A man moves one square diagonally forward. Choose a man, then a dot.
lesson-step-done = Good. You win by taking all the other side’s pieces, or leaving them no move.
lesson-jump-title = Jump
lesson-jump-task = Take a piece by jumping over it to the empty square behind. If you can capture, you must.
lesson-jump-done = Taken. In Russian draughts a man can also capture backwards.
lesson-jump-twice-title = Jump twice
lesson-jump-twice-task = If you can jump again after landing, you go on in the same move. Take both men.
lesson-jump-twice-done = Two in one move. Choosing the last square is enough.
lesson-crown-title = Crown
lesson-crown-task = A man that reaches the far row becomes a king. Crown one.
lesson-crown-done = A king! It moves any distance along a diagonal, forwards or backwards.
lesson-king-title = Fly
lesson-king-task = A king captures from afar, and may land on any empty square behind. Take the man on the long diagonal.
lesson-king-done = That is all you need. Enjoy your game.
lesson-five-title = Make five
lesson-five-task = You are Black. Five stones in a row win: across, down or diagonally. Complete your row.
lesson-five-done = Five in a row. That is the whole aim of the game.
lesson-block-title = Block a three
lesson-block-task = White has three in a row with both ends open. One more, and it cannot be stopped. Block it at one end.
lesson-block-done = Blocked. Always answer an open three, unless you can make a four.
lesson-open-four-title = An open four
lesson-open-four-task = Now you have the open three. Make it four in a row, with both ends free.
lesson-open-four-done = White can block only one end, so you win. Two threats at once win games.

## Rules: the paragraphs, then the page of each variant. A blank line ends a paragraph.

rule-house = House rule:
rule-kalah-board =
    Each player has a row of pits, usually six with six stones in each, and a kalah at its
    right-hand end.
rule-kalah-sowing =
    To move, lift all the stones from one of your pits and drop them one by one, anticlockwise,
    into the pits that follow and into your own kalah. Only your opponent’s kalah is passed over.
    If the last stone falls into your kalah, you move again.
rule-kalah-capture =
    If it falls into an empty pit of yours, and the pit opposite has stones, they and your last
    stone go to your kalah.
rule-kalah-empty-capture =
    If the pit opposite is empty too, your last stone goes to your kalah alone.
rule-kalah-majority =
    You win as soon as your kalah holds more than half of all the stones. If it is your move and
    your pits are empty, you lose, even on an extra turn; but if your kalah then holds exactly
    half, it is a draw. Stones left in the pits are never counted.
rule-kalah-count =
    The game ends as soon as either player’s pits are all empty. Each then counts their kalah and
    the stones in their own pits, and the higher count wins.
rule-five-placing =
    Black begins. The players take turns to put one stone on any empty point. Stones are never
    moved or captured. If the board fills up with no winner, the game is a draw.
rule-five-or-more =
    The first to make an unbroken row of five or more stones wins: across, down or diagonally.
rule-five-exactly =
    The first to make an unbroken row of exactly five wins: across, down or diagonally. A longer
    row is allowed, but does not win.
rule-renju =
    White wins with five or more in a row, and Black with exactly five. Unless the move makes
    five, Black may not make a row of six or more, two fours at once, or two open threes at once,
    not even to block. These points are marked with a cross.
rule-renju-house =
    { rule-house } a forbidden move is refused rather than lost. The first stone may go anywhere,
    nobody may pass, and if Black has only forbidden points left, it is a draw.
rule-swap2 =
    With the Swap2 opening, one player places three stones: black, white, black. The other takes a
    colour, or places two more and leaves the choice to the first. White moves next.
rule-white-begins = White begins.
rule-black-begins = Black begins.
rule-men = A man moves one square diagonally forward.
rule-no-move-loses = A player who has no move loses.
rule-no-move-wins = A player who has no move, or no pieces, wins.
rule-capturing =
    Capturing is compulsory, and goes on as long as the same piece can jump. Jumped pieces stay
    until the move ends, and none can be jumped twice.
rule-men-back = Men capture forwards and backwards.
rule-men-forward = Men capture only forwards.
rule-free = Among several captures you may choose any.
rule-most = You must take the most pieces that you can.
rule-spanish = Between equally long captures, you must take the most kings.
rule-italian =
    Men cannot take kings. Between equally long captures, a king must capture rather than a man;
    then you must take the most kings; then take them as early as you can.
rule-flying =
    A king moves any distance along a line. It captures from any distance, and lands on any empty
    square behind the piece. If it can go on from one of those squares, it must land there.
rule-short = A king moves and captures like a man, but backwards too.
rule-crown-at-once =
    A man that reaches the far row is crowned at once. In a capture, it goes on as a king.
rule-crown-at-end =
    A man is crowned only if its move ends on the far row. If it can capture on from there, it
    does so as a man.
rule-crown-stops = A man that reaches the far row is crowned, and its move ends.
rule-third = It is a draw when a position stands for the third time.
rule-fourth = It is a draw when a position stands for the fourth time.
rule-endings-russian =
    Endings must be won in time. Against a lone king, three or more kings have 15 moves; one or
    two pieces with a king have 5; so have three pieces with a king, while the lone king holds the
    long diagonal. If both sides have a king and nothing is taken or crowned, the limit is 30
    moves with 4 or 5 pieces on the board, and 60 with 6 or 7.
rule-endings-international =
    Against a lone king, three pieces with a king must win within 16 moves, and one or two within
    5.
rule-endings-pool = Three kings must beat a lone king within 13 moves.
rule-last-move =
    Moves are counted for each side. { rule-house } a win on the last allowed move stands.
rule-mirrored = The board is mirrored: each player has a dark corner on the right.
rule-borrowed-draws = { rule-house } these draw rules are borrowed from the parent game.
rule-turkish =
    All 64 squares are used. A man moves and captures one square forward or sideways; a king,
    along files and ranks. Capturing is compulsory. Each jumped piece is lifted at once, and a
    capture may not turn straight back.
rule-one-each =
    With one piece each, it is a draw. { rule-house } a capture that is due is made first.
rule-diagonal =
    The men start on either side of the long diagonal. { rule-house } they are crowned on the
    usual far row.
rule-samoedy =
    A piece may and must jump pieces of either colour, mixed in one move, so the game opens with a
    capture. { rule-house } jumped pieces are lifted at the end of the move, and the side with no
    move loses.
rule-stavropol =
    You may move a piece of either colour. Men keep their colour’s direction, and a piece takes
    only the other colour. { rule-house } a capture with your own colour comes first; failing
    that, you must capture with the other. You lose if your colour is gone, whoever took it, or if
    neither colour can move.
rule-bashni =
    Nothing leaves the board. A tower belongs to its top piece, and moves as that does. A jump
    takes only the top of the jumped tower. Prisoners go to the bottom of the capturing tower in
    the order taken, and keep their rank. Point at a tower to see all that is in it. { rule-house
    } a square is jumped only once in a move, and the tops come off when it ends.
rule-kings-15 = 15 moves by kings alone, with no capture, are a draw.
rule-kings-20 = 20 moves by kings alone, with no capture, are a draw.
rule-kings-25 = 25 moves by kings alone, with no capture, are a draw.
rule-kings-30 = 30 moves by kings alone, with no capture, are a draw.
rule-kings-40 = 40 moves by kings alone, with no capture, are a draw.
rules-kalah =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-majority }
rules-kalah-standard =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-count }
rules-kalah-empty-capture =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture } { rule-kalah-empty-capture }

    { rule-kalah-count }
rules-gobang =
    { rule-five-placing }

    { rule-five-or-more }

    { rule-swap2 }
rules-gomoku =
    { rule-five-placing }

    { rule-five-exactly }

    { rule-swap2 }
rules-renju =
    { rule-five-placing }

    { rule-renju }

    { rule-renju-house }

    { rule-swap2 }
rules-russian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-international =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-last-move }
rules-brazilian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-canadian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-borrowed-draws }

    { rule-last-move }
rules-english =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-free }

    { rule-short }

    { rule-crown-stops }

    { rule-third } { rule-kings-40 }

    { rule-last-move }
rules-pool =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-endings-pool }

    { rule-house } { rule-kings-30 }

    { rule-last-move }
rules-italian =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-italian }

    { rule-short }

    { rule-crown-stops }

    { rule-fourth } { rule-kings-40 }

    { rule-last-move }
rules-spanish =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-spanish }

    { rule-flying }

    { rule-crown-stops }

    { rule-third }

    { rule-house } { rule-kings-20 }

    { rule-last-move }
rules-turkish =
    { rule-white-begins } { rule-no-move-loses }

    { rule-turkish } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-one-each }

    { rule-house } { rule-kings-25 }

    { rule-last-move }
rules-russian-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-international-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }
rules-diagonal =
    { rule-diagonal }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-borrowed-draws }

    { rule-last-move }
rules-samoedy =
    { rule-samoedy }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-stavropol =
    { rule-stavropol }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-bashni =
    { rule-bashni }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
