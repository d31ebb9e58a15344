## How to play

lesson-step = 第{ $number }步，共{ $count }步
refusal-try-again = 差一点。试试标出的那一步。
lesson-sow-title = 播撒
lesson-sow-task = 数字颜色浅的坑是你的。选一个，里面的石子就会按逆时针方向，一坑一颗撒下去。
lesson-sow-done = 这就是播撒。你这一排尽头的长坑是你的仓库，落进去的石子就永远归你了。
lesson-extra-turn-title = 连走
lesson-extra-turn-task = 最后一颗石子落进你的仓库，你就能再走一次。哪个坑里的石子不多不少正好够？
lesson-extra-turn-done = 可以连走了！高手能一口气连走好几次。
lesson-capture-title = 吃子
lesson-capture-task = 最后一颗石子落进自己的空坑，就能把它和对面的石子一起收走。把那六颗吃掉吧。
lesson-capture-done = 一下就得了七颗。{ $variant ->
        [kalah-empty-capture] 就算对面没有石子，你也能收走自己的最后一颗。
       *[other] 小心，对方也会这一招。
    }
lesson-count-title = 获胜
lesson-count-task = 有一排坑全空了，对局就结束。双方再加上自己那一排剩下的石子。播撒你的最后一坑吧。
lesson-count-done = 37比35：谁的石子多，谁就赢。
lesson-majority-title = 获胜
lesson-majority-task = 一共72颗石子，谁得到一半以上谁就赢。你有36颗了，再得一颗吧。
lesson-majority-done = 37颗，赢了！对方没有石子可撒时，也算你赢。
lesson-step-title = 走棋
lesson-step-task = 你是{ $colour ->
        [black] 黑方
       *[white] 白方
    }。兵每次{ $variant ->
        [turkish] 向前或向左右
       *[other] 向斜前方
    }走一格。先选一个兵，再选一个圆点。
lesson-step-done = { $aim ->
        [lose] 很好。这是送子棋：把自己的棋子送光，或者无棋可走，你就赢了。
       *[take] 很好。吃光对方的棋子，或者让对方无棋可走，你就赢了。
    }
lesson-jump-title = 跳吃
lesson-jump-task = 跳过一枚棋子，落到它后面的空格，就能吃掉它。能吃的时候必须吃。
lesson-jump-done = { $variant ->
        [bashni] 俘虏叠到你的兵下面，整座塔一起走。
       *[other] 吃掉了。
    }{ $men ->
        [backwards] 兵也可以向后吃子。
       *[forwards] { $variant ->
            [italian] 兵不能向后吃子，也不能吃王。
           *[other] 兵不能向后吃子。
        }
    }
lesson-jump-twice-title = 连吃
lesson-jump-twice-task = 落下后如果还能跳，就在这一步里接着跳。把两个兵都吃掉吧。
lesson-jump-twice-done = 一步吃了两个。直接选最后落下的那一格就行。
lesson-most-title = 有多吃多
lesson-most-task = 有几种吃法时，必须选吃子最多的那一种。找找看。
lesson-most-done = 能吃两个，就不能只吃一个。这就是有多吃多。
lesson-own-title = 自己的也吃
lesson-own-task = 在这种玩法里，自己的棋子也必须跳吃。吃掉你自己的兵吧。
lesson-own-done = 它回不来了，所以别让你的兵挨在一起。
lesson-either-title = 黑白都能走
lesson-either-task = 在这种玩法里，你也可以走对方的棋子。走一个黑兵吧。
lesson-either-done = 黑白棋子的前进方向不变，也只能吃另一种颜色的棋子。
lesson-crown-title = 升王
lesson-crown-task = 兵走到对方底线就变成王。让一个兵升王吧。
lesson-crown-done = 升王了！{ $kings ->
        [step] 王每次斜走一格，前进后退都可以。
       *[fly] { $variant ->
            [turkish] 王可以向前后左右走，格数不限。
           *[other] 王可以沿斜线前进或后退，格数不限。
        }
    }
lesson-king-back-title = 回头吃
lesson-king-back-task = 王像兵一样跳吃，还能向后跳。吃掉它身后的兵吧。
lesson-king-back-done = { lesson-king-done }
lesson-king-task = 王能从远处吃子，落在那枚棋子后面的任何空格上。吃掉和它同一条线上的兵吧。
lesson-king-title = 飞王
lesson-king-done = 你都学会了，开心地下一局吧。
lesson-five-title = 连五
lesson-five-task = 你是黑方。横着、竖着或斜着把五枚棋子连成一线就赢。把你的那条线连起来吧。
lesson-five-done = 连五了！下五子棋，为的就是这个。
lesson-exact-title = 正好五子
lesson-exact-task = { $variant ->
        [renju] 黑方不能连成六子，这叫长连禁手，那个点上画着叉。请正好连成五子。
       *[other] 连成六子叫长连，不算赢。你有一条线能正好连成五子，把它连起来吧。
    }
lesson-exact-done = { $variant ->
        [renju] 黑方也不能一步同时做成两个四或两个活三。白方没有禁手。
       *[other] 正好五子。双方都要遵守这条规则。
    }
