//! Reading text, and writing so that a power cut undoes nothing.

mod durable;
pub mod text;

pub use durable::{create_folder, rename, sync_folder_of, write_whole};
