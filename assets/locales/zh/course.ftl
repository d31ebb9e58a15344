## The courses

course = 课程
do-course = 小练习
course-about = 共{ $count }章小练习
learn-about = 在棋盘上一步一步学规则。
task-of = 第{ $number }题，共{ $count }题
chapter-capture = 吃子
task-capture = 跳过一枚棋子，把它吃掉。
chapter-most = 越多越好
task-most = { $game ->
        [reversi] 翻转尽可能多的棋子。
       *[other] 一步吃掉尽可能多的棋子。
    }
chapter-safe = 脱离危险
task-safe = { $game ->
        [kalah] 你的石子快被吃了。走一步，让对方一颗也吃不到。
       *[other] 对方正在进攻。走一步，让对方什么也吃不到。
    }
chapter-fork = 捉双
task-fork = 同时攻击两枚棋子，再吃掉其中一枚。
chapter-shot = 打击
task-shot = 先送一枚棋子，再吃回更多。
chapter-crown = 升王
task-crown = 走到对方底线，还不能让对方吃到子。
chapter-again = 连走
task-again = 让最后一颗石子落进你的仓库，就能再走一次。
chapter-seize = 吃子
task-seize = 让最后一颗落进自己的空坑，吃掉对面的石子。
chapter-chain = 连走再连走
task-chain = 接连得到两次连走的机会。先后顺序很重要。
chapter-combination = 先连走，再吃子
task-combination = 先得到连走的机会，再用它吃子。
chapter-five = 连五
task-five = 把五枚棋子连成一线。
chapter-block = 挡冲四
task-block = 对方再下一子就连五了，快挡住。
chapter-open-four = 活四
task-open-four = 连成四子，两头都空着。这样对方就挡不住了。
chapter-stop-three = 挡活三
task-stop-three = 对方有活三。趁它还没变成活四，快挡住。
chapter-double = 双活三
task-double = 下一子，同时做成两个活三。
chapter-corner = 占角
task-corner = 占一个角。角上的棋子永远不会被翻转。
chapter-keep-corner = 守住角
task-keep-corner = 走一步，让对方下一步占不到角。
chapter-pass = 逼对方停一手
task-pass = 让对方无棋可走。
chapter-win-corner = 夺角
task-win-corner = 不管对方怎么应，你都要在第二步占到角。
chapter-biy = 吃帅
task-biy = 带星星的棋子是帅，吃掉它就赢了。
