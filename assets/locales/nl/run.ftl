## The arcade run

run = Arcaderun
run-rules = { $variant }, { $clock }, zonder terugnemen. Verlies kost een leven. Remise kost niets en levert niets op: je speelt het level opnieuw.
run-won = Een level hoger!
run-drawn = Geen leven weg. Opnieuw
run-lost = Dat kost een leven
run-last = { $verdict ->
        [won] Je versloeg { $name }
        [lost] { $name } pakte een leven
       *[drawn] Remise: geen punten
    }
run-over = De run is uit
run-complete = Kampioen!
run-bonus = +{ $points } voor je levens
run-place = { $place ->
        [0] Deze keer geen topscore.
        [1] Een nieuw record!
       *[other] Plaats { $place } bij de topscores!
    }
high-scores = Topscores
points = Punten
points-win = Winst
points-speed = Tempo: { $time }
points-a-second = Per seconde onder { $time }
points-captures = { $kind ->
        [stones] Stenen gevangen
        [gifts] Stukken geofferd
        [fours] Vieren gemaakt
        [discs] Stenen omgedraaid
       *[pieces] Stukken geslagen
    }: { $count }
points-a-capture = { $kind ->
        [stones] Per gevangen steen
        [gifts] Per geofferd stuk
        [fours] Per vier
        [discs] Per omgedraaide steen
       *[pieces] Per geslagen stuk
    }
points-times-level = Alles keer level
points-a-life = Per leven aan de top
points-total = Deze partij
do-start-run = Start de run
do-new-run = Nieuwe run
do-sign = Vul je naam in
do-retire = Stoppen
do-previous-cabinet = Vorige kast
do-next-cabinet = Volgende kast
ask-retire = De run stoppen?
ask-retire-text = Je score blijft staan en kan bij de topscores komen.
