## Results

game-you-win = Du gewinnst
game-won = { $name } gewinnt
game-drawn = Remis
match-you-win = Du gewinnst das Match
match-won = { $name } gewinnt das Match
match-drawn = Das Match endet remis
last-game = Letzte Partie: { $result }. { $reason }
reason-majority = Mehr als die Hälfte der Steine
reason-empty-pits = Keine Steine mehr zum Säen
reason-half-each = Die Hälfte der Steine, nichts zum Säen
reason-five = Fünf in einer Reihe
reason-full-board = Das Brett ist voll
reason-no-pieces = Keine Steine mehr
reason-blocked = Kein Zug mehr möglich
reason-repetition = Stellungswiederholung
reason-king-moves = Zu lange nur Damenzüge
reason-ending-limit = Endspiel nicht rechtzeitig gewonnen
reason-time = Die Zeit ist abgelaufen
reason-resignation = Durch Aufgabe
reason-agreement = Durch Einigung
reason-stone-count = Alle Steine gezählt
reason-count = { $more } Steine zu { $fewer }
reason-foul = Schwarz setzte auf einen verbotenen Punkt
reason-one-each = Je ein Stein übrig
reason-recorded = Laut Aufzeichnung
unfinished = Nicht beendet
