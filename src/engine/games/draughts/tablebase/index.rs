//! Numbers the positions that have the same forces. A position is seen with its mover at the bottom.

use crate::rules::games::draughts::{Draughts, Geometry};
use crate::rules::{Bits, BySide, Game, Side};

/// Of one kind of piece, in any table.
pub(super) const MOST_OF_A_KIND: usize = 4;

/// How many men and kings the mover has, then the other side.
pub(super) type Forces = [usize; 4];
/// Their squares.
pub(super) type Placing = [u64; 4];

pub(super) fn opposite<T: Copy>([men, kings, other_men, other_kings]: [T; 4]) -> [T; 4] {
    [other_men, other_kings, men, kings]
}

/// The ways to place one kind of piece.
struct SquareSets {
    /// Every set of so many squares, in the order of their numbers.
    sets: [Vec<u64>; MOST_OF_A_KIND + 1],
    /// What each square of a set, from the lowest on, adds to its number.
    numbers: [[u32; 64]; MOST_OF_A_KIND],
}

impl SquareSets {
    fn new(squares: u64, most: usize) -> Self {
        let mut sets: [Vec<u64>; MOST_OF_A_KIND + 1] = Default::default();
        let mut numbers = [[0; 64]; MOST_OF_A_KIND];
        sets[0].push(0);
        for square in squares.indices() {
            for size in (1..=most).rev() {
                numbers[size - 1][usize::from(square)] = sets[size].len() as u32;
                let longer: Vec<_> = sets[size - 1].iter().map(|set| set | 1 << square).collect();
                sets[size].extend(longer);
            }
        }
        Self { sets, numbers }
    }
}

pub(super) struct Indexer {
    kinds: [SquareSets; 4],
    last_square: u8,
}

impl Indexer {
    /// For up to `most` of a kind. No man stands on the row where it is crowned.
    pub fn new<G: Geometry>(most: usize) -> Self {
        let barred = [G::FAR_ROWS[0], G::Bits::NONE, G::FAR_ROWS[1], G::Bits::NONE];
        let kinds = barred.map(|barred| SquareSets::new((G::SQUARES & !barred).fold(), most));
        Self { kinds, last_square: G::LAST }
    }

    /// It includes placings in which pieces share a square.
    pub fn count(&self, forces: Forces) -> usize {
        self.kinds.iter().zip(forces).map(|(kind, count)| kind.sets[count].len()).product()
    }

    #[inline(always)]
    pub fn placing<G: Geometry>(&self, game: &Draughts<G>) -> Placing {
        let [ours, theirs] = [game.turn(), !game.turn()].map(|side| game.pieces[side].fold());
        let kings = game.kings.fold();
        let placing = [ours & !kings, ours & kings, theirs & !kings, theirs & kings];
        if game.turn() == Side::First { placing } else { self.turned(placing) }
    }

    #[inline(always)]
    pub fn turned(&self, placing: Placing) -> Placing {
        placing.map(|set| set.reverse_bits() >> (63 - self.last_square))
    }

    #[inline(always)]
    pub fn index(&self, forces: Forces, placing: Placing) -> usize {
        let mut index = 0;
        for ((kind, count), set) in self.kinds.iter().zip(forces).zip(placing) {
            let parts =
                set.indices().zip(&kind.numbers).map(|(at, parts)| parts[usize::from(at) % 64]);
            index = index * kind.sets[count].len() + parts.sum::<u32>() as usize;
        }
        index
    }

    pub fn placing_at(&self, forces: Forces, index: usize) -> Placing {
        let mut placing = [0; 4];
        let mut index = index as u32;
        for kind in (0..4).rev().filter(|&kind| forces[kind] > 0) {
            let sets = &self.kinds[kind].sets[forces[kind]];
            placing[kind] = sets[(index % sets.len() as u32) as usize];
            index /= sets.len() as u32;
        }
        placing
    }
}

pub(super) fn set_up<G: Geometry>(like: &Draughts<G>, placing: Placing) -> Draughts<G> {
    let [men, kings, other_men, other_kings] = placing.map(G::Bits::from);
    like.with_pieces(BySide([men | kings, other_men | other_kings]), kings | other_kings)
}
