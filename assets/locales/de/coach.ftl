## The coach

coach = Trainer
do-hint = Tipp
hint-coming = Suche einen guten Zug…
refusal-no-hint-now = Einen Tipp gibt es nur, wenn du am Zug bist
do-review = Auswertung
do-next-mark = Nächster Fehler
do-previous-mark = Voriger Fehler
do-try-again = Nochmal
do-better-line = Besser war
do-punishment = Folgen zeigen
do-analyse = Analysieren
do-save = Speichern
do-save-position = Stellung speichern
winning-chances = Gewinnchancen
accuracy = Genauigkeit
review-coming = Die Auswertung ist noch nicht bei diesem Zug.
mark-inaccuracy = Ungenau
mark-mistake = Fehler
mark-blunder = Patzer
marks-inaccuracy = Ungenaue
marks-mistake = Fehler
marks-blunder = Patzer
mark-forced = Erzwungen
mark-forced-text = Es gab keinen anderen Zug.
mark-best = Bester Zug
mark-best-text = Der Trainer hat nichts Besseres gefunden.
mark-good = Kein Schaden
mark-good-text = Der Trainer zieht { $best } vor, aber das ändert wenig.
mark-unclear = Unklar
mark-unclear-text = Der Trainer neigt zu { $best }, ist aber nicht sicher.
mark-opening = Eröffnung
mark-opening-text = Diese Züge sollen ausgeglichen sein und werden nicht bewertet.
new-puzzles = { $count ->
        [one] Der Trainer hat eine neue Aufgabe aus dieser Partie.
       *[other] Der Trainer hat { $count } neue Aufgaben aus dieser Partie.
    }
why-drift = Die eigenen Gewinnchancen sinken von { $from } % auf { $to } %.
why-missed-win = { $count ->
        [0] Es gab einen erzwungenen Gewinn.
        [1] Es gab einen Gewinn in einem Zug.
       *[other] Es gab einen erzwungenen Gewinn in { $count } Zügen.
    }
why-allowed-win = { $count ->
        [0] Danach ist die Partie nicht mehr zu retten.
        [1] Das erlaubt einen Gewinn in einem Zug.
       *[other] Das erlaubt einen erzwungenen Gewinn in { $count } Zügen.
    }
why-missed-attack = Es gab einen Gewinnweg.
why-allowed-attack = Danach hat die Gegenseite einen Gewinnweg.
why-missed-five = Fünf in einer Reihe waren möglich.
why-allowed-five = Das lässt einen Vierer ungeblockt.
why-missed-open-four = Ein offener Vierer war möglich.
why-allowed-open-four = Das lässt einen offenen Dreier stehen.
why-missed-open-three = Ein offener Dreier war möglich.
why-allowed-open-three = Danach baut { $side } einen offenen Dreier.
why-missed-capture = { $count } Steine waren zu fangen.
why-allowed-capture = Das erlaubt einen Fang von { $count } Steinen.
why-missed-extra-turns = { $count ->
        [one] Ein Extrazug war möglich.
       *[other] { $count } Extrazüge waren möglich.
    }
why-allowed-extra-turns = { $count ->
        [one] Das schenkt der Gegenseite einen Extrazug.
       *[other] Das schenkt der Gegenseite { $count } Extrazüge.
    }
why-missed-haul = Zwei Runden hätten { $count } Steine gegen { $against } gebracht.
why-allowed-haul = In zwei Runden holt die Gegenseite { $count } Steine gegen { $against }.
why-missed-prize = { $count ->
        [one] Ein Stein war zu gewinnen.
       *[other] { $count } Steine waren zu gewinnen.
    }
why-allowed-prize = { $count ->
        [one] { $side } gewinnt einen Stein.
       *[other] { $side } gewinnt { $count } Steine.
    }
why-missed-shot = Eine Kombination hätte { $count } Steine für { $against } geschlagen.
why-allowed-shot = { $side } schlägt { $count } Steine für { $against }.
why-missed-gain = { $count ->
        [one] Die bessere Variante gewinnt am Ende einen Stein.
       *[other] Die bessere Variante gewinnt am Ende { $count } Steine.
    }
why-allowed-gain = { $count ->
        [one] Das kostet am Ende einen Stein.
       *[other] Das kostet am Ende { $count } Steine.
    }
why-missed-king = Der Weg zur Dame war frei.
why-allowed-king = Danach kommt { $side } zur Dame.
puzzle = Aufgabe
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
shelf-easy = Leicht
shelf-medium = Mittel
shelf-hard = Schwer
solved-of = Aufgaben gelöst: { $solved } von { $count }
daily = Aufgabe des Tages
daily-solved = ✓ Gelöst. Morgen kommt eine neue.
own-puzzles = Deine Partien
own-none = Verpasste Gewinne landen hier.
own-searching = Deine Partien werden durchsucht…
comes-back = Diese kommt später wieder.
task-win = { $count ->
        [1] Gewinne in einem Zug.
       *[other] Finde den Gewinn in { $count } Zügen.
    }
