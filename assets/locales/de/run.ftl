## The arcade run

run = Arcade-Lauf
run-rules = { $variant }, { $clock }, ohne Zurücknehmen. Eine Niederlage kostet ein Leben. Ein Remis kostet nichts und bringt nichts: Die Stufe wird wiederholt.
run-won = Eine Stufe höher!
run-drawn = Kein Leben weg. Noch mal
run-lost = Das kostet ein Leben
run-last = { $verdict ->
        [won] { $name } ist besiegt
        [lost] { $name } nahm ein Leben
       *[drawn] Remis: keine Punkte
    }
run-over = Der Lauf ist aus
run-complete = Champion!
run-bonus = +{ $points } für übrige Leben
run-place = { $place ->
        [0] Diesmal kein Platz in der Bestenliste.
        [1] Ein neuer Rekord!
       *[other] Platz { $place } in der Bestenliste!
    }
high-scores = Bestenliste
points = Punkte
points-win = Sieg
points-speed = Tempo: { $time }
points-a-second = Je Sekunde unter { $time }
points-captures = { $kind ->
        [stones] Steine gefangen
        [gifts] Steine geopfert
        [fours] Vierer gebaut
        [discs] Steine umgedreht
       *[pieces] Steine geschlagen
    }: { $count }
points-a-capture = { $kind ->
        [stones] Je gefangener Stein
        [gifts] Je geopferter Stein
        [fours] Je Vierer
        [discs] Je umgedrehter Stein
       *[pieces] Je geschlagener Stein
    }
points-times-level = Alles mal Stufe
points-a-life = Je Leben am Ziel
points-total = Diese Partie
do-start-run = Lauf beginnen
do-new-run = Neuer Lauf
do-sign = Namen eintragen
do-retire = Aufhören
do-previous-cabinet = Voriger Automat
do-next-cabinet = Nächster Automat
ask-retire = Den Lauf beenden?
ask-retire-text = Deine Punkte bleiben und können in die Bestenliste kommen.
