## Replays

replay = Naspelen
replays = Archief
showcase = Demopartij
assisted = met hulp
mark-torn = afgebroken
mark-damaged = beschadigd
replay-count = { $count ->
        [one] 1 partij
       *[other] { $count } partijen
    }
move-count = { $count ->
        [one] 1 zet
       *[other] { $count } zetten
    }
filter-any-game = Elk spel
filter-any-player = Elke speler
filter-any-result = Elke uitslag
filter-won = Gewonnen
filter-lost = Verloren
filter-drawn = Remise
filter-unfinished = Onvoltooid
filter-all-replays = Hele archief
filter-starred = Ster
filter-deleted = Gewist
library-empty = Geen partij past bij deze filters.
deleted = Gewist. Via het filter “Gewist” haal je de partij terug.
restored = Teruggehaald.
real-time = Realtime
even-pace = Constant
nothing-to-play-on = Hier is de partij uit. Ga eerst een zet terug.
export-what = Sla de partij op met aantekeningen of als animatie, of deze stelling als plaatje.
export-gif = GIF
export-png = PNG
export-text = Tekstkopie
exporting = Exporteren
exported = Opgeslagen als { $path }
export-failed = Het exporteren is mislukt: { $cause }
cannot-open = { $name } is niet te openen. { $cause }
file-foreign = Het is geen Parlour-partij
file-too-large = Het bestand is groter dan de grens van { $mebibytes } MiB
file-not-text = Het is geen tekst, of UTF-16 zonder byte-order mark
fault-at = Partij { $game }, regel { $line }: { $cause }
fault-illegal = ongeldige zet { $text }. { $rule }
fault-which-variant = meer varianten passen. Kies er een.
fault-no-variant = geen variant past. Het meest lijkt { $variant }: { $cause }
fault-unknown-rules = de regels “{ $name }” zijn onbekend.
fault-other-variant = Er staat: { $variant }.
fault-position = het bord of de stelling kan niet.
fault-unreadable = “{ $text }” is onleesbaar.
fault-unclosed = een “{ $bracket }” is niet gesloten.
fault-limit-game-bytes = een partij mag hooguit { $most } MiB tekst hebben.
fault-limit-moves = een partij mag hooguit { $most } zetten hebben.
fault-limit-comments = een partij mag hooguit { $most } opmerkingen hebben.
fault-limit-annotations = een partij mag hooguit { $most } tekens, opmerkingen en variantzetten hebben.
fault-limit-tags = een partij mag hooguit { $most } tags hebben.
fault-limit-tag-value = een tag mag hooguit { $most } KiB tekst hebben.
fault-limit-depth = varianten mogen hooguit { $most } lagen diep gaan.
fault-limit-stones = je kunt hooguit { $most } stenen opzetten.
warning-variant = Geen variant genoemd, dus gelezen als { $variant }.
warning-capture = { $text } past bij meer slagen; gelezen als { $chosen }.
warning-result = De genoteerde uitslag past niet bij het bord.
warning-two-results = Het bestand noemt twee uitslagen; die in de tag telt.
warning-passed-over = Regel { $line }: “{ $text }” is overgeslagen.
warning-variation = Regel { $line }: “{ $text }” is niet te spelen, dus de variant blijft als tekst bewaard.
warning-garbled = Sommige letters in het bestand zijn onleesbaar.
warning-split = Regel { $line } is gelezen als begin van een nieuwe partij.
warning-crowned = De schijf op { $square } staat op de damlijn en is gelezen als dam.
warning-turn = Er staat niet wie aan zet is, dus Wit begint.
warning-continued = Dit is de rest van de vorige partij.
file-newer = Het komt van een nieuwere Parlour
file-in-use = Een andere Parlour speelt deze partij
file-torn = Het breekt af voor de partij begint
file-damaged = Het is beschadigd
opened-torn = Het eind van deze opname ontbreekt. Je ziet alles tot de laatste leesbare zet.
opened-damaged = Deze opname is beschadigd. Je ziet alles tot de laatste leesbare zet.
cannot-write = Schrijven naar { $path } lukt niet: { $cause }. Je kunt doorspelen: Parlour blijft het proberen en zet aan het eind wat niet is opgeslagen in { $temp }.
cannot-change = Dat lukte niet in { $path }: { $cause }.
saved-after-all = Nu is alles opgeslagen.
not-rescued = Niet alles is opgeslagen: { $cause }
import = Importeren
clipboard = Klembord
do-paste = Partij plakken
do-up = Map omhoog
do-keep = Bewaren
kept = De partij staat nu in je archief.
import-empty = Hier staan geen partijbestanden of opnames.
which-variant = Welke regels?
file-no-games = Het bevat geen partij
file-no-wthor-games = Dit WTHOR-bestand bevat geen partijen op 8×8. Die staan in de .wtb-bestanden.
fault-in = Partij { $game }: { $cause }
fault-length = de bestandslengte klopt niet met de kop.
do-open-folder = Map openen
annotated = met uitleg
filter-own = Zonder collectie
do-search = Zoeken
search-by = Typ speler, toernooi, datum, uitslag
do-tick = Aanvinken
do-delete-collection = Collectie wissen
do-keep-all = Alles bewaren
do-keep-found = Deze bewaren
do-show-games = Toon partijen
importing = Importeren
import-added = { $count ->
        [one] 1 partij toegevoegd.
       *[other] { $count } partijen toegevoegd.
    }
import-duplicates = { $count ->
        [one] 1 stond er al in.
       *[other] { $count } stonden er al in.
    }
import-refused = { $count ->
        [one] 1 was onleesbaar.
       *[other] { $count } waren onleesbaar.
    }
export-games = { $count ->
        [one] Sla 1 partij met aantekeningen op.
       *[other] Sla { $count } partijen met aantekeningen op, in één bestand per spel.
    }
export-lacks-annotations = Niet alle aantekeningen passen in dit formaat. In het archief blijven ze bewaard.
