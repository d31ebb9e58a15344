## At the board

game-of = Partie { $number } von { $length }
move-number = Zug { $number }
moves = Züge
no-moves-yet = Noch keine Züge
your-move = Du bist am Zug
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
draw-offered = Du bietest Remis an.
paused = Pause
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

refusal-empty-pit = Diese Mulde ist leer
refusal-not-your-pit = Diese Mulde gehört dem Gegner
refusal-point-taken = Dieser Punkt ist besetzt
refusal-no-such-move = Diesen Zug gibt es nicht
refusal-must-capture = Schlagzwang: Nimm einen markierten Stein
refusal-must-jump = Dieser Stein muss schlagen: Wähle ein markiertes Feld
refusal-must-go-on = Du musst weiterschlagen
refusal-blocked = Dieser Stein kann nicht ziehen
refusal-cannot-go-there = Dorthin kann der Stein nicht
refusal-not-yours = Dieser Stein gehört dem Gegner
refusal-must-take-most = Du musst die meisten Steine schlagen
refusal-must-take-with-king = Die Dame muss schlagen
refusal-must-take-most-kings = Du musst die meisten Damen schlagen
refusal-must-take-kings-first = Damen sind so früh wie möglich zu schlagen
refusal-man-cannot-take-king = Ein Stein schlägt keine Dame
refusal-own-colour-first = Ein Schlag mit deiner Farbe geht vor
refusal-overline = Schwarz darf keine sechs in Reihe legen
refusal-double-four = Schwarz darf keine zwei Vierer bilden
refusal-double-three = Schwarz darf keine zwei offenen Dreier bilden
refusal-game-over = Die Partie ist zu Ende
refusal-pick-piece = Wähle zuerst einen deiner Steine
refusal-pick-route = Mehrere Wege enden dort: Springe einzeln
refusal-pick-confirm = Noch nicht gezogen: Wähle das Feld erneut oder springe weiter
refusal-pick-next = Noch nicht gezogen: Spring weiter
refusal-other-pad = Dein Gegenüber ist am Zug
refusal-nothing-to-undo = Es gibt nichts zurückzunehmen
refusal-not-in-a-run = Nicht im Arcade-Lauf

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
ask-swap = Seiten tauschen?
ask-swap-text = Jeder übernimmt die Stellung des anderen. Die Punkte im Wettkampf bleiben bei euch.
ask-take-back = Ergebnis zurücknehmen?
ask-take-back-text = Die Partie geht weiter, und ihr Ergebnis wird aus Wettkampf und Bilanz gestrichen.
draw-declined = Der Computer lehnt das Remis ab.
copied = Die Partie liegt in der Zwischenablage.
engine-failed = Der Computer hat keinen Zug gefunden. Deine Partie ist sicher: Setze sie fort, dann versucht er es erneut.
must-pass = { $name } hat keinen Zug und passt
you-must-pass = Du hast keinen Zug und passt
move-after-pass =
    { $who ->
        [you] Dein Gegner hat gepasst. Zieh noch einmal
       *[other] Nach dem Passen zieht { $name } noch einmal
    }
call-pass = Kein Zug: passen
must-drop = Eine Figur ist fällig: setze sie ein
may-decline = Die markierte Figur schlägt oder zieht stattdessen
offer-drop = Einsetzen
offer-capture = Schlagen
refusal-pick-offer = Noch nicht gezogen: wähle eine Karte
refusal-jump-over = Zum Schlagen wähle das Feld dahinter
refusal-square-taken = Das Feld ist besetzt
refusal-nothing-turned = Ein Zug muss Steine umdrehen: wähle einen Punkt
refusal-must-move = Wer ziehen kann, darf nicht passen
refusal-way-barred = Eine Figur steht im Weg
refusal-shatra-steps = Vor dem Graben zieht eine Schatra geradeaus
refusal-shatra-at-ditch = Am Graben zieht eine Schatra ein Feld vor, gerade oder schräg
refusal-shatra-across = Eine Schatra zieht ein Feld, nie zurück
refusal-biy-steps = Der Bij zieht ein Feld weit
refusal-tura-slides = Eine Tura zieht gerade, wie ein Turm
refusal-yalkyn-slides = Ein Jalkyn zieht schräg, wie ein Läufer
refusal-batyr-slides = Ein Batyr zieht gerade oder schräg
refusal-shut-in = Das Heim ist zu: setze die Figur in deiner Hälfte ein
refusal-other-half = Eingesetzt wird in der Hälfte vor diesem Heim
refusal-due-first = Zuerst muss die fällige Figur eingesetzt werden
refusal-home-closed = Dein Heim ist zu: nur der Bij darf aufs Tor
refusal-shatra-home = Eine Schatra springt nie ins eigene Heim
refusal-nearest-landing = Lande auf dem nächsten Feld, von dem es weitergeht
refusal-jumped-already = Keine Figur wird zweimal übersprungen
refusal-biy-ends-move = Mit dem Schlagen des Bijs endet der Zug
refusal-not-only-capture = Kein Verzicht: auch eine andere Figur kann schlagen
refusal-only-it-moves = Nur die markierte Figur darf ziehen, statt zu schlagen
refusal-en-passant-first = Diese Schatra wird en passant geschlagen, nicht seitwärts
refusal-must-promote = Auf der letzten Reihe muss die Schatra umgewandelt werden
refusal-not-missing = Eine Schatra wird nur zu einer fehlenden Figur
refusal-nothing-taken = Der Zug schlägt nichts und wird mit - geschrieben
refusal-is-a-capture = Der Zug schlägt und wird mit x geschrieben
their-move-shown = { $name } zieht
their-move = { $name } überlegt
do-show-moves = Züge zeigen
do-hide-moves = Züge ausblenden
do-guide-on = Begleiter ein
do-guide-off = Begleiter aus
guide-is-on = Der Begleiter ist an. Solche Partien werden nicht gewertet.
guide-is-off = Der Begleiter ist aus.
threat-piece = Achtung: eine markierte Figur kann geschlagen werden
threat-biy = Achtung: der Bij kann geschlagen werden
threat-stones = Achtung: die markierten Steine können gefangen werden
threat-four = Achtung: noch ein Stein, und es sind fünf
threat-open-three = Achtung: ein offener Dreier
threat-corner = Achtung: eine Ecke ist in Gefahr
ask-losing-move = Bist du sicher?
ask-losing-move-text = Nach diesem Zug kann die Gegenseite sofort gewinnen.
do-play-anyway = Trotzdem
do-think-again = Noch überlegen
refusal-pick-again = Zum Ziehen noch einmal wählen
refusal-not-in-a-tournament = Nicht in einer Turnierpartie
refusal-not-in-a-serious-game = Nicht in einer ernsten Partie
refusal-no-take-back = In einer ernsten Partie lässt der Computer keinen Zug zurücknehmen
ask-undo = Zug zurücknehmen?
ask-undo-text = { $name } möchte den letzten Zug zurücknehmen. Ist { $other } einverstanden?
