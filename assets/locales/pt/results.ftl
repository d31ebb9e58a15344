## Results

game-you-win = Você vence
game-won = { $name ->
        [Brancas] Brancas vencem
        [Pretas] Pretas vencem
       *[other] { $name } vence
    }
game-drawn = Empate
game-both-lost = Ambos perdem
match-you-win = Você vence o match
match-won = { $name ->
        [Brancas] Brancas vencem o match
        [Pretas] Pretas vencem o match
       *[other] { $name } vence o match
    }
match-drawn = Match empatado
last-game = Último jogo: { $result }. { $reason }
reason-majority = Mais da metade das pedras
reason-empty-pits = Sem pedras para semear
reason-half-each = Metade das pedras, e nada para semear
reason-five = Cinco em linha
reason-full-board = Tabuleiro cheio
reason-no-pieces = Sem peças
reason-blocked = Sem lance possível
reason-repetition = A posição se repetiu
reason-king-moves = Muitos lances só de damas
reason-ending-limit = O final não foi vencido a tempo
reason-time = O tempo acabou
reason-resignation = Desistência
reason-agreement = Por acordo
reason-forfeit = Por W.O.
reason-double-forfeit = W.O. duplo
reason-stone-count = Pedras contadas
reason-count = { $more } pedras a { $fewer }
reason-foul = As pretas jogaram num ponto proibido
reason-one-each = Uma peça para cada
reason-recorded = Como foi anotado
unfinished = Inacabada
reason-disc-count = Os discos foram contados
reason-discs = Discos: { $winner } a { $loser }
reason-biy-taken = O biy foi capturado
reason-no-progress = 50 lances sem captura
match-level = Match empatado: { $more } a { $more }
match-you-lead = Você lidera o match por { $more } a { $fewer }
match-leads = { $name ->
        [Brancas] Brancas lideram o match por { $more } a { $fewer }
        [Pretas] Pretas lideram o match por { $more } a { $fewer }
       *[other] { $name } lidera o match por { $more } a { $fewer }
    }
match-points = Pontos: { $more } a { $fewer }
do-next-opponent = A seguir: { $name }
do-try-opponent = Enfrentar { $name }
quoted = “{ $text }”
