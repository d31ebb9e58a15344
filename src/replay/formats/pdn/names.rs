//! The tags that are read.

/// The names of a tag, in small letters. Italian programs translate them.
pub(super) type Names = &'static [&'static str];

pub(super) const WHITE: Names = &["white", "first", "bianco"];
pub(super) const BLACK: Names = &["black", "second", "nero"];
/// PlayStrategy names the players by their order, whatever their colours.
pub(super) const OPENER: Names = &["p1"];
pub(super) const FOLLOWER: Names = &["p2"];
pub(super) const EVENT: Names = &["event", "dati"];
pub(super) const RESULT: Names = &["result", "risultato"];
pub(super) const TERMINATION: Names = &["termination"];
pub(super) const START: Names = &["fen", "position"];
pub(super) const SIZE: Names = &["size"];
pub(super) const VARIANT: Names = &["variant"];
pub(super) const GAME_TYPE: Names = &["gametype"];
pub(super) const LOCAL: [Names; 2] = [&["date"], &["time"]];
pub(super) const UTC: [Names; 2] = [&["utcdate"], &["utctime"]];

pub(super) const READ: [Names; 15] = [
    WHITE,
    BLACK,
    OPENER,
    FOLLOWER,
    EVENT,
    RESULT,
    TERMINATION,
    START,
    SIZE,
    VARIANT,
    GAME_TYPE,
    LOCAL[0],
    LOCAL[1],
    UTC[0],
    UTC[1],
];
/// Common tags that change nothing in a record.
const UNREAD: Names = &[
    "site",
    "round",
    "annotator",
    "whiteelo",
    "blackelo",
    "timecontrol",
    "plycount",
    "setup",
    "opening",
    "source",
];

pub(super) fn is_known(name: &str) -> bool {
    READ.iter().chain([&UNREAD]).any(|names| names.contains(&name))
}

/// Whether a tag says something that a record holds apart from its tags.
pub fn is_fact(name: &str) -> bool {
    let name = name.to_lowercase();
    READ.iter().any(|&names| names != EVENT && names.contains(&name.as_str()))
}
