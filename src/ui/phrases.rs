//! Games, players, times and results, put into the player's language.

use std::time::Duration;

use chrono::{DateTime, Datelike, FixedOffset, NaiveTime};

use crate::locale::{Localizer, say};
use crate::net::Failure;
use crate::play::{Misconduct, Player, Seat, Series, TimeControl, lone_human};
use crate::replay::{Flaw, MOST_REPLAY_BYTES, ReplayError};
use crate::rules::{
    BoardOption, BySide, Family, Odds, OpeningRule, Outcome, Position, Reason, Side, Variant,
};
use crate::storage::Contents;
use crate::storage::{Rating, Standing, Summary};

/// Below this, a clock that counts down shows tenths.
pub const TENTHS_BELOW: Duration = Duration::from_secs(10);

/// `4:07`, `1:04:07`, or with tenths `0:08.4`.
pub fn clock(time: Duration, tenths: bool) -> String {
    let seconds = time.as_secs();
    let whole = match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    };
    if tenths { format!("{whole}.{}", time.subsec_millis() / 100) } else { whole }
}

/// A side's points in a series.
pub fn points(series: Series, side: Side) -> String {
    quarters((4 * u64::from(series.wins[side])) + 2 * u64::from(series.draws))
}

/// So many quarter points, such as `2½`.
pub fn quarters(count: u64) -> String {
    let fraction = ["", "¼", "½", "¾"][(count % 4) as usize];
    if (1..4).contains(&count) { fraction.into() } else { format!("{}{fraction}", count / 4) }
}

impl Localizer {
    pub fn family(&self, family: Family) -> String {
        self.get(&format!("family-{}", family.id()))
    }

    pub fn variant(&self, variant: Variant) -> String {
        self.get(&format!("variant-{variant}"))
    }

    /// Such as "6 pits".
    pub fn board_option(&self, option: BoardOption, value: u8) -> String {
        match option {
            BoardOption::Size => format!("{value} × {value}"),
            BoardOption::Pits => say!(self, "pit-count", count = value),
            BoardOption::Stones => say!(self, "stone-count", count = value),
        }
    }

    /// Such as "Anna: 2 pieces up". `players` are those who sit at the sides now.
    pub fn odds(&self, odds: Odds, start: &Position, players: &BySide<Player>) -> String {
        let kind = start.odds_kind().map_or("", Into::into);
        say!(
            self,
            "odds-given",
            kind = kind,
            count = odds.amount,
            name = self.player_at(players, start.variant(), odds.receiver)
        )
    }

    /// Such as "3 wins, 1 draw, 0 losses".
    pub fn tally(&self, standing: &Standing) -> String {
        say!(self, "tally", wins = standing.wins, draws = standing.draws, losses = standing.losses)
    }

    pub fn rating(&self, rating: Rating) -> String {
        say!(
            self,
            if rating.is_provisional() { "rating-about" } else { "rating-is" },
            points = rating.points().to_string()
        )
    }

    pub fn seat(&self, seat: Seat) -> String {
        match seat {
            Seat::Human => self.get("seat-human"),
            Seat::Computer(level) => say!(self, "seat-level", level = level.number()),
            Seat::Random => self.get("seat-random"),
            Seat::Remote => self.get("seat-remote"),
            Seat::Guest(_) => self.get("seat-guest"),
            Seat::Classic(classic) => {
                say!(self, "seat-classic", level = classic.level().unwrap_or(0))
            }
        }
    }

    /// A player's own name, or else "You" or the character with its level.
    pub fn player(&self, player: &Player) -> String {
        match player.seat {
            _ if !player.name.is_empty() => player.name.clone(),
            Seat::Human => self.get("you"),
            Seat::Remote => self.get("friend"),
            seat => self.full_name(seat),
        }
    }

    /// What a side's player is called in a game. Two with one name are told apart by their sides.
    pub fn player_at(&self, players: &BySide<Player>, variant: Variant, side: Side) -> String {
        let is_nameless =
            players[side] == Player::unnamed(Seat::Human) && lone_human(players).is_none();
        if is_nameless || players[side] == players[!side] {
            self.side(variant, side)
        } else {
            // The levels of a classic share a nickname.
            let [own, other] = [side, !side].map(|side| self.nickname(players[side].seat));
            own.filter(|own| players[side].name.is_empty() && Some(own) != other.as_ref())
                .unwrap_or_else(|| self.player(&players[side]))
        }
    }

    pub fn pairing(&self, players: &BySide<Player>) -> String {
        let [first, second] = players.0.each_ref().map(|player| {
            // An imported game may name nobody, and then they are not both "You".
            let is_nameless =
                player.seat.is_human() && player.name.is_empty() && lone_human(players).is_none();
            if is_nameless { "?".into() } else { self.player(player) }
        });
        format!("{first} – {second}")
    }

    /// A number with this language's decimal mark.
    pub fn decimal(&self, number: String) -> String {
        number.replace('.', &self.get("decimal-mark"))
    }

