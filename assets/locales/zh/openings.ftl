## Opening rules

opening-free = 自由开局
opening-swap2 = Swap2开局
opening-pro = Pro开局
opening-taraguchi-10 = 塔拉山口-10
opening-soosorv-8 = 索索夫-8
opening-ballot = 均势开局
step-offer = { $name }：请下第五手打点（还差{ $count }个）
doing-offer = { $name }正在下第五手打点（还差{ $count }个）
step-declare = { $name }：黑方第五手要下几个打点？
doing-declare = { $name }正在决定第五手的打点数
step-pick = { $name }：请从带编号的打点中选出黑方的一手
doing-pick = { $name }正在挑选第五手打点
doing-choose = { $name }正在选择执黑还是执白
choice-take-black = 执黑
choice-take-white = 执白
choice-place-two = 再下两子
choice-offer-ten = 下十个打点
chose-take-black = { $name }执黑。
chose-take-white = { $name }执白。
chose-place-two = { $name }再下两子，改由对方来选。
chose-offer-ten = { $name }继续执黑，第五手下十个打点。
chose-declare = { $name }决定第五手下{ $count }个打点。
refusal-out-of-zone = 开局规则不允许下在那里：请留意方框
refusal-not-offered = 请选一个带编号的打点
refusal-same-offer = 这个点或它的对称点已经是打点了
step-choose = { $name }：请选择执黑或执白{ $count ->
        [0] {""}
       *[other] 。打点数：{ $count }
    }
step-place = { $name }：请{ $zone ->
        [centre] 在天元
        [inside] 在方框内
        [outside] 在方框外
       *[anywhere] {""}
    }下一枚{ $colour ->
        [black] 黑子
       *[white] 白子
    }{ $count ->
        [1] {""}
       *[other] （还要下{ $count }枚）
    }
doing-place = { $name }正在{ $zone ->
        [centre] 天元
        [inside] 方框内
        [outside] 方框外
       *[anywhere] {""}
    }下一枚{ $colour ->
        [black] 黑子
       *[white] 白子
    }{ $count ->
        [1] {""}
       *[other] （还要下{ $count }枚）
    }
