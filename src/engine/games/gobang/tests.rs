use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::network::NetworkModel;
use super::*;
use crate::engine::train::{Errors, Label, chance};
use crate::rules::{Position, Variant};

fn node(position: &Position) -> GobangNode {
    GobangNode::new(position.game().unwrap(), Network::learned(), &[])
}

/// The evaluation, and each candidate with its order score.
fn opinion(node: &mut GobangNode) -> (i32, Vec<(Point, i32)>) {
    let mut candidates = Vec::new();
    node.push_candidates(&mut candidates);
    (node.evaluate(), candidates.iter().map(|it| (it.mv, it.order_score)).collect())
}

/// Games of plausible moves, under each rule and on boards of several sizes.
fn games() -> Vec<Vec<Position>> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let variants = [Variant::Gobang, Variant::Gomoku, Variant::Renju];
    let boards = variants.into_iter().flat_map(|variant| [9, 15, 20].map(|size| (variant, size)));
    let game = |(variant, size): (Variant, u8)| {
        let start = variant.position(variant.sized(size), "start").ok();
        let next = |position: &Position| {
            let mut node = node(position);
            if node.verdict().is_some() {
                return None;
            }
            let moves = opinion(&mut node).1;
            let few = moves.sample(&mut rng, moves.len().div_ceil(2));
            position.try_play(&node.spell(few.max_by_key(|(_, score)| score)?.0)).ok()
        };
        std::iter::successors(start, next).collect()
    };
    boards.map(game).collect()
}

fn last_stone(position: &Position) -> Point {
    node(position).board.now.last[0]
}

#[test]
fn updates_and_take_backs_give_what_a_fresh_portable_network_does() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for game in games() {
        let mut walker = node(&game[0]);
        let mut ply = 0;
        for _ in 0..40 {
            // Several stones at a time, since the sums are brought up to date only when asked for.
            let goal = rng.random_range(0..game.len());
            while ply > goal {
                walker.unmake();
                ply -= 1;
            }
            while ply < goal {
                ply += 1;
                walker.make(last_stone(&game[ply]));
            }
            if rng.random() {
                let mut fresh =
                    GobangNode { instructions: InstructionSet::Portable, ..node(&game[ply]) };
                assert_eq!(opinion(&mut walker), opinion(&mut fresh), "{}", game[ply]);
            }
        }
    }
}

#[test]
fn a_turned_or_mirrored_board_has_the_same_value() {
    for game in games() {
        let last = game[0].size() - 1;
        let mut nodes = [(); 3].map(|()| node(&game[0]));
        for position in &game[1..] {
            let Square { file, rank } = last_stone(position).square();
            let images = [(file, rank), (last - file, rank), (rank, last - file)];
            for (node, (file, rank)) in nodes.iter_mut().zip(images) {
                node.make(Point::of(Square::new(file, rank)));
            }
            let values = nodes.each_mut().map(|node| node.evaluate());
            assert_eq!(values, [values[0]; 3], "{position}");
        }
    }
}

#[test]
fn the_quantised_network_says_what_the_trained_one_does() {
    let model = NetworkModel::new(&network::learned_weights(), 0);
    let mut errors = Errors::default();
    let mut surprise = Errors::default().policy;
    for position in games().iter().flatten() {
        let mut node = node(position);
        let (value, moves) = opinion(&mut node);
        let Some(&(best, _)) = moves.iter().max_by_key(|(_, score)| score) else { continue };
        let label = Label { chance: chance(value as f32 / ODDS as f32), best: Some(best) };
        let sample = node.sample(label);
        model.add_errors(&sample, &mut errors);
        if sample.moves > 0 {
            let odds = moves.iter().map(|&(_, score)| (score as f32 / ORDER_ODDS as f32).exp());
            surprise.add(odds.sum::<f32>().ln());
        }
    }
    assert!(errors.value.get().unwrap().sqrt() < 0.015, "{:?}", errors.value.get());
    assert!((errors.policy.get().unwrap() - surprise.get().unwrap()).abs() < 0.02);
}
