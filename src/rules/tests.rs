//! What the layers above rely on, for every game in the catalogue and for one that uses all that
//! those do not.

use std::fmt;

use rand::prelude::*;
use rand::rngs::ChaCha8Rng;

use super::*;

/// Does to a board what a step shows.
fn show(board: &mut Arrangement, step: Step, mover: Side) {
    let mut lift = |square| {
        let cell = board.cell(square).clone();
        board.set(square, Cell::Empty);
        cell
    };
    let change_top = |cell: Cell, change: &dyn Fn(Piece) -> Piece| {
        Cell::Piece(change(cell.top().unwrap()), cell.pieces().skip(1).collect())
    };
    let (square, cell) = match step {
        Step::Lift(hole) => (hole.square(), Cell::Empty),
        Step::Sow(hole) => (hole.square(), Cell::Stones(lift(hole.square()).stones() + 1)),
        Step::Capture { pits, into, stones } => {
            assert_eq!(pits.map(|pit| lift(pit.square()).stones()).iter().sum::<u8>(), stones);
            (into.square(), Cell::Stones(lift(into.square()).stones() + stones))
        }
        Step::Place(square) => (square, Cell::of_pieces([Piece::plain(mover)])),
        Step::Slide { from, to } | Step::Hop { from, to, .. } | Step::Drop { from, to } => {
            (to, lift(from))
        }
        Step::Take(square) => (square, Cell::of_pieces(lift(square).pieces().skip(1))),
        Step::Crown(at) => (at, change_top(lift(at), &|top| top.crowned_if(true))),
        Step::Promote(at, piece) => (at, change_top(lift(at), &|_| piece)),
        Step::Flip(at) => (at, change_top(lift(at), &|top| Piece { side: !top.side, ..top })),
        Step::Count(_) | Step::ExtraTurn | Step::Five { .. } | Step::Pass => return,
    };
    board.set(square, cell);
}

trait Contract: Game {
    /// Plays at random, and returns every step that it has seen.
    fn check_contract(&self) -> Vec<Step> {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut seen = Vec::new();
        for _ in 0..4 {
            let mut game = self.clone();
            for _ in 0..150 {
                let Some(&mv) = game.moves().choose(&mut rng) else { break };
                let spelled = game.spell(mv);
                assert!(
                    game.check(&spelled) == Ok(mv) && game.spellings().contains(&spelled),
                    "{game}"
                );
                let readings = game.readings(&game.move_text(mv)).unwrap();
                assert!(readings.iter().any(|read| game.check(read) == Ok(mv)), "{game}");
                let layout = game.layout();
                assert!(
                    spelled.squares(game.turn()).iter().all(|&at| layout.contains(at)),
                    "{game}"
                );

                let mut board = game.arrangement();
                for step in game.steps(&spelled) {
                    show(&mut board, step, game.turn());
                    seen.push(step);
                }
                game.play_unchecked(mv);
                // No step says where a prisoner is stacked.
                let visible = |cell: &Cell| (cell.top(), cell.stones());
                for &square in layout.squares() {
                    assert_eq!(
                        visible(board.cell(square)),
                        visible(&game.cell(square)),
                        "{square} in {game}"
                    );
                }
            }
        }
        seen
    }
}

impl<G: Game> Contract for G {}

#[test]
fn the_steps_of_every_move_lead_to_the_next_position() {
    for variant in Variant::ALL {
        let seen = with_game!(variant.start().any_game(), game => game.check_contract());
        assert!(seen.len() > 50, "{variant}");
    }
}

#[test]
fn every_option_that_a_variant_offers_gives_a_start() {
    for &variant in Variant::ALL {
        for spec in variant.traits().options {
            for &value in &spec.values {
                let mut options = BoardOptions::default();
                options[spec.option] = Some(value);
                let start = variant.position(options, "start").unwrap();
                assert!(start.is_a_start() && start.options()[spec.option] == Some(value));
            }
        }
        let example = variant.traits().position_example;
        assert!(variant.position(BoardOptions::default(), example).is_ok(), "{variant}");
    }
}

