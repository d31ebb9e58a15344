## The coach

coach = 教练
do-hint = 提示
hint-coming = 正在找好棋……
refusal-no-hint-now = 轮到你走时才有提示
do-review = 复盘
do-next-mark = 下一处失误
do-previous-mark = 上一处失误
do-try-again = 再试一次
do-better-line = 更好的变化
do-punishment = 看看后果
do-analyse = 分析
do-save = 保存
do-save-position = 保存局面
winning-chances = 胜率
accuracy = 准确度
review-coming = 复盘还没进行到这一步。
mark-inaccuracy = 失准
mark-mistake = 错着
mark-blunder = 败着
marks-inaccuracy = 失准
marks-mistake = 错着
marks-blunder = 败着
mark-forced = 唯一着法
mark-forced-text = 没有别的棋可走。
mark-best = 最佳着法
mark-best-text = 教练没有找到更好的着法。
mark-good = 没有大碍
mark-good-text = 教练更喜欢{ $best }，不过差别不大。
mark-unclear = 难说
mark-unclear-text = 教练倾向于{ $best }，但没有把握。
mark-opening = 开局
mark-opening-text = 这几步是为了让双方均势，不作评价。
new-puzzles = 教练从这一局里找出了{ $count }道新棋题。
why-drift = { $side }的胜率从{ $from }%降到了{ $to }%。
why-missed-win = { $count ->
        [0] 本来有必胜的走法。
        [1] 本来一步就能赢。
       *[other] 本来{ $count }步之内必胜。
    }
why-allowed-win = { $count ->
        [0] 这样对方就必胜了。
        [1] 这样对方一步就能赢。
       *[other] 这样对方{ $count }步之内必胜。
    }
why-missed-attack = 本来有一路能赢的变化。
why-allowed-attack = 这样对方就有了一路能赢的变化。
why-missed-five = 本来可以连五。
why-allowed-five = 这步没有挡住对方的冲四。
why-missed-open-four = 本来可以做成活四。
why-allowed-open-four = 这步没有挡住对方的活三。
why-missed-open-three = 本来可以做成活三。
why-allowed-open-three = 这样{ $side }就能做成活三。
why-missed-capture = 本来可以吃掉{ $count }颗石子。
why-allowed-capture = 这样对方就能吃掉{ $count }颗石子。
why-missed-extra-turns = 本来可以连走{ $count }次。
why-allowed-extra-turns = 这样对方就能连走{ $count }次。
why-missed-haul = 本来两个回合能得{ $count }颗石子，对方只得{ $against }颗。
why-allowed-haul = 两个回合里，对方能得{ $count }颗石子，己方只得{ $against }颗。
why-missed-prize = { $pieces ->
        [men] 本来可以白吃{ $count }个兵。
       *[pieces] 本来可以白吃{ $count }枚棋子。
    }
why-allowed-prize = { $pieces ->
        [men] 这样{ $side }能白吃{ $count }个兵。
       *[pieces] 这样{ $side }能白吃{ $count }枚棋子。
    }
why-missed-shot = { $pieces ->
        [men] 本来有战术打击，能用{ $against }个兵换{ $count }个。
       *[pieces] 本来有战术打击，能用{ $against }枚棋子换{ $count }枚。
    }
why-allowed-shot = { $pieces ->
        [men] { $side }能用{ $against }个兵换{ $count }个。
       *[pieces] { $side }能用{ $against }枚棋子换{ $count }枚。
    }
why-missed-gain = 走更好的变化，最后能多得{ $count }枚棋子。
why-allowed-gain = 这样最后会亏{ $count }枚棋子。
why-missed-king = 本来有办法突破升王。
why-allowed-king = 这样{ $side }就能突破升王。
puzzle = 棋题
grade-easy = 简单
grade-medium = 中等
grade-hard = 困难
shelf-easy = 简单
shelf-medium = 中等
shelf-hard = 困难
solved-of = 已解出{ $solved }题，共{ $count }题
daily = 每日一题
daily-solved = ✓ 解出来了，明天还有新题。
own-puzzles = 来自你的对局
own-none = 你错过的胜机和战术打击会收在这里。
own-searching = 正在翻看你的对局……
comes-back = 这道题以后还会出现。
task-win = { $count ->
        [1] 一步取胜。
       *[other] 找出{ $count }步取胜的走法。
    }
