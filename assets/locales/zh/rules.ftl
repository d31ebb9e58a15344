## Rules: the paragraphs, then the page of each variant. A blank line ends a paragraph.

rule-house = 本馆规则：
rule-kalah-board = 双方各有一排坑，通常是六个，每坑六颗石子。每排的右端是自己的仓库。
rule-kalah-sowing = 走棋时，从自己的一个坑里取出全部石子，按逆时针方向，一颗一颗撒进后面的各个坑和自己的仓库，只跳过对方的仓库。最后一颗落进自己的仓库，就再走一次。
rule-kalah-capture = 如果最后一颗落进自己的空坑，而对面的坑里有石子，就把那些石子连同这一颗一起收进自己的仓库。
rule-kalah-empty-capture = 如果对面的坑也是空的，就只把这一颗收进仓库。
rule-kalah-majority = 仓库里的石子一超过总数的一半，你就赢了。轮到你走时（连走也算），如果你的坑全空了，你就输了；但如果这时你的仓库里正好有一半石子，就是和棋。留在坑里的石子一律不算。
rule-kalah-count = 只要有一方的坑全空了，对局就结束。双方各自把仓库里和自己坑里的石子加起来，多的一方获胜。
rule-five-placing = 黑方先走。双方轮流在任意空点上下一枚棋子。棋子落下后不再移动，也不会被吃掉。棋盘下满仍不分胜负，就是和棋。
rule-five-or-more = 先把五枚或更多棋子连成一线的一方获胜，横、竖、斜都可以。
rule-five-exactly = 先把正好五枚棋子连成一线的一方获胜，横、竖、斜都可以。长连可以下，但不算赢。
rule-renju = 白方连五或长连都算赢，黑方必须正好连五。除非这一步能连五，否则黑方不能下出长连（六子或更多）、四四（同时两个四）或三三（同时两个活三），为了防守也不行。这些禁手点上画着叉。
rule-renju-house = { rule-house }禁手点不让落子，而不是判负。第一子可以下在任何位置，双方都不能停一手。如果黑方只剩禁手点可下，就是和棋。
rule-swap2 = 采用Swap2开局时，一方先下三子：黑、白、黑。另一方可以选择执黑或执白，也可以再下两子，改由前一方来选。接下来轮到白方走。
rule-white-begins = 白方先走。
rule-black-begins = 黑方先走。
rule-men = 兵每次向斜前方走一格。
rule-no-move-loses = 无棋可走的一方输。
rule-no-move-wins = 无棋可走或没有棋子的一方获胜。
rule-capturing = 有吃必吃，同一枚棋子只要还能跳，就必须接着吃。被跳过的棋子要等这一步走完才拿走，同一枚棋子不能跳过两次。
rule-men-back = 兵向前、向后都能吃子。
rule-men-forward = 兵只能向前吃子。
rule-free = 有几种吃法时，可以任选一种。
rule-most = 有多吃多：必须选吃子最多的吃法。
rule-spanish = 吃子数相同时，必须选吃王最多的吃法。
rule-italian = 兵不能吃王。吃子数相同时，能用王吃就不能用兵吃；其次要选吃王最多的；再次要选最早吃到王的。
rule-flying = 王沿一条线走，格数不限。它能从任意远处吃子，落在那枚棋子后面的任何空格上。如果从其中某一格还能接着吃，就必须落在那里。
rule-short = 王走棋、吃子都和兵一样，但还可以向后。
rule-crown-at-once = 兵一到对方底线就立即升王。如果正在连吃，就按王的走法接着吃。
rule-crown-at-end = 兵只有在一步走完时停在对方底线，才能升王。如果到了底线还能接着吃，就仍按兵的走法吃。
rule-crown-stops = 兵到了对方底线就升王，这一步也随之结束。
rule-third = 同一局面第三次出现，判和。
rule-fourth = 同一局面第四次出现，判和。
rule-endings-russian = 残局必须在限定步数内取胜。对付单王时，三个或更多的王限15步；一枚或两枚棋子（其中有王）限5步；三枚棋子（其中有王）而单王占着大道（最长的斜线）时，也限5步。如果双方都有王，又一直没有吃子或升王，那么盘上有4或5枚棋子时限30步，有6或7枚时限60步。
rule-endings-international = 对付单王时，三枚棋子（其中有王）必须在16步内取胜，一枚或两枚则限5步。
rule-endings-pool = 三王对单王，必须在13步内取胜。
rule-last-move = 步数按双方各自计算。{ rule-house }在限定的最后一步取胜，仍然有效。
rule-mirrored = 棋盘左右颠倒：双方右手边的角都是深色格。
rule-borrowed-draws = { rule-house }这些和棋规则借用自这种玩法的原型。
rule-turkish = 64格全部使用。兵向前或向左右走一格，吃子也是这几个方向；王沿横线和竖线走棋、吃子。有吃必吃。每跳过一枚棋子就立即拿走，连吃时不能原路掉头。
rule-one-each = 双方各剩一子时判和。{ rule-house }如果这时有子可吃，要先吃。
rule-diagonal = 开局时，双方的兵分别摆在大道（最长的斜线）两侧。{ rule-house }兵仍在通常的对方底线升王。
rule-samoedy = 不论哪种颜色的棋子，都可以跳吃，也必须跳吃，一步里可以混着吃，所以第一步就是吃子。{ rule-house }被跳过的棋子在这一步走完时拿走，无棋可走的一方输。
rule-stavropol = 两种颜色的棋子你都可以走。兵仍按自己颜色的方向前进，棋子只能吃另一种颜色。{ rule-house }要先用自己颜色的棋子吃子；吃不了时，才必须用另一种颜色吃。你这种颜色的棋子没有了（不管是谁吃的），或者两种颜色都走不动，你就输了。
rule-bashni = 棋子不会离开棋盘。一座塔归塔顶棋子的一方所有，也按塔顶棋子的走法走。跳吃只俘虏被跳过的塔最上面那一枚。俘虏按被吃的顺序垫到吃子的塔底下，是兵是王都不变。指着一座塔，就能看到里面的全部棋子。{ rule-house }一步里同一格只能跳过一次，被吃的塔顶在这一步走完时才取下。
rule-kings-15 = 连续15步只走王且没有吃子，判和。
rule-kings-20 = 连续20步只走王且没有吃子，判和。
rule-kings-25 = 连续25步只走王且没有吃子，判和。
rule-kings-30 = 连续30步只走王且没有吃子，判和。
rule-kings-40 = 连续40步只走王且没有吃子，判和。
rules-kalah =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-majority }
rules-kalah-standard =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }

    { rule-kalah-count }
