//! `parlour match`: computer against computer, with no pauses.

mod sprt;
mod starts;
mod tally;
mod tune;

use std::io::Write;

use anyhow::{Context, Result};
use serde_json::json;
use sprt::Sprt;
use tally::{GameResult, Tally, elo};
pub use tune::run as tune;

use super::args::{Global, Match, SeatArg};
use super::{BadUsage, printable, progress_bar, terms};
use crate::play::{Record, Seat, Series, game_seed};
use crate::rules::{BySide, OpeningRule, Reason};
use crate::tournament::Arena;

/// With `--sprt` and no `--games`. A test that is still open by then may never end.
const MOST_TEST_GAMES: u32 = 40_000;

#[derive(Default)]
struct Results {
    tally: Tally,
    time_losses: u32,
    forfeits: u32,
}

pub fn run(args: &Match, global: &Global, out: &mut dyn Write) -> Result<()> {
    let seats = seats(args)?;
    let trial = match seats[0].player.seat {
        _ if !args.trial.is_given() => None,
        Seat::Computer(_) => Some(args.trial.get(&args.start.position()?)?),
        _ => return Err(BadUsage("--set and --weights need a level as --first".into()).into()),
    };
    let mut arena = Arena::new(terms::programs(seats, &args.start)?, args.effort.get())
        .with_cache(args.effort.tablebases(global.tablebases()));
    let conditions = &args.terms.conditions;
    let rule = conditions.opening(&args.start.playable()?)?;
    let games =
        args.terms.games.map_or(if args.sprt.is_some() { MOST_TEST_GAMES } else { 1 }, u32::from);
    let seed = conditions.seed.unwrap_or_else(rand::random);
    let openings = starts::openings(args, rule, seed)?.flat_map(|game| [game.clone(), game]);
    terms::prepare(args.out.as_deref())?;

    let mut results = Results::default();
    let test = |tally: &Tally| args.sprt.map(|bounds| Sprt::new(bounds, tally));
    let bar = progress_bar(games.into());
    let series = Series::new(args.terms.games);
    for (number, opening) in (0..games).zip(openings) {
        let start = opening.start();
        let (first_plays, seats) = match number % 2 {
            0 => (start.turn(), seats),
            _ => (!start.turn(), [seats[1], seats[0]]),
        };
        let won_by = |side| if side == first_plays { GameResult::Win } else { GameResult::Loss };
        let tally = &mut results.tally;
        let mut header = terms::header(start.clone(), seats, &args.terms);
        let wins = BySide::from_fn(|side| tally.count(won_by(side)));
        header.series = Series { wins, draws: tally.count(GameResult::Draw), ..series };
        let seed = game_seed(seed, &header);
        let record = match rule {
            None | Some(OpeningRule::Ballot) => {
                Record::new(header).with_drawn_opening(opening.moves())
            }
            Some(rule) => Record::new(header).with_opening_rule(rule, seed),
        };

        arena.trials =
            BySide::from_fn(|side| if side == first_plays { trial.clone() } else { None });
        let record = terms::play(&arena, record, seed, args.out.as_deref())?;
        let outcome = record.outcome().context("a game did not end")?;
        let winner = outcome.winner.map(|side| if record.is_swapped() { !side } else { side });
        tally.add(winner.map_or(GameResult::Draw, won_by));
        results.time_losses += u32::from(outcome.reason == Reason::Time);
        results.forfeits += u32::from(outcome.reason == Reason::Forfeit);
        let test = test(tally);
        bar.inc(1);
        bar.set_message(
            test.as_ref()
                .map_or(tally.to_string(), |test| format!("{tally}  LLR {:.2}", test.ratio)),
        );
        if test.is_some_and(|test| test.accepted().is_some()) {
            break;
        }
    }
    drop(bar);
    let test = test(&results.tally);
    let report =
        if args.output.json { as_json(&results, test) } else { as_text(&results, test, seats) };
    Ok(writeln!(out, "{report}")?)
}

fn seats(args: &Match) -> Result<[&SeatArg; 2], BadUsage> {
    let [first, second] = [&args.terms.first, &args.terms.second]
        .map(|seat| seat.as_ref().filter(|seat| !seat.player.seat.is_human()));
    first.zip(second).map(Into::into).ok_or_else(|| {
        BadUsage(
            "a match needs --first and --second, each a level, a classic, random or an engine"
                .into(),
        )
    })
}

fn as_text(
    Results { tally, time_losses, forfeits }: &Results,
    test: Option<Sprt>,
    seats: [&SeatArg; 2],
) -> String {
    let [wins, draws, losses] = tally.counts();
    let [first, second] = seats.map(|seat| printable(&seat.to_string()));
    let forfeits = if *forfeits > 0 { format!(", forfeited {forfeits}") } else { String::new() };
    let test = test.map(|test| format!("\n{test}")).unwrap_or_default();
    format!(
        "first ({first}) won {wins}, second ({second}) won {losses}, drawn {draws}, \
         lost on time {time_losses}{forfeits}\nfirst scored {}{test}",
        tally.estimate()
    )
}

fn as_json(Results { tally, time_losses, forfeits }: &Results, test: Option<Sprt>) -> String {
    let [wins, draws, losses] = tally.counts();
    let estimate = tally.estimate();
    let percent = |share: f64| (share * 1000.0).round() / 10.0;
    let mut report = json!({
        "first_wins": wins,
        "second_wins": losses,
        "draws": draws,
        "time_losses": time_losses,
        "forfeits": forfeits,
        "score_percent": percent(estimate.score),
        "margin_percent": percent(estimate.margin()),
        "elo": elo(estimate.score),
        "elo_low": elo(estimate.low),
        "elo_high": elo(estimate.high),
    });
    if let Some(test) = test {
        report["sprt"] =
            json!({ "llr": (test.ratio * 100.0).round() / 100.0, "accepted": test.accepted() });
    }
    report.to_string()
}
