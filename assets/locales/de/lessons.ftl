## How to play

lesson-step = Schritt { $number } von { $count }
refusal-try-again = Nicht ganz. Versuch den markierten Zug.
lesson-sow-title = Säen
lesson-sow-task = Deine Mulden haben die hellen Nummern. Wähle eine: Ihre Steine werden einzeln gegen den Uhrzeigersinn verteilt.
lesson-sow-done = So wird gesät. Was in dein Kalah fällt, die lange Mulde am Ende deiner Reihe, gehört für immer dir.
lesson-extra-turn-title = Noch einmal
lesson-extra-turn-task = Fällt dein letzter Stein in dein Kalah, ziehst du noch einmal. Welche Mulde hat genau genug Steine?
lesson-extra-turn-done = Ein Extrazug! Gute Spieler reihen mehrere aneinander.
lesson-capture-title = Fangen
lesson-capture-task = Landet dein letzter Stein in einer leeren eigenen Mulde, bekommst du ihn und alle Steine gegenüber. Hol dir die sechs.
lesson-capture-done = Sieben Steine auf einmal. { $variant ->
        [kalah-empty-capture] Liegt gegenüber nichts, bekommst du trotzdem deinen letzten Stein.
       *[other] Pass auf: Dein Gegner kann das auch.
    }
lesson-count-title = Gewinnen
lesson-count-task = Die Partie endet, wenn eine Reihe leer ist. Jeder bekommt dann die Steine seiner Reihe. Säe deine letzte Mulde.
lesson-count-done = 37 Steine zu 35: Wer mehr hat, gewinnt.
lesson-majority-title = Gewinnen
lesson-majority-task = Wer mehr als die Hälfte der 72 Steine hat, gewinnt. Du hast 36. Hol dir noch einen.
lesson-majority-done = Mit 37 gewinnst du. Du siegst auch, wenn dein Gegner nichts mehr zu säen hat.
lesson-step-title = Ziehen
lesson-step-task = Du hast { $colour ->
        [black] Schwarz
       *[white] Weiß
    }. Ein Stein zieht ein Feld { $variant ->
        [turkish] vorwärts oder seitwärts
       *[other] schräg vorwärts
    }. Wähle einen Stein und dann einen Punkt.
lesson-step-done = { $aim ->
        [lose] Gut. Hier gewinnst du, wenn du keine Steine mehr hast oder nicht mehr ziehen kannst.
       *[take] Gut. Du gewinnst, wenn der Gegner keine Steine mehr hat oder nicht mehr ziehen kann.
    }
lesson-jump-title = Schlagen
lesson-jump-task = Du schlägst einen Stein, indem du über ihn auf das freie Feld dahinter springst. Wer schlagen kann, muss schlagen.
lesson-jump-done = { $variant ->
        [bashni] Der Gefangene kommt unter deinen Stein, und der Turm zieht als Ganzes.
       *[other] Geschlagen.
    } { $men ->
        [backwards] Ein Stein schlägt auch rückwärts.
       *[forwards] { $variant ->
            [italian] Ein Stein schlägt nie rückwärts und nie eine Dame.
           *[other] Ein Stein schlägt nie rückwärts.
        }
    }
lesson-jump-twice-title = Doppelschlag
lesson-jump-twice-task = Kannst du nach der Landung wieder springen, geht es im selben Zug weiter. Schlage beide Steine.
lesson-jump-twice-done = Zwei in einem Zug. Es genügt, das letzte Feld zu wählen.
lesson-most-title = Mehrschlag
lesson-most-task = Kannst du auf mehrere Arten schlagen, musst du die meisten Steine nehmen. Finde den Zug.
lesson-most-done = Zwei statt einem. Der kürzere Schlag war nicht erlaubt.
lesson-own-title = Auch die eigenen
lesson-own-task = In diesem Spiel musst du auch eigene Steine schlagen. Schlage deinen Stein.
lesson-own-done = Er ist für immer weg. Halte deine Steine also auseinander.
lesson-either-title = Beide Farben
lesson-either-task = In diesem Spiel darfst du auch die Steine des Gegners ziehen. Ziehe einen schwarzen Stein.
lesson-either-done = Jede Farbe behält ihre Richtung und schlägt nur die andere Farbe.
lesson-crown-title = Krönen
lesson-crown-task = Ein Stein, der die letzte Reihe erreicht, wird zur Dame. Hol dir eine.
lesson-crown-done = Eine Dame! { $kings ->
        [step] Sie zieht ein Feld schräg, vorwärts wie rückwärts.
       *[fly] { $variant ->
            [turkish] Sie zieht beliebig weit vorwärts, rückwärts oder seitwärts.
           *[other] Sie zieht beliebig weit auf einer Diagonale, vorwärts wie rückwärts.
        }
    }
