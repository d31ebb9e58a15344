## Players, times and dates

you = 你
player-number = 棋手{ $number }
seat-human = 真人
seat-level = { $level }级
seat-classic = { $level ->
        [0] 经典
       *[other] 经典{ $level }级
    }
seat-random = 随机
opponents = 对手
name-chick = 啾啾
character-chick = 今天早上刚出壳，什么离得近就啄什么。
name-frog = 呱呱
character-frog = 总是先跳了再看。
name-cat = 饼干
character-cat = 爱打瞌睡，可你一有疏忽，它就醒了。
name-tin = 螺丝
character-tin = 用备用零件拼成，每一步都要数出声来。
name-fox = 火苗
character-fox = 她送的礼物里，总藏着圈套。
name-octopus = 橄榄
character-octopus = 八条胳膊，每条都有一个主意。
name-owl = 博士
character-owl = 你还没想到，它就先料到了。
name-champion = 巅峰
character-champion = 冠军。从不疲倦，也从不留情。
name-book = 书虫
character-book = 照着书下棋：十一条规则，别的一概不想。
name-monitor = 像素
character-monitor = 从1987年起，就用同一个办法掂量每个点。
name-die = 好运
character-die = 什么计划也没有，却比谁都开心。
proven = { $result ->
        [win] 已算清：它必胜
        [loss] 已算清：你能赢它
       *[draw] 已算清：和棋
    }
untimed = 不计时
per-move = 每步{ $seconds }秒
seconds = { $count }秒
percent = { $number }%
no-date = 没有日期
date = { $year }年{ $month }月{ $day }日
two-periods = { $first }/{ $moves }，{ $second }
seat-guest = 外部引擎
seat-guest-short = 外部
an-engine = 引擎