task-pieces = { $count ->
        [one] Finde die Gewinnkombination. Sie bringt einen Stein.
       *[other] Finde die Gewinnkombination. Sie bringt { $count } Steine.
    }
task-stones = Finde die Zugfolge, die gewinnt. Sie bringt { $count } Steine.
task-retry = Finde einen besseren Zug als { $played }.
remark-go-on = ✓ Richtig. Weiter so.
remark-wins-too = ✓ Das gewinnt auch. Weiter so.
remark-solved = ✓ Gelöst!
remark-solved-otherwise = ✓ Gelöst: Das gewinnt auch!
remark-solution = Das ist die Lösung.
remark-found = ✓ Ja, das ist der beste Zug!
remark-as-good = ✓ Ja, das ist ein guter Zug!
remark-better = Besser, aber es geht noch mehr.
remark-no-better = Das ist nicht besser. Versuch es anders.
do-solution = Lösung
do-next-puzzle = Nächste Aufgabe
rush = Sprint
rush-about = Drei Minuten. Rekord: { $count }
rush-best = Rekord: { $count }
rush-record = Neuer Rekord!
rush-solved = { $count } gelöst
rush-paused = Die Uhr steht, solange das Brett verdeckt ist.
analysis = Analyse
better-line = Besser war
punishment = Die Folgen
analysis-about = Für beide Seiten ziehen
side-wins = { $side } gewinnt
do-best-move = Bester Zug
do-show-arrow = Besten Zug zeigen
do-hide-arrow = Besten Zug verbergen
do-edit = Aufstellen
do-copy-position = Stellung kopieren
copied-position = Die Stellung liegt in der Zwischenablage.
editor = Editor
editor-about = Eine Stellung aufbauen
editor-help = { $game ->
        [kalah] Wähle eine Mulde, um Steine hineinzulegen oder herauszunehmen.
        [gobang] Wähle einen Punkt, um einen Stein zu setzen oder zu entfernen.
        [reversi] Wähle ein Feld, um einen Stein zu setzen oder zu entfernen.
        [shatra] Setze Figuren auf Felder. Das Schloss schließt ein Heim oder macht eine Figur darin fällig.
       *[draughts] Wähle ein Feld, um einen Stein zu setzen oder zu entfernen.
    }
do-choose-tool = Was gesetzt wird
do-previous-tool = Vorige Figur
do-next-tool = Nächste Figur
do-remove = Entfernen
do-turn = Wer zieht
do-size = Brettgröße
do-clear = Leeren
do-reset = Grundstellung
do-copy-short = Kopieren
do-paste-short = Einfügen
impossible-empty = Das Brett ist leer.
impossible-no-pieces = { $side } hat keine Steine.
impossible-too-many = { $side } kann nicht mehr als { $most } Steine haben.
impossible-counts = Schwarz hat { $black }, Weiß { $white }. Bei Gleichstand zieht Schwarz, mit einem schwarzen mehr Weiß.
impossible-unreachable = Ohne Fünfer oder verbotenen Zug kommt keine Partie hierher.
impossible-over = Die Partie ist schon zu Ende. { $reason }.
impossible-uncrowned = Der Stein auf { $square } wäre eine Dame.
impossible-two-pieces = Auf { $square } stehen zwei Steine.
impossible-range = Eine Anzahl ist { $found }; möglich sind { $least } bis { $most }.
impossible-text = Das ist keine Stellung für { $variant }. So sieht eine aus: { $example }
impossible-square = Die Steine stehen auf den dunklen Feldern.
positions = Stellungen
positions-about = { $count } gespeichert
saved-positions = Gespeicherte Stellungen
saved-position = Gespeicherte Stellung
positions-empty = Speichere eine Stellung im Editor, in der Analyse oder in einer Aufzeichnung; dann steht sie hier.
position-number = Stellung { $number }
position-name = Name
note = Notiz
your-evaluation = Deine Bewertung
evaluation-help = Etwa 0,5 oder -1. Über null ist gut für { $side }.
not-a-number = Eine Bewertung ist eine Zahl wie 0,5 oder -1.
do-enter = Eingeben…
ask-delete = Stellung löschen?
ask-delete-text = Name, Notiz und Bewertung gehen mit ihr verloren.
why-allowed-win-to-loss = Bei bestem Spiel verliert das mit { $count } Steinen. Der beste Zug gewinnt mit { $against }.
why-allowed-win-to-draw = Bei bestem Spiel ist das nur remis. Der beste Zug gewinnt mit { $against } Steinen.
why-allowed-draw-to-loss = Bei bestem Spiel verliert das mit { $count } Steinen. Der beste Zug hält remis.
why-missed-corner = { $count ->
        [one] Eine Ecke war zu haben.
       *[other] { $count } Ecken waren zu haben.
    }