lesson-king-back-title = Rückwärts
lesson-king-back-task = Eine Dame springt wie ein Stein, aber auch rückwärts. Schlage den Stein hinter ihr.
lesson-king-back-done = { lesson-king-done }
lesson-king-task = Eine Dame schlägt aus der Ferne und landet auf einem beliebigen freien Feld dahinter. Schlage den Stein auf ihrer Linie.
lesson-king-title = Fliegen
lesson-king-done = Mehr brauchst du nicht. Viel Spaß!
lesson-five-title = Fünf legen
lesson-five-task = Du hast Schwarz. Fünf Steine in einer Reihe gewinnen: waagerecht, senkrecht oder schräg. Vollende deine Reihe.
lesson-five-done = Fünf in einer Reihe. Darum geht es im ganzen Spiel.
lesson-exact-title = Genau fünf
lesson-exact-task = { $variant ->
        [renju] Schwarz darf keine Sechserreihe legen: Ein Kreuz markiert den Punkt. Lege genau fünf.
       *[other] Sechs in einer Reihe gewinnen nicht. Aus einer deiner Reihen können genau fünf werden: Vollende sie.
    }
lesson-exact-done = { $variant ->
        [renju] Auch zwei Vieren oder zwei offene Dreien zugleich sind Schwarz verboten. Weiß darf das alles.
       *[other] Genau fünf. Das gilt für beide Spieler.
    }
lesson-block-title = Drei sperren
lesson-block-task = Weiß hat drei in einer Reihe, beide Enden sind frei. Noch ein Stein, und es ist zu spät. Sperre ein Ende.
lesson-block-done = Gesperrt. Eine offene Drei musst du immer beantworten, außer du kannst eine Vier legen.
lesson-open-four-title = Offene Vier
lesson-open-four-task = Jetzt hast du die offene Drei. Mach daraus vier in einer Reihe, mit zwei freien Enden.
lesson-open-four-done = Weiß kann nur ein Ende sperren, also gewinnst du. Zwei Drohungen zugleich entscheiden Partien.
lesson-turn-title = Umdrehen
lesson-turn-task = Du hast Schwarz. Setze so, dass ein weißer Stein zwischen deinem neuen und einem anderen schwarzen liegt. Die Punkte zeigen, wo.
lesson-turn-done = Er ist schwarz geworden. Jeder Zug muss mindestens einen Stein umdrehen.
lesson-lines-title = Jede Richtung
lesson-lines-task = Ein Stein dreht ganze Reihen um, in alle Richtungen zugleich. Finde den Zug, der vier umdreht.
lesson-lines-done = Vier auf drei Linien. Zeigst du auf einen Punkt, siehst du, was er umdreht.
lesson-corner-title = Ecken
lesson-corner-task = { $variant ->
        [reversi-giveaway] Ein Stein in der Ecke wird nie mehr umgedreht, und hier willst du wenige. Setze nicht in die Ecke.
       *[other] Ein Stein in der Ecke wird nie mehr umgedreht. Nimm die Ecke.
    }
lesson-corner-done = { $variant ->
        [reversi-giveaway] Gut. Überlass die Ecken dem Gegner.
       *[other] Sie bleibt dein. Vorsicht mit den Feldern neben einer leeren Ecke: sie können sie verschenken.
    }
lesson-pass-title = Passen
lesson-pass-task = Wer nichts umdrehen kann, muss passen. Mach einen Zug und sieh dir Weiß an.
lesson-pass-done = Weiß hat keinen Zug, also wärst du wieder dran. In der Partie wird von selbst gepasst.
lesson-discs-title = Gewinnen
lesson-discs-task = Die Partie endet, wenn keiner mehr ziehen kann. Besetze das letzte Feld.
lesson-discs-done = { $variant ->
        [reversi-giveaway] 4 Steine zu 32: wer weniger hat, gewinnt.
       *[other] 23 Steine zu 13: wer mehr hat, gewinnt.
    }
