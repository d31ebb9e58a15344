parlour = Parlour
language-name = Deutsch
decimal-mark = ,
group-mark = .
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyzäöüß0123456789éèç-.'!?

## Games

family-kalah = Kalah
family-draughts = Dame
family-gobang = Gobang
variant-kalah = Kalah
variant-gobang = Gobang
variant-russian = Russische Dame
variant-kalah-standard = Standard-Kalah
variant-kalah-empty-capture = Kalah mit Leerfang
variant-gomoku = Gomoku
variant-renju = Renju
variant-international = Internationale Dame
variant-brazilian = Brasilianische Dame
variant-canadian = Kanadische Dame
variant-english = Englische Dame
variant-pool = Pool Checkers
variant-italian = Italienische Dame
variant-spanish = Spanische Dame
variant-turkish = Türkische Dame
variant-russian-giveaway = Schlagdame 8×8
variant-international-giveaway = Schlagdame 10×10
variant-diagonal = Diagonaldame
variant-samoedy = Samoedy
variant-stavropol = Stawropoler Dame
variant-bashni = Baschni
about-kalah = Säen und fangen: Die Mehrheit gewinnt
about-gobang = Fünf oder mehr in einer Reihe
about-russian = Weite Damen, Krönung mitten im Schlag
about-kalah-standard = Wird ausgespielt, dann wird gezählt
about-kalah-empty-capture = Der letzte Stein wird auch allein gefangen
about-gomoku = Genau fünf: Sechs gewinnen nicht
about-renju = Schwarz hat verbotene Punkte
about-international = 10×10, mit Mehrschlagzwang
about-brazilian = Internationale Regeln auf 8×8
about-canadian = Internationale Regeln auf 12×12
about-english = Kurze Damen; Steine schlagen nur vorwärts
about-pool = Weite Damen, Krönung erst beim Anhalten
about-italian = Steine schlagen keine Damen
about-spanish = Weite Damen; Steine schlagen nur vorwärts
about-turkish = Gerade Züge auf allen 64 Feldern
about-russian-giveaway = Wer alle Steine verliert, gewinnt
about-international-giveaway = Alles verlieren, nach internationalen Regeln
about-diagonal = Aufstellung beiderseits der Diagonale
about-samoedy = Auch eigene Steine werden geschlagen
about-stavropol = Du darfst beide Farben ziehen
about-bashni = Gefangene stapeln sich zu Türmen
side-first = Erster
side-second = Zweiter
side-white = Weiß
side-black = Schwarz

## Players, times and dates

you = Du
player-number = Spieler { $number }
seat-human = Mensch
seat-level = Stufe { $level }
seat-classic = { $level ->
        [0] Klassiker
       *[other] Klassiker { $level }
    }
seat-random = Zufall
opponents = Gegner
do-opponents = Gegner…
name-chick = Piep
character-chick = Heute früh geschlüpft. Pickt nach allem, was gerade daliegt.
name-frog = Platsch
character-frog = Springt erst und schaut dann.
name-cat = Keks
character-cat = Döst, bis etwas unbewacht herumliegt.
name-tin = Bolzen
character-tin = Aus Ersatzteilen gebaut. Zählt jeden Zug laut mit.
name-fox = Funke
character-fox = Ihre Geschenke haben immer einen Haken.
name-octopus = Olivia
character-octopus = Acht Arme, und in jedem ein Plan.
name-owl = Sophia
character-owl = Kennt jede Idee, bevor man sie hat.
name-champion = Zenit
character-champion = Der Champion. Wird nie müde und verzeiht nichts.
name-book = Foliant
character-book = Spielt nach dem Buch: elf Regeln und kein Gedanke mehr.
name-monitor = Pixel
character-monitor = Wiegt seit 1987 jeden Punkt auf dieselbe Weise.
name-die = Dusel
character-die = Hat keinen Plan und ist bester Laune.
proven = { $result ->
        [win] Bewiesen: gewinnt
        [loss] Bewiesen: zu schlagen
       *[draw] Bewiesen: remis
    }
two-people = Zu zweit
demo = Demo
untimed = Ohne Uhr
per-move = { $seconds } s pro Zug
seconds = { $count } s
percent = { $number } %
no-date = Ohne Datum
date = { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    } { $year }

## Keys

