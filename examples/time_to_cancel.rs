//! How long level 8 takes to answer once it is cancelled, through a random game of each variant.

use std::time::{Duration, Instant};

use parlour::engine::{Engine, Level, Request};
use parlour::rules::{History, Variant};
use rand::prelude::*;

const SEARCHES: usize = 40;
const PLIES_BETWEEN: usize = 3;
const LONGEST_SEARCH: Duration = Duration::from_millis(60);

/// The engine starts cold, so some searches are cancelled while it builds its tablebases.
fn delays(variant: Variant, rng: &mut impl Rng) -> Vec<Duration> {
    let mut engine = Engine::new();
    let mut game = History::new(variant.start());
    let mut delays = Vec::new();
    while delays.len() < SEARCHES {
        let mut request = Request::new(game.clone(), Level::HIGHEST);
        request.time = Some(Duration::from_secs(10));
        let cancelled_at = Instant::now() + LONGEST_SEARCH.mul_f32(rng.random());
        engine.think_aloud(&request, &|| Instant::now() >= cancelled_at, &mut |_| ());
        delays.extend(Instant::now().checked_duration_since(cancelled_at));
        for _ in 0..PLIES_BETWEEN {
            let mv = game.position().moves().choose(rng).cloned();
            if mv.is_none_or(|mv| game.try_play(mv).is_err()) {
                game = History::new(variant.start());
            }
        }
    }
    delays
}

fn main() {
    let mut rng = StdRng::seed_from_u64(1);
    for &variant in Variant::ALL {
        let mut delays = delays(variant, &mut rng);
        delays.sort();
        let median = delays[SEARCHES / 2];
        let longest = delays[SEARCHES - 1];
        println!("{variant}: median {median:.1?}, longest {longest:.1?}");
    }
}
