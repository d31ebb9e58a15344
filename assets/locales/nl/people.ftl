## The people of a household

guest = Gast
visitor = Bezoek
who-is-playing = Wie speelt er?
who-plays-with = Wie speelt met { $name }?
do-add-person = Nog iemand
do-name-guest = Geef de gast een naam
do-change-person = Wijzig { $name }…
do-change = Wijzig
do-enter-name = Naam invoeren…
do-remove-person = Weghalen
do-next-person = Volgende
do-previous-person = Vorige
do-next-page = Volgend blad
do-previous-page = Vorig blad
choose-a-face = Gezicht en kleur
name-taken = Iemand heeft die naam al.
ask-remove = Deze persoon weghalen?
ask-remove-text = { $name } verdwijnt voorgoed, met alle sterren, medailles en ratings. De partijen blijven in het archief.
my-page = Mijn pagina
ratings = Ratings
medals = Medailles
rivals = Rivalen
tally = { $wins }× winst, { $draws }× remise, { $losses }× verlies
rating-is = Rating { $points }
rating-about = Rating rond { $points }
rating-none = Nog geen rating
rating-how = Speel een partij uit zonder hulp of voorgift, dan begint hier je grafiek.
rated-games = { $count ->
        [one] Na 1 ratingpartij
       *[other] Na { $count } ratingpartijen
    }
not-rated = Zonder rating
medals-won = { $count ->
        [one] Een medaille
       *[other] Medailles
    } voor { $name }: { $medals }
medal-first-win = Eerste zege
medal-first-win-for = Win een partij
medal-three-stars = Sterrentrio
medal-three-stars-for = Haal alle drie bij één uitdager
medal-company = Goed gezelschap
medal-company-for = Speel samen een partij uit
medal-regular = Stamgast
medal-regular-for = Speel 25 partijen
medal-hat-trick = Hattrick
medal-hat-trick-for = Win drie op rij zonder hulp
medal-all-rounder = Alleskunner
medal-all-rounder-for = Win bij elk spel
medal-halfway = Halverwege
medal-halfway-for = Versla level 4 of hoger
medal-champion = Kampioen
medal-champion-for = Versla level 8
medal-scholar = Bolleboos
medal-scholar-for = Los een hele cursus op
medal-solver = Denker
medal-solver-for = Los 25 puzzels in één keer op
medal-week = Een hele week
medal-week-for = De puzzel van de dag, zeven dagen op rij
medal-high-score = Topscore
medal-high-score-for = Haal een topscore in een run