key-enter = Enter
key-space = Leertaste
key-escape = Esc
key-tab = Tab
key-backspace = ⌫
key-delete = Entf
key-home = Pos1
key-end = Ende
key-pageup = Bild ↑
key-pagedown = Bild ↓

## Buttons and hints

do-accept = Annehmen
do-back = Zurück
do-cancel = Abbrechen
do-choose = Wählen
do-continue = Fortsetzen
do-copy = Als Text kopieren
do-custom-clock = Eigene Bedenkzeit …
do-decline = Ablehnen
do-delete = Löschen
do-done = Fertig
do-earlier = Voriger Zug
do-enter-name = Name eingeben …
do-erase = Löschen
do-export = Exportieren
do-faster = Schneller
do-flip = Drehen
do-flip-board = Brett drehen
do-hall = Zur Halle
do-halt = Anhalten
do-keep-playing = Weiterspielen
do-keys = Tasten
do-last-move = Letzter Zug
do-later = Nächster Zug
do-learn = Anleitung
do-menu = Menü
do-mute = Ton an oder aus
do-new-game = Neue Partie
do-next = Weiter
do-next-game = Nächste Partie
do-numbers = Nummern
do-offer-draw = Remis anbieten
do-page-down = Seite weiter
do-page-up = Seite zurück
do-pause = Pause
do-play = Spielen
do-play-again = Noch einmal
do-play-now = Jetzt spielen
do-play-on = Ab hier spielen
do-play-replay = Abspielen
do-point = Bewegen
do-quit = Beenden
do-rename = Umbenennen
do-resign = Aufgeben
do-restore = Zurückholen
do-resume = Weiter
do-rules = Regeln
do-shift = Großschreibung
do-skip = Überspringen
do-slower = Langsamer
do-sow = Säen
do-star = Merken
do-start = Los
do-step-back = Schritt zurück
do-swap = Seitenwechsel
do-to-end = Zum Ende
do-to-start = Zum Anfang
do-undelete = Doch nicht löschen
do-undo = Zug zurück
do-variant = Variante
do-watch = Partie ansehen

## The hall and the set-up

attract = Drück eine Taste
setup = Partie einrichten
name = Name
clock = Uhr
board = Brett
pit-count = { $count } Mulden
stone-count = { $count ->
        [one] 1 Stein
       *[other] { $count } Steine
    }
opening-free = Freie Eröffnung
opening-swap2 = Eröffnung Swap2
ask-quit = Beenden?
ask-quit-text = Eine offene Partie wartet unter „Fortsetzen“.
match = Partien
match-games = { $count ->
        [0] So viele du willst
        [one] Eine Partie
       *[other] Match über { $count } Partien
    }
preset-plain = { $clock }
preset-bullet = Bullet { $clock }
preset-blitz = Blitz { $clock }
preset-rapid = Rapid { $clock }
both-players = Beide erhalten
clock-same = Gleiche Zeit für beide
clock-different = Verschiedene Zeiten
clock-untimed = Ohne Uhr
clock-sudden-death = Feste Zeit
clock-increment = Mit Gutschrift
clock-delay = Mit Verzögerung
clock-per-move = Zeit pro Zug
clock-base = { $time } für die Partie
clock-increment-seconds = + { $seconds } s pro Zug
clock-delay-seconds = { $seconds } s frei pro Zug
clock-per-move-seconds = { $seconds } s pro Zug
clock-as-it-was = Wie in der Partie
text-too-long = Das ist zu lang.

## At the board

game-of = Partie { $number } von { $length }
move-number = Zug { $number }
moves = Züge
no-moves-yet = Noch keine Züge
your-move = Du bist am Zug
computers-move = Der Computer ist am Zug
to-move = Am Zug: { $name }
must-capture = { $who ->
        [you] Du musst schlagen
       *[other] { $name } muss schlagen
    }
move-again = { $who ->
        [you] Extrazug: Du bist noch einmal dran
       *[other] { $name } zieht noch einmal
    }
get-ready = Gleich geht’s los
draw-in = { $count ->
        [one] Remis in 1 Zug
       *[other] Remis in { $count } Zügen
    }
