//! `parlour match`: computer against computer, with no pauses.

mod searcher;
mod starts;
mod tally;

use std::cell::RefCell;
use std::io::Write;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use searcher::InlineSearcher;
use serde_json::json;
use tally::{Tally, Verdict, elo};

use super::args::Match;
use super::{BadUsage, progress_bar, terms};
use crate::engine::Engine;
use crate::play::{
    ComputerDriver, Driver, Header, LiveGame, Pacing, Record, Runner, Seat, Series, game_seed,
};
use crate::replay::LogFile;
use crate::rules::{BySide, History, Reason};

pub fn run(args: &Match, out: &mut dyn Write) -> Result<()> {
    let seats = seats(args)?;
    let games = args.terms.games.map_or(1, u32::from);
    let seed = args.terms.seed.unwrap_or_else(rand::random);
    let openings = starts::openings(args, seed)?.flat_map(|game| [game.clone(), game]);
    if let Some(folder) = &args.out {
        crate::disk::create_folder(folder).with_context(|| cannot_write(folder))?;
    }

    let mut tally = Tally::default();
    let mut time_losses = 0;
    let engines = BySide::from_fn(|_| Rc::default());
    let bar = progress_bar(games.into());
    let series = Series::new(args.terms.games);
    for (number, opening) in (0..games).zip(openings) {
        let start = opening.start();
        let (first_plays, seats) = match number % 2 {
            0 => (start.turn(), seats),
            _ => (!start.turn(), [seats[1], seats[0]]),
        };
        let won_by = |side| if side == first_plays { Verdict::Win } else { Verdict::Loss };
        let mut header = terms::header(start.clone(), seats, &args.terms);
        let wins = BySide::from_fn(|side| tally.count(won_by(side)));
        header.series = Series { wins, draws: tally.count(Verdict::Draw), ..series };

        let record = play(header, &opening, seed, &engines, args)?;
        let outcome = record.outcome().context("a game did not end")?;
        tally.add(outcome.winner.map_or(Verdict::Draw, won_by));
        time_losses += u32::from(outcome.reason == Reason::Time);
        if let Some(folder) = &args.out {
            LogFile::new(folder, &record).append(&[]).with_context(|| cannot_write(folder))?;
        }
        bar.inc(1);
        bar.set_message(tally.to_string());
    }
    drop(bar);
    Ok(writeln!(out, "{}", report(&tally, time_losses, seats, args.output.json))?)
}

fn seats(args: &Match) -> Result<[Seat; 2]> {
    let computer = |seat: Option<Seat>| {
        seat.filter(|seat| !seat.is_human()).ok_or_else(|| {
            BadUsage("a match needs --first and --second, each a level, a classic or random".into())
        })
    };
    let seats = [computer(args.terms.first)?, computer(args.terms.second)?];
    args.start.admit(&seats)?;
    Ok(seats)
}

fn cannot_write(folder: &Path) -> String {
    format!("cannot write to {}", folder.display())
}

fn play(
    header: Header,
    opening: &History,
    seed: u64,
    engines: &BySide<Rc<RefCell<Engine>>>,
    args: &Match,
) -> Result<Record> {
    let seed = game_seed(seed, &header);
    let is_timed = header.is_timed();
    let mut game = LiveGame::new(header);
    for mv in opening.moves() {
        game.try_play(mv.clone(), Duration::ZERO)?;
    }
    let drivers = engines.clone().map(|engine| -> Box<dyn Driver> {
        engine.borrow_mut().forget();
        let searcher = InlineSearcher { engine, effort: args.effort, is_timed, report: None };
        Box::new(ComputerDriver::new(searcher, seed))
    });
    let mut runner = Runner::new(game, drivers, Pacing::default(), Duration::ZERO);
    let started = Instant::now();
    while runner.is_in_play() {
        runner.update(started.elapsed());
    }
    ensure!(runner.record().outcome().is_some(), "the engine found no legal move");
    Ok(runner.record().clone())
}

fn report(tally: &Tally, time_losses: u32, [first, second]: [Seat; 2], as_json: bool) -> String {
    let [wins, draws, losses] = tally.counts();
    let estimate = tally.estimate();
    if !as_json {
        return format!(
            "first ({first}) won {wins}, second ({second}) won {losses}, drawn {draws}, \
             lost on time {time_losses}\nfirst scored {estimate}"
        );
    }
    let percent = |share: f64| (share * 1000.0).round() / 10.0;
    let report = json!({
        "first_wins": wins,
        "second_wins": losses,
        "draws": draws,
        "time_losses": time_losses,
        "score_percent": percent(estimate.score),
        "margin_percent": percent(estimate.margin()),
        "elo": elo(estimate.score),
        "elo_low": elo(estimate.low),
        "elo_high": elo(estimate.high),
    });
    report.to_string()
}
