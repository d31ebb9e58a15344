## Rules: the paragraphs, then the page of each variant. A blank line ends a paragraph.

rule-house = Huisregel:
rule-kalah-board =
    Ieder heeft een rij kuilen, meestal zes met elk zes stenen, en rechts aan het eind een kalah.
rule-kalah-sowing =
    Pak alle stenen uit een van je kuilen en leg ze één voor één, tegen de klok in, in de volgende
    kuilen en in je eigen kalah. Alleen de kalah van je tegenstander sla je over. Valt de laatste
    steen in je kalah, dan mag je nog eens.
rule-kalah-capture =
    Valt hij in een lege kuil van jou en liggen er stenen tegenover, dan gaan die met je laatste
    steen naar je kalah.
rule-kalah-empty-capture =
    Is de kuil ertegenover ook leeg, dan gaat alleen je laatste steen naar je kalah.
rule-kalah-majority =
    Je wint zodra meer dan de helft van alle stenen in je kalah ligt. Ben je aan zet en zijn je
    kuilen leeg, dan verlies je, ook bij een extra beurt; maar ligt dan precies de helft in je
    kalah, dan is het remise. Stenen in de kuilen tellen nooit mee.
rule-kalah-count =
    De partij is uit zodra alle kuilen van één speler leeg zijn. Ieder telt dan de stenen in de
    eigen kalah en kuilen. Wie er meer heeft, wint.
rule-five-placing =
    Zwart begint. Om de beurt leg je één steen op een leeg punt. Stenen worden nooit verzet of
    geslagen. Raakt het bord vol zonder winnaar, dan is het remise.
rule-five-or-more =
    Wie het eerst vijf of meer stenen op een rij heeft, zonder gat, wint: liggend, staand of
    schuin.
rule-five-exactly =
    Wie het eerst precies vijf stenen op een rij heeft, zonder gat, wint: liggend, staand of
    schuin. Een langere rij mag, maar wint niet.
rule-renju =
    Wit wint met vijf of meer op een rij, Zwart met precies vijf. Zwart mag geen rij van zes of
    meer, dubbele vier of dubbele open drie maken, ook niet om te blokken, behalve als de zet ook
    vijf maakt. Op zulke punten staat een kruis.
rule-renju-house =
    { rule-house } een verboden zet verliest niet, maar wordt geweigerd. De eerste steen mag
    overal, niemand mag passen, en heeft Zwart alleen nog verboden punten, dan is het remise.
rule-swap2 =
    Bij de Swap2-opening legt één speler drie stenen: zwart, wit, zwart. De ander kiest een kleur,
    of legt er twee bij en laat de eerste kiezen. Daarna is Wit aan zet.
rule-white-begins = Wit begint.
rule-black-begins = Zwart begint.
rule-men = Een schijf gaat één veld schuin vooruit.
rule-no-move-loses = Wie niet kan zetten, verliest.
rule-no-move-wins = Wie niet kan zetten of geen stukken meer heeft, wint.
rule-capturing =
    Slaan is verplicht, en hetzelfde stuk slaat verder zolang het kan. Geslagen stukken blijven
    staan tot de zet klaar is; je springt er nooit twee keer overheen.
rule-men-back = Schijven slaan vooruit en achteruit.
rule-men-forward = Schijven slaan enkel vooruit.
rule-free = Zijn er meer slagen, dan kies je vrij.
rule-most = Meerslag gaat voor: sla de meeste stukken.
rule-spanish = Bij even lange slagen moet je de meeste dammen slaan.
rule-italian =
    Een schijf slaat geen dam. Bij even lange slagen gaat damslag voor; dan moet je de meeste
    dammen slaan, en die zo vroeg mogelijk.
rule-flying =
    Een dam gaat over een lijn zo ver je wilt. Hij slaat van elke afstand en landt op een leeg veld
    naar keuze achter het stuk. Kan hij vanaf zo’n veld verder slaan, dan moet hij daar landen.
rule-short = Een dam zet en slaat zoals een schijf, maar ook achteruit.
rule-crown-at-once = Een schijf die de overkant haalt, wordt meteen dam en slaat als dam verder.
rule-crown-at-end =
    Een schijf wordt alleen dam als de zet aan de overkant eindigt. Kan hij daar verder slaan, dan
    doet hij dat als schijf.
rule-crown-stops = Een schijf die de overkant haalt, wordt dam, en dan is de zet klaar.
rule-third = Bij drie keer dezelfde stelling is het remise.
rule-fourth = Bij vier keer dezelfde stelling is het remise.
rule-endings-russian =
    Een eindspel moet je op tijd winnen. Tegen één dam krijgen drie of meer dammen 15 zetten; één
    of twee stukken, waaronder een dam, krijgen er 5; drie stukken met een dam ook, zolang de ene
    dam de lange lijn bezet. Hebben beiden een dam en wordt er niet geslagen of dam gehaald, dan is
    de grens 30 zetten bij 4 of 5 stukken op het bord, en 60 bij 6 of 7.
