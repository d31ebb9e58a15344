//! Turns a win against the likely defences into a win against all of them.
//!
//! The search finds the winner's moves, and this tries every defence to each. Most defences are
//! beside the point, and lose just as another did, so that one's proof is copied first (Kawano's
//! simulation).

use super::{MOST_PLIES, Search, Window};
use crate::engine::budget::Stopped;
use crate::engine::node::{BestMove, Node, PLY};
use crate::engine::score::{DECISIVE, PROVEN, Score, WIN, farther};
use crate::engine::transposition::{Bound, Entry};

/// How deep to look for a win when a copied proof meets a new defence.
const DEPTH_IN_A_COPY: i32 = 5;
/// A proof is kept in the table as if it had been searched this deep.
const WORTH: i32 = 20 * PLY;

/// Where a win is looked for.
#[derive(Clone, Copy)]
struct Clues {
    /// XORed into a key, it gives the key of a similar position that is already proven won.
    twin: u64,
    depth: i32,
}

impl<N: Node> Search<'_, N> {
    pub(super) fn prove(&mut self, so_far: BestMove<N::Move>) -> Option<BestMove<N::Move>> {
        let clues = Clues { twin: 0, depth: i32::from(self.depth) + 2 };
        let value = match so_far.score.value() {
            DECISIVE.. => self.wins_with(so_far.best, 0, clues).ok()??,
            value if value <= -DECISIVE => -self.loses(0, clues).ok()??,
            _ => return None,
        };
        Some(BestMove { score: Score::searched(value), ..so_far })
    }

    /// The winner's score, if the side to move is proven to win.
    fn wins(&mut self, ply: usize, clues: Clues) -> Result<Option<i32>, Stopped> {
        self.budget.spend()?;
        if let Some(score) = self.node.verdict() {
            return Ok((score > PROVEN).then_some(farther(score, ply as i32)));
        }
        let key = self.node.key();
        if let Some(entry) = self.won(key, ply) {
            return Ok(Some(entry.score));
        }
        if let Some(plies) = self.node.forced_win(&mut self.budget.nodes) {
            return Ok(Some(WIN - ply as i32 - plies));
        }
        if ply >= MOST_PLIES / 2 {
            return Ok(None);
        }
        let copied = self.won(key ^ clues.twin, ply).map(|entry| entry.best);
        if let Some(mv) = copied.and_then(|code| self.expected(Some(code))) {
            let clues = Clues { depth: DEPTH_IN_A_COPY, ..clues };
            if let Some(score) = self.wins_with(mv, ply, clues)? {
                return Ok(Some(score));
            }
        }
        for depth in 1..=clues.depth {
            match self.search(depth * PLY, ply, Window::FULL)? {
                score if score > PROVEN => return Ok(Some(score)),
                DECISIVE.. => {}
                _ => continue,
            }
            let known = self.table.probe(key, ply).map(|entry| entry.best);
            if let Some(mv) = self.expected(known)
                && let Some(score) = self.wins_with(mv, ply, clues)?
            {
                return Ok(Some(score));
            }
        }
        Ok(None)
    }

    fn won(&self, key: u64, ply: usize) -> Option<Entry> {
        self.table
            .probe(key, ply)
            .filter(|entry| entry.score > PROVEN && entry.bound != Bound::AtMost)
    }

    fn wins_with(&mut self, mv: N::Move, ply: usize, clues: Clues) -> Result<Option<i32>, Stopped> {
        let score = self.after(mv, |search| search.loses(ply + 1, clues))?;
        if let Some(score) = score {
            let entry = Entry { score, bound: Bound::AtLeast, depth: WORTH, best: N::code(mv) };
            self.table.store(self.node.key(), ply, entry);
        }
        Ok(score)
    }

    /// The winner's score, if the side to move is proven to lose.
    fn loses(&mut self, ply: usize, clues: Clues) -> Result<Option<i32>, Stopped> {
        if let Some(score) = self.node.verdict() {
            return Ok((score < -PROVEN).then_some(-farther(score, ply as i32)));
        }
        let key = self.node.key();
        if let Some(entry) = self.table.probe(key, ply)
            && entry.score < -PROVEN
            && entry.bound != Bound::AtLeast
        {
            return Ok(Some(-entry.score));
        }
        let mut defences = Vec::new();
        self.node.push_defences(&mut defences);
        defences.sort_by_key(|defence| -defence.order_score);
        // The weakest defence goes first, since its refutation is reused for the others. Then the
        // strongest, so that a failed proof ends early.
        let idlest = defences.len().min(1);
        defences.rotate_right(idlest);

        let mut longest = None::<(i32, u16)>;
        let mut model = None;
        for defence in defences {
            let score = self.after(defence.mv, |search| {
                let key = search.node.key();
                let has_twin = search.won(key ^ clues.twin, ply).is_some();
                let twin = if has_twin { clues.twin } else { key ^ *model.get_or_insert(key) };
                search.wins(ply + 1, Clues { twin, ..clues })
            })?;
            let best = N::code(defence.mv);
            let Some(score) = score else {
                // The search is to try this defence, and not to trust what it found without it.
                self.table.store(
                    key,
                    ply,
                    Entry { score: 0, bound: Bound::AtLeast, depth: 0, best },
                );
                return Ok(None);
            };
            longest = longest.into_iter().chain([(score, best)]).min();
        }
        Ok(longest.map(|(score, best)| {
            let entry = Entry { score: -score, bound: Bound::AtMost, depth: WORTH, best };
            self.table.store(key, ply, entry);
            score
        }))
    }

    fn after<T>(&mut self, mv: N::Move, look: impl FnOnce(&mut Self) -> T) -> T {
        self.node.make(mv);
        let seen = look(self);
        self.node.unmake();
        seen
    }
}
