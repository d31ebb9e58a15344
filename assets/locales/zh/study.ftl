## The study

variation = 变化
make-a-move = 双方的棋都可以走。
do-try-a-move = 试走一步
do-other-move = 其他变化
do-leave-variation = 退出这路变化
do-comment = 评注
do-mark = 给着法加符号
do-draw = 箭头和圆圈
drawing = 画图
do-promote = 提升变化
do-delete-moves = 从这里删除
do-redo = 重做
do-tags = 对局信息
sign-good = !  好棋
sign-mistake = ?  错着
sign-brilliant = !!  妙着
sign-blunder = ??  败着
sign-interesting = !?  有趣的着法
sign-dubious = ?!  可疑的着法
sign-none = 不加符号
no-move-to-mark = 请先选一步棋。
game-stays = 实战着法会保持原样。
game-stays-main = 这已经是第一路变化。实战着法始终是主线。
main-line-already = 这就是主线。
analysis-kept = 这份分析会随时保存到你的棋谱里。
tag-date = 日期
tag-result = 结果
tag-event = 赛事
tag-site = 地点
tag-round = 轮次
tag-annotator = 评注者
tag-name = 标签名称
do-add-tag = 添加标签
not-a-date = 日期要写成2026-03-25这样。
not-a-tag-name = 标签名称要用拉丁字母写成一个词，例如Opening，且不能与棋手、日期、结果或规则的标签重名。
line-count = { $count }路变化
do-more-lines = 变化数量
analysis-depth = 深度{ $depth }
analysis-speed = { $millions }M节点/秒
explorer = 开局库
explorer-games = { $count ->
        [1] 打开这1局
       *[other] 列出{ $number }局
    }
explorer-empty = 你的棋谱里没有从这里往下走的对局。可以导入对局文件来补充。
do-explore-player = 只看这位棋手
do-explore-games = 列出对局
do-commonest-move = 最常见的着法
do-deep-review = 深度复盘
do-resume-deep-review = 继续深度复盘
reviewed-deeply = 这是深度复盘
deep-review-ready = 深度复盘完成了。
do-add-review = 写入棋谱
review-of-main-line = 复盘只针对主线。
review-added = 已为{ $count }步棋加上符号、原因和更好的变化。