rule-endings-international =
    Tegen één dam moeten drie stukken, waaronder een dam, binnen 16 zetten winnen, en één of twee
    binnen 5.
rule-endings-pool = Drie dammen moeten in 13 zetten van één dam winnen.
rule-last-move =
    De zetten tellen per speler. { rule-house } winst met de laatste toegestane zet telt.
rule-mirrored = Het bord is gespiegeld: ieder heeft rechts een donker hoekveld.
rule-borrowed-draws = { rule-house } deze remiseregels komen uit het basisspel.
rule-turkish =
    Alle 64 velden doen mee. Een schijf zet en slaat één veld vooruit of opzij, een dam langs
    rechte lijnen. Slaan is verplicht. Elk geslagen stuk gaat meteen van het bord, en tijdens een
    slag mag je niet omkeren.
rule-one-each = Met ieder één stuk is het remise. { rule-house } wie moet slaan, slaat eerst.
rule-diagonal =
    De schijven beginnen aan weerszijden van de lange lijn. { rule-house } dam haal je gewoon aan
    de overkant.
rule-samoedy =
    Een stuk mag en moet beide kleuren slaan, ook door elkaar in één zet. De partij begint dus met
    een slag. { rule-house } geslagen stukken gaan na de zet van het bord, en wie niet kan zetten,
    verliest.
rule-stavropol =
    Je mag met beide kleuren zetten. Schijven houden de richting van hun kleur, en een stuk slaat
    alleen de andere kleur. { rule-house } slaan met je eigen kleur gaat voor; anders moet je met
    de andere slaan. Je verliest als je kleur op is, door wie dan ook, of als geen van beide
    kleuren kan zetten.
rule-bashni =
    Niets gaat van het bord. Een toren hoort bij zijn bovenste stuk en zet zoals dat stuk. Je slaat
    alleen de top van een toren. Geslagen stukken gaan op volgorde onder de toren die slaat, en
    blijven schijf of dam. Wijs een toren aan om te zien wat erin zit. { rule-house } per zet
    spring je maar één keer over een veld, en de toppen gaan er pas na de zet af.
rule-kings-15 = Na 15 damzetten op rij zonder slag is het remise.
rule-kings-20 = Na 20 damzetten op rij zonder slag is het remise.
rule-kings-25 = Na 25 damzetten op rij zonder slag is het remise.
rule-kings-30 = Na 30 damzetten op rij zonder slag is het remise.
rule-kings-40 = Na 40 damzetten op rij zonder slag is het remise.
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

    { rule-swap2 } { rule-pro }
rules-gomoku =
    { rule-five-placing }

    { rule-five-exactly }

    { rule-swap2 } { rule-pro }
rules-renju =
    { rule-five-placing }

    { rule-renju }

    { rule-renju-house }

    { rule-taraguchi }

    { rule-soosorv }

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
rule-reversi-move =
    Zwart begint. Je legt een steen van jouw kleur op een leeg veld. In alle acht richtingen draai
    je elke rij van de andere kleur om die zonder gat bij een steen van jou eindigt. Elke zet moet
    minstens één steen omdraaien.
rule-reversi-pass =
    Kun je zetten, dan moet dat. Kun je het niet, dan pas je. Kan niemand meer zetten, dan is de
    partij uit. { rule-house } passen wordt gemeld en gaat vanzelf.
rule-reversi-most =
    Wie de meeste stenen heeft, wint en krijgt de lege velden erbij. Evenveel is remise.
rule-reversi-fewest =
    Wie de minste stenen heeft, wint. De lege velden gaan naar wie er meer heeft. Evenveel is
    remise.
rule-balanced =
    Bij een gelote opening worden de eerste acht zetten geloot, zo dat het ongeveer gelijk staat.
    In een match speel je elke opening met beide kleuren.
rules-reversi =
    { rule-reversi-move }

    { rule-reversi-pass }

    { rule-reversi-most }

    { rule-balanced }
rules-reversi-giveaway =
    { rule-reversi-move }

    { rule-reversi-pass }

    { rule-reversi-fewest }

    { rule-balanced }
rule-disputed = Omstreden:
rule-shatra-form =
    Dit is de versie van 1985, met schaakstukken. In de Altaj worden wedstrijden nu gespeeld in de
    versie van 1979, met alleen shatra’s. Zijn de bronnen het oneens over een regel, dan heet die
    omstreden.
