//! Smart Game Format, for five in a row.

mod properties;
mod read;
mod write;

pub(super) use read::{begins, declared_encoding, from_letters, read};
pub(super) use write::{stones, write};
