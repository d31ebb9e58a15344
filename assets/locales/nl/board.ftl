## At the board

game-of = Partij { $number } van { $length }
move-number = Zet { $number }
moves = Zetten
no-moves-yet = Nog geen zetten
your-move = Jouw beurt
to-move = Aan zet: { $name }
must-capture = { $who ->
        [you] Je moet slaan
       *[other] { $name } moet slaan
    }
move-again = { $who ->
        [you] Extra beurt: je mag nog eens
       *[other] { $name } mag nog eens
    }
get-ready = Maak je klaar
draw-in = { $count ->
        [one] Remise na 1 zet
       *[other] Remise na { $count } zetten
    }
draw-offered = Je biedt remise.
paused = Pauze
demo-halted = De demo staat stil
browsing = Je kijkt terug. Kies het bord om door te gaan
computer-thinks = Computer denkt
opinion-wins = Wint
opinion-loses = Verliest
opinion-draw = Remise
opinion-proven = bewezen
depth = diepte { $depth }
classic-value = score
classic-rule = regel { $number }
classic-aim = { $aim ->
        [extra] Nog eens
        [capture] Vangen
        [escape] Vlucht
        [prepare] Val
       *[first] Eerste kuil
    }
pit = kuil { $number }
call-capture = Gevangen +{ $count }
call-extra-turn = { $count ->
        [1] Extra beurt
       *[other] Extra beurt ×{ $count }
    }
call-crown = Dam!
call-taken = { $count ->
        [2] Twee tegelijk!
        [3] Drie tegelijk!
       *[other] { $count } in één klap!
    }

refusal-empty-pit = Die kuil is leeg
refusal-not-your-pit = Die kuil is van de ander
refusal-point-taken = Dat punt is bezet
refusal-no-such-move = Die zet bestaat niet
refusal-must-capture = Je moet slaan: kies een gemarkeerd stuk
refusal-must-jump = Dit stuk moet slaan: kies een gemarkeerd veld
refusal-must-go-on = Je moet verder slaan
refusal-blocked = Dat stuk staat vast
refusal-cannot-go-there = Daar kan het stuk niet heen
refusal-not-yours = Dat stuk is van de ander
refusal-must-take-most = Meerslag gaat voor: sla de meeste
refusal-must-take-with-king = Je moet met de dam slaan
refusal-must-take-most-kings = Je moet de meeste dammen slaan
refusal-must-take-kings-first = Je moet een dam zo vroeg mogelijk slaan
refusal-man-cannot-take-king = Een schijf slaat geen dam
refusal-own-colour-first = Slaan met je eigen kleur gaat voor
refusal-overline = Zwart mag geen zes op een rij maken
refusal-double-four = Zwart mag geen dubbele vier maken
refusal-double-three = Zwart mag geen dubbele open drie maken
refusal-game-over = De partij is afgelopen
refusal-pick-piece = Kies eerst een van je stukken
refusal-pick-route = Meer slagen eindigen daar: kies elke sprong
refusal-pick-confirm = Nog niet gezet: kies opnieuw om te stoppen, of sla verder
refusal-pick-next = Nog niet gezet: sla verder
refusal-other-pad = De andere speler is aan zet
refusal-nothing-to-undo = Er is niets terug te nemen
refusal-not-in-a-run = Niet tijdens een run

ask-new-game = Nieuw spel?
ask-new-game-text = Deze partij blijft onvoltooid in je archief en telt niet mee.
ask-resign = Opgeven?
ask-resign-text = { $who ->
        [you] Dan heb je deze partij verloren.
        [run] Dat kost je een leven.
       *[other] De partij telt dan als verlies voor { $name }.
    }
