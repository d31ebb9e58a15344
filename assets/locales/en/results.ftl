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
