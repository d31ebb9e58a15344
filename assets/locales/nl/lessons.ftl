## How to play

lesson-step = Stap { $number } van { $count }
refusal-try-again = Bijna. Probeer de gemarkeerde zet.
lesson-sow-title = Zaai
lesson-sow-task = Jouw kuilen hebben de lichte nummers. Kies er een: de stenen worden één voor één verdeeld, tegen de klok in.
lesson-sow-done = Dat heet zaaien. Wat in je kalah valt, de lange kuil aan het eind van je rij, is voorgoed van jou.
lesson-extra-turn-title = Nog eens
lesson-extra-turn-task = Valt je laatste steen in je kalah, dan mag je nog eens. Welke kuil heeft precies genoeg stenen?
lesson-extra-turn-done = Een extra beurt! Goede spelers halen er meer op rij.
lesson-capture-title = Vangen
lesson-capture-task = Valt je laatste steen in een lege kuil van jou, dan krijg je hem én alle stenen ertegenover. Vang die zes.
lesson-capture-done = Zeven stenen in één keer. { $variant ->
        [kalah-empty-capture] Ligt er niets tegenover, dan krijg je toch je eigen laatste steen.
       *[other] Pas op: je tegenstander kan dat ook.
    }
lesson-count-title = Winnen
lesson-count-task = De partij is uit als één rij leeg is. Ieder krijgt dan de stenen uit de eigen rij erbij. Zaai je laatste kuil.
lesson-count-done = 37 tegen 35: wie meer heeft, wint.
lesson-majority-title = Winnen
lesson-majority-task = Wie meer dan de helft van de 72 stenen heeft, wint. Jij hebt er 36. Pak er nog één.
lesson-majority-done = Met 37 win je. Je wint ook als je tegenstander niets meer te zaaien heeft.
lesson-step-title = Zetten
lesson-step-task = Jij speelt met { $colour ->
        [black] Zwart
       *[white] Wit
    }. Een schijf gaat één veld { $variant ->
        [turkish] vooruit of opzij
       *[other] schuin vooruit
    }. Kies een schijf en dan een stip.
lesson-step-done = { $aim ->
        [lose] Goed. Dit is antidammen: je wint als je alles kwijt bent of niet kunt zetten.
       *[take] Goed. Je wint als de ander geen stukken meer heeft of niet meer kan zetten.
    }
lesson-jump-title = Slaan
lesson-jump-task = Je slaat een stuk door eroverheen te springen, naar het lege veld erachter. Als je kunt slaan, moet dat.
lesson-jump-done = { $variant ->
        [bashni] De geslagen schijf gaat onder de jouwe, en de toren zet als geheel.
       *[other] Geslagen.
    } { $men ->
        [backwards] Een schijf kan ook achteruit slaan.
       *[forwards] { $variant ->
            [italian] Een schijf slaat nooit achteruit, en nooit een dam.
           *[other] Een schijf slaat nooit achteruit.
        }
    }
lesson-jump-twice-title = Twee slaan
lesson-jump-twice-task = Kun je na een sprong nog eens slaan, dan ga je in dezelfde zet door. Sla beide schijven.
lesson-jump-twice-done = Twee in één zet. Je hoeft alleen het eindveld te kiezen.
lesson-most-title = Meerslag
lesson-most-task = Kun je op meer manieren slaan, dan moet je de meeste stukken slaan. Zoek die slag.
lesson-most-done = Twee in plaats van één. Meerslag gaat altijd voor.
lesson-own-title = Ook de jouwe
lesson-own-task = In dit spel moet je ook je eigen stukken slaan. Sla je eigen schijf.
lesson-own-done = Die ben je kwijt, dus houd je schijven uit elkaar.
lesson-either-title = Elke kleur
lesson-either-task = In dit spel mag je ook met de stukken van de ander zetten. Verzet een zwarte schijf.
lesson-either-done = Elke kleur houdt zijn richting en slaat alleen de andere kleur.
lesson-crown-title = Dam
lesson-crown-task = Een schijf die de overkant haalt, wordt een dam. Haal een dam.
lesson-crown-done = Een dam! { $kings ->
        [step] Die gaat één veld schuin, vooruit of achteruit.
       *[fly] { $variant ->
            [turkish] Die gaat vooruit, achteruit of opzij, zo ver je wilt.
           *[other] Die gaat schuin vooruit of achteruit, zo ver je wilt.
        }
    }