    /// A whole number with its thousands set apart.
    pub fn grouped(&self, number: u32) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => {
                format!("{}{}{:03}", self.grouped(thousands), self.get("group-mark"), number % 1000)
            }
        }
    }

    pub fn seconds(&self, time: Duration) -> String {
        match time.as_secs() {
            ..10 => {
                say!(self, "seconds", count = self.decimal(format!("{:.1}", time.as_secs_f32())))
            }
            seconds @ ..60 => say!(self, "seconds", count = seconds),
            _ => clock(time, false),
        }
    }

    pub fn control(&self, control: TimeControl) -> String {
        match control {
            TimeControl::Untimed => self.get("untimed"),
            TimeControl::PerMove(time) => {
                say!(self, "per-move", seconds = self.decimal(time.as_secs_f32().to_string()))
            }
            TimeControl::TwoPeriods { base, moves, second, increment } => {
                let minutes =
                    |time: Duration| self.decimal((time.as_secs_f32() / 60.0).to_string());
                let periods = say!(
                    self,
                    "two-periods",
                    first = minutes(base),
                    moves = moves,
                    second = minutes(second)
                );
                if increment.is_zero() {
                    periods
                } else {
                    format!("{periods} + {}", self.decimal(increment.as_secs_f32().to_string()))
                }
            }
            _ => self.decimal(control.to_string()).replace('+', " + ").replace('d', " d "),
        }
    }

    pub fn controls(&self, BySide([first, second]): BySide<TimeControl>) -> String {
        if first == second { self.control(first) } else { self.get("preset-different") }
    }

    pub fn date(&self, date: DateTime<FixedOffset>) -> String {
        let day = say!(self, "date", day = date.day(), month = date.month(), year = date.year());
        // That is how an imported game says that it has no date, or no time of day.
        match (date.timestamp(), date.time()) {
            (0, _) => self.get("no-date"),
            (_, NaiveTime::MIN) => day,
            _ => format!("{day}, {}", date.format("%H:%M")),
        }
    }

    /// The year alone, where no more is known.
    pub fn date_of(&self, game: &Contents) -> String {
        game.year.map_or_else(|| self.date(game.summary.started), |year| year.to_string())
    }

    /// Who won: "You win", "Anna wins" or "Draw". `what` is `game` or `match`.
    pub fn winner(
        &self,
        what: &str,
        winner: Option<Side>,
        players: &BySide<Player>,
        variant: Variant,
    ) -> String {
        match winner {
            None => self.get(&format!("{what}-drawn")),
            Some(side) if lone_human(players) == Some(side) && players[side].name.is_empty() => {
                self.get(&format!("{what}-you-win"))
            }
            Some(side) => {
                say!(self, &format!("{what}-won"), name = self.player_at(players, variant, side))
            }
        }
    }

    /// Who won a game, which both can have lost.
    pub fn outcome(&self, outcome: Outcome, players: &BySide<Player>, variant: Variant) -> String {
        match outcome {
            Outcome::DOUBLE_FORFEIT => self.get("game-both-lost"),
            _ => self.winner("game", outcome.winner, players, variant),
        }
    }

    pub fn result(&self, summary: &Summary) -> String {
        let winner = |outcome| self.outcome(outcome, &summary.players(), summary.variant);
        summary.outcome().map_or_else(|| self.get("unfinished"), winner)
    }

    pub fn reason(&self, outcome: Outcome, position: &Position) -> String {
        match (outcome, position.final_count()) {
            (Outcome { winner, reason: Reason::StoneCount }, Some(count)) => {
                let side = winner.unwrap_or(Side::First);
                say!(self, "reason-count", more = count[side], fewer = count[!side])
            }
            (Outcome { winner, reason: Reason::DiscCount }, Some(count)) => {
                let side = winner.unwrap_or(Side::First);
                say!(self, "reason-discs", winner = count[side], loser = count[!side])
            }
            (Outcome { winner: None, reason: Reason::EmptyPits }, _) => {
                self.get("reason-half-each")
            }
            _ => self.get(&format!("reason-{}", outcome.reason)),
        }
    }

    pub fn opening_rule(&self, rule: Option<OpeningRule>) -> String {
        self.get(&rule.map_or("opening-free".into(), |rule| format!("opening-{rule}")))
    }

    pub fn seriousness(&self, is_serious: bool) -> String {
        self.get(if is_serious { "serious-game" } else { "friendly-game" })
    }

    /// What a guest engine of this name has done wrong.
    pub fn misconduct(&self, name: &str, misconduct: &Misconduct) -> String {
        let key = format!("misconduct-{}", <&str>::from(misconduct));
        say!(self, &key, name = name, detail = misconduct.detail())
    }

    pub fn failure(&self, failure: &Failure) -> String {
        say!(self, failure.into(), detail = failure.detail(), ours = Failure::RELEASE)
    }

    pub fn replay_error(&self, error: &ReplayError) -> String {
        match error {
            ReplayError::Io(cause) => cause.to_string(),
            ReplayError::Foreign => self.get("file-foreign"),
            ReplayError::TooLarge => {
                say!(self, "file-too-large", mebibytes = MOST_REPLAY_BYTES >> 20)
            }
            ReplayError::Newer(_) => self.get("file-newer"),
            ReplayError::InUse => self.get("file-in-use"),
            ReplayError::Flawed(Flaw::Torn { .. }) => self.get("file-torn"),
            ReplayError::Flawed(Flaw::Damaged { .. }) => self.get("file-damaged"),
        }
    }
}