rule-shatra-aim =
    Wit begint. Je wint als je de biy slaat of als de ander niet kan zetten. Schaak en passen
    bestaan niet. Een zet is één slag of één stille zet: stappen, schuiven of inzetten.
rule-shatra-pieces =
    De biy stapt als een koning. De officieren batyr, tura en yalkyn gaan als een dame, toren en
    loper. Een shatra gaat recht vooruit, bij de gracht ook schuin vooruit en daarna ook opzij.
    { rule-disputed } twee velden mag hij alleen vanaf zijn eerste rij, en hij heeft geen
    hoeksprong op het speelveld.
rule-shatra-home =
    Je huis is je vesting met de poort. Eerst is het dicht: een stuk erin kan slaan of worden
    ingezet op een leeg veld van jouw helft, en geen stuk van jou mag naar binnen lopen. Het gaat
    voorgoed open als er geen stuk van jou meer in staat. { rule-disputed } de biy mag terug op
    zijn dichte poort.
rule-shatra-drops =
    { rule-disputed } elk stuk in het eigen open huis of in dat van de ander, de poort meegeteld,
    mag lopen of worden ingezet op de helft bij dat huis. Eindigt een stuk, behalve de biy, een
    slag in zijn dichte huis, dan heeft het inzetplicht: inzetten gaat voor elke andere stille zet.
rule-shatra-capturing =
    Slaan is verplicht, maar je kiest zelf welke slag. Een shatra of de biy springt in elke
    richting over een buur. Een officier springt van ver langs zijn lijnen, naar een leeg veld
    erachter. Het stuk slaat verder zolang het kan; geslagen stukken blijven staan tot de zet klaar
    is, en met het slaan van de biy eindigt de zet. { rule-disputed } een officier die verder kan
    slaan, moet landen op het eerste veld waar dat kan.
rule-shatra-landing =
    Een sprong mag in je eigen huis eindigen als hij in je vesting begint, als de biy op zijn poort
    landt, of als het huis open is. { rule-disputed } een shatra springt nooit van het speelveld
    zijn huis in, en geen sprong gaat van je poort naar je dichte vesting.
rule-shatra-declining =
    De biy mag na elke sprong stoppen. Kan geen ander stuk slaan, dan mag hij ook een stille zet
    doen. { rule-disputed } een shatra op de poort van de ander mag dat allebei ook.
rule-shatra-en-passant =
    Direct na de dubbele stap van een shatra kan een shatra ernaast hem en passant slaan.
    { rule-disputed } dat kan alleen schuin vooruit over het gepasseerde veld, en de slag mag dan
    niet met de sprong opzij beginnen.
rule-shatra-promotion =
    Op de laatste rij van de andere vesting wordt een shatra een officier die je mist, naar keuze.
    Mis je er geen, dan wacht hij daar tot er een wordt geslagen. { rule-disputed } tijdens een
    slag promoveert hij meteen en slaat hij verder. { rule-house } wachten er meer shatra’s, dan
    krijgt die op het laagste nummer de sterkste officier.
rule-shatra-draws =
    Bij drie keer dezelfde stelling is het remise. { rule-house } ook na ieder 50 zetten zonder
    slag of promotie, en als alleen de twee biy’s over zijn en geen van beide meteen te slaan is.
rules-shatra =
    { rule-shatra-form }

    { rule-shatra-aim }

    { rule-shatra-pieces }

    { rule-shatra-home }

    { rule-shatra-drops }

    { rule-shatra-capturing }

    { rule-shatra-landing }

    { rule-shatra-declining }

    { rule-shatra-en-passant }

    { rule-shatra-promotion }

    { rule-shatra-draws }
rule-pro =
    Bij de Pro-opening begint Zwart in het midden, en ligt de tweede zwarte steen daar minstens
    drie punten vandaan.
rule-taraguchi =
    Bij Taraguchi-10 liggen de eerste vijf stenen in vierkanten van 1, 3, 5, 7 en 9 punten rond het
    midden, en na elke steen mag de ander van kleur wisselen. In plaats van de vierde wissel en de
    vijfde steen mag Zwart tien vijfde zetten aanbieden, overal maar zonder spiegelbeelden, en Wit
    kiest er een.
rule-soosorv =
    Bij Soosõrv-8 legt één speler drie stenen, in vierkanten van 1, 3 en 5 punten rond het midden,
    en de ander mag wisselen. Wit legt de vierde vrij en noemt een getal van 1 tot en met 8, en de
    ander mag weer wisselen. Zwart biedt zoveel vijfde zetten aan, zonder spiegelbeelden, en Wit
    kiest er een.
