parlour = Parlour
language-name = Deutsch
decimal-mark = ,
# The 48 keys of the on-screen keyboard, twelve a row.
keyboard = abcdefghijklmnopqrstuvwxyzäöüß0123456789éèç-.'!?

## Games

family-kalah = Kalah
family-draughts = Dame
family-gobang = Gobang
variant-kalah = Kalah
variant-gobang = Gobang
variant-russian = Russische Dame
motto-kalah = Säen, fangen, noch einmal
motto-gobang = Fünf in einer Reihe
motto-russian = Nach russischen Regeln
about-kalah = Kalah: 6 Mulden mit je 6 Steinen; wer mehr als die Hälfte hat, gewinnt
about-gobang = Gobang: fünf oder mehr in einer Reihe, auf 19x19
about-russian = Russische Dame: 8x8, weit ziehende Damen, Krönung mitten im Schlag
side-kalah-1 = Anzug
side-kalah-2 = Nachzug
side-draughts-1 = Weiß
side-draughts-2 = Schwarz
side-gobang-1 = Schwarz
side-gobang-2 = Weiß

## Players, times and dates

you = Du
computer = Computer
player-number = Spieler { $number }
seat-human = Mensch
seat-level = Stufe { $level }
seat-random = Zufall
two-people = Zu zweit
demo = Demo
untimed = Ohne Uhr
per-move = { $seconds } s pro Zug
seconds = { $count } s
percent = { $number } %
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
    } { $year }, { $time }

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
do-point = Zeigen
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
do-watch = Partie ansehen

## The hall and the set-up

attract = Drück eine Taste und spiel mit
setup = Partie einrichten
name = Name
clock = Uhr
board = Brett
match = Partien
match-games = { $count ->
        [0] So viele du willst
        [one] Eine Partie
       *[other] Match über { $count } Partien
    }
preset-plain = { $clock }
preset-bullet = Bullet { $clock }
preset-blitz = Blitz { $clock }
preset-rapid = Schnell { $clock }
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
paused = Pause
game-over = Partie beendet
demo-halted = Angehalten. Weiter per Klick
browsing = Rückblick. Zurück per Klick aufs Brett
computer-thinks = Computer denkt
opinion-wins = Gewinnt
opinion-loses = Verliert
opinion-draw = Remis
depth = Tiefe { $depth }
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
objection-pick-piece = Wähle zuerst einen deiner Steine
objection-pick-route = Mehrere Wege enden dort: Springe einzeln
objection-pick-confirm = Hier endet noch ein Weg: Bestätige das Feld
objection-other-pad = Dein Gegenüber ist am Zug
objection-nothing-to-undo = Es gibt nichts zurückzunehmen

ask-new-game = Neue Partie?
ask-new-game-text = Diese Partie bleibt unbeendet im Archiv und zählt nicht.
ask-resign = Aufgeben?
ask-resign-text = { $who ->
        [you] Die Partie zählt dann als deine Niederlage.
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
reason-no-pieces = Alle Steine geschlagen
reason-blocked = Kein Zug mehr möglich
reason-repetition = Dreimal dieselbe Stellung
reason-king-moves = Zu lange nur Damenzüge
reason-ending-limit = Endspiel nicht rechtzeitig gewonnen
reason-time = Die Zeit ist abgelaufen
reason-resignation = Durch Aufgabe
reason-agreement = Durch Einigung
reason-recorded = Laut Aufzeichnung
unfinished = Nicht beendet

## Replays

replay = Partie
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
move-took = { $side }: { $move_text } · { $time }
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
even-pace = Im Takt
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
file-too-large = Die Datei ist zu groß für eine Partie
file-newer = Die Datei stammt von einem neueren Parlour
file-in-use = Ein anderes Parlour spielt diese Partie gerade
file-torn = Die Datei bricht vor Beginn der Partie ab
file-damaged = Die Datei ist beschädigt
opened-torn = Das Ende dieser Aufzeichnung fehlt. Sie wird bis zum letzten heilen Zug geöffnet.
opened-damaged = Diese Aufzeichnung ist beschädigt. Sie wird bis zum letzten heilen Zug geöffnet.
cannot-write = In { $path } lässt sich nicht schreiben: { $cause }. Du kannst weiterspielen, aber es wird nichts gespeichert.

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
losses = Verloren
streak = Serie { $now }, beste { $best }
fastest-win = schnellster Sieg { $time }
assisted-games = { $count } mit Hilfe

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
settings-bad-values = Diese Optionen waren unverständlich und stehen wieder auf der Vorgabe: { $keys }. Die Datei liegt nun unter { $path }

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
lesson-majority-done = 37 gewinnen. Du siegst auch, wenn dein Gegner nichts mehr zu säen hat.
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

## Rules. A blank line ends a paragraph.

rules-kalah =
    Jeder hat eine Reihe von sechs Mulden mit je sechs Steinen und an ihrem rechten Ende ein Kalah.

    Wer am Zug ist, nimmt alle Steine aus einer eigenen Mulde und legt sie einzeln gegen den
    Uhrzeigersinn in die folgenden Mulden und ins eigene Kalah. Nur das Kalah des Gegners wird
    ausgelassen.

    Fällt der letzte Stein in dein Kalah, ziehst du noch einmal.

    Fällt er in eine leere eigene Mulde und liegen gegenüber Steine, kommen sie mit deinem letzten
    Stein in dein Kalah.

    Du gewinnst, sobald in deinem Kalah mehr als die Hälfte aller Steine liegt.

    Bist du am Zug und sind deine Mulden leer, verlierst du, auch bei einem Extrazug. Liegt dann
    aber genau die Hälfte in deinem Kalah, ist es remis. Steine in den Mulden zählen nie.
rules-gobang =
    Schwarz beginnt. Abwechselnd wird je ein Stein auf einen freien Punkt gesetzt. Steine werden
    nie gezogen oder geschlagen.

    Wer zuerst eine lückenlose Reihe aus fünf oder mehr Steinen hat, gewinnt: waagerecht,
    senkrecht oder schräg.

    Füllt sich das Brett ohne eine solche Reihe, ist es remis.
rules-russian =
    Weiß beginnt. Ein Stein zieht ein Feld schräg vorwärts. Eine Dame zieht beliebig weit auf
    einer Diagonale. Wer nicht ziehen kann, verliert.

    Es gilt Schlagzwang, und derselbe Stein schlägt weiter, solange er kann. Steine schlagen
    vorwärts und rückwärts. Unter mehreren Schlägen darfst du frei wählen, nicht nur den längsten.

    Eine Dame schlägt aus jeder Entfernung und landet auf einem beliebigen freien Feld dahinter.
    Kann sie von einem dieser Felder weiterschlagen, muss sie dort landen.

    Übersprungene Steine bleiben bis zum Ende des Zuges stehen; keiner wird zweimal übersprungen.

    Ein Stein, der die letzte Reihe erreicht, wird sofort zur Dame und schlägt als Dame weiter.

    Remis ist es, wenn eine Stellung zum dritten Mal entsteht, oder nach 15 Zügen, in denen nur
    Damen ziehen und nichts geschlagen wird.

    Endspiele müssen rechtzeitig gewonnen werden. Gegen eine einzelne Dame haben drei oder mehr
    Damen 15 Züge; ein oder zwei Steine mit einer Dame darunter haben 5; ebenso drei Steine,
    solange die einzelne Dame die lange Diagonale hält. Haben beide eine Dame und wird weder
    geschlagen noch gekrönt, liegt die Grenze bei 30 Zügen mit 4 oder 5 Steinen auf dem Brett und
    bei 60 mit 6 oder 7.
