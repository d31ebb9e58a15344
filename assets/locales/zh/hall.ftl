## The hall and the set-up

attract = 请按任意键
name = 名字
clock = 棋钟
pit-count = { $count }个坑
stone-count = { $count }颗石子
ask-quit = 退出吗？
match-games = { $count ->
        [0] 不限局数
        [1] 只下一局
       *[other] { $count }局对抗赛
    }
both-players = 每方用时
clock-same = 双方时间相同
clock-different = 双方时间不同
clock-untimed = 不计时
clock-sudden-death = 包干制
clock-increment = 加秒制
clock-delay = 延时制
clock-per-move = 每步限时
clock-base = 每局{ $time }
clock-increment-seconds = 每步加{ $seconds }秒
clock-delay-seconds = 每步延时{ $seconds }秒
clock-per-move-seconds = 每步{ $seconds }秒
clock-as-it-was = 沿用原对局的时间
text-too-long = 太长了。
setup = 对局选项
setup-short = 选项
ask-quit-text = 没下完的棋会留在它的街机上等你。
hall = 大厅
alias-kalah = 曼卡拉
alias-draughts = 西洋跳棋
alias-gobang = 五子连成一线
alias-reversi = 夹住就翻面
alias-shatra = 国际象棋遇上跳棋
do-two-players = 双人对战
do-learn-short = 学棋
against = 对手：{ $name }
puzzles = 棋题
preset-minutes = { $count }分钟
preset-extra = { $count ->
        [0] 整局包干
       *[other] 每步加{ $count }秒
    }
preset-different = 分别设定
do-custom-clock = 其他…
odds-none = 不让子
odds-given = { $name }：{ $kind ->
        [pieces] 多{ $count }枚棋子
        [corners] 先占{ $count }个角
       *[stones] 多{ $count }子
    }
with-odds = 让子
even-match = 势均力敌
even-match-is = 势均力敌：{ $name }
a-person = 真人
ladder = 天梯
stars-of = { $stars }/{ $count }颗星
star-win = 获胜
star-no-help = 不靠帮助获胜
star-second = 后手获胜
you-begin = 我先走
they-begin = 我后走
friendly-game = 友谊对局
serious-game = 正式对局：没有帮助
clock-two-periods = 两段计时
clock-first-period = 首段{ $time }
clock-period-moves = 走满{ $count }步
clock-second-period = 之后再加{ $time }
do-name-side = { $side }：名字…
do-other-clock = 其他计时…
