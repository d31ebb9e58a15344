## Tournaments

tournaments = 比赛
tournament = 比赛
tournament-number = 比赛{ $number }
about-tournaments = 办一场家庭杯或棋社赛，真人和电脑共3到64位棋手。在真棋盘上下的棋也能算。
do-new-tournament = 新建比赛
ask-delete-tournament = 要删除这场比赛吗？
ask-delete-tournament-text = 成绩表会永久删除，对局仍留在你的棋谱里。
not-begun = 未开始
tournament-over = 已结束
round-of = 第{ $number }轮，共{ $length }轮
round-number = 第{ $number }轮
round-short = R{ $number }
system-round-robin = 单循环赛
system-double-round-robin = 双循环赛
system-swiss = 瑞士制
system-knockout = 淘汰赛
system-winner-stays-on = 擂台赛
which-game = 下哪种棋？
next-rounds-game = 下一轮的棋种
players = 棋手
do-choose-players = 选择棋手
do-add-name = 添加名字
new-player = 新棋手
player-entered = { $name }已报名。
no-players-yet = 从家庭成员和电脑中挑选，也可以输入名字添加任何人。
ask-withdraw = 要退赛吗？
ask-withdraw-text = { $name }已得的积分会保留，已排定的对局判负，以后还可以回来。
do-withdraw = 退赛
obstacle-too-few = 比赛至少需要3位棋手。
obstacle-too-many = 比赛最多只能有64位棋手。
obstacle-other-game = 有一位电脑棋手不会下其中的某种棋。
obstacle-bracket-full = 对阵表里没有空位了。
up-next = 下一局：{ $game }
now-playing = 正在进行：{ $game }
do-enter-result = 结果…
round-is-over = 第{ $number }轮结束
do-next-round = 下一轮
has-a-bye = { $name }轮空，得1分
is-free = { $name }这一轮休息
bye = 轮空
do-show-table = 查看成绩表
do-show-podium = 查看领奖台
do-turn-page = 成绩表翻页
do-stop = 结束
do-go-on = 继续
ask-stop = 要结束比赛吗？
ask-stop-text = 成绩表会保持现在的样子，以后还可以接着比。
do-first-wins = 先手胜
do-second-wins = 后手胜
do-play-anew = 清除结果
ask-correct = 要修改对阵表吗？
do-correct = 修改
game-broken-off = 有一局电脑之间的对局中断了。请观看这一局，或直接输入结果。
points-short = 积分
points-won = 积分：{ $points }
and-more = 还有{ $count }个
buchholz = 对手分
buchholz-short = BH
sonneborn-berger = 索伯分
sonneborn-berger-short = SB
direct-encounter = 直胜
direct-encounter-short = DE
export-all-games = 全部对局
export-table = 成绩表（CSV）
export-tournament = 导出成绩表，或把全部对局存成一个文件。目前共{ $count }局。
player-count = { $count }位棋手
round-count = { $count ->
        [0] 轮数按需要定
       *[other] { $count }轮
    }
tournament-won = { $count ->
        [1] { $name }赢得比赛冠军
       *[other] { $count }位棋手并列第一
    }
obstacle-over = 比赛已经结束。
ask-correct-text = 后面的对局取决于这一局。修改后会有{ $count }局作废。
