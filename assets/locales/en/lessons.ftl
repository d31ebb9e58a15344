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
lesson-turn-title = Turn a disc
lesson-turn-task = You are Black. Place a disc so that a white one lies between it and another black one. The dots show where.
lesson-turn-done = It has turned black. Every move must turn at least one disc.
lesson-lines-title = Every line
lesson-lines-task = A disc turns whole rows, in every direction at once. Find the move that turns four.
lesson-lines-done = Four, on three lines. Pointing at a dot shows what it would turn.
lesson-corner-title = Corners
lesson-corner-task = { $variant ->
        [reversi-giveaway] A disc in a corner can never be turned, and here you want few discs. Play anywhere but the corner.
       *[other] A disc in a corner can never be turned. Take the corner.
    }
lesson-corner-done = { $variant ->
        [reversi-giveaway] Good. Leave the corners to your opponent.
       *[other] It is yours for good. Beware of the squares next to an empty corner: they can give it away.
    }
lesson-pass-title = Passing
lesson-pass-task = A player who cannot turn anything has to pass. Make a move, and look at White.
lesson-pass-done = White has no move, so you would move again. In a game the pass is made by itself.
lesson-discs-title = Win
lesson-discs-task = The game ends when neither side can move. Fill the last square.
lesson-discs-done = { $variant ->
        [reversi-giveaway] 4 discs to 32: whoever has fewer wins.
       *[other] 23 discs to 13: whoever has more wins.
    }
lesson-shatra-step-title = The shatra
lesson-shatra-step-task = You are White. The small piece is a shatra. It steps straight towards the other fortress: from its first row, one square or two. Move it.
lesson-shatra-step-done = Like a pawn, it never steps back.
lesson-ditch-title = The ditch
lesson-ditch-task = At the ditch a shatra may also step diagonally forward, and past it sideways too. Yours is across: move it.
lesson-ditch-done = The ditch stops nothing. It only gives the shatra more ways to go.
lesson-sliders-title = The sliders
lesson-sliders-task = The tura slides like a rook, the yalkyn with its lightning like a bishop, and the crowned batyr like a queen. Move one of them.
lesson-sliders-done = The fifth piece, with the star, is the biy. It steps like a king.
lesson-leap-title = Jump
lesson-leap-task = Pieces capture as in draughts: over the enemy, to the empty square behind. If you can capture, you must.
lesson-leap-done = A shatra or the biy jumps in any of the eight directions, backwards too.
lesson-leap-on-title = Jump on
lesson-leap-on-task = If you can jump again after landing, you go on in the same move. Jump twice.
lesson-leap-on-done = Among several captures you may choose freely, long or short.
lesson-from-afar-title = From afar
lesson-from-afar-task = A slider captures along its own lines, from any distance. Take the shatra with your tura.
lesson-from-afar-done = It may land on any empty square behind.
lesson-nearest-title = Where to land
lesson-nearest-task = If a slider could jump on, it must land on the nearest square that lets it. Jump twice with your tura.
lesson-nearest-done = One square farther it could have jumped too, but the nearest comes first.
lesson-drop-title = Drop
lesson-drop-task = The lock shows that your home is closed. Its pieces cannot walk, but any can be dropped on your half. Drop one from the fortress.
lesson-drop-done = A drop is your whole move. Triangles mark drops, and dots mark steps.
lesson-open-home-title = Open your home
lesson-open-home-task = Your home opens when the last of your pieces has left it. Drop that one.
lesson-open-home-done = Now your biy and sliders may go back in, and be dropped from there again.
lesson-due-title = A piece is due
lesson-due-task = This yalkyn has just captured inside your closed home. It is due: you must drop it before any other quiet move.
lesson-due-done = Only a capture would have come first.
lesson-decline-title = The biy may decline
lesson-decline-task = If only your biy can capture, it may step away instead. Here the jump would get it taken. Step away.
lesson-decline-done = The biy may also stop after any jump. A shatra on the other side’s gate has the same rights.
lesson-en-passant-title = En passant
lesson-en-passant-task = The black shatra has just come from 14 to 28 in a double step. Take it: jump diagonally over 21, which it passed.
lesson-en-passant-done = That is only possible at once.
lesson-promote-title = Promotion
lesson-promote-task = On the far row of the other fortress, a shatra becomes a slider that you have lost. Step there, and choose.
lesson-promote-done = If you have lost none, the shatra waits there until you do.
lesson-biy-title = Take the biy
lesson-biy-task = You win by taking the other side’s biy, or by leaving them no move. Take it.
lesson-biy-done = Nobody says check, so watch your own. Enjoy your game.
