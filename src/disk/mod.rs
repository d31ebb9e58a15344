//! Reading text, naming, locking, and writing so that a power cut undoes nothing.

pub mod as_text;
mod durable;
mod lock;
mod names;
pub mod text;

pub use durable::{create_folder, rename, sync_folder_of, write_secret, write_whole};
pub use lock::{lock_folder, try_claim};
pub use names::{numbered, paths_in, unused_path, with_suffix};
