## Opening rules

opening-free = Abertura livre
opening-swap2 = Abertura Swap2
opening-pro = Abertura Pro
opening-taraguchi-10 = Taraguchi-10
opening-soosorv-8 = Soosõrv-8
opening-ballot = Início sorteado
step-offer = { $name }: proponha o 5º lance (mais { $count })
doing-offer = { $name ->
        [Brancas] Brancas propõem o 5º lance (mais { $count })
        [Pretas] Pretas propõem o 5º lance (mais { $count })
       *[other] { $name } propõe o 5º lance (mais { $count })
    }
step-declare = { $name }: quantos quintos lances as pretas vão propor?
doing-declare = { $name ->
        [Brancas] Brancas dizem quantos quintos lances
        [Pretas] Pretas dizem quantos quintos lances
       *[other] { $name } diz quantos quintos lances
    }
step-pick = { $name }: escolha um lance numerado para as pretas
doing-pick = { $name ->
        [Brancas] Brancas escolhem um quinto lance
        [Pretas] Pretas escolhem um quinto lance
       *[other] { $name } escolhe um quinto lance
    }
doing-choose = { $name ->
        [Brancas] Brancas escolhem a cor
        [Pretas] Pretas escolhem a cor
       *[other] { $name } escolhe a cor
    }
choice-take-black = Usar pretas
choice-take-white = Usar brancas
choice-place-two = Pôr mais duas
choice-offer-ten = Propor dez lances
chose-take-black = { $name }: cor preta.
chose-take-white = { $name }: cor branca.
chose-place-two = { $name ->
        [Brancas] Brancas põem mais duas pedras e passam a escolha.
        [Pretas] Pretas põem mais duas pedras e passam a escolha.
       *[other] { $name } põe mais duas pedras e passa a escolha.
    }
chose-offer-ten = { $name ->
        [Brancas] Brancas mantêm a cor e propõem dez quintos lances.
        [Pretas] Pretas mantêm a cor e propõem dez quintos lances.
       *[other] { $name } mantém a cor e propõe dez quintos lances.
    }
chose-declare = { $name ->
        [Brancas] Brancas dizem quantos quintos lances: { $count }.
        [Pretas] Pretas dizem quantos quintos lances: { $count }.
       *[other] { $name } diz quantos quintos lances: { $count }.
    }
refusal-out-of-zone = A regra de abertura não permite pedra aí: veja o quadrado
refusal-not-offered = Escolha um dos lances numerados
refusal-same-offer = Esse lance, ou o seu simétrico, já foi proposto
step-choose = { $name }: qual cor?{ $count ->
        [0] {""}
       *[other] {" "}Quintos lances: { $count }
    }
step-place = { $name }: ponha uma { $colour ->
        [black] pedra preta
       *[white] pedra branca
    }{ $zone ->
        [centre] {" "}no centro
        [inside] {" "}no quadrado
        [outside] {" "}fora do quadrado
       *[anywhere] {""}
    }{ $count ->
        [1] {""}
       *[other] {" "}(faltam { $count })
    }
doing-place = { $name } { $name ->
        [Brancas] põem
        [Pretas] põem
       *[other] põe
    } uma { $colour ->
        [black] pedra preta
       *[white] pedra branca
    }{ $zone ->
        [centre] {" "}no centro
        [inside] {" "}no quadrado
        [outside] {" "}fora do quadrado
       *[anywhere] {""}
    }{ $count ->
        [1] {""}
       *[other] {" "}(faltam { $count })
    }