task-pieces = 找出制胜的战术打击，净赚{ $count }枚棋子。
task-stones = 找出制胜的走法，这一回合能得{ $count }颗石子。
task-retry = 找一步比{ $played }更好的棋。
remark-go-on = ✓ 对了，继续。
remark-wins-too = ✓ 这样也能赢，继续。
remark-solved = ✓ 成功！
remark-solved-otherwise = ✓ 成功，这样也能赢！
remark-solution = 这就是答案。
remark-found = ✓ 对，这就是最佳着法！
remark-as-good = ✓ 对，这是一步好棋！
remark-better = 好一些了，不过还有更好的。
remark-no-better = 这步也没好多少，换一步试试。
do-solution = 答案
do-next-puzzle = 下一题
rush = 冲刺
rush-about = 限时三分钟。最高分：{ $count }
rush-best = 最高分：{ $count }
rush-record = 刷新最高分！
rush-solved = 解出{ $count }题
rush-paused = 棋盘隐藏时，计时暂停。
analysis = 分析
better-line = 更好的变化
punishment = 后果
analysis-about = 双方都由你走
side-wins = { $side }胜
do-best-move = 最佳着法
do-show-arrow = 显示最佳着法
do-hide-arrow = 隐藏最佳着法
do-edit = 摆棋
do-copy-position = 复制局面
copied-position = 局面已复制到剪贴板。
editor = 摆棋
editor-about = 自己摆一个局面
editor-help = { $game ->
        [kalah] 选一个坑或仓库，放入或取出石子。
        [gobang] 选一个点放上棋子，再选一次就拿走。
        [reversi] 选一格放上棋子，再选一次就拿走。
        [shatra] 把棋子摆到格子上。用锁可以关上大本营，或把营中的棋子标为待空降。
       *[draughts] 选一格放上棋子，再选一次就拿走。
    }
do-choose-tool = 要摆什么
do-previous-tool = 上一种棋子
do-next-tool = 下一种棋子
do-remove = 拿走
do-turn = 轮到谁走
do-size = 棋盘大小
do-clear = 清空
do-reset = 初始局面
do-copy-short = 复制
do-paste-short = 粘贴
impossible-empty = 棋盘是空的。
impossible-no-pieces = { $side }没有棋子。
impossible-too-many = { $side }最多只能有{ $most }枚棋子。
impossible-counts = 黑方有{ $black }子，白方有{ $white }子。子数相同时该黑方走，黑方多一子时该白方走。
impossible-unreachable = 不出现连五或禁手，就下不出这个局面。
impossible-over = 对局已经结束。{ $reason }。
impossible-uncrowned = { $square }格上的兵应该已经升王了。
impossible-two-pieces = { $square }格上有两枚棋子。
impossible-range = 有个数量是{ $found }，但只能在{ $least }到{ $most }之间。
impossible-text = 这不是{ $variant }的局面。正确的写法像这样：{ $example }
impossible-square = 棋子要放在深色格上。
positions = 局面
positions-about = 已保存{ $count }个
saved-positions = 保存的局面
saved-position = 保存的局面
positions-empty = 摆棋、分析或回看棋谱时保存的局面，都会收在这里。
position-number = 局面{ $number }
position-name = 名称
note = 笔记
your-evaluation = 你的评估
evaluation-help = 例如0.5或-1。大于零表示{ $side }占优。
not-a-number = 评估要写成数字，例如0.5或-1。
do-enter = 输入…
ask-delete = 要删除这个局面吗？
ask-delete-text = 它的名称、笔记和评估也会一起删除。
why-allowed-win-to-loss = 如果双方都不出错，这步会输{ $count }子，而最佳着法能赢{ $against }子。
why-allowed-win-to-draw = 如果双方都不出错，这步只能和棋，而最佳着法能赢{ $against }子。
why-allowed-draw-to-loss = 如果双方都不出错，这步会输{ $count }子，而最佳着法能和棋。
why-missed-corner = 本来可以占到{ $count }个角。
why-allowed-corner = 这样{ $side }就能占到{ $count }个角。
why-missed-given-corner = 走更好的变化，对方就不得不占角。
why-allowed-given-corner = 这样一来，不得不占角的就是自己了。
why-allowed-x-square = 这枚棋子下在空角斜对着的星位，容易把角送给对方。
why-allowed-c-square = 这枚棋子下在边上紧挨空角的C位。
why-allowed-mobility = 这样{ $side }有{ $count }种着法可选，而走最佳着法后只有{ $against }种。
why-missed-biy = 本来可以吃掉对方的帅。
why-allowed-biy = 这样帅就会被吃掉。
why-missed-sliders = { $count ->
        [1] 本来可以赢得一个车、象或后。
       *[other] 走更好的变化，能吃{ $count }个大子，自己丢{ $against }个。
    }
