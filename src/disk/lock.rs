//! Keeping other copies of Parlour from writing. No lock keeps anything from reading.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;

use super::create_folder;

/// Locks a file for as long as it is open. False if another handle has it. Some file systems have no
/// locks, and there it is always true.
pub fn try_claim(file: &File) -> bool {
    !matches!(try_lock(file), Err(TryLockError::WouldBlock))
}

#[cfg(not(windows))]
fn try_lock(file: &File) -> Result<(), TryLockError> {
    file.try_lock()
}

/// Windows refuses to read what is locked, so this locks one byte far past the end.
#[cfg(windows)]
#[allow(unsafe_code)]
fn try_lock(file: &File) -> Result<(), TryLockError> {
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::Foundation::ERROR_LOCK_VIOLATION;
    use windows_sys::Win32::Storage::FileSystem::LockFile;

    const OFFSET_HIGH_HALF: u32 = 1 << 30;
    // SAFETY: the handle is open, and the call takes no pointers.
    if unsafe { LockFile(file.as_raw_handle(), 0, OFFSET_HIGH_HALF, 1, 0) } != 0 {
        return Ok(());
    }
    let error = io::Error::last_os_error();
    if error.raw_os_error() == Some(ERROR_LOCK_VIOLATION as i32) {
        return Err(TryLockError::WouldBlock);
    }
    Err(TryLockError::Error(error))
}

/// Makes a folder, and waits until it can keep others from changing it. That lasts until the file is
/// dropped. `None` where there are no locks.
pub fn lock_folder(folder: &Path) -> io::Result<Option<File>> {
    create_folder(folder)?;
    let opened = if cfg!(windows) {
        // A folder itself cannot be locked there.
        File::options().write(true).create(true).truncate(false).open(folder.join(".lock"))
    } else {
        File::open(folder)
    };
    Ok(opened.ok().filter(|file| file.lock().is_ok()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claimed_file_can_be_read_but_not_claimed_until_it_is_closed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        std::fs::write(&path, "moves").unwrap();
        let [first, second] = [(); 2].map(|()| File::options().write(true).open(&path).unwrap());
        assert!(try_claim(&first) && !try_claim(&second));
        assert_eq!(std::fs::read(&path).unwrap(), b"moves");
        drop(first);
        // A child that another test is starting holds the file for a moment.
        while !try_claim(&second) {
            std::thread::yield_now();
        }
    }

    #[test]
    fn writers_that_lock_the_folder_lose_none_of_each_others_changes() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("count");
        let add_one = |_| {
            let _lock = lock_folder(folder.path()).unwrap().unwrap();
            let so_far = std::fs::read(&path).unwrap_or_default();
            std::fs::write(&path, vec![0; so_far.len() + 1]).unwrap();
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..50).for_each(add_one));
            }
        });
        assert_eq!(path.metadata().unwrap().len(), 200);
    }
}
