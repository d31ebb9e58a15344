## Replays

replay = Relecture
replays = Parties
showcase = Exhibition
assisted = avec aide
mark-torn = tronquée
mark-damaged = abîmée
replay-count = { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
move-count = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
filter-any-game = Tous les jeux
filter-any-player = Tous les joueurs
filter-any-result = Tous les résultats
filter-won = Gagnées
filter-lost = Perdues
filter-drawn = Nulles
filter-unfinished = Inachevées
filter-all-replays = Toutes
filter-starred = Favoris
filter-deleted = Effacées
library-empty = Aucune partie avec ces filtres.
deleted = Effacée. Le filtre « Effacées » permet de la restaurer.
restored = Restaurée.
real-time = Réel
even-pace = Régulier
nothing-to-play-on = Ici, la partie est finie. Recule d’abord d’un coup.
export-what = Enregistre la partie avec ses annotations, son animation ou une image de la position.
export-gif = GIF
export-png = PNG
export-text = Copier
exporting = Exportation
exported = Enregistré : { $path }
export-failed = L’exportation a échoué : { $cause }
cannot-open = { $name } ne s’ouvre pas. { $cause }
file-foreign = Pas une partie de Parlour
file-too-large = Le fichier dépasse la limite de { $mebibytes } Mio
file-not-text = Ce n’est pas du texte, ou c’est de l’UTF-16 sans BOM
fault-at = Partie { $game }, ligne { $line } : { $cause }
fault-illegal = coup illégal { $text }. { $rule }
fault-which-variant = variante ambiguë. Choisis-en une.
fault-no-variant = aucune variante ne va. Au mieux, { $variant } : { $cause }
fault-unknown-rules = règles « { $name } » inconnues.
fault-other-variant = Déclaré : { $variant }.
fault-position = plateau ou position impossible.
fault-unreadable = « { $text } » illisible.
fault-unclosed = « { $bracket } » n’est pas refermé.
fault-limit-game-bytes = une partie a au plus { $most } Mio de texte.
fault-limit-moves = une partie a au plus { $most } coups.
fault-limit-comments = une partie a au plus { $most } commentaires.
fault-limit-annotations = une partie a au plus { $most } signes, commentaires et coups de variantes.
fault-limit-tags = une partie a au plus { $most } balises.
fault-limit-tag-value = une balise a au plus { $most } Kio de texte.
fault-limit-depth = les variantes ont au plus { $most } niveaux.
fault-limit-stones = on peut placer au plus { $most } pierres.
warning-variant = Variante non indiquée. Lue comme : { $variant }.
warning-capture = { $text } désigne plusieurs prises : lu comme { $chosen }.
warning-result = Le résultat noté n’est pas celui du plateau.
warning-two-results = Deux résultats notés : celui de la balise compte.
warning-passed-over = Ligne { $line } : « { $text } » a été ignoré.
warning-variation = Ligne { $line } : « { $text } » est injouable, sa variante est gardée en texte.
warning-garbled = Certaines lettres du fichier sont illisibles.
warning-split = La ligne { $line } est lue comme le début d’une autre partie.
warning-crowned = Le pion en { $square }, sur sa dernière rangée, est lu comme une dame.
warning-turn = Le trait n’est pas indiqué : Blanc joue.
warning-continued = C’est la suite de la partie d’avant.
file-newer = Le fichier vient d’un Parlour plus récent
file-in-use = Un autre Parlour joue cette partie
file-torn = Le fichier s’arrête avant la partie
file-damaged = Le fichier est abîmé
opened-torn = Cet enregistrement est tronqué. Il s’ouvre jusqu’au dernier coup intact.
opened-damaged = Cet enregistrement est abîmé. Il s’ouvre jusqu’au dernier coup intact.
cannot-write = Écriture impossible dans { $path } : { $cause }. Tu peux jouer : Parlour réessaie et, à la fin, met ce qui n’est pas enregistré dans { $temp }.
cannot-change = Action impossible dans { $path } : { $cause }.
saved-after-all = Tout est bien enregistré.
not-rescued = Tout n’a pas été enregistré : { $cause }
import = Importer
clipboard = Le presse-papiers
do-paste = Coller partie
do-up = Remonter
do-keep = Garder
kept = La voilà dans tes parties.
import-empty = Il n’y a aucun fichier de parties ici.
which-variant = Quelle règle ?
file-no-games = Aucune partie dedans
file-no-wthor-games = Ce fichier WTHOR n’a pas de parties en 8×8. Elles sont dans les fichiers .wtb.
fault-in = Partie { $game } : { $cause }
fault-length = la taille du fichier contredit son en-tête.
do-open-folder = Voir le dossier
annotated = annotée
filter-own = Hors collection
do-search = Chercher
search-by = Joueur, tournoi, date ou résultat
do-tick = Cocher
do-delete-collection = Effacer la collection
do-keep-all = Tout garder
do-keep-found = Les garder
do-show-games = Les parties
importing = Importation
import-added = { $count ->
        [one] { $count } partie ajoutée.
       *[other] { $count } parties ajoutées.
    }
import-duplicates = { $count ->
        [one] { $count } y était déjà.
       *[other] { $count } y étaient déjà.
    }
import-refused = { $count ->
        [one] { $count } était illisible.
       *[other] { $count } étaient illisibles.
    }
export-games = { $count ->
        [one] Enregistre { $count } partie avec ses annotations.
       *[other] Enregistre { $count } parties avec leurs annotations, un fichier par jeu.
    }
export-lacks-annotations = Certaines annotations n’entrent pas dans ce format. L’original les garde toutes.
