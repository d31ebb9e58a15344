//! When a game was played, as files say it.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveTime};

use super::cursor::folded;

/// The Unix epoch stands for no date. So does part of one, or `01/02/2024`, which is two dates.
pub(super) fn read(date: &str, time: &str) -> DateTime<FixedOffset> {
    const FORMS: [&str; 6] =
        ["%Y.%m.%d", "%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d-%m-%Y", "%d %B %Y"];
    let text = folded(date);
    // SGF lists each day of a long game.
    let text = text.split(',').next().unwrap_or_default();
    let mut dates = FORMS.iter().filter_map(|form| NaiveDate::parse_from_str(text, form).ok());
    let Some(date) = dates.find(|date| (1000..=9999).contains(&date.year())) else {
        return DateTime::default();
    };
    let time = NaiveTime::parse_from_str(time.trim(), "%H:%M:%S").unwrap_or_default();
    date.and_time(time).and_utc().fixed_offset()
}

/// `None` if the game has no date.
pub(super) fn known(started: DateTime<FixedOffset>) -> Option<DateTime<FixedOffset>> {
    (started.timestamp() != 0).then_some(started)
}
