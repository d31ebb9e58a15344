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
points-captures = { $kind ->
        [stones] Stones captured
        [gifts] Pieces given
        [fours] Fours made
        [discs] Discs turned
       *[pieces] Pieces taken
    }: { $count }
points-a-capture = { $kind ->
        [stones] Each stone captured
        [gifts] Each piece given
        [fours] Each four made
        [discs] Each disc turned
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