lesson-king-back-title = Achteruit
lesson-king-back-task = Een dam slaat zoals een schijf, maar ook achteruit. Sla de schijf achter je dam.
lesson-king-back-done = { lesson-king-done }
lesson-king-task = Een dam slaat van ver en mag op elk leeg veld erachter landen. Sla de schijf op zijn lijn.
lesson-king-title = Van ver
lesson-king-done = Nu weet je genoeg. Veel plezier!
lesson-five-title = Maak vijf
lesson-five-task = Jij speelt met Zwart. Vijf stenen op een rij winnen: liggend, staand of schuin. Maak je rij af.
lesson-five-done = Vijf op een rij. Daar draait het hele spel om.
lesson-exact-title = Precies vijf
lesson-exact-task = { $variant ->
        [renju] Zwart mag geen rij van zes maken: op dat punt staat een kruis. Maak precies vijf.
       *[other] Een rij van zes wint niet. Een van je rijen kan precies vijf worden: maak die af.
    }
lesson-exact-done = { $variant ->
        [renju] Zwart mag ook geen dubbele vier of dubbele open drie maken. Wit mag dat allemaal wel.
       *[other] Precies vijf. Dat geldt voor allebei.
    }
lesson-block-title = Blok een drie
lesson-block-task = Wit heeft drie op een rij met twee vrije einden. Nog één en het is te laat. Blok de rij aan één kant.
lesson-block-done = Geblokt. Stop een open drie altijd, behalve als je zelf een vier kunt maken.
lesson-open-four-title = Open vier
lesson-open-four-task = Nu heb jij de open drie. Maak er vier op een rij van, met twee vrije einden.
lesson-open-four-done = Wit kan maar één kant blokken, dus jij wint. Met twee dreigingen tegelijk win je partijen.
lesson-turn-title = Omdraaien
lesson-turn-task = Jij speelt met Zwart. Leg een steen zo dat een witte tussen twee zwarte komt te liggen. De stippen laten zien waar.
lesson-turn-done = Nu is hij zwart. Elke zet moet minstens één steen omdraaien.
lesson-lines-title = Elke richting
lesson-lines-task = Een steen draait hele rijen om, in alle richtingen tegelijk. Zoek de zet die er vier omdraait.
lesson-lines-done = Vier, op drie lijnen. Wijs een stip aan en je ziet wat er omdraait.
lesson-corner-title = Hoeken
lesson-corner-task = { $variant ->
        [reversi-giveaway] Een steen in de hoek draait nooit meer om, en hier wil je weinig stenen. Zet dus niet in de hoek.
       *[other] Een steen in de hoek draait nooit meer om. Pak de hoek.
    }
lesson-corner-done = { $variant ->
        [reversi-giveaway] Goed. Laat de hoeken aan de ander.
       *[other] Die blijft van jou. Pas op met de velden naast een lege hoek: zo geef je hem snel weg.
    }
lesson-pass-title = Passen
lesson-pass-task = Wie niets kan omdraaien, moet passen. Doe een zet en let op Wit.
lesson-pass-done = Wit heeft geen zet, dus jij zou nog eens mogen. In een partij gaat passen vanzelf.
lesson-discs-title = Winnen
lesson-discs-task = De partij is uit als niemand meer kan zetten. Vul het laatste veld.
lesson-discs-done = { $variant ->
        [reversi-giveaway] 4 tegen 32: wie minder heeft, wint.
       *[other] 23 tegen 13: wie meer heeft, wint.
    }