swap2-place = Swap2: noch { $count } zu setzen
swap2-choose = { $name }: Farbe wählen
swap2-take-black = Schwarz spielen
swap2-take-white = Weiß spielen
swap2-place-two = Zwei weitere setzen
swap2-computer-takes = { $colour ->
        [take-black] Der Computer nimmt Schwarz.
       *[take-white] Der Computer nimmt Weiß.
    }
games-played = Nach Partie { $number } von { $length }
next-begins = Es beginnt: { $name } ({ $side })
tally = +{ $wins }  ={ $draws }  −{ $losses }
draw-offered = Du bietest Remis an.
paused = Pause
game-over = Partie beendet
demo-halted = Die Demo ist angehalten
browsing = Rückblick. Wähle das Brett, um zurückzukehren
computer-thinks = Computer denkt
opinion-wins = Gewinnt
opinion-loses = Verliert
opinion-draw = Remis
opinion-proven = bewiesen
depth = Tiefe { $depth }
classic-value = Wert
classic-rule = Regel { $number }
classic-aim = { $aim ->
        [extra] Noch mal
        [capture] Fang
        [escape] Flucht
        [prepare] Falle
       *[first] Erste Mulde
    }
pit = Mulde { $number }
call-capture = Gefangen +{ $count }
call-extra-turn = { $count ->
        [1] Extrazug
       *[other] Extrazug ×{ $count }
    }
call-crown = Dame!
call-taken = { $count ->
        [2] Doppelschlag!
        [3] Dreierschlag!
       *[other] { $count } auf einen Streich!
    }

objection-empty-pit = Diese Mulde ist leer
objection-not-your-pit = Diese Mulde gehört dem Gegner
objection-point-taken = Dieser Punkt ist besetzt
objection-no-such-move = Diesen Zug gibt es nicht
objection-must-capture = Schlagzwang: Nimm einen markierten Stein
objection-must-jump = Dieser Stein muss schlagen: Wähle ein markiertes Feld
objection-must-go-on = Du musst weiterschlagen
objection-blocked = Dieser Stein kann nicht ziehen
objection-cannot-go-there = Dorthin kann der Stein nicht
objection-not-yours = Dieser Stein gehört dem Gegner
objection-must-take-most = Du musst die meisten Steine schlagen
objection-must-take-with-king = Die Dame muss schlagen
objection-must-take-most-kings = Du musst die meisten Damen schlagen
objection-must-take-kings-first = Damen sind so früh wie möglich zu schlagen
objection-man-cannot-take-king = Ein Stein schlägt keine Dame
objection-own-colour-first = Ein Schlag mit deiner Farbe geht vor
objection-overline = Schwarz darf keine sechs in Reihe legen
objection-double-four = Schwarz darf keine zwei Vierer bilden
objection-double-three = Schwarz darf keine zwei offenen Dreier bilden
objection-game-over = Die Partie ist zu Ende
objection-pick-piece = Wähle zuerst einen deiner Steine
objection-pick-route = Mehrere Wege enden dort: Springe einzeln
objection-pick-confirm = Hier endet noch ein Weg: Bestätige das Feld
objection-other-pad = Dein Gegenüber ist am Zug
objection-nothing-to-undo = Es gibt nichts zurückzunehmen
objection-not-in-a-run = Nicht im Arcade-Lauf

ask-new-game = Neue Partie?
ask-new-game-text = Diese Partie bleibt unbeendet im Archiv und zählt nicht.
ask-resign = Aufgeben?
ask-resign-text = { $who ->
        [you] Die Partie zählt dann als deine Niederlage.
        [run] Das kostet dich ein Leben.
       *[other] Die Partie zählt dann als Niederlage für { $name }.
    }
ask-draw = Remis?
ask-draw-text = { $name } bietet Remis an.
draw-declined = Der Computer lehnt das Remis ab.
copied = Die Partie liegt in der Zwischenablage.
engine-failed = Der Computer hat keinen Zug gefunden. Deine Partie ist sicher: Setze sie fort, dann versucht er es erneut.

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

## Replays

replay = Wiedergabe
replays = Archiv
showcase = Schaupartie
assisted = mit Hilfe
mark-torn = abgeschnitten
mark-damaged = beschädigt
replay-count = { $count ->
        [one] 1 Partie
       *[other] { $count } Partien
    }
move-count = { $count ->
        [one] 1 Zug
       *[other] { $count } Züge
    }
