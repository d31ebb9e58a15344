## Replays

replay = Replay
replays = Replays
showcase = Exibição
assisted = com ajuda
mark-torn = cortada
mark-damaged = danificada
replay-count = { $count ->
        [0] 0 partidas
        [one] 1 partida
       *[other] { $count } partidas
    }
move-count = { $count ->
        [0] 0 lances
        [one] 1 lance
       *[other] { $count } lances
    }
filter-any-game = Jogo: todos
filter-any-player = Nome: todos
filter-any-result = Resultado: todos
filter-won = Vitória
filter-lost = Derrota
filter-drawn = Empate
filter-unfinished = Inacabada
filter-all-replays = Tudo
filter-starred = Marcado
filter-deleted = Apagado
library-empty = Nenhum replay com estes filtros.
deleted = Apagado. Pode ser restaurado no filtro “Apagado”.
restored = Restaurado.
real-time = Original
even-pace = Constante
nothing-to-play-on = Aqui a partida já acabou. Recue um lance primeiro.
export-what = Guarde a partida com as anotações, uma animação dela ou uma imagem desta posição.
export-gif = GIF
export-png = PNG
export-text = Copiar texto
exporting = Exportação
exported = Guardado em { $path }
export-failed = A exportação falhou: { $cause }
cannot-open = Não foi possível abrir { $name }. { $cause }
file-foreign = Não é um replay do Parlour
file-too-large = Ultrapassa o limite de { $mebibytes } MiB
file-not-text = Não é texto, ou é UTF-16 sem marca de ordem de bytes
fault-at = Jogo { $game }, linha { $line }: { $cause }
fault-illegal = lance ilegal { $text }. { $rule }
fault-which-variant = várias variantes servem. Escolha uma.
fault-no-variant = nenhuma variante serve. A mais próxima, { $variant }: { $cause }
fault-unknown-rules = regras desconhecidas: “{ $name }”.
fault-other-variant = No arquivo: { $variant }.
fault-position = tabuleiro ou posição impossível.
fault-unreadable = “{ $text }” é ilegível.
fault-unclosed = um “{ $bracket }” ficou sem fechar.
fault-limit-game-bytes = uma partida pode ter até { $most } MiB de texto.
fault-limit-moves = uma partida pode ter até { $most } lances.
fault-limit-comments = uma partida pode ter até { $most } comentários.
fault-limit-annotations = uma partida pode ter até { $most } sinais, comentários e lances em variantes.
fault-limit-tags = uma partida pode ter até { $most } tags.
fault-limit-tag-value = uma tag pode ter até { $most } KiB de texto.
fault-limit-depth = as variantes podem ter até { $most } níveis.
fault-limit-stones = podem ser colocadas até { $most } pedras.
warning-variant = Sem variante indicada, é lida como { $variant }.
warning-capture = { $text } serve para várias capturas; lido como { $chosen }.
warning-result = O resultado do arquivo não é o do tabuleiro.
warning-two-results = O arquivo dá dois resultados; vale o da tag.
warning-passed-over = Linha { $line }: “{ $text }” foi ignorado.
warning-variation = Linha { $line }: “{ $text }” não pode ser jogado; a variante fica como texto.
warning-garbled = Algumas letras do arquivo são ilegíveis.
warning-split = A linha { $line } é lida como o início de outra partida.
warning-crowned = A pedra em { $square } está na última fila e é lida como dama.
warning-turn = Não se diz quem joga; jogam as brancas.
warning-continued = Este é o resto da partida anterior.
file-newer = Foi gravado por um Parlour mais novo
file-in-use = Outro Parlour está com esta partida aberta
file-torn = Está cortado antes do início da partida
file-damaged = Está danificado
opened-torn = O fim desta gravação foi cortado. Ela abre até o último lance intacto.
opened-damaged = Esta gravação está danificada. Ela abre até o último lance intacto.
cannot-write = Falha ao gravar em { $path }: { $cause }. Pode continuar a jogar: o Parlour tenta de novo e, no fim, deixa em { $temp } o que não guardou.
cannot-change = Não foi possível em { $path }: { $cause }.
saved-after-all = Agora está tudo guardado.
not-rescued = Nem tudo foi guardado: { $cause }
import = Importar
clipboard = O texto copiado
do-paste = Colar partida
do-up = Pasta acima
do-keep = Guardar
kept = A partida já está nos replays.
import-empty = Aqui não há arquivos de partidas nem replays.
which-variant = Quais regras?
file-no-games = Não contém partidas
file-no-wthor-games = Este arquivo WTHOR não tem partidas 8×8. Elas ficam nos arquivos .wtb.
fault-in = Jogo { $game }: { $cause }
fault-length = o tamanho do arquivo não é o do cabeçalho.
do-open-folder = Abrir a pasta
annotated = anotada
filter-own = Fora de coleções
do-search = Buscar
search-by = Jogador, evento, data ou resultado
do-tick = Escolher
do-delete-collection = Apagar a coleção
do-keep-all = Guardar todas
do-keep-found = Guardar estas
do-show-games = Ver partidas
importing = Importação
import-added = { $count ->
        [0] Nenhuma partida nova.
        [one] 1 partida adicionada.
       *[other] { $count } partidas adicionadas.
    }
import-duplicates = { $count ->
        [0] Nenhuma repetida.
        [one] 1 já existia.
       *[other] { $count } já existiam.
    }
import-refused = { $count ->
        [0] Nenhuma ilegível.
        [one] 1 estava ilegível.
       *[other] { $count } estavam ilegíveis.
    }
export-games = { $count ->
        [0] Não há partidas para guardar.
        [one] Guarde 1 partida com as anotações.
       *[other] Guarde { $count } partidas com as anotações, um arquivo por tipo de jogo.
    }
export-lacks-annotations = Algumas anotações não cabem neste formato. O replay mantém todas.
