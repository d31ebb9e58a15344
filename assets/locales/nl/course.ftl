## The courses

course = Cursus
do-course = Korte opgaven
course-about = { $count } delen met korte opgaven
learn-about = De regels, stap voor stap op het bord.
task-of = Opgave { $number } van { $count }
chapter-capture = Slaan
task-capture = Spring over een stuk en sla het.
chapter-most = De meeste pakken
task-most = { $game ->
        [reversi] Draai zoveel mogelijk stenen om.
       *[other] Sla in één zet zoveel mogelijk stukken.
    }
chapter-safe = Buiten gevaar
task-safe = { $game ->
        [kalah] Je stenen zijn in gevaar. Zet zo dat er niets te vangen is.
       *[other] Je wordt aangevallen. Zet zo dat er niets te slaan is.
    }
chapter-fork = Vorken
task-fork = Val twee stukken tegelijk aan en sla er dan één.
chapter-shot = Offer
task-shot = Geef een stuk weg en sla er meer terug.
chapter-crown = Dam halen
task-crown = Haal de overkant, zonder iets te laten slaan.
chapter-again = Nog eens
task-again = Laat je laatste steen in je kalah vallen. Dan mag je nog eens.
chapter-seize = Vangen
task-seize = Eindig in een lege eigen kuil en vang de stenen ertegenover.
chapter-chain = En nog eens
task-chain = Verdien twee extra beurten op rij. Let op de volgorde.
chapter-combination = Nog eens en vangen
task-combination = Haal een extra beurt en vang dan stenen.
chapter-five = Maak vijf
task-five = Maak vijf op een rij.
chapter-block = Blok een vier
task-block = De ander mist één steen voor vijf. Blok die rij.
chapter-open-four = Open vier
task-open-four = Maak een vier met twee vrije einden. Die stopt niemand meer.
chapter-stop-three = Stop een drie
task-stop-three = De ander heeft een open drie. Stop die voordat hij groeit.
chapter-double = Vorken
task-double = Maak met één steen twee open drieën.
chapter-corner = Hoeken
task-corner = Pak een hoek. Daar wordt een steen nooit omgedraaid.
chapter-keep-corner = Bewaak de hoeken
task-keep-corner = Zet zo dat de ander hierna geen hoek kan pakken.
chapter-pass = Laten passen
task-pass = Zorg dat de ander niet kan zetten.
chapter-win-corner = Win een hoek
task-win-corner = Pak met je tweede zet een hoek, wat de ander ook doet.
chapter-biy = Sla de biy
task-biy = Sla de biy, het stuk met de ster, en win.