#[test]
fn five_in_a_row_takes_a_pass_only_from_a_record() {
    let start = Variant::Renju.position(BoardOptions::default(), "h8").unwrap();
    assert!(!start.moves().contains(&Move::Pass));
    assert_eq!(start.try_play(&Move::Pass), Err(Refusal::NoSuchMove));
    let passed = start.play_on(&Move::Pass, Strictness::Recorded).unwrap();
    assert_eq!((passed.turn(), passed.to_string().as_str()), (Side::First, "h8 pass"));
    assert!(!passed.is_same_as(&start));
    assert_eq!(Variant::Renju.position(BoardOptions::default(), "H8Pass"), Ok(passed));
}

/// A game on a cross of five squares. A side places a piece, which flips its neighbours; or drops
/// one on any empty square, choosing its kind if that is the centre; or passes.
#[derive(Clone)]
struct Cross(Arrangement);

const CENTRE: Square = Square::new(1, 1);
const KINDS: [PieceKind; 2] = [PieceKind(1), PieceKind(2)];

impl Cross {
    fn flipped_by(&self, at: Square) -> Vec<(Square, Piece)> {
        let is_next =
            |other: Square| at.file.abs_diff(other.file) + at.rank.abs_diff(other.rank) == 1;
        let pieces = self.0.cells().filter_map(|(square, cell)| Some((square, cell.top()?)));
        pieces.filter(|&(square, piece)| is_next(square) && piece.side != self.turn()).collect()
    }

    fn legal(&self) -> Vec<Move> {
        let layout = self.layout();
        let is_own =
            |at: &&Square| self.cell(**at).top().is_some_and(|top| top.side == self.turn());
        let mut moves = vec![Move::Pass];
        for &to in layout.squares().iter().filter(|&&at| self.cell(at) == Cell::Empty) {
            moves.push(Move::Place(to));
            for &from in layout.squares().iter().filter(is_own) {
                match to {
                    CENTRE => moves.extend(KINDS.map(|kind| Move::Promote(vec![from, to], kind))),
                    _ => moves.push(Move::Route(vec![from, to])),
                }
            }
        }
        moves
    }
}

impl fmt::Display for Cross {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.0)
    }
}

impl Game for Cross {
    type Rules = ();
    /// Its place among the legal moves.
    type Move = usize;

    fn traits((): &()) -> Traits {
        Variant::Gobang.traits()
    }

    fn read((): &(), _: BoardOptions, _: Option<&str>) -> Result<Self, PositionError> {
        Ok(Self(Arrangement::new(Side::First, [])))
    }

    fn layout(&self) -> Layout {
        Square::all(3).filter(|at| at.file == 1 || at.rank == 1).collect()
    }

    fn cell(&self, square: Square) -> Cell {
        self.0.cell(square).clone()
    }

    fn compose(&self, arrangement: &Arrangement) -> Result<String, SetupError> {
        Ok(Self(arrangement.clone()).to_string())
    }

    fn turn(&self) -> Side {
        self.0.turn
    }

    fn size(&self) -> u8 {
        3
    }