lesson-shatra-step-title = De shatra
lesson-shatra-step-task = Jij speelt met Wit. Het kleine stuk is een shatra. Hij gaat recht op de andere vesting af: vanaf zijn eerste rij één of twee velden. Verzet hem.
lesson-shatra-step-done = Hij mag nooit terug, als een pion.
lesson-ditch-title = De gracht
lesson-ditch-task = Bij de gracht mag een shatra ook schuin vooruit, daarna ook opzij. Deze is erover: verzet hem.
lesson-ditch-done = De gracht houdt niets tegen. De shatra kan er meer kanten op.
lesson-sliders-title = De officieren
lesson-sliders-task = De tura schuift als een toren, de yalkyn met de bliksem als een loper en de batyr met de kroon als een dame. Verzet er een.
lesson-sliders-done = Het vijfde stuk, met de ster, is de biy. Hij stapt als een koning.
lesson-leap-title = Slaan
lesson-leap-task = Je slaat als bij dammen: over de vijand naar het lege veld erachter. Als je kunt slaan, moet dat.
lesson-leap-done = Shatra en biy slaan in alle acht richtingen, ook achteruit.
lesson-leap-on-title = Verder slaan
lesson-leap-on-task = Kun je na een sprong nog eens slaan, dan ga je in dezelfde zet door. Sla er twee.
lesson-leap-on-done = Kun je op meer manieren slaan, dan kies je vrij: lang of kort.
lesson-from-afar-title = Van ver
lesson-from-afar-task = Een officier slaat langs zijn eigen lijnen, van elke afstand. Sla de shatra met je tura.
lesson-from-afar-done = Hij mag op elk leeg veld erachter landen.
lesson-nearest-title = Waar land je?
lesson-nearest-task = Kan een officier verder slaan, dan moet hij landen op het eerste veld waar dat kan. Sla er twee met je tura.
lesson-nearest-done = Een veld verder kon het ook, maar het eerste gaat voor.
lesson-drop-title = Inzetten
lesson-drop-task = Het slot betekent dat je huis dicht is. De stukken erin kunnen niet lopen, maar je mag ze op jouw helft inzetten. Zet er een uit de vesting in.
lesson-drop-done = Inzetten is je hele zet. Bij een driehoek zet je in, naar een stip loop je.
lesson-open-home-title = Open je huis
lesson-open-home-task = Je huis gaat open als je laatste stuk eruit is. Zet dat stuk in.
lesson-open-home-done = Nu mogen je biy en officieren weer naar binnen, en kun je ze opnieuw inzetten.
lesson-due-title = Inzetplicht
lesson-due-task = Deze yalkyn heeft net in je dichte huis geslagen. Hij heeft inzetplicht: zet hem in voordat je een andere stille zet doet.
lesson-due-done = Alleen slaan zou nog voorgaan.
lesson-decline-title = De biy mag weigeren
lesson-decline-task = Kan alleen je biy slaan, dan mag hij ook weglopen. Hier zou hij na de sprong zelf worden geslagen. Loop weg.
lesson-decline-done = De biy mag ook na elke sprong stoppen. Een shatra op de poort van de ander mag hetzelfde.
lesson-en-passant-title = En passant
lesson-en-passant-task = De zwarte shatra ging net in één keer van 14 naar 28, langs 21. Sla hem: spring schuin over 21.
lesson-en-passant-done = Dat kan alleen meteen.
lesson-promote-title = Promotie
lesson-promote-task = Op de laatste rij van de andere vesting wordt een shatra een officier die je kwijt bent. Ga erheen en kies.
lesson-promote-done = Mis je er geen, dan wacht de shatra daar tot het zover is.
lesson-biy-title = Sla de biy
lesson-biy-task = Je wint als je de biy van de ander slaat, of als de ander niet meer kan zetten. Sla hem.
lesson-biy-done = Niemand zegt schaak, dus let op je biy. Veel plezier!
