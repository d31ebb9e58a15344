## The courses

course = Kurs
do-course = Kleine Aufgaben
course-about = { $count } Kapitel mit kleinen Aufgaben
learn-about = Die Regeln, Schritt für Schritt am Brett.
task-of = Aufgabe { $number } von { $count }
chapter-capture = Schlagen
task-capture = Spring über eine Figur und schlag sie.
chapter-most = Das meiste holen
task-most = { $game ->
        [reversi] Dreh so viele Steine um, wie du kannst.
       *[other] Schlag in einem Zug so viele Figuren, wie du kannst.
    }
chapter-safe = Außer Gefahr
task-safe = { $game ->
        [kalah] Deine Steine sind bedroht. Zieh so, dass keine gefangen werden.
       *[other] Du wirst angegriffen. Zieh so, dass nichts geschlagen wird.
    }
chapter-fork = Gabeln
task-fork = Greif zwei Figuren zugleich an, und schlag dann eine.
chapter-shot = Opfer
task-shot = Opfere eine Figur, und hol dir mehr zurück.
chapter-crown = Zur Dame
task-crown = Erreich die letzte Reihe, ohne etwas einzustellen.
chapter-again = Noch einmal
task-again = Lass den letzten Stein in dein Kalah fallen, und zieh noch einmal.
chapter-seize = Fangen
task-seize = Ende in einer leeren eigenen Mulde, und fang die Steine gegenüber.
chapter-chain = Und noch einmal
task-chain = Hol zwei Extrazüge nacheinander. Die Reihenfolge zählt.
chapter-combination = Extrazug und Fang
task-combination = Hol einen Extrazug, und fang damit Steine.
chapter-five = Fünf machen
task-five = Mach fünf in einer Reihe.
chapter-block = Vierer blocken
task-block = Der Gegenseite fehlt ein Stein zur Fünf. Block sie.
chapter-open-four = Offene Vierer
task-open-four = Mach vier mit zwei freien Enden. Das ist nicht zu stoppen.
chapter-stop-three = Dreier stoppen
task-stop-three = Die Gegenseite hat einen offenen Dreier. Stopp ihn jetzt.
chapter-double = Gabeln
task-double = Mach mit einem Stein zwei offene Dreier.
chapter-corner = Ecken
task-corner = Nimm eine Ecke. Dort wird kein Stein mehr umgedreht.
chapter-keep-corner = Ecken hüten
task-keep-corner = Zieh so, dass die Gegenseite keine Ecke nehmen kann.
chapter-pass = Zum Passen zwingen
task-pass = Lass der Gegenseite keinen Zug.
chapter-win-corner = Eine Ecke erobern
task-win-corner = Nimm mit dem zweiten Zug eine Ecke, gegen jede Antwort.
chapter-biy = Den Bij schlagen
task-biy = Schlag den Bij, die Figur mit dem Stern, und gewinne.
