use super::{ShatraNode, WEIGHTS, Weights};
use crate::engine::Openings;
use crate::engine::budget::Budget;
use crate::engine::search::{SearchJob, SearchParams};
use crate::engine::strength::TOP;
use crate::engine::transposition::TranspositionTable;
use crate::rules::{BySide, History, Side, Variant};

/// Material is counted faster than the evaluation, and so gets this many times the nodes.
const MATERIALS_SPEED: u64 = 2;

/// Level 8's search on both sides, with the learned weights for one and none for the other.
fn learned_points(mut game: History, learned: Side, nodes: u64) -> f32 {
    let material = Weights(vec![0; WEIGHTS].into());
    let mut tables = BySide::from_fn(|_| TranspositionTable::new(4 << 20));
    while game.outcome().is_none() {
        let side = game.position().turn();
        let (weights, nodes) = match side == learned {
            true => (Weights::learned(), nodes),
            false => (material.clone(), MATERIALS_SPEED * nodes),
        };
        tables[side].grow_older();
        let past: Vec<_> = game.plies().map(|(position, _)| position.key()).collect();
        let params = SearchParams {
            pruning: crate::engine::built_in_pruning(&Variant::Shatra.start()),
            table: &tables[side],
            strength: TOP,
            seed: 1,
            past: &past,
            drawing_keys: &[],
            is_analysis: false,
        };
        let job = SearchJob {
            weights: None,
            params,
            helpers: 0,
            budget: Budget::new(nodes, None, &|| false),
            report: &mut |_| (),
        };
        let best = job.run(ShatraNode::new(game.position().game().unwrap(), weights)).unwrap().best;
        game.try_play(best).unwrap();
    }
    game.outcome()
        .and_then(|outcome| outcome.winner)
        .map_or(0.5, |winner| f32::from(winner == learned))
}

fn learned_share(pairs: usize, nodes: u64) -> f32 {
    let openings = Openings::new(Variant::Shatra.start(), 1).take(pairs);
    let games = openings
        .flat_map(|opening| Side::BOTH.map(|side| learned_points(opening.clone(), side, nodes)));
    games.sum::<f32>() / (2 * pairs) as f32
}

#[test]
fn the_learned_evaluation_beats_material_alone_in_quick_games() {
    assert!(learned_share(10, 2000) >= 0.75);
}

#[test]
#[ignore = "takes five minutes"]
fn it_scores_85_percent_in_longer_ones() {
    let share = learned_share(30, 50_000);
    println!("the learned evaluation scored {:.1}%", 100.0 * share);
    assert!(share >= 0.85);
}