filter-any-game = Alle Spiele
filter-any-player = Alle Spieler
filter-any-result = Alle Ergebnisse
filter-won = Gewonnen
filter-lost = Verloren
filter-drawn = Remis
filter-unfinished = Nicht beendet
filter-all-replays = Alle Partien
filter-starred = Gemerkt
filter-deleted = Gelöscht
library-empty = Zu diesen Filtern passt keine Partie.
deleted = Gelöscht. Über den Filter „Gelöscht“ lässt sie sich zurückholen.
restored = Die Partie ist wieder da.
real-time = Echtzeit
even-pace = Konstant
nothing-to-play-on = Hier ist die Partie zu Ende. Geh erst einen Zug zurück.
export-what = Speichere die ganze Partie als Animation oder diese Stellung als Bild, oder kopiere die Züge.
export-gif = GIF
export-png = PNG
export-text = Kopieren
exporting = Export läuft
exported = Gespeichert als { $path }
export-failed = Der Export ist fehlgeschlagen: { $cause }
cannot-open = { $name } lässt sich nicht öffnen. { $cause }
file-foreign = Das ist keine Parlour-Partie
file-too-large = Die Datei ist zu groß
fault-at = Partie { $game }, Zeile { $line }: { $cause }
fault-illegal = unzulässiger Zug { $text }. { $rule }
fault-which-variant = Mehrere Varianten passen. Wähle eine.
fault-no-variant = Keine Variante passt. Am nächsten kommt { $variant }: { $cause }
fault-unknown-rules = Die Regeln „{ $name }“ sind unbekannt.
fault-other-variant = Laut Datei: { $variant }.
fault-position = Brett oder Stellung ist unmöglich.
fault-unreadable = „{ $text }“ ist unlesbar.
fault-unclosed = „{ $bracket }“ wird nie geschlossen.
fault-limit = Sie ist zu lang oder zu tief verschachtelt.
warning-variant = Ohne Angabe der Variante gelesen als { $variant }.
warning-capture = { $text } ist mehrdeutig und wird als { $chosen } gelesen.
warning-result = Das Ergebnis der Datei weicht vom Brett ab.
warning-two-results = Die Datei nennt zwei Ergebnisse; es gilt das im Kopf.
warning-crowned = Der Stein auf { $square } steht auf der letzten Reihe und gilt als Dame.
warning-turn = Wer zieht, ist nicht angegeben; es zieht Weiß.
warning-continued = Dies ist der Rest der vorigen Partie.
file-newer = Die Datei stammt von einem neueren Parlour
file-in-use = Ein anderes Parlour spielt diese Partie gerade
file-torn = Die Datei bricht vor Beginn der Partie ab
file-damaged = Die Datei ist beschädigt
opened-torn = Das Ende dieser Aufzeichnung fehlt. Sie wird bis zum letzten intakten Zug geöffnet.
opened-damaged = Diese Aufzeichnung ist beschädigt. Sie wird bis zum letzten intakten Zug geöffnet.
cannot-write = In { $path } lässt sich nicht schreiben: { $cause }. Du kannst weiterspielen: Parlour versucht es weiter und legt Ungespeichertes am Ende in { $temp } ab.
cannot-change = Das ging in { $path } nicht: { $cause }.
saved-after-all = Jetzt ist alles gespeichert.
rescued = Was nicht in den Datenordner ging, liegt in { $path }. Kopiere alles vor dem nächsten Neustart in den Datenordner.
not-rescued = Nicht alles ließ sich speichern: { $cause }
import = Import
clipboard = Die Zwischenablage
do-paste = Partie einfügen
do-up = Ordner höher
do-keep = Behalten
kept = Die Partie liegt jetzt im Archiv.
import-empty = Hier liegen keine PDN-, SGF-, PSQ-, Text- oder Parlour-Dateien.
which-variant = Welche Regeln?
file-no-games = Darin ist keine Partie

## Scores

scores = Bilanz
scores-computer = Gegen den Computer
scores-people = Direkter Vergleich
scores-empty = Noch keine Partien. Spiel eine zu Ende, dann wird sie hier gezählt.
scores-unreadable = { $count ->
        [one] Eine Zeile der Ergebnisdatei ist unlesbar und wird übergangen.
       *[other] { $count } Zeilen der Ergebnisdatei sind unlesbar und werden übergangen.
    }
