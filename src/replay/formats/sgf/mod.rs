//! Smart Game Format, for five in a row.

mod properties;
mod read;
mod write;

pub(super) use read::{begins, from_letters, read};
pub(super) use write::{stones, write};
