## The arcade run

run = 街机闯关
run-rules = { $variant }，{ $clock }，不能悔棋。输一局少一条命。和棋不扣命也不得分，这一级要重下。
run-won = 又过一关！
run-drawn = 没有丢命，再试一次
run-lost = 少了一条命
run-last = { $verdict ->
        [won] 你战胜了{ $name }
        [lost] 输给{ $name }，少一条命
       *[drawn] 和棋：不得分
    }
run-over = 闯关结束
run-complete = 冠军！
run-bonus = 剩余生命奖励 +{ $points }
run-place = { $place ->
        [0] 这次没能登上高分榜。
        [1] 新纪录！
       *[other] 高分榜第{ $place }名！
    }
high-scores = 高分榜
points = 得分
points-win = 获胜
points-speed = 速度：{ $time }
points-a-second = 比{ $time }每快一秒
points-captures = { $kind ->
        [stones] 吃掉的石子
        [gifts] 送掉的棋子
        [fours] 做成的四
        [discs] 翻转的棋子
       *[pieces] 吃掉的棋子
    }：{ $count }
points-a-capture = { $kind ->
        [stones] 每吃一颗石子
        [gifts] 每送一枚棋子
        [fours] 每做成一个四
        [discs] 每翻一枚棋子
       *[pieces] 每吃一枚棋子
    }
points-times-level = 合计再乘以级别
points-a-life = 通关时每剩一条命
points-total = 本局得分
do-start-run = 开始闯关
do-new-run = 重新闯关
do-sign = 留下你的名字
do-retire = 结束闯关
do-previous-cabinet = 上一台街机
do-next-cabinet = 下一台街机
ask-retire = 结束闯关吗？
ask-retire-text = 目前的得分仍然有效，还有机会登上高分榜。
