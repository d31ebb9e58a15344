## The courses

course = Course
do-course = Small tasks
course-about = { $count } chapters of small tasks
learn-about = The rules, one step at a time, on the board.
task-of = Task { $number } of { $count }
chapter-capture = Capture
task-capture = Jump over a piece, and take it.
chapter-most = Take the most
task-most = { $game ->
        [reversi] Turn over as many discs as you can.
       *[other] Take as many pieces as you can in one move.
    }
chapter-safe = Out of danger
task-safe = { $game ->
        [kalah] Your stones are about to be captured. Move so that none can be.
       *[other] You are under attack. Move so that nothing can be taken.
    }
chapter-fork = Forks
task-fork = Attack two pieces at once, and then take one.
chapter-shot = Shots
task-shot = Give a piece away, and take more back.
chapter-crown = Get a king
task-crown = Reach the far row, and leave nothing to be taken.
chapter-again = Go again
task-again = Make your last stone fall in your store, and so move again.
chapter-seize = Capture
task-seize = End in an empty pit of yours, and capture the stones that face it.
chapter-chain = Again and again
task-chain = Earn two extra turns in a row. The order matters.
chapter-combination = Again, then capture
task-combination = Earn an extra turn, and use it to capture.
chapter-five = Make five
task-five = Make five in a row.
chapter-block = Block a four
task-block = The other side needs one stone for five. Block it.
chapter-open-four = Open fours
task-open-four = Make four in a row with both ends free. It cannot be stopped.
chapter-stop-three = Stop a three
task-stop-three = The other side has an open three. Stop it before it grows.
chapter-double = Forks
task-double = Make two open threes with one stone.
chapter-corner = Corners
task-corner = Take a corner. A disc there can never be turned.
chapter-keep-corner = Guard the corners
task-keep-corner = Move so that the other side cannot take a corner next.
chapter-pass = Force a pass
task-pass = Leave the other side with no move.
chapter-win-corner = Win a corner
task-win-corner = Take a corner with your second move, whatever the reply.
chapter-biy = Take the biy
task-biy = Take the biy, the piece with the star, and win.