    fn key(&self) -> u64 {
        crc32fast::hash(self.to_string().as_bytes()).into()
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn push_moves(&self, moves: &mut Vec<usize>) {
        moves.extend(0..self.legal().len());
    }

    fn play_unchecked(&mut self, mv: usize) {
        let mover = self.turn();
        let plain = Piece::plain(mover);
        let mv = self.spell(mv);
        match (&mv, &mv.squares(mover)[..]) {
            (_, &[at]) => {
                self.0.set(at, Cell::of_pieces([plain]));
                for (flipped, piece) in self.flipped_by(at) {
                    self.0.set(flipped, Cell::of_pieces([Piece { side: mover, ..piece }]));
                }
            }
            (mv, &[from, to]) => {
                let promoted = if let &Move::Promote(_, kind) = mv {
                    Some(Piece { kind, ..plain })
                } else {
                    None
                };
                self.0.set(to, Cell::of_pieces(promoted.or(self.cell(from).top())));
                self.0.set(from, Cell::Empty);
            }
            _ => {}
        }
        self.0.turn = !mover;
    }

    fn check(&self, mv: &Move) -> Result<usize, Refusal> {
        self.legal().iter().position(|legal| legal == mv).ok_or(Refusal::NoSuchMove)
    }

    fn spell(&self, mv: usize) -> Move {
        self.legal().swap_remove(mv)
    }

    fn steps(&self, mv: &Move) -> Vec<Step> {
        match *mv {
            Move::Place(at) => {
                let flips = self.flipped_by(at).into_iter().map(|(flipped, _)| Step::Flip(flipped));
                [Step::Place(at)].into_iter().chain(flips).collect()
            }
            Move::Route(ref route) => vec![Step::Drop { from: route[0], to: route[1] }],
            Move::Promote(ref route, kind) => vec![
                Step::Drop { from: route[0], to: CENTRE },
                Step::Promote(CENTRE, Piece { kind, ..Piece::plain(self.turn()) }),
            ],
            _ => vec![Step::Pass],
        }
    }

    fn move_text(&self, mv: usize) -> String {
        mv.to_string()
    }

    fn readings(&self, text: &str) -> Result<Vec<Move>, Refusal> {
        Ok(vec![self.spell(text.parse().map_err(|_| Refusal::NoSuchMove)?)])
    }
}

#[test]
fn the_model_holds_passes_flips_kinds_and_drops_on_a_board_that_is_no_rectangle() {
    let start = Cross::read(&(), BoardOptions::default(), None).unwrap();
    assert!(!start.layout().contains(Square::new(0, 0)));
    assert_eq!(start.perft(2), 6 + 5 * 5);
    let seen = start.check_contract();
    let wanted: [fn(&Step) -> bool; 4] = [
        |step| matches!(step, Step::Pass),
        |step| matches!(step, Step::Flip(_)),
        |step| matches!(step, Step::Drop { .. }),
        |step| matches!(step, Step::Promote(_, piece) if piece.kind != PieceKind::PLAIN),
    ];
    assert_eq!(wanted.map(|is_wanted| seen.iter().any(is_wanted)), [true; 4]);
}

/// In pieces, stones on the board, or stones in the store.
fn lead(position: &Position, side: Side) -> i32 {
    let count = |side| {
        let stored = position.stones_in(Hole::Kalah(side));
        position.arrangement().piece_counts()[side] as i32 + i32::from(stored)
    };
    count(side) - count(!side)
}

#[test]
fn odds_give_their_side_that_lead_on_every_board_and_leave_it_a_game() {
    let mut without = Vec::new();
    for &variant in Variant::ALL {
        let Some(kind) = variant.start().odds_kind() else {
            without.push(variant.id());
            continue;
        };
        let sizes = variant.traits().options.first().map(|spec| spec.values.clone());
        for size in sizes.unwrap_or(vec![variant.start().size()]) {
            let start = variant.position(variant.sized(size), "start").unwrap();
            for (receiver, amount) in
                Side::BOTH.into_iter().flat_map(|side| kind.amounts().map(|amount| (side, amount)))
            {
                let given = start.with_odds(Odds { receiver, amount }).unwrap();
                let leader = if variant == Variant::ReversiGiveaway { !receiver } else { receiver };
                assert_eq!(lead(&given, leader), i32::from(amount), "{variant} {given}");
                assert_eq!((given.turn(), given.outcome()), (start.turn(), None));
            }
        }
    }
    assert_eq!(without, ["russian-giveaway", "international-giveaway", "samoedy", "stavropol"]);
}