why-allowed-sliders = { $count ->
        [1] 这样最后会丢一个车、象或后。
       *[other] 最后{ $side }能吃{ $count }个大子，丢{ $against }个。
    }
why-missed-promotion = 本来有办法让兵升变。
why-allowed-promotion = 这样{ $side }的兵就能升变。
impossible-too-many-of-a-kind = 有一方的某种棋子比开局时还多。
impossible-no-biy = 双方都要有帅。
impossible-closed-and-empty = 大本营里没有己方棋子，就不能关着。
impossible-shatra-at-home = 兵不能待在自己已打开的大本营里。
impossible-due = 只有在自己关着的大本营里的棋子才能待空降，帅除外。
impossible-unpromoted = 到了底线的兵应该已经升变了。
impossible-skipped = 没有兵刚刚经过那个过路格。
hint-shown = 提示：{ $hint }。{ $why }
hint-forced = 只有这一步可走。
hint-keeps = 这样走胜率最高，约为{ $chance }%。
hint-best-try = 局面很困难，这一步最值得一试。
hint-win = { $count ->
        [0] 这样走必胜。
        [1] 走这步就赢了。
       *[other] 这样走，{ $count }步就能赢。
    }
hint-attack = 从这步起，能一路走向胜利。
hint-five = 这步能连五。
hint-open-four = 这步能做成两头都空着的活四。
hint-open-three = 这步能做成活三。
hint-capture = 这一回合能吃掉{ $count }颗石子。
hint-extra-turns = 这样能连走{ $count }次。
hint-haul = 两个回合能得{ $count }颗石子，对方得{ $against }颗。
hint-prize = 这样能白吃{ $count }枚棋子。
hint-shot = 这样能用{ $against }枚棋子换{ $count }枚。
hint-king = 这步能打开升王的路。
hint-corner = 这样能占到角。
hint-given-corner = 这样对方就不得不占角。
hint-biy = 这步能吃掉帅。
hint-sliders = 这样能赢得一个车、象或后。
hint-promotion = 这步能打开兵升变的路。
hint-parries-piece = 这步能保住要被吃的棋子。
hint-parries-biy = 这步能保住你的帅。
hint-parries-stones = 这步能保住要被吃的石子。
hint-parries-four = 这步能挡住冲四。
hint-parries-open-three = 这步能挡住活三。
hint-parries-corner = 这步能守住角。
your-best-move = 你最好的一步
best-move-near = 在你的着法里，这一步最接近教练的选择。
do-turning-point = 转折点
turning-point = 这里是全局的转折点。{ $why }
remark-wrong = 这样不行，再试一次。
remark-refuted = 不是这步。看看会发生什么，再试一次。
grade-starter = 一步题
shelf-starter = 一步题
count-of = { $done }/{ $count }
own-none-short = 你错过的胜机
daily-streak = { $count ->
        [0] 解出这题，开始连续打卡
       *[other] 连续{ $count }天
    }
do-other-game = 换一种棋
