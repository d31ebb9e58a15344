//! When a game was played, as files say it.

use chrono::{DateTime, Datelike, FixedOffset, NaiveDate, NaiveTime, Offset, Utc};

use super::cursor::folded;

/// A value that is no date or time, or that could be two.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Unreadable;

/// A time of day, and its offset from UTC if the file gives one.
#[derive(Clone, Copy)]
pub(super) struct Time {
    local: NaiveTime,
    offset: Option<FixedOffset>,
}

/// A day, and as much of its time as is known.
#[derive(Clone, Copy)]
pub(super) struct Date {
    day: NaiveDate,
    pub time: Option<Time>,
}

impl Date {
    /// `None` for a date with parts left open, such as `1996.??.??` or `1996-03`.
    pub fn read(text: &str) -> Result<Option<Self>, Unreadable> {
        let text = folded(text);
        let (day, time) = match text.find(':') {
            Some(colon) => {
                let (day, hour) = text[..colon].rsplit_once([' ', 'T']).ok_or(Unreadable)?;
                (day, Some(Time::read(&text[colon - hour.len()..])?))
            }
            None => (text.as_str(), None),
        };
        let day = day.trim_end_matches([' ', ',', '.']);
        if day.contains('?') || is_partial(day) {
            return Ok(None);
        }
        // SGF lists each day of a long game.
        let first = day.split(',').next().unwrap_or_default();
        let day = read_day(day).or_else(|| read_day(first)).ok_or(Unreadable)?;
        Ok(Some(Self { day, time }))
    }

    /// A time with no offset is taken as UTC, so that it is shown as it was written.
    pub fn start(self) -> DateTime<FixedOffset> {
        let local = self.day.and_time(self.time.map_or(NaiveTime::MIN, |time| time.local));
        let offset = self.time.and_then(|time| time.offset).unwrap_or(Utc.fix());
        local.and_local_timezone(offset).single().unwrap_or_default()
    }

    /// The start of a game that has both a local and a UTC date. They differ by its offset.
    pub fn start_beside_utc(self, utc: Self) -> DateTime<FixedOffset> {
        if utc.time.is_none() {
            return self.start();
        }
        let ahead = self.start().naive_local() - utc.start().naive_utc();
        let minutes = (ahead.as_seconds_f64() / 60.0).round() as i32;
        match self.time.and(minutes.checked_mul(60)).and_then(FixedOffset::east_opt) {
            Some(offset) => utc.start().with_timezone(&offset),
            None => utc.start(),
        }
    }
}

impl Time {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        const FORMS: [&str; 4] = ["%H:%M:%S%.f", "%H:%M", "%I:%M:%S %p", "%I:%M %p"];
        let text = folded(text);
        let read = |form| {
            let (local, zone) = NaiveTime::parse_and_remainder(&text, form).ok()?;
            let offset = match zone.trim().trim_start_matches("UTC").trim_start_matches("GMT") {
                // A name such as `CST` stands for several offsets.
                zone if zone.chars().all(|c| c.is_ascii_uppercase()) && !zone.ends_with('M') => {
                    None
                }
                zone if zone.len() <= 3 => FixedOffset::east_opt(3600 * zone.parse::<i32>().ok()?),
                zone => Some(zone.parse().ok()?),
            };
            Some(Self { local, offset })
        };
        FORMS.into_iter().find_map(read).ok_or(Unreadable)
    }
}

/// A year, a month of one, or a season such as `2007/2008`.
fn is_partial(text: &str) -> bool {
    let is_year = |text: &str| text.len() == 4 && matches!(text.parse(), Ok(1000..=9999u16));
    match text.split_once(['.', '-', '/']) {
        Some((year, rest)) => {
            is_year(year) && (is_year(rest) || matches!(rest.parse(), Ok(1..=12u8)))
        }
        None => is_year(text),
    }
}

fn read_day(text: &str) -> Option<NaiveDate> {
    const FORMS: [&str; 11] = [
        "%Y.%m.%d",
        "%Y-%m-%d",
        "%Y/%m/%d",
        "%Y%m%d",
        "%Y年%m月%d日",
        "%d.%m.%Y",
        "%d-%m-%Y",
        "%d %B %Y",
        "%d-%B-%Y",
        "%B %d, %Y",
        "%B %d %Y",
    ];
    let read = |form| {
        let day = NaiveDate::parse_from_str(text, form).ok()?;
        (1000..=9999).contains(&day.year()).then_some(day)
    };
    // With slashes either the day or the month can come first, so only one of the two may fit.
    let with_slashes = || match (read("%d/%m/%Y"), read("%m/%d/%Y")) {
        (Some(one), Some(other)) if one != other => None,
        (one, other) => one.or(other),
    };
    FORMS.into_iter().find_map(read).or_else(with_slashes)
}
