## The people of a household

guest = Gast
visitor = Besuch
who-is-playing = Wer spielt?
who-plays-with = Wer spielt mit { $name }?
do-add-person = Neue Person
do-name-guest = Dem Gast einen Namen geben
do-change-person = { $name } ändern…
do-change = Ändern
do-enter-name = Namen eingeben…
do-remove-person = Entfernen
do-next-person = Nächste Person
do-previous-person = Vorige Person
do-next-page = Nächste Seite
do-previous-page = Vorige Seite
choose-a-face = Gesicht und Farbe
name-taken = Diesen Namen hat schon jemand.
ask-remove = Diese Person entfernen?
ask-remove-text = { $name } verschwindet für immer, mit allen Sternen, Medaillen und Wertungen. Alle Aufzeichnungen bleiben.
my-page = Meine Seite
ratings = Wertung
medals = Medaillen
rivals = Rivalen
tally = { $wins ->
        [one] 1 Sieg
       *[other] { $wins } Siege
    }, { $draws } Remis, { $losses ->
        [one] 1 Niederlage
       *[other] { $losses } Niederlagen
    }
rating-is = Wertung { $points }
rating-about = Wertung etwa { $points }
rating-none = Noch keine Wertung
rating-how = Beende eine Partie ohne Hilfe und Vorgabe, dann beginnt hier deine Kurve.
rated-games = { $count ->
        [one] Nach einer gewerteten Partie
       *[other] Über { $count } gewertete Partien
    }
not-rated = Nicht gewertet
medals-won = { $count ->
        [one] Neue Medaille
       *[other] Neue Medaillen
    } für { $name }: { $medals }
medal-first-win = Erster Sieg
medal-first-win-for = Gewinne eine Partie
medal-three-stars = Drei Sterne
medal-three-stars-for = Hol alle drei gegen einen Gegner
medal-company = Gute Gesellschaft
medal-company-for = Beende eine Partie zu zweit
medal-regular = Stammgast
medal-regular-for = Beende 25 Partien
medal-hat-trick = Hattrick
medal-hat-trick-for = Drei Siege in Folge ohne Hilfe
medal-all-rounder = Alleskönner
medal-all-rounder-for = Gewinne in jedem Spiel
medal-halfway = Auf halber Höhe
medal-halfway-for = Schlag Stufe 4 oder höher
medal-champion = Champion
medal-champion-for = Schlag Stufe 8
medal-scholar = Musterschüler
medal-scholar-for = Löse alle Aufgaben eines Kurses
medal-solver = Tüftler
medal-solver-for = Löse 25 Aufgaben auf Anhieb
medal-week = Eine ganze Woche
medal-week-for = Die Tagesaufgabe an sieben Tagen in Folge
medal-high-score = Bestenliste
medal-high-score-for = Ein Platz im Arcade-Lauf