rules-kalah-empty-capture =
    { rule-kalah-board }

    { rule-kalah-sowing }

    { rule-kalah-capture }{ rule-kalah-empty-capture }

    { rule-kalah-count }
rules-gobang =
    { rule-five-placing }

    { rule-five-or-more }

    { rule-swap2 }{ rule-pro }
rules-gomoku =
    { rule-five-placing }

    { rule-five-exactly }

    { rule-swap2 }{ rule-pro }
rules-renju =
    { rule-five-placing }

    { rule-renju }

    { rule-renju-house }

    { rule-taraguchi }

    { rule-soosorv }

    { rule-swap2 }
rules-russian =
    { rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-back }{ rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }{ rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-international =
    { rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-back }{ rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }{ rule-kings-25 }{ rule-endings-international }

    { rule-last-move }
rules-brazilian =
    { rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-back }{ rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }{ rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-canadian =
    { rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-back }{ rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }{ rule-kings-25 }{ rule-endings-international }

    { rule-borrowed-draws }

    { rule-last-move }
rules-english =
    { rule-black-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-forward }{ rule-free }

    { rule-short }

    { rule-crown-stops }

    { rule-third }{ rule-kings-40 }

    { rule-last-move }
rules-pool =
    { rule-black-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-back }{ rule-free }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }{ rule-endings-pool }

    { rule-house }{ rule-kings-30 }

    { rule-last-move }
rules-italian =
    { rule-mirrored }{ rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-forward }{ rule-most }{ rule-italian }

    { rule-short }

    { rule-crown-stops }

    { rule-fourth }{ rule-kings-40 }

    { rule-last-move }
rules-spanish =
    { rule-mirrored }{ rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-forward }{ rule-most }{ rule-spanish }

    { rule-flying }

    { rule-crown-stops }

    { rule-third }

    { rule-house }{ rule-kings-20 }

    { rule-last-move }
rules-turkish =
    { rule-white-begins }{ rule-no-move-loses }

    { rule-turkish }{ rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }{ rule-one-each }

    { rule-house }{ rule-kings-25 }

    { rule-last-move }
rules-russian-giveaway =
    { rule-white-begins }{ rule-men }{ rule-no-move-wins }

    { rule-capturing }{ rule-men-back }{ rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house }{ rule-kings-15 }

    { rule-last-move }
rules-international-giveaway =
    { rule-white-begins }{ rule-men }{ rule-no-move-wins }

    { rule-capturing }{ rule-men-back }{ rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }
rules-diagonal =
    { rule-diagonal }

    { rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-back }{ rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }{ rule-kings-15 }

    { rule-endings-russian }

    { rule-borrowed-draws }

    { rule-last-move }
rules-samoedy =
    { rule-samoedy }

    { rule-white-begins }{ rule-men }

    { rule-capturing }{ rule-men-back }{ rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house }{ rule-kings-15 }

    { rule-last-move }
rules-stavropol =
    { rule-stavropol }

    { rule-white-begins }{ rule-men }

    { rule-capturing }{ rule-men-back }{ rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house }{ rule-kings-15 }

    { rule-last-move }
rules-bashni =
    { rule-bashni }

    { rule-white-begins }{ rule-men }{ rule-no-move-loses }

    { rule-capturing }{ rule-men-back }{ rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house }{ rule-kings-15 }

    { rule-last-move }
rule-reversi-move = 黑方先走。每步在一个空格里下一枚自己颜色的棋子。在八个方向上，凡是被这枚棋子和你的另一枚棋子夹住、中间没有空格的对方棋子，都要翻转。每步至少要翻转一枚棋子。
rule-reversi-pass = 有棋可走就必须走，无棋可走就停一手。双方都无棋可走时，对局结束。{ rule-house }不得不停一手时，会有通知，并自动完成。
rule-reversi-most = 棋子多的一方获胜，剩下的空格也算给胜方。子数相同是和棋。
rule-reversi-fewest = 棋子少的一方获胜，剩下的空格算给棋子多的一方。子数相同是和棋。
rule-balanced = 采用均势开局时，前八步从双方大致均势的走法中随机抽取。在对抗赛中，每个开局都要交换黑白各下一局。
rules-reversi =
    { rule-reversi-move }

    { rule-reversi-pass }

    { rule-reversi-most }

    { rule-balanced }
rules-reversi-giveaway =
    { rule-reversi-move }

    { rule-reversi-pass }

    { rule-reversi-fewest }

    { rule-balanced }
rule-disputed = 有争议：
rule-shatra-form = 这是1985年版的下法，用的是国际象棋的棋子。如今阿尔泰地区的比赛采用1979年版，只用兵（沙特拉）。各种资料说法不一的规则，都标有“有争议”。
rule-shatra-aim = 白方先走。吃掉对方的帅，或者让对方无棋可走，就获胜。没有将军，也不能停一手。每一步要么吃子，要么走一步不吃子的棋：走一格、沿线走或空降。
rule-shatra-pieces = 帅（biy）朝任意方向走一格。后（batyr）、车（tura）和象（yalkyn）是大子，走法和国际象棋里的相同。兵向前直走；到了壕沟边，还可以向斜前方走；过了壕沟，还可以横着走。{ rule-disputed }兵只有从起始的那一排才能走两格，也不能从战场的角上跃出。
rule-shatra-home = 你的城堡和城门合称大本营。开局时大本营关着：里面的棋子可以吃子，或者空降到己方半场的任何空格，而你的棋子都不能走进去。等里面没有你的棋子了，它就永久打开。{ rule-disputed }帅可以退回自己关着的城门上。
rule-shatra-drops = { rule-disputed }在自己已打开的大本营或对方大本营里（包括城门）的任何棋子，都可以走动，或者空降到挨着这个大本营的半场。除帅以外，吃完子停在自己关着的大本营里的棋子就是待空降的棋子：必须先空降它，才能走其他不吃子的棋。
rule-shatra-capturing = 有吃必吃，有几种吃法时可以任选。兵和帅可以朝任意方向跳吃相邻的棋子。大子沿自己能走的线从远处跳吃，落在后面的任何空格上。只要还能跳，就要接着跳；被跳过的棋子等这一步走完才拿走，吃掉帅则这一步立即结束。{ rule-disputed }大子如果还能接着跳，必须落在能接着跳的最近一格。
rule-shatra-landing = 在这几种情况下，跳吃可以落进自己的大本营：从自己的城堡里起跳，帅跳到自己的城门上，或者大本营已经打开。{ rule-disputed }兵不能从战场跳回大本营，任何棋子都不能从自己的城门跳进关着的城堡。
rule-shatra-declining = 帅可以在任何一跳之后停下。如果别的棋子都不能吃子，帅也可以改走一步不吃子的棋。{ rule-disputed }站在对方城门上的兵也有这两项权利。
rule-shatra-en-passant = 一个兵刚走了两格，它旁边的对方兵可以马上吃过路兵。{ rule-disputed }只能向斜前方跳过它经过的那一格来吃，这时第一跳不能横着跳吃它。
rule-shatra-promotion = 兵到了对方城堡的底线，就升变为己方丢掉的一个大子，由棋手自己选。如果大子都在，它就在那里等到有大子被吃。{ rule-disputed }连吃途中的兵立即升变，并接着跳。{ rule-house }有几个兵在等待时，格子编号最小的兵升变为最强的大子。
rule-shatra-draws = 同一局面第三次出现，判和。{ rule-house }双方各走50步都没有吃子或升变，或者只剩两个帅且都不会马上被吃，也判和。
rules-shatra =
    { rule-shatra-form }

    { rule-shatra-aim }

    { rule-shatra-pieces }

    { rule-shatra-home }

    { rule-shatra-drops }

    { rule-shatra-capturing }

    { rule-shatra-landing }

    { rule-shatra-declining }

    { rule-shatra-en-passant }

    { rule-shatra-promotion }

    { rule-shatra-draws }
rule-pro = 采用Pro开局时，黑方第一子下在天元，第二子离天元至少三路。
rule-taraguchi = 采用塔拉山口-10规则时，前五子依次下在中央1、3、5、7、9路见方的范围内，每下一子，另一方都可以交换黑白。黑方也可以不做第四次交换、不直接下第五子，改为在任意位置下十个互不对称的第五手打点，由白方选定一个。
rule-soosorv = 采用索索夫-8规则时，一方先下三子，依次下在中央1、3、5路见方的范围内，另一方可以交换。白方在任意位置下第四子，并报出1到8之间的打点数，对方可以再次交换。黑方按这个数目下互不对称的第五手打点，由白方选定一个。
