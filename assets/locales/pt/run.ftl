## The arcade run

run = Maratona
run-rules = { $variant }, { $clock }, sem desfazer. A derrota custa uma vida. O empate não custa nem rende nada: o nível é repetido.
run-won = Mais um degrau!
run-drawn = Vida salva. Mais uma vez
run-lost = Isso custa uma vida
run-last = { $verdict ->
        [won] Você venceu { $name }
        [lost] { $name } tirou uma vida
       *[drawn] Empate: sem pontos
    }
run-over = Fim da maratona
run-complete = No topo!
run-bonus = +{ $points } por sobrar vida
run-place = { $place ->
        [0] Desta vez, fora dos recordes.
        [1] Novo recorde!
       *[other] { $place }º lugar nos recordes!
    }
high-scores = Recordes
points = Pontos
points-win = Vitória
points-speed = Tempo: { $time }
points-a-second = Por segundo até { $time }
points-captures = { $kind ->
        [stones] Pedras ganhas
        [gifts] Peças entregues
        [fours] Quadras feitas
        [discs] Discos virados
       *[pieces] Peças capturadas
    }: { $count }
points-a-capture = { $kind ->
        [stones] Por pedra ganha
        [gifts] Por peça entregue
        [fours] Por quadra feita
        [discs] Por disco virado
       *[pieces] Por peça capturada
    }
points-times-level = Tudo vezes o nível
points-a-life = Por vida restante no topo
points-total = Esta partida
do-start-run = Começar
do-new-run = Recomeçar
do-sign = Digitar o nome
do-retire = Encerrar
do-previous-cabinet = Jogo anterior
do-next-cabinet = Próximo jogo
ask-retire = Parar a maratona?
ask-retire-text = Os seus pontos valem e podem entrar nos recordes.