lesson-shatra-step-title = Die Schatra
lesson-shatra-step-task = Du hast Weiß. Die kleine Figur ist eine Schatra. Sie zieht gerade auf die andere Festung zu, aus ihrer ersten Reihe ein oder zwei Felder. Zieh sie.
lesson-shatra-step-done = Wie ein Bauer zieht sie nie zurück.
lesson-ditch-title = Der Graben
lesson-ditch-task = Am Graben darf eine Schatra auch schräg vor, dahinter auch seitwärts. Deine ist drüben: zieh sie.
lesson-ditch-done = Der Graben hält niemanden auf. Er gibt der Schatra nur mehr Wege.
lesson-sliders-title = Die Offiziere
lesson-sliders-task = Die Tura zieht wie ein Turm, der Jalkyn mit dem Blitz wie ein Läufer, der gekrönte Batyr wie eine Dame. Zieh einen von ihnen.
lesson-sliders-done = Die fünfte Figur, mit dem Stern, ist der Bij. Er zieht wie ein König.
lesson-leap-title = Schlagen
lesson-leap-task = Geschlagen wird wie bei Dame: über den Gegner auf das freie Feld dahinter. Wer schlagen kann, muss.
lesson-leap-done = Schatra und Bij springen in alle acht Richtungen, auch zurück.
lesson-leap-on-title = Weiterspringen
lesson-leap-on-task = Kannst du nach der Landung wieder springen, geht der Zug weiter. Springe zweimal.
lesson-leap-on-done = Unter mehreren Schlägen darfst du frei wählen, lang oder kurz.
lesson-from-afar-title = Von weitem
lesson-from-afar-task = Ein Offizier schlägt auf seinen Linien aus jeder Entfernung. Schlage die Schatra mit deiner Tura.
lesson-from-afar-done = Sie darf auf jedem freien Feld dahinter landen.
lesson-nearest-title = Wo landen
lesson-nearest-task = Könnte ein Offizier weiterspringen, muss er auf dem nächsten Feld landen, das dies erlaubt. Springe zweimal.
lesson-nearest-done = Ein Feld weiter ginge es auch, doch das nächste hat Vorrang.
lesson-drop-title = Einsetzen
lesson-drop-task = Das Schloss zeigt: dein Heim ist zu. Seine Figuren ziehen nicht, aber jede darf in deiner Hälfte eingesetzt werden. Setze eine aus der Festung ein.
lesson-drop-done = Das Einsetzen ist der ganze Zug. Dreiecke zeigen Einsetzfelder, Punkte zeigen Züge.
lesson-open-home-title = Das Heim öffnen
lesson-open-home-task = Dein Heim öffnet sich, wenn deine letzte Figur es verlassen hat. Setze sie ein.
lesson-open-home-done = Nun dürfen Bij und Offiziere wieder hinein und von dort neu eingesetzt werden.
lesson-due-title = Fällig
lesson-due-task = Dieser Jalkyn hat eben in deinem geschlossenen Heim geschlagen. Er ist fällig: vor jedem anderen stillen Zug musst du ihn einsetzen.
lesson-due-done = Nur ein Schlag wäre vorgegangen.
lesson-decline-title = Der Bij darf verzichten
lesson-decline-task = Kann nur dein Bij schlagen, darf er stattdessen ziehen. Hier würde er nach dem Sprung geschlagen. Weich aus.
lesson-decline-done = Der Bij darf auch nach jedem Sprung anhalten. Eine Schatra auf dem fremden Tor darf dasselbe.
lesson-en-passant-title = En passant
lesson-en-passant-task = Die schwarze Schatra zog eben von 14 nach 28. Schlage sie: Springe schräg über das passierte Feld 21.
lesson-en-passant-done = Das geht nur sofort.
lesson-promote-title = Umwandlung
lesson-promote-task = Auf der hintersten Reihe der fremden Festung wird eine Schatra zu einem Offizier, der dir fehlt. Zieh hin und wähle.
lesson-promote-done = Fehlt dir keiner, wartet die Schatra dort, bis es so weit ist.
lesson-biy-title = Den Bij schlagen
lesson-biy-task = Du gewinnst, wenn du den fremden Bij schlägst oder dem Gegner keinen Zug lässt. Schlage ihn.
lesson-biy-done = Niemand sagt Schach, also pass auf deinen auf. Viel Spaß!