why-allowed-corner = { $count ->
        [one] Danach bekommt { $side } eine Ecke.
       *[other] Danach bekommt { $side } { $count } Ecken.
    }
why-missed-given-corner = In der besseren Folge nimmt die Gegenseite eine Ecke.
why-allowed-given-corner = Danach bleibt eine Ecke an dieser Seite hängen.
why-allowed-x-square = Der Stein liegt schräg neben einer leeren Ecke und bringt sie in Gefahr.
why-allowed-c-square = Der Stein liegt am Rand direkt neben einer leeren Ecke.
why-allowed-mobility = Danach hat { $side } { $count } Züge zur Wahl, nach dem besten Zug nur { $against }.
why-missed-biy = Der Bij war zu schlagen.
why-allowed-biy = Danach wird der Bij geschlagen.
why-missed-sliders = { $count ->
        [one] Eine Tura, ein Jalkyn oder der Batyr war zu gewinnen.
       *[other] Die bessere Folge schlägt { $count } Offiziere und gibt { $against }.
    }
why-allowed-sliders = { $count ->
        [one] Das kostet am Ende eine Tura, einen Jalkyn oder den Batyr.
       *[other] Am Ende schlägt { $side } { $count } Offiziere und gibt { $against }.
    }
why-missed-promotion = Eine Schatra konnte zur Umwandlung kommen.
why-allowed-promotion = Danach wandelt { $side } eine Schatra um.
impossible-too-many-of-a-kind = Eine Seite hat von einer Art mehr Figuren als am Anfang.
impossible-no-biy = Jede Seite braucht ihren Bij.
impossible-closed-and-empty = Ein Heim ohne eigene Figuren kann nicht zu sein.
impossible-shatra-at-home = Eine Schatra kann nicht im eigenen offenen Heim stehen.
impossible-due = Fällig ist nur eine Figur im eigenen geschlossenen Heim, nie der Bij.
impossible-unpromoted = Eine Schatra auf der letzten Reihe wäre schon umgewandelt.
impossible-skipped = Keine Schatra hat das übersprungene Feld eben passiert.
hint-shown = Tipp: { $hint }. { $why }
hint-forced = Es ist der einzige Zug.
hint-keeps = Das wahrt die besten Chancen, etwa { $chance } %.
hint-best-try = Die Lage ist schwer, und das ist der beste Versuch.
hint-win = { $count ->
        [0] Das gewinnt zwingend.
        [1] Das gewinnt die Partie.
       *[other] Das gewinnt in { $count } Zügen.
    }
hint-attack = Damit beginnt ein Gewinnweg.
hint-five = Das macht fünf in einer Reihe.
hint-open-four = Das macht einen offenen Vierer.
hint-open-three = Das macht einen offenen Dreier.
hint-capture = Diese Runde fängt { $count } Steine.
hint-extra-turns = { $count ->
        [one] Das bringt einen Extrazug.
       *[other] Das führt zu { $count } Extrazügen.
    }
hint-haul = In zwei Runden bringt das { $count } Steine gegen { $against }.
hint-prize = { $count ->
        [one] So fällt eine Figur, ohne eigenen Verlust.
       *[other] So fallen { $count } Figuren, ohne eigenen Verlust.
    }
hint-shot = So fallen { $count } Figuren für { $against }.
hint-king = Das öffnet den Weg zur Dame.
hint-corner = Das führt zu einer Ecke.
hint-given-corner = So bekommt die Gegenseite eine Ecke.
hint-biy = Das schlägt den Bij.
hint-sliders = So fällt eine Tura, ein Jalkyn oder ein Batyr.
hint-promotion = Das öffnet den Weg zur Umwandlung.
hint-parries-piece = Das rettet eine bedrohte Figur.
hint-parries-biy = Das rettet den Bij.
hint-parries-stones = Das rettet bedrohte Steine.
hint-parries-four = Das blockt einen Vierer.
hint-parries-open-three = Das stoppt einen offenen Dreier.
hint-parries-corner = Das schützt eine Ecke.
your-best-move = Dein bester Zug
best-move-near = Von deinen Zügen kam er dem des Trainers am nächsten.
do-turning-point = Zur Wende
turning-point = Hier kippte die Partie. { $why }
remark-wrong = Das reicht nicht. Versuch es noch einmal.
remark-refuted = So nicht: sieh, was dann passiert. Versuch es noch einmal.
grade-starter = Ein Zug
shelf-starter = Ein Zug
count-of = { $done } von { $count }
own-none-short = Verpasste Gewinne
daily-streak = { $count ->
        [0] Beginne eine Serie
        [one] Serie: 1 Tag
       *[other] Serie: { $count } Tage
    }
do-other-game = Anderes Spiel
