## At the board

game-of = Game { $number } of { $length }
move-number = Move { $number }
moves = Moves
no-moves-yet = No moves yet
your-move = Your move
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
draw-offered = You offer a draw.
paused = Paused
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

refusal-empty-pit = That pit is empty
refusal-not-your-pit = That pit is your opponent’s
refusal-point-taken = That point is taken
refusal-no-such-move = There is no such move
refusal-must-capture = You must capture: use a marked piece
refusal-must-jump = This piece must capture: choose a marked square
refusal-must-go-on = The capture must go on
refusal-blocked = That piece cannot move
refusal-cannot-go-there = The piece cannot go there
refusal-not-yours = That piece is your opponent’s
refusal-must-take-most = You must take the most pieces
refusal-must-take-with-king = The king must make the capture
refusal-must-take-most-kings = You must take the most kings
refusal-must-take-kings-first = You must take a king as early as you can
refusal-man-cannot-take-king = A man cannot take a king
refusal-own-colour-first = A capture with your own colour comes first
refusal-overline = Black may not make six in a row
refusal-double-four = Black may not make two fours
refusal-double-three = Black may not make two open threes
refusal-game-over = The game is over
refusal-pick-piece = Pick one of your pieces first
refusal-pick-route = Several captures end there: go jump by jump
refusal-pick-confirm = Not played yet: choose it again to stop, or jump on
refusal-pick-next = Not played yet: jump on
refusal-other-pad = It is the other player’s move
refusal-nothing-to-undo = There is nothing to undo
refusal-not-in-a-run = Not in an arcade run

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
ask-swap = Swap sides?
ask-swap-text = Each of you takes over the other’s position. Your points in the match stay yours.
ask-take-back = Take back the result?
ask-take-back-text = The game goes on, and its result leaves the match and the scores.
draw-declined = The computer declines the draw.
copied = The game is on the clipboard.
engine-failed = The computer could not find a move. Your game is safe: resume to try again.
must-pass = { $name } has no move, and passes
you-must-pass = You have no move, so you pass
move-after-pass =
    { $who ->
        [you] Your opponent passed. Move again
       *[other] { $name } moves again after the pass
    }
call-pass = No move: pass
must-drop = A piece is due: drop it
may-decline = The marked piece captures, or moves instead
offer-drop = Drop
offer-capture = Capture
refusal-pick-offer = Not played yet: choose a card
refusal-jump-over = To take a piece, choose the square behind it
refusal-square-taken = That square is taken
refusal-nothing-turned = A move must turn a disc: choose a dot
refusal-must-move = There is a move, so nobody may pass
refusal-way-barred = A piece is in the way
refusal-shatra-steps = Before the ditch, a shatra steps straight ahead
refusal-shatra-at-ditch = At the ditch, a shatra steps one square, ahead or aslant
refusal-shatra-across = A shatra steps one square, and never back
refusal-biy-steps = The biy steps one square
refusal-tura-slides = A tura slides in straight lines, like a rook
refusal-yalkyn-slides = A yalkyn slides diagonally, like a bishop
refusal-batyr-slides = A batyr slides straight or diagonally
refusal-shut-in = The home is closed: drop the piece on your own half
refusal-other-half = A drop goes to the half next to that home
refusal-due-first = The piece that is due must be dropped first
refusal-home-closed = Your home is closed: only the biy may step on its gate
refusal-shatra-home = A shatra never jumps into its own home
refusal-nearest-landing = Land on the nearest square that lets you jump on
refusal-jumped-already = A piece cannot be jumped twice
refusal-biy-ends-move = Taking the biy ends the move
refusal-not-only-capture = It may not decline: another piece can capture too
refusal-only-it-moves = Only the marked piece may move instead of capturing
refusal-en-passant-first = That shatra must be taken en passant, not sideways
refusal-must-promote = On its last row a shatra must be promoted
refusal-not-missing = A shatra can only become a slider that is missing
refusal-nothing-taken = That move takes nothing, and is written with -
refusal-is-a-capture = That move is a capture, and is written with x
their-move-shown = { $name } moves
their-move = { $name } is thinking
do-show-moves = Show the moves
do-hide-moves = Hide the moves
do-guide-on = Turn the guide on
do-guide-off = Turn the guide off
guide-is-on = The guide is on. A guided game is not rated.
guide-is-off = The guide is off.
threat-piece = Watch out: a marked piece can be taken
threat-biy = Watch out: your biy can be taken
threat-stones = Watch out: the marked stones can be captured
threat-four = Watch out: one more stone makes five
threat-open-three = Watch out: an open three
threat-corner = Watch out: a corner can be taken
ask-losing-move = Are you sure?
ask-losing-move-text = After this move, your opponent can win at once.
do-play-anyway = Play it
do-think-again = Think again
refusal-pick-again = Choose it again to play it
refusal-not-in-a-tournament = Not in a tournament game
refusal-not-in-a-serious-game = Not in a serious game
refusal-no-take-back = In a serious game, the computer lets no move be taken back
ask-undo = Take the move back?
ask-undo-text = { $name } asks to take the last move back. Does { $other } agree?
