## The coach

coach = Coach
do-hint = Hint
hint-coming = Looking for a good move…
refusal-no-hint-now = A hint needs your move
do-review = Review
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
mark-unclear = Unclear
mark-unclear-text = The coach leans to { $best }, but is not sure.
mark-opening = Opening
mark-opening-text = These moves are meant to be level, and are not judged.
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
why-missed-gain = { $count ->
        [one] The better line ends a piece up.
       *[other] The better line ends { $count } pieces up.
    }
why-allowed-gain = { $count ->
        [one] In the end this costs a piece.
       *[other] In the end this costs { $count } pieces.
    }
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
        [reversi] Choose a square to place a disc, and again to remove it.
        [shatra] Place pieces on squares. The lock closes a home, or marks a piece in it as due.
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
why-allowed-win-to-loss = With perfect play this loses by { $count } discs. The best move wins by { $against }.
why-allowed-win-to-draw = With perfect play this only draws. The best move wins by { $against } discs.
why-allowed-draw-to-loss = With perfect play this loses by { $count } discs. The best move draws.
why-missed-corner = { $count ->
        [one] There was a corner to be had.
       *[other] There were { $count } corners to be had.
    }
why-allowed-corner = { $count ->
        [one] This lets { $side } take a corner.
       *[other] This lets { $side } take { $count } corners.
    }
why-missed-given-corner = In the better line, the other side has to take a corner.
why-allowed-given-corner = After this, it is this side that is left with a corner.
why-allowed-x-square = This disc lies diagonally next to an empty corner, which puts the corner at risk.
why-allowed-c-square = This disc lies on the edge next to an empty corner.
why-allowed-mobility = This leaves { $side } { $count } moves to choose from, and the best move leaves { $against }.
why-missed-biy = The biy could have been taken.
why-allowed-biy = This leaves the biy to be taken.
why-missed-sliders = { $count ->
        [one] There was a tura, yalkyn or batyr to be won.
       *[other] The better line takes { $count } sliders, and gives { $against }.
    }
why-allowed-sliders = { $count ->
        [one] In the end this costs a tura, yalkyn or batyr.
       *[other] In the end { $side } takes { $count } sliders, and gives { $against }.
    }
why-missed-promotion = There was a way to promote a shatra.
why-allowed-promotion = This lets { $side } promote a shatra.
impossible-too-many-of-a-kind = A side has more pieces of one kind than at the start.
impossible-no-biy = Each side needs its biy.
impossible-closed-and-empty = A home with none of its pieces cannot be closed.
impossible-shatra-at-home = A shatra cannot be in its own open home.
impossible-due = Only a piece in its own closed home can be due, and never the biy.
impossible-unpromoted = A shatra on its last row would have been promoted.
impossible-skipped = No shatra has just passed the skipped square.
hint-shown = Hint: { $hint }. { $why }
hint-forced = It is the only move.
hint-keeps = It keeps your best chances, about { $chance }%.
hint-best-try = The game is hard, and this is the best try.
hint-win = { $count ->
        [0] It wins by force.
        [1] It wins the game.
       *[other] It wins in { $count } moves.
    }
hint-attack = It begins a winning line.
hint-five = It makes five in a row.
hint-open-four = It makes four with both ends open.
hint-open-three = It makes an open three.
hint-capture = This turn captures { $count } stones.
hint-extra-turns = { $count ->
        [one] It gives you an extra turn.
       *[other] It leads to { $count } extra turns.
    }
hint-haul = In two turns it gains { $count } stones to { $against }.
hint-prize = { $count ->
        [one] It leads to taking a piece, and gives none.
       *[other] It leads to taking { $count } pieces, and gives none.
    }
hint-shot = It leads to taking { $count } pieces for { $against }.
hint-king = It opens a way to a king.
hint-corner = It leads to a corner.
hint-given-corner = It leaves the other side with a corner.
hint-biy = It takes the biy.
hint-sliders = It leads to winning a tura, yalkyn or batyr.
hint-promotion = It opens a way to promote a shatra.
hint-parries-piece = It saves a piece from being taken.
hint-parries-biy = It saves your biy.
hint-parries-stones = It saves stones from capture.
hint-parries-four = It blocks a four.
hint-parries-open-three = It stops an open three.
hint-parries-corner = It keeps a corner safe.
your-best-move = Your best move
best-move-near = Of your moves, it came nearest to the coach’s.
do-turning-point = Where it turned
turning-point = The game turned here. { $why }
remark-wrong = That does not do it. Try again.
remark-refuted = Not that one: watch what happens. Then try again.
grade-starter = One move
shelf-starter = One move
count-of = { $done } of { $count }
own-none-short = The wins that you miss
daily-streak = { $count ->
        [0] Solve it to begin a streak
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
do-other-game = Other game
