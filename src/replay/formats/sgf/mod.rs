//! Smart Game Format, for five in a row.

mod facts;
mod nodes;
mod read;
mod syntax;
mod write;

pub(super) use facts::is_fact;
pub(super) use read::{begins, declared_encoding, from_letters, read};
pub(super) use syntax::pass;
pub(super) use write::{holds_start, turns, write};
