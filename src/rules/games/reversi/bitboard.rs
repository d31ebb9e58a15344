//! Move generation on bitboards. A square's index is its rank times the stride, plus its file.

use crate::rules::Bits;

/// A word with a square board in it. A smaller board takes the corner at `a1`.
pub(crate) trait Word: Bits + Sync + 'static {
    const STRIDE: u8;
    /// The steps along a rank, a file and the two diagonals.
    const SHIFTS: [u8; 4] = [1, Self::STRIDE, Self::STRIDE - 1, Self::STRIDE + 1];
    /// All but the outer files. A run of these cannot wrap round to the next rank.
    const INNER: Self;

    /// The squares beyond one on each line: towards higher indices, and then towards lower ones.
    fn rays(index: u8) -> &'static [[Self; 4]; 2];
    fn narrowed(bits: u128) -> Self;
    fn widened(self) -> u128;
}

const fn ray(index: usize, [files, ranks]: [isize; 2], stride: isize) -> u128 {
    let mut file = index as isize % stride + files;
    let mut rank = index as isize / stride + ranks;
    let mut ray = 0;
    while 0 <= file && file < stride && 0 <= rank && rank < stride {
        ray |= 1 << (rank * stride + file);
        file += files;
        rank += ranks;
    }
    ray
}

macro_rules! word {
    ($word:ty, $stride:literal) => {
        impl Word for $word {
            const STRIDE: u8 = $stride;
            const INNER: Self = {
                let first_file = 1 | ray(0, [0, 1], $stride);
                !(first_file | first_file << ($stride - 1)) as Self
            };

            #[inline(always)]
            fn rays(index: u8) -> &'static [[Self; 4]; 2] {
                const LINES: [[isize; 2]; 4] = [[1, 0], [0, 1], [-1, 1], [1, 1]];
                const COUNT: usize = <$word>::BITS as usize;
                static RAYS: [[[$word; 4]; 2]; COUNT] = {
                    let mut rays = [[[0; 4]; 2]; COUNT];
                    let mut entry = 0;
                    while entry < 4 * $stride * $stride {
                        let [index, line] = [entry / 4, entry % 4];
                        let [files, ranks] = LINES[line];
                        rays[index][0][line] = ray(index, [files, ranks], $stride) as $word;
                        rays[index][1][line] = ray(index, [-files, -ranks], $stride) as $word;
                        entry += 1;
                    }
                    rays
                };
                &RAYS[usize::from(index) % COUNT]
            }

            fn narrowed(bits: u128) -> Self {
                bits as Self
            }

            fn widened(self) -> u128 {
                self as u128
            }
        }
    };
}

word!(u64, 8);
word!(u128, 10);

/// A board as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Discs<W> {
    pub own: W,
    pub other: W,
    pub empty: W,
}

impl<W: Word> Discs<W> {
    /// With a disc on `index` that turns `flips`, as the next side to move sees it.
    #[inline(always)]
    pub fn after(self, index: u8, flips: W) -> Self {
        let placed = W::bit(index);
        Self {
            own: self.other ^ flips,
            other: self.own ^ flips ^ placed,
            empty: self.empty ^ placed,
        }
    }

    #[inline(always)]
    pub fn passed(self) -> Self {
        Self { own: self.other, other: self.own, ..self }
    }

    /// The mover's lead in discs if the game ended here. Empty squares count for the side with more.
    #[inline(always)]
    pub fn margin(self) -> i32 {
        let lead = self.own.count() as i32 - self.other.count() as i32;
        lead + lead.signum() * self.empty.count() as i32
    }

    pub fn convert<V>(self, convert: impl Fn(W) -> V) -> Discs<V> {
        Discs { own: convert(self.own), other: convert(self.other), empty: convert(self.empty) }
    }
}

/// Finds moves with one set of the processor's instructions.
pub(crate) trait Generator: Copy + Send + 'static {
    type Word: Word;

    /// The squares that the mover can play on.
    fn moves(self, discs: Discs<Self::Word>) -> Self::Word;

    /// The discs that one on an empty square would turn.
    fn flips(self, discs: Discs<Self::Word>, index: u8) -> Self::Word;

    /// Runs a job that is compiled for these instructions, as far as it is inlined.
    fn run<T>(self, job: impl FnOnce() -> T) -> T;
}

/// For any processor.
#[derive(Clone, Copy, Default)]
pub(crate) struct Portable<W>(std::marker::PhantomData<W>);

impl<W: Word> Generator for Portable<W> {
    type Word = W;

    #[inline(always)]
    fn moves(self, Discs { own, other, empty }: Discs<W>) -> W {
        let mut moves = W::NONE;
        for shift in W::SHIFTS {
            let through = if shift == W::STRIDE { other } else { other & W::INNER };
            for step in [shift as i8, -(shift as i8)] {
                // Runs grow by two discs at a time.
                let pairs = through & through.shift(step);
                let mut runs = through & own.shift(step);
                runs = runs | through & runs.shift(step);
                for _ in 2..W::STRIDE / 2 {
                    runs = runs | pairs & runs.shift(2 * step);
                }
                moves = moves | runs.shift(step);
            }
        }
        moves & empty
    }

    #[inline(always)]
    fn flips(self, Discs { own, other, .. }: Discs<W>, index: u8) -> W {
        let [up, down] = W::rays(index);
        let mut flips = W::NONE;
        for (&up, &down) in up.iter().zip(down) {
            if (up & !other).any() {
                let end = (up & !other).lowest();
                flips = flips | (up & W::below(end)).when(own.meets(W::bit(end)));
            }
            if (down & !other).any() {
                let end = (down & !other).highest();
                flips = flips | (down & other & !W::below(end)).when(own.meets(W::bit(end)));
            }
        }
        flips
    }

    #[inline(always)]
    fn run<T>(self, job: impl FnOnce() -> T) -> T {
        job()
    }
}

/// Counts the move sequences of exactly `depth` plies, from 1.
pub(super) fn perft<G: Generator>(generator: G, discs: Discs<G::Word>, depth: u8) -> u64 {
    generator.run(
        #[inline(always)]
        move || {
            if depth == 1 {
                return count_moves(generator, discs);
            }
            let moves = generator.moves(discs);
            if !moves.any() {
                let goes_on = generator.moves(discs.passed()).any();
                return if goes_on { perft(generator, discs.passed(), depth - 1) } else { 0 };
            }
            let mut nodes = 0;
            for index in moves.indices() {
                let next = discs.after(index, generator.flips(discs, index));
                nodes += if depth == 2 {
                    count_moves(generator, next)
                } else {
                    perft(generator, next, depth - 1)
                };
            }
            nodes
        },
    )
}

#[inline(always)]
fn count_moves<G: Generator>(generator: G, discs: Discs<G::Word>) -> u64 {
    match generator.moves(discs).count() {
        0 => generator.moves(discs.passed()).any().into(),
        count => count.into(),
    }
}
