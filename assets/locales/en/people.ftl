## The people of a household

guest = Guest
visitor = A visitor
who-is-playing = Who is playing?
who-plays-with = Who plays with { $name }?
do-add-person = New person
do-name-guest = Give the guest a name
do-change-person = Change { $name }…
do-change = Change
do-enter-name = Enter a name…
do-remove-person = Remove
do-next-person = Next person
do-previous-person = Previous person
do-next-page = Next page
do-previous-page = Previous page
choose-a-face = Face and colour
name-taken = Somebody has that name already.
ask-remove = Remove this person?
ask-remove-text = { $name } leaves the row for good, with all stars, medals and ratings. Every replay stays.
my-page = My page
ratings = Ratings
medals = Medals
rivals = Rivals
tally = { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }, { $draws ->
        [one] 1 draw
       *[other] { $draws } draws
    }, { $losses ->
        [one] 1 loss
       *[other] { $losses } losses
    }
rating-is = Rating { $points }
rating-about = Rating about { $points }
rating-none = No rating yet
rating-how = Finish a game with no help and no head start, and your line begins here.
rated-games = { $count ->
        [one] After 1 rated game
       *[other] Over { $count } rated games
    }
not-rated = Not rated
medals-won = { $count ->
        [one] A new medal
       *[other] New medals
    } for { $name }: { $medals }
medal-first-win = First win
medal-first-win-for = Win a game
medal-three-stars = Three stars
medal-three-stars-for = Win all three against one opponent
medal-company = Good company
medal-company-for = Finish a game with another person
medal-regular = Regular
medal-regular-for = Finish 25 games
medal-hat-trick = Hat trick
medal-hat-trick-for = Win three in a row with no help
medal-all-rounder = All-rounder
medal-all-rounder-for = Win at every cabinet
medal-halfway = Halfway up
medal-halfway-for = Beat level 4 or higher
medal-champion = Champion
medal-champion-for = Beat level 8
medal-scholar = Scholar
medal-scholar-for = Solve every task of a course
medal-solver = Solver
medal-solver-for = Solve 25 puzzles at the first try
medal-week = A full week
medal-week-for = The puzzle of the day, seven days running
medal-high-score = High score
medal-high-score-for = Earn a place in an arcade run
