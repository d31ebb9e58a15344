//! The search's constants. Each game has its own values, which `parlour tune` can adjust.

use std::ops::RangeInclusive;

macro_rules! params {
    ($($(#[$doc:meta])* $name:ident: $range:expr,)*) => {
        /// How far a game's search may trust its guesses. Margins are in units of its evaluation, and
        /// reductions in hundredths of a ply. A zero turns its technique off.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct PruningParams {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl PruningParams {
            pub(super) const NONE: Self = Self { $($name: *$range.start(),)* };
        }

        impl Param {
            pub const ALL: &[Param] = &[$(Param {
                field_name: stringify!($name),
                range: $range,
                field: |params| &mut params.$name,
            },)*];
        }
    };
}

/// The ranges keep the search's arithmetic from overflowing.
const MARGIN: RangeInclusive<i32> = 0..=5000;
const FACTOR: RangeInclusive<i32> = 0..=1000;

params! {
    /// Half the width of the first window around the last depth's score.
    aspiration: 1..=5000,
    /// Reverse futility pruning: a position this far above the window, for each ply of depth, is not searched.
    safe_lead: MARGIN,
    /// Razoring: one this far below it, for each ply, gets only a quiescence search.
    razor_margin: MARGIN,
    /// ProbCut: a shallow search this far above the window, for each ply, replaces the deep one.
    shallow_lead: MARGIN,
    /// It must be so much further above at any depth.
    shallow_margin: MARGIN,
    /// Late move pruning: so many moves are tried at the horizon.
    breadth: FACTOR,
    /// How fast that grows with the depth, in hundredths.
    breadth_growth: FACTOR,
    /// A move whose order score is this far below zero, for each ply of depth, is not tried.
    order_margin: MARGIN,
    /// Late move reduction, which grows with the logarithms of the depth and of the move's place.
    reduction: FACTOR,
    /// The least depth at which moves are reduced, in plies.
    reduction_depth: 1..=20,
    /// The further reduction of each move but the first.
    base_reduction: FACTOR,
    /// The further reduction for each 1000 of order score below zero.
    order_reduction: FACTOR,
    /// How much less a move is reduced on the principal variation.
    principal_relief: FACTOR,
    /// Internal iterative reduction, of a position with no entry in the table.
    unknown_reduction: 0..=300,
    /// How much a move's history score counts beside its order score, in hundredths.
    history: FACTOR,
}

/// One of the [`PruningParams`].
pub(crate) struct Param {
    field_name: &'static str,
    pub range: RangeInclusive<i32>,
    field: fn(&mut PruningParams) -> &mut i32,
}

impl Param {
    /// As the command line spells it.
    pub fn name(&self) -> String {
        self.field_name.replace('_', "-")
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|param| param.name() == name)
    }

    pub fn get(&self, mut params: PruningParams) -> i32 {
        *(self.field)(&mut params)
    }

    /// A value outside its range is taken as the nearest within.
    pub fn set(&self, params: &mut PruningParams, value: i32) {
        *(self.field)(params) = value.clamp(*self.range.start(), *self.range.end());
    }
}

impl PruningParams {
    /// What a game has until it is tuned.
    pub(super) const USUAL: Self = Self {
        principal_relief: 100,
        unknown_reduction: 50,
        history: 100,
        reduction_depth: 2,
        ..Self::NONE
    };
}
