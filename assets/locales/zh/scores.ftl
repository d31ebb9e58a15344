## Scores

scores = 战绩
scores-computer = 人机对战
scores-people = 双人对战
scores-empty = 还没有对局。下完一局，就会记在这里。
scores-unreadable = 战绩文件中有{ $count }行无法读取，没有计入。
wins = 胜
draws = 和
losses = 负
streak = 连胜{ $now }局，最多{ $best }局
fastest-win = 最快获胜{ $time }
assisted-games = { $count }局用了帮助