ask-draw = Remise?
ask-draw-text = { $name } biedt remise.
ask-swap = Kant wisselen?
ask-swap-text = Jullie nemen elkaars stelling over. Ieder houdt de eigen punten in de match.
ask-take-back = Uitslag terugnemen?
ask-take-back-text = De partij gaat verder en de uitslag verdwijnt uit de match en de scores.
draw-declined = De computer wil geen remise.
copied = De partij staat op het klembord.
engine-failed = De computer vond geen zet. Je partij is veilig: ga verder om het opnieuw te proberen.
must-pass = { $name } kan niets en past
you-must-pass = Je hebt geen zet, dus je past
move-after-pass =
    { $who ->
        [you] De ander heeft gepast. Je mag nog eens
       *[other] Er is gepast: { $name } mag nog eens
    }
call-pass = Geen zet: pas
must-drop = Inzetplicht: zet het stuk in
may-decline = Het gemarkeerde stuk mag slaan of gewoon zetten
offer-drop = Inzetten
offer-capture = Slaan
refusal-pick-offer = Nog niet gezet: kies een kaart
refusal-jump-over = Kies het veld achter het stuk dat je slaat
refusal-square-taken = Dat veld is bezet
refusal-nothing-turned = Je moet een steen omdraaien: kies een stip
refusal-must-move = Wie kan zetten, mag niet passen
refusal-way-barred = Er staat een stuk voor
refusal-shatra-steps = Voor de gracht gaat een shatra recht vooruit
refusal-shatra-at-ditch = Bij de gracht gaat een shatra één veld vooruit, ook schuin
refusal-shatra-across = Een shatra gaat één veld, en nooit terug
refusal-biy-steps = De biy gaat één veld ver
refusal-tura-slides = Een tura schuift recht, als een toren
refusal-yalkyn-slides = Een yalkyn schuift schuin, als een loper
refusal-batyr-slides = Een batyr schuift recht of schuin
refusal-shut-in = Het huis is dicht: zet het stuk in op je eigen helft
refusal-other-half = Inzetten doe je op de helft bij dat huis
refusal-due-first = Zet eerst het stuk met inzetplicht in
refusal-home-closed = Je huis is dicht: alleen de biy mag op de poort
refusal-shatra-home = Een shatra springt nooit zijn huis in
refusal-nearest-landing = Land op het eerste veld waar je verder kunt slaan
refusal-jumped-already = Nooit twee keer over hetzelfde stuk
refusal-biy-ends-move = Sla je de biy, dan is de zet klaar
refusal-not-only-capture = Weigeren mag niet: een ander stuk kan ook slaan
refusal-only-it-moves = Alleen het gemarkeerde stuk mag weigeren te slaan
refusal-en-passant-first = Die shatra moet je en passant slaan, niet opzij
refusal-must-promote = Op de laatste rij moet een shatra promoveren
refusal-not-missing = Een shatra wordt alleen een officier die je mist
refusal-nothing-taken = Die zet slaat niets: schrijf hem met -
refusal-is-a-capture = Die zet is een slag: schrijf hem met x
their-move-shown = { $name } zet
their-move = { $name } denkt na
do-show-moves = Toon de zetten
do-hide-moves = Verberg zetten
do-guide-on = Gids aanzetten
do-guide-off = Gids uitzetten
guide-is-on = De gids staat aan. De partij telt niet voor je rating.
guide-is-off = De gids staat uit.
threat-piece = Pas op: een gemarkeerd stuk kan worden geslagen
threat-biy = Pas op: je biy kan worden geslagen
threat-stones = Pas op: de gemarkeerde stenen kunnen worden gevangen
threat-four = Pas op: nog één steen en het zijn er vijf
threat-open-three = Pas op: een open drie
threat-corner = Pas op: een hoek is in gevaar
ask-losing-move = Zeker weten?
ask-losing-move-text = Na deze zet kan je tegenstander meteen winnen.
do-play-anyway = Doe maar
do-think-again = Even denken
refusal-pick-again = Kies nog eens om te zetten
refusal-not-in-a-tournament = Niet in een toernooipartij
refusal-not-in-a-serious-game = Niet in een serieuze partij
refusal-no-take-back = In een serieuze partij mag je van de computer niets terugnemen
ask-undo = Zet terugnemen?
ask-undo-text = { $name } wil de laatste zet terugnemen. Vindt { $other } dat goed?
