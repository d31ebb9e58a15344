## How to play

lesson-step = Step { $number } of { $count }
refusal-try-again = Not quite. Try the marked move.
lesson-sow-title = Sow
lesson-sow-task = Your pits have the light numbers. Choose one: its stones are dropped one by one, anticlockwise.
lesson-sow-done = That is sowing. Stones that fall into your kalah, the long pit at the end of your row, are yours for good.
lesson-extra-turn-title = Go again
lesson-extra-turn-task = If your last stone falls into your kalah, you move again. Which pit has just enough stones?
lesson-extra-turn-done = An extra turn! Good players chain several of them.
lesson-capture-title = Capture
lesson-capture-task = Land your last stone in an empty pit of your own, and you take it with all the stones opposite. Win those six.
lesson-capture-done = Seven stones at once. { $variant ->
        [kalah-empty-capture] With no stones opposite, you would still take your own last stone.
       *[other] Watch out: your opponent can do the same.
    }
lesson-count-title = Win
lesson-count-task = The game ends when one row is empty. Each player then adds the stones left in their row. Sow your last pit.
lesson-count-done = 37 stones to 35: whoever has more wins.
lesson-majority-title = Win
lesson-majority-task = Whoever has more than half of the 72 stones wins. You have 36. Get one more.
lesson-majority-done = 37 wins. You also win if your opponent has nothing left to sow.
lesson-step-title = Move
lesson-step-task = You are { $colour ->
        [black] Black
       *[white] White
    }. A man moves one square { $variant ->
        [turkish] forward or sideways
       *[other] diagonally forward
    }. Choose a man, then a dot.
lesson-step-done = { $aim ->
        [lose] Good. This is giveaway: you win by losing all your pieces, or having no move.
       *[take] Good. You win by taking all the other side’s pieces, or leaving them no move.
    }
lesson-jump-title = Jump
lesson-jump-task = Take a piece by jumping over it to the empty square behind. If you can capture, you must.
lesson-jump-done = { $variant ->
        [bashni] The prisoner goes under your man, and the tower moves as one.
       *[other] Taken.
    } { $men ->
        [backwards] A man can also capture backwards.
       *[forwards] { $variant ->
            [italian] A man never captures backwards, and cannot take a king.
           *[other] A man never captures backwards.
        }
    }
lesson-jump-twice-title = Jump twice
lesson-jump-twice-task = If you can jump again after landing, you go on in the same move. Take both men.
lesson-jump-twice-done = Two in one move. Choosing the last square is enough.
lesson-most-title = Take the most
lesson-most-task = When there are several captures, you must choose the one that takes the most pieces. Find it.
lesson-most-done = Two rather than one. The shorter capture was not allowed.
lesson-own-title = Your own too
lesson-own-task = In this game you must jump your own pieces as well. Take your own man.
lesson-own-done = It is gone for good, so keep your men apart.
lesson-either-title = Either colour
lesson-either-task = In this game you may move the other side’s pieces too. Move a black man.
lesson-either-done = Each colour keeps its direction, and takes only the other colour.
lesson-crown-title = Crown
lesson-crown-task = A man that reaches the far row becomes a king. Crown one.
lesson-crown-done = A king! { $kings ->
        [step] It moves one square diagonally, forwards or backwards.
       *[fly] { $variant ->
            [turkish] It moves any distance forwards, backwards or sideways.
           *[other] It moves any distance along a diagonal, forwards or backwards.
        }
    }
lesson-king-back-title = Turn back
lesson-king-back-task = A king jumps as a man does, but backwards too. Take the man behind it.
lesson-king-back-done = { lesson-king-done }
lesson-king-task = A king captures from afar, and may land on any empty square behind. Take the man in its line.
lesson-king-title = Fly
lesson-king-done = That is all you need. Enjoy your game.
lesson-five-title = Make five
lesson-five-task = You are Black. Five stones in a row win: across, down or diagonally. Complete your row.
lesson-five-done = Five in a row. That is the whole aim of the game.
lesson-exact-title = Exactly five
lesson-exact-task = { $variant ->
        [renju] Black may not make a row of six: a cross marks that point. Make exactly five.
       *[other] A row of six does not win. One of your rows can become exactly five: complete it.
    }
lesson-exact-done = { $variant ->
        [renju] Nor may Black make two fours or two open threes at once. White may do all of these.
       *[other] Exactly five. That holds for both players.
    }
lesson-block-title = Block a three
lesson-block-task = White has three in a row with both ends open. One more, and it cannot be stopped. Block it at one end.
lesson-block-done = Blocked. Always answer an open three, unless you can make a four.
lesson-open-four-title = An open four
lesson-open-four-task = Now you have the open three. Make it four in a row, with both ends free.
lesson-open-four-done = White can block only one end, so you win. Two threats at once win games.
