## At the board

game-of = 第{ $number }局，共{ $length }局
move-number = 第{ $number }步
moves = 着法
no-moves-yet = 还没有走棋
your-move = 轮到你了
to-move = 轮到{ $name }
must-capture = { $who ->
        [you] 你必须吃子
       *[other] { $name }必须吃子
    }
move-again = { $who ->
        [you] 连走：你再走一次
       *[other] { $name }再走一次
    }
get-ready = 准备
draw-in = { $count }步后判和
draw-offered = 你已提和。
paused = 已暂停
demo-halted = 演示已暂停
browsing = 正在回看，点棋盘即可返回
computer-thinks = 电脑的判断
opinion-wins = 胜势
opinion-loses = 败势
opinion-draw = 和棋
opinion-proven = 已算清
depth = 深度{ $depth }
classic-value = 分值
classic-rule = 规则{ $number }
classic-aim = { $aim ->
        [extra] 连走
        [capture] 吃子
        [escape] 逃脱
        [prepare] 陷阱
       *[first] 第一个坑
    }
pit = { $number }号坑
call-capture = 吃子 +{ $count }
call-extra-turn = { $count ->
        [1] 连走
       *[other] 连走 ×{ $count }
    }
call-crown = 升王
call-taken = { $count ->
        [2] 双吃！
        [3] 三连吃！
       *[other] 连吃{ $count }子！
    }

refusal-empty-pit = 这个坑是空的
refusal-not-your-pit = 这是对方的坑
refusal-point-taken = 这个点已经有子了
refusal-no-such-move = 没有这样的着法
refusal-must-capture = 有吃必吃：请走带标记的棋子
refusal-must-jump = 这枚棋子必须吃子：请选带标记的格子
refusal-must-go-on = 必须接着吃
refusal-blocked = 这枚棋子走不动
refusal-cannot-go-there = 这枚棋子不能走到那里
refusal-not-yours = 这是对方的棋子
refusal-must-take-most = 有多吃多：要选吃子最多的
refusal-must-take-with-king = 必须用王来吃
refusal-must-take-most-kings = 要选吃王最多的路线
refusal-must-take-kings-first = 要选最早吃到王的路线
refusal-man-cannot-take-king = 兵不能吃王
refusal-own-colour-first = 必须先用自己颜色的棋子吃子
refusal-overline = 黑方不能下长连禁手
refusal-double-four = 黑方不能下四四禁手
refusal-double-three = 黑方不能下三三禁手
refusal-game-over = 对局已经结束
refusal-pick-piece = 先选一枚自己的棋子
refusal-pick-route = 有几条路线都到那里：请一跳一跳地选
refusal-pick-confirm = 还没走完：再选一次就停下，也可以接着跳
refusal-pick-next = 还没走完：请接着跳
refusal-other-pad = 现在轮到对方走
refusal-nothing-to-undo = 没有棋可悔
refusal-not-in-a-run = 闯关时不能这样做

ask-new-game = 开新局吗？
ask-new-game-text = 这一局会作为未完成的对局留在棋谱里，不计成绩。
ask-resign = 认输吗？
ask-resign-text = { $who ->
        [you] 这一局会算你输。
        [run] 你会失去一条命。
       *[other] 这一局会算{ $name }输。
    }
ask-draw = 和棋？
ask-draw-text = { $name }提和。
ask-swap = 要换边吗？
ask-swap-text = 双方交换，接着下对方的棋。对抗赛的得分仍归各自所有。
ask-take-back = 要撤销结果吗？
ask-take-back-text = 对局将继续，原来的结果不再计入对抗赛和战绩。
draw-declined = 电脑不同意和棋。
copied = 棋谱已复制到剪贴板。
engine-failed = 电脑没能想出着法。棋局还在，选“继续”再试一次。
must-pass = { $name }无棋可走，停一手
you-must-pass = 你无棋可走，停一手
move-after-pass = { $who ->
        [you] 对方停一手，你接着走
       *[other] 对方停一手，{ $name }接着走
    }
call-pass = 无棋：停一手
must-drop = 有棋子待空降：请空降它
may-decline = 带标记的棋子可以吃子，也可以走开
offer-drop = 空降
offer-capture = 吃子
refusal-pick-offer = 还没走完：请选一张卡片
refusal-jump-over = 要吃一枚棋子，请选它后面的格子
refusal-square-taken = 这一格已经有子了
refusal-nothing-turned = 每步都要翻子：请选一个圆点
refusal-must-move = 有棋可走，就不能停一手
refusal-way-barred = 有棋子挡着路
refusal-shatra-steps = 到壕沟之前，兵只能直着往前走
refusal-shatra-at-ditch = 在壕沟边，兵向前直走或斜走一格
refusal-shatra-across = 兵每次走一格，不能后退
refusal-biy-steps = 帅每次走一格
refusal-tura-slides = 车只能横着或竖着走
refusal-yalkyn-slides = 象只能斜着走
refusal-batyr-slides = 后只能沿直线或斜线走
refusal-shut-in = 大本营关着：请把棋子空降到己方半场
refusal-other-half = 只能空降到挨着这个大本营的半场
refusal-due-first = 必须先空降那枚待空降的棋子
refusal-home-closed = 你的大本营关着：只有帅能走上城门
refusal-shatra-home = 兵不能跳进自己的大本营
refusal-nearest-landing = 要落在能接着跳的最近一格
refusal-jumped-already = 同一枚棋子不能跳过两次
refusal-biy-ends-move = 吃掉帅，这一步就结束了
refusal-not-only-capture = 不能不吃：还有别的棋子也能吃子
refusal-only-it-moves = 只有带标记的棋子可以不吃而走开
refusal-en-passant-first = 这个兵要按吃过路兵来吃，不能横着吃
refusal-must-promote = 兵到了底线必须升变
refusal-not-missing = 兵只能升变为已经被吃掉的大子
refusal-nothing-taken = 这步棋不吃子，要用“-”来写
refusal-is-a-capture = 这步棋是吃子，要用“x”来写
their-move-shown = { $name }走棋
their-move = { $name }正在思考
do-show-moves = 显示着法
do-hide-moves = 隐藏着法
do-guide-on = 开启向导
do-guide-off = 关闭向导
guide-is-on = 向导已开启。用了向导的对局不计等级分。
guide-is-off = 向导已关闭。
threat-piece = 小心：带标记的棋子会被吃
threat-biy = 小心：你的帅会被吃
threat-stones = 小心：带标记的石子会被吃
threat-four = 小心：对方再下一子就连五了
threat-open-three = 小心：对方有活三
threat-corner = 小心：对方可以占角
ask-losing-move = 确定吗？
ask-losing-move-text = 走了这一步，对方马上就能赢。
do-play-anyway = 就这样走
do-think-again = 再想想
refusal-pick-again = 再选一次就走这一步
refusal-not-in-a-tournament = 比赛对局中不能这样做
refusal-not-in-a-serious-game = 正式对局中不能这样做
refusal-no-take-back = 正式对局中，电脑不让悔棋
ask-undo = 可以悔棋吗？
ask-undo-text = { $name }想悔一步棋。{ $other }同意吗？