wins = Siege
draws = Remis
losses = Niederl.
streak = Serie { $now }, beste { $best }
fastest-win = schnellster Sieg { $time }
assisted-games = { $count } mit Hilfe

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
points-captures = { $booty ->
        [stones] Steine gefangen
        [gifts] Steine geopfert
        [fours] Vierer gebaut
       *[pieces] Steine geschlagen
    }: { $count }
points-a-capture = { $booty ->
        [stones] Je gefangener Stein
        [gifts] Je geopferter Stein
        [fours] Je Vierer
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

## The coach

coach = Trainer
do-hint = Tipp
hint-coming = Suche einen guten Zug…
hint-shown = Tipp: { $hint }
objection-no-hint-now = Einen Tipp gibt es nur, wenn du am Zug bist
do-review = Auswertung
do-hide-review = Auswertung aus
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
own-puzzles = Aus deinen Partien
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
remark-wrong = Das gewinnt nicht.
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

## Stored files

ledger-runs = Die Arcade-Läufe
ledger-puzzles = Deine Aufgaben
ledger-positions = Die gespeicherten Stellungen
ledger-newer = { $what } stammen von einem neueren Parlour. Du kannst weitermachen, aber Änderungen werden nicht gespeichert.
ledger-stuck = Die Datei { $file } ist nicht lesbar. Du kannst weitermachen: Änderungen werden nachgetragen, sobald es geht.
ledger-damaged = { $what } waren nicht lesbar und beginnen von vorn. Die Datei bleibt erhalten als { $path }

## Settings

settings = Optionen
language = Sprache
language-system = System ({ $name })
theme = Aussehen
theme-night = Spielhalle bei Nacht
theme-day = Tageslicht
theme-mono = Schwarzweiß
animation = Animation
pace-slow = Langsam
pace-normal = Normal
pace-fast = Schnell
pace-none = Keine
large-text = Große Schrift
sound = Ton
volume = Lautstärke
fullscreen = Vollbild
on = An
off = Aus
sound-is-on = Ton an
sound-is-off = Ton aus
settings-damaged = Die Optionen waren unlesbar, daher gelten die Vorgaben. Die Datei liegt nun unter { $path }
settings-bad-values = Diese Optionen waren ungültig und stehen wieder auf der Vorgabe: { $keys }. Die Datei liegt nun unter { $path }

## How to play

lesson-step = Schritt { $number } von { $count }
objection-try-again = Nicht ganz. Versuch den markierten Zug.
lesson-sow-title = Säen
lesson-sow-task = Deine Mulden haben die hellen Nummern. Wähle eine: Ihre Steine werden einzeln gegen den Uhrzeigersinn verteilt.
lesson-sow-done = So wird gesät. Was in dein Kalah fällt, die lange Mulde am Ende deiner Reihe, gehört für immer dir.
lesson-extra-turn-title = Noch einmal
lesson-extra-turn-task = Fällt dein letzter Stein in dein Kalah, ziehst du noch einmal. Welche Mulde hat genau genug Steine?
lesson-extra-turn-done = Ein Extrazug! Gute Spieler reihen mehrere aneinander.
lesson-capture-title = Fangen
lesson-capture-task = Landet dein letzter Stein in einer leeren eigenen Mulde, bekommst du ihn und alle Steine gegenüber. Hol dir die sechs.
lesson-capture-done = Sieben Steine auf einmal. Pass auf: Dein Gegner kann das auch.
lesson-majority-title = Gewinnen
lesson-majority-task = Wer mehr als die Hälfte der 72 Steine hat, gewinnt. Du hast 36. Hol dir noch einen.
lesson-majority-done = Mit 37 gewinnst du. Du siegst auch, wenn dein Gegner nichts mehr zu säen hat.
lesson-step-title = Ziehen
lesson-step-task = Du hast Weiß. Ein Stein zieht ein Feld schräg vorwärts. Wähle einen Stein und dann einen Punkt.
lesson-step-done = Gut. Du gewinnst, wenn der Gegner keine Steine mehr hat oder nicht mehr ziehen kann.
lesson-jump-title = Schlagen
lesson-jump-task = Du schlägst einen Stein, indem du über ihn auf das freie Feld dahinter springst. Wer schlagen kann, muss schlagen.
lesson-jump-done = Geschlagen. In der russischen Dame schlägt ein Stein auch rückwärts.
lesson-jump-twice-title = Doppelschlag
lesson-jump-twice-task = Kannst du nach der Landung wieder springen, geht es im selben Zug weiter. Schlage beide Steine.
lesson-jump-twice-done = Zwei in einem Zug. Es genügt, das letzte Feld zu wählen.
lesson-crown-title = Krönen
lesson-crown-task = Ein Stein, der die letzte Reihe erreicht, wird zur Dame. Hol dir eine.
lesson-crown-done = Eine Dame! Sie zieht beliebig weit auf einer Diagonale, vorwärts wie rückwärts.
lesson-king-title = Fliegen
lesson-king-task = Eine Dame schlägt aus der Ferne und landet auf einem beliebigen freien Feld dahinter. Schlage den Stein auf der langen Diagonale.
lesson-king-done = Mehr brauchst du nicht. Viel Spaß!
lesson-five-title = Fünf legen
lesson-five-task = Du hast Schwarz. Fünf Steine in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Vollende deine Reihe.
lesson-five-done = Fünf in einer Reihe. Darum geht es im ganzen Spiel.
lesson-block-title = Drei sperren
lesson-block-task = Weiß hat drei in einer Reihe, beide Enden sind frei. Noch ein Stein, und es ist zu spät. Sperre ein Ende.
lesson-block-done = Gesperrt. Eine offene Drei musst du immer beantworten, außer du kannst eine Vier legen.
lesson-open-four-title = Offene Vier
lesson-open-four-task = Jetzt hast du die offene Drei. Mach daraus vier in einer Reihe, mit zwei freien Enden.
lesson-open-four-done = Weiß kann nur ein Ende sperren, also gewinnst du. Zwei Drohungen zugleich entscheiden Partien.

## Rules: the paragraphs, then the page of each variant. A blank line ends a paragraph.

rule-house = Hausregel:
rule-kalah-board =
    Jeder hat eine Reihe von Mulden, meist sechs mit je sechs Steinen, und an ihrem rechten Ende
    ein Kalah.
rule-kalah-sowing =
    Wer am Zug ist, nimmt alle Steine aus einer eigenen Mulde und legt sie einzeln gegen den
    Uhrzeigersinn in die folgenden Mulden und ins eigene Kalah. Nur das Kalah des Gegners wird
    ausgelassen. Fällt der letzte Stein in dein Kalah, ziehst du noch einmal.
rule-kalah-capture =
    Fällt er in eine leere eigene Mulde und liegen gegenüber Steine, kommen sie mit deinem letzten
    Stein in dein Kalah.
rule-kalah-empty-capture =
    Ist auch die Mulde gegenüber leer, kommt dein letzter Stein allein in dein Kalah.
rule-kalah-majority =
    Du gewinnst, sobald in deinem Kalah mehr als die Hälfte aller Steine liegt. Bist du am Zug und
    sind deine Mulden leer, verlierst du, auch bei einem Extrazug; liegt dann aber genau die
    Hälfte in deinem Kalah, ist es remis. Steine in den Mulden zählen nie.
rule-kalah-count =
    Die Partie endet, sobald alle Mulden einer Seite leer sind. Jeder zählt dann sein Kalah und
    die Steine in den eigenen Mulden; wer mehr hat, gewinnt.
rule-five-placing =
    Schwarz beginnt. Abwechselnd wird je ein Stein auf einen freien Punkt gesetzt. Steine werden
    nie gezogen oder geschlagen. Füllt sich das Brett ohne Sieger, ist es remis.
rule-five-or-more =
    Wer zuerst eine lückenlose Reihe aus fünf oder mehr Steinen hat, gewinnt: waagerecht,
    senkrecht oder schräg.
rule-five-exactly =
    Wer zuerst eine lückenlose Reihe aus genau fünf Steinen hat, gewinnt: waagerecht, senkrecht
    oder schräg. Längere Reihen sind erlaubt, gewinnen aber nicht.
rule-renju =
    Weiß gewinnt mit fünf oder mehr in einer Reihe, Schwarz mit genau fünf. Außer mit einer Fünf
    darf Schwarz keine Reihe aus sechs oder mehr, keine zwei Vierer und keine zwei offenen Dreier
    zugleich bilden, auch nicht zur Abwehr. Diese Punkte tragen ein Kreuz.
rule-renju-house =
    { rule-house } Ein verbotener Zug wird abgelehnt, statt zu verlieren. Der erste Stein darf
    überall liegen, niemand darf passen, und bleiben Schwarz nur verbotene Punkte, ist es remis.
rule-swap2 =
    Bei der Eröffnung Swap2 setzt einer drei Steine: schwarz, weiß, schwarz. Der andere wählt eine
    Farbe oder setzt zwei weitere und überlässt dem ersten die Wahl. Dann zieht Weiß.
rule-white-begins = Weiß beginnt.
rule-black-begins = Schwarz beginnt.
rule-men = Ein Stein zieht ein Feld schräg vorwärts.
rule-no-move-loses = Wer nicht ziehen kann, verliert.
rule-no-move-wins = Wer nicht ziehen kann oder keine Steine mehr hat, gewinnt.
rule-capturing =
    Es gilt Schlagzwang, und derselbe Stein schlägt weiter, solange er kann. Übersprungene Steine
    bleiben bis zum Ende des Zuges stehen; keiner wird zweimal übersprungen.
rule-men-back = Steine schlagen vorwärts und rückwärts.
rule-men-forward = Steine schlagen nur vorwärts.
rule-free = Unter mehreren Schlägen darfst du frei wählen.
rule-most = Du musst so viele Steine wie möglich schlagen.
rule-spanish = Bei gleich langen Schlägen musst du die meisten Damen nehmen.
rule-italian =
    Steine schlagen keine Damen. Bei gleich langen Schlägen schlägt die Dame vor dem Stein; dann
    sind die meisten Damen zu nehmen, und zwar so früh wie möglich.
rule-flying =
    Eine Dame zieht beliebig weit auf einer Linie. Sie schlägt aus jeder Entfernung und landet auf
    einem beliebigen freien Feld dahinter. Kann sie von einem dieser Felder weiterschlagen, muss
    sie dort landen.
rule-short = Eine Dame zieht und schlägt wie ein Stein, aber auch rückwärts.
rule-crown-at-once =
    Ein Stein, der die letzte Reihe erreicht, wird sofort zur Dame und schlägt als Dame weiter.
rule-crown-at-end =
    Ein Stein wird nur zur Dame, wenn sein Zug auf der letzten Reihe endet. Kann er von dort
    weiterschlagen, tut er es als Stein.
rule-crown-stops = Ein Stein, der die letzte Reihe erreicht, wird zur Dame, und sein Zug endet.
rule-third = Remis ist es, wenn eine Stellung zum dritten Mal entsteht.
rule-fourth = Remis ist es, wenn eine Stellung zum vierten Mal entsteht.
rule-endings-russian =
    Endspiele müssen rechtzeitig gewonnen werden. Gegen eine einzelne Dame haben drei oder mehr
    Damen 15 Züge; ein oder zwei Steine mit einer Dame darunter haben 5; ebenso drei, solange die
    einzelne Dame die lange Diagonale hält. Haben beide eine Dame und wird weder geschlagen noch
    gekrönt, liegt die Grenze bei 30 Zügen mit 4 oder 5 Steinen auf dem Brett und bei 60 mit 6
    oder 7.
rule-endings-international =
    Gegen eine einzelne Dame müssen drei Steine mit einer Dame darunter in 16 Zügen gewinnen, ein
    oder zwei in 5.
rule-endings-pool = Drei Damen müssen eine einzelne in 13 Zügen besiegen.
rule-last-move =
    Gezählt werden die Züge jeder Seite. { rule-house } Ein Sieg im letzten erlaubten Zug zählt.
rule-mirrored = Das Brett ist gespiegelt: Jeder hat rechts ein dunkles Eckfeld.
rule-borrowed-draws = { rule-house } Diese Remisregeln sind vom Stammspiel übernommen.
rule-turkish =
    Gespielt wird auf allen 64 Feldern. Ein Stein zieht und schlägt vorwärts oder seitwärts, eine
    Dame auf Linien und Reihen. Es gilt Schlagzwang. Jeder übersprungene Stein wird sofort
    entfernt, und ein Schlag darf nicht geradewegs umkehren.
rule-one-each = Mit je einem Stein ist es remis. { rule-house } Ein fälliger Schlag geht vor.
rule-diagonal =
    Die Steine stehen anfangs beiderseits der langen Diagonale. { rule-house } Gekrönt wird auf
    der üblichen letzten Reihe.
rule-samoedy =
    Ein Stein darf und muss Steine beider Farben schlagen, auch gemischt in einem Zug; die Partie
    beginnt also mit einem Schlag. { rule-house } Geschlagenes wird am Ende des Zuges entfernt,
    und wer nicht ziehen kann, verliert.
rule-stavropol =
    Du darfst Steine beider Farben ziehen. Steine behalten die Richtung ihrer Farbe und schlagen
    nur die andere. { rule-house } Ein Schlag mit der eigenen Farbe geht vor; sonst musst du mit
    der anderen schlagen. Du verlierst, wenn deine Farbe vom Brett ist, gleich durch wen, oder
    wenn keine Farbe ziehen kann.
rule-bashni =
    Nichts verlässt das Brett. Ein Turm gehört seinem obersten Stein und zieht wie dieser. Ein
    Sprung nimmt nur die Spitze des übersprungenen Turms. Gefangene kommen der Reihe nach unter
    den schlagenden Turm und behalten ihren Rang. Zeige auf einen Turm, um seinen Inhalt zu sehen.
    { rule-house } Ein Feld wird pro Zug nur einmal übersprungen, und die Spitzen fallen erst am
    Ende.
rule-kings-15 = 15 Züge nur mit Damen und ohne Schlag sind remis.
rule-kings-20 = 20 Züge nur mit Damen und ohne Schlag sind remis.
rule-kings-25 = 25 Züge nur mit Damen und ohne Schlag sind remis.
rule-kings-30 = 30 Züge nur mit Damen und ohne Schlag sind remis.
rule-kings-40 = 40 Züge nur mit Damen und ohne Schlag sind remis.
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

    { rule-kalah-capture } { rule-kalah-empty-capture }

    { rule-kalah-count }
rules-gobang =
    { rule-five-placing }

    { rule-five-or-more }

    { rule-swap2 }
rules-gomoku =
    { rule-five-placing }

    { rule-five-exactly }

    { rule-swap2 }
rules-renju =
    { rule-five-placing }

    { rule-renju }

    { rule-renju-house }

    { rule-swap2 }
rules-russian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-international =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-last-move }
rules-brazilian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-last-move }
rules-canadian =
    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-kings-25 } { rule-endings-international }

    { rule-borrowed-draws }

    { rule-last-move }
