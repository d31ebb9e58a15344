## The people of a household

guest = Visitante
visitor = Alguém
who-is-playing = Quem vai jogar?
who-plays-with = Quem joga com { $name }?
do-add-person = Nova pessoa
do-name-guest = Dar um nome ao visitante
do-change-person = Editar { $name }…
do-change = Editar
do-enter-name = Digitar nome…
do-remove-person = Remover
do-next-person = Próxima pessoa
do-previous-person = Pessoa anterior
do-next-page = Pág. seguinte
do-previous-page = Pág. anterior
choose-a-face = Rosto e cor
name-taken = Alguém já tem esse nome.
ask-remove = Remover esta pessoa?
ask-remove-text = { $name } sai da lista para sempre, com estrelas, medalhas e ratings. Todos os replays ficam.
my-page = Meu perfil
ratings = Ratings
medals = Medalhas
rivals = Rivais
tally = { $wins ->
        [0] 0 vitórias
        [one] 1 vitória
       *[other] { $wins } vitórias
    }, { $draws ->
        [0] 0 empates
        [one] 1 empate
       *[other] { $draws } empates
    }, { $losses ->
        [0] 0 derrotas
        [one] 1 derrota
       *[other] { $losses } derrotas
    }
rating-is = Rating { $points }
rating-about = Rating: uns { $points }
rating-none = Ainda sem rating
rating-how = Termine uma partida sem ajuda nem vantagem, e o seu gráfico começa aqui.
rated-games = { $count ->
        [0] Sem partidas com rating
        [one] Após 1 partida com rating
       *[other] Em { $count } partidas com rating
    }
not-rated = Sem rating
medals-won = { $count ->
        [one] Nova medalha
       *[other] Novas medalhas
    } de { $name }: { $medals }
medal-first-win = 1ª vitória
medal-first-win-for = Vença uma partida
medal-three-stars = 3 estrelas
medal-three-stars-for = Ganhe as três contra um adversário
medal-company = Boa companhia
medal-company-for = Termine uma partida a dois
medal-regular = Da casa
medal-regular-for = Faça 25 partidas
medal-hat-trick = Hat-trick
medal-hat-trick-for = Vença três seguidas sem ajuda
medal-all-rounder = Versátil
medal-all-rounder-for = Vença em cada jogo
medal-halfway = Meio caminho
medal-halfway-for = Bata o nível 4 ou acima
medal-champion = No topo
medal-champion-for = Bata o nível 8
medal-scholar = Diploma
medal-scholar-for = Resolva um curso inteiro
medal-solver = Craque
medal-solver-for = Acerte 25 problemas de primeira
medal-week = Semana cheia
medal-week-for = O problema do dia, sete dias seguidos
medal-high-score = Recordista
medal-high-score-for = Um lugar nos recordes