lesson-block-title = 挡活三
lesson-block-task = 白方连了三子，两头都空着，这叫活三。再多一子就挡不住了，快挡住一头。
lesson-block-done = 挡住了。见到活三一定要挡，除非你能冲四。
lesson-open-four-title = 活四
lesson-open-four-task = 现在你有活三了。把它连成四子，让两头都空着。
lesson-open-four-done = 白方只能挡一头，所以你赢定了。同时造出两个威胁，就能赢棋。
lesson-turn-title = 翻子
lesson-turn-task = 你是黑方。下一枚黑子，和另一枚黑子一起把白子夹在中间。圆点就是可以下的地方。
lesson-turn-done = 它翻成黑子了。每一步都至少要翻转一枚棋子。
lesson-lines-title = 四面八方
lesson-lines-task = 下一子，各个方向上被夹住的棋子会一起翻转。找出能翻四子的那一步。
lesson-lines-done = 三条线，一共四子。指着圆点，就能看到它会翻转哪些棋子。
lesson-corner-title = 角
lesson-corner-task = { $variant ->
        [reversi-giveaway] 角上的棋子永远不会被翻转，而这里子越少越好。下哪里都行，就是别占角。
       *[other] 角上的棋子永远不会被翻转。把角占住吧。
    }
lesson-corner-done = { $variant ->
        [reversi-giveaway] 很好。把角留给对方吧。
       *[other] 这个角永远是你的了。小心空角旁边的格子，下在那里可能会把角送给对方。
    }
lesson-pass-title = 停一手
lesson-pass-task = 一枚棋子也翻不了，就只能停一手。走一步，再看看白方。
lesson-pass-done = 白方无棋可走，所以又轮到你。对局时会自动停一手。
lesson-discs-title = 获胜
lesson-discs-task = 双方都无棋可走时，对局就结束。把最后一格填上吧。
lesson-discs-done = { $variant ->
        [reversi-giveaway] 4比32：谁的棋子少，谁就赢。
       *[other] 23比13：谁的棋子多，谁就赢。
    }
lesson-shatra-step-title = 兵
lesson-shatra-step-task = 你是白方。小个的棋子是兵，也叫沙特拉。它朝对方的城堡直走，从起始的那一排可以走一格或两格。走走看。
lesson-shatra-step-done = 和象棋的兵一样，它从不后退。
lesson-ditch-title = 壕沟
lesson-ditch-task = 到了壕沟边，兵还可以向斜前方走；过了壕沟，还可以横着走。你的兵已经过沟了，走走看。
lesson-ditch-done = 壕沟挡不住任何棋子，只会让兵多几种走法。
lesson-sliders-title = 大子
lesson-sliders-task = 大子能走很远：车走直线，带闪电的象走斜线，戴王冠的后直线斜线都能走。选一个走走看。
lesson-sliders-done = 第五种棋子带着星星，是帅。它能朝任何方向走一格。
lesson-leap-title = 跳吃
lesson-leap-task = 吃子和国际跳棋一样：跳过对方的棋子，落到它后面的空格。能吃的时候必须吃。
lesson-leap-done = 兵和帅可以朝八个方向跳吃，向后也行。
lesson-leap-on-title = 连吃
lesson-leap-on-task = 落下后如果还能跳，就在这一步里接着跳。连跳两次吧。
lesson-leap-on-done = 有几种吃法时可以随意选，吃多吃少都行。
lesson-from-afar-title = 远处吃子
lesson-from-afar-task = 大子沿着自己能走的线吃子，多远都可以。用你的车吃掉那个兵吧。
lesson-from-afar-done = 它可以落在后面的任何空格上。
lesson-nearest-title = 落在哪里
lesson-nearest-task = 大子如果还能接着跳，就必须落在能接着跳的最近一格。用你的车连跳两次吧。
lesson-nearest-done = 再远一格也能接着跳，但必须选最近的那一格。
lesson-drop-title = 空降
lesson-drop-task = 这把锁表示你的大本营关着。里面的棋子不能走动，但都能空降到己方半场。从城堡里空降一枚吧。
lesson-drop-done = 空降一次就算一步。三角形标出能空降的格子，圆点标出能走到的格子。
lesson-open-home-title = 打开大本营
lesson-open-home-task = 你的最后一枚棋子离开后，大本营就打开了。把它空降出去吧。
lesson-open-home-done = 现在你的帅和大子可以回到营里，再从那里空降。
lesson-due-title = 待空降
lesson-due-task = 这个象刚吃完子，停在你关着的大本营里，成了待空降的棋子。不吃子时，你必须先空降它。
lesson-due-done = 只有吃子比它更优先。
lesson-decline-title = 帅可以不吃
lesson-decline-task = 如果只有帅能吃子，它可以不吃而走开。在这里，它跳过去就会被吃掉。走开吧。
lesson-decline-done = 帅还可以在任何一跳之后停下。站在对方城门上的兵也有同样的权利。
lesson-en-passant-title = 吃过路兵
lesson-en-passant-task = 黑兵刚从14一下走两格到了28。斜着跳过它经过的21，把它吃掉吧。
lesson-en-passant-done = 过路兵只能马上吃。
lesson-promote-title = 升变
lesson-promote-task = 兵走到对方城堡的底线，就能变成一个你丢掉的大子。走过去，选一个吧。
lesson-promote-done = 如果大子一个都没丢，兵就在那里等着。
lesson-biy-title = 吃帅
lesson-biy-task = 吃掉对方的帅，或者让对方无棋可走，你就赢了。吃掉它吧。
lesson-biy-done = 没有人会喊“将军”，要看好自己的帅。开心地下一局吧。