rules-english =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-free }

    { rule-short }

    { rule-crown-stops }

    { rule-third } { rule-kings-40 }

    { rule-last-move }
rules-pool =
    { rule-black-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-endings-pool }

    { rule-house } { rule-kings-30 }

    { rule-last-move }
rules-italian =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-italian }

    { rule-short }

    { rule-crown-stops }

    { rule-fourth } { rule-kings-40 }

    { rule-last-move }
rules-spanish =
    { rule-mirrored } { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-forward } { rule-most } { rule-spanish }

    { rule-flying }

    { rule-crown-stops }

    { rule-third }

    { rule-house } { rule-kings-20 }

    { rule-last-move }
rules-turkish =
    { rule-white-begins } { rule-no-move-loses }

    { rule-turkish } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third } { rule-one-each }

    { rule-house } { rule-kings-25 }

    { rule-last-move }
rules-russian-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-international-giveaway =
    { rule-white-begins } { rule-men } { rule-no-move-wins }

    { rule-capturing } { rule-men-back } { rule-most }

    { rule-flying }

    { rule-crown-at-end }

    { rule-third }
rules-diagonal =
    { rule-diagonal }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third } { rule-kings-15 }

    { rule-endings-russian }

    { rule-borrowed-draws }

    { rule-last-move }
rules-samoedy =
    { rule-samoedy }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-stavropol =
    { rule-stavropol }

    { rule-white-begins } { rule-men }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
rules-bashni =
    { rule-bashni }

    { rule-white-begins } { rule-men } { rule-no-move-loses }

    { rule-capturing } { rule-men-back } { rule-free }

    { rule-flying }

    { rule-crown-at-once }

    { rule-third }

    { rule-house } { rule-kings-15 }

    { rule-last-move }
