//! A tablebase's tables, in memory or mapped from a cache on disk.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use memmap2::Mmap;

use crate::disk::write_whole;
use crate::rules::Variant;
use crate::task::Task;

/// Raise it when any table changes. A file of another version has another name, and is not looked at.
const VERSION: u8 = 1;
/// Between two looks at the thread that reads and writes.
const POLL: Duration = Duration::from_millis(1);

/// Where one variant's tables are kept.
#[derive(Clone)]
pub(super) struct Cache {
    pub folder: PathBuf,
    pub variant: Variant,
}

/// What a table is called, and how many bytes it has.
#[derive(Clone)]
pub(super) struct TableName {
    pub name: String,
    pub len: usize,
}

#[derive(Default)]
struct Transfers {
    /// It sends the next tables, in order.
    loading: Task<Mmap>,
    /// It sends the first table that is only in memory.
    saving: Option<Task<io::Result<Mmap>>>,
}

enum Table {
    Built(Arc<Vec<u8>>),
    Mapped(Mmap),
}

/// Each table is built from those before it, so the store always holds the first so many.
pub(super) struct TableStore {
    names: Vec<TableName>,
    tables: Vec<Table>,
    /// The last table that was looked for in the cache.
    sought: Option<usize>,
    /// The disk is left to threads, so that waiting for it can be given up at any time. The mutex
    /// only lets the search's threads share the store.
    transfers: Mutex<Transfers>,
}

impl TableStore {
    pub fn new(names: Vec<TableName>) -> Self {
        Self { names, tables: Vec::new(), sought: None, transfers: Mutex::default() }
    }

    pub fn len(&self) -> usize {
        self.tables.len()
    }

    #[inline(always)]
    pub fn get(&self, number: usize) -> Option<&[u8]> {
        Some(match self.tables.get(number)? {
            Table::Built(bytes) => bytes,
            Table::Mapped(bytes) => bytes,
        })
    }

    pub fn push(&mut self, table: Vec<u8>) {
        self.tables.push(Table::Built(table.into()));
    }

    /// Spends about a millisecond on fetching the next tables. False if the cache has no more.
    pub fn load(&mut self, cache: &Cache) -> bool {
        if self.transfers().loading.is_running() {
            match self.transfers().loading.poll() {
                Some(map) => self.tables.push(Table::Mapped(map)),
                None => std::thread::sleep(POLL),
            }
            return true;
        }
        let next = self.len();
        if next == self.names.len() || self.sought.replace(next) == Some(next) {
            return false;
        }
        let files: Vec<_> = self.names[next..].iter().map(|name| cache.file(name)).collect();
        self.transfers().loading = Task::spawn(move |worker| {
            // A file that is missing or damaged is built again.
            let opened = files.iter().map_while(|file| file.open().ok());
            opened.take_while(|_| !worker.is_cancelled()).for_each(|map| worker.send(map));
        });
        true
    }

    /// Spends about a millisecond on moving a table from memory into the cache. False if none is left.
    pub fn save(&mut self, cache: &Cache) -> io::Result<bool> {
        let unsaved = self.tables.iter().enumerate().find_map(|(number, table)| match table {
            Table::Built(bytes) => Some((number, Arc::clone(bytes))),
            Table::Mapped(_) => None,
        });
        let Some((number, bytes)) = unsaved else { return Ok(false) };
        let file = cache.file(&self.names[number]);
        let mut saving = self.transfers().saving.take().unwrap_or_else(|| {
            Task::spawn(move |worker| worker.send(file.write(&bytes).and_then(|()| file.open())))
        });
        match saving.poll() {
            Some(saved) => self.tables[number] = Table::Mapped(saved?),
            None if saving.is_running() => {
                self.transfers().saving = Some(saving);
                std::thread::sleep(POLL);
            }
            None => return Err(io::Error::other("no thread could be started for it")),
        }
        Ok(true)
    }

    fn transfers(&mut self) -> &mut Transfers {
        self.transfers.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

/// It holds a table's bytes, and then the CRC-32 of its name and of those.
struct TableFile {
    folder: PathBuf,
    name: String,
    len: usize,
}

impl Cache {
    fn file(&self, table: &TableName) -> TableFile {
        let name = format!("{}-{}.v{VERSION}", self.variant, table.name);
        TableFile { folder: self.folder.clone(), name, len: table.len }
    }
}

impl TableFile {
    fn hasher(&self) -> crc32fast::Hasher {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(self.name.as_bytes());
        hasher
    }

    fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let mut hasher = self.hasher();
        hasher.update(bytes);
        let contents = [bytes, &hasher.finalize().to_le_bytes()].concat();
        write_whole(&self.folder.join(&self.name), &contents, true)
    }

    /// It is checked by reading, since a check through the map would make all of it resident.
    fn open(&self) -> io::Result<Mmap> {
        let file = File::open(self.folder.join(&self.name))?;
        let mut hasher = self.hasher();
        let mut table = BufReader::with_capacity(1 << 16, &file).take(self.len as u64);
        while let chunk @ [_, ..] = table.fill_buf()? {
            hasher.update(chunk);
            let read = chunk.len();
            table.consume(read);
        }
        let mut sum = [0; 4];
        table.into_inner().read_exact(&mut sum)?;
        if sum != hasher.finalize().to_le_bytes() {
            return Err(io::ErrorKind::InvalidData.into());
        }
        // SAFETY: Parlour never changes such a file in place. It only renames a new one over it.
        #[allow(unsafe_code)]
        unsafe {
            memmap2::MmapOptions::new().len(self.len).map(&file)
        }
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    const TABLES: [&[u8]; 3] = [b"one", b"two", b"three"];

    fn store() -> TableStore {
        let name =
            |table: &[u8]| TableName { name: table.escape_ascii().to_string(), len: table.len() };
        TableStore::new(TABLES.map(name).into())
    }

    fn filled(folder: &Path) -> Cache {
        let cache = Cache { folder: folder.into(), variant: Variant::ALL[0] };
        let mut store = store();
        TABLES.iter().for_each(|table| store.push(table.to_vec()));
        while store.save(&cache).unwrap() {}
        assert_eq!([0, 1, 2].map(|number| store.get(number).unwrap()), TABLES);
        cache
    }

    fn loaded(cache: &Cache) -> TableStore {
        let mut store = store();
        while store.load(cache) {}
        store
    }

    #[test]
    fn saved_tables_are_loaded_for_their_variant_only() {
        let folder = tempfile::tempdir().unwrap();
        let cache = filled(folder.path());
        assert_eq!(loaded(&cache).get(2), Some(TABLES[2]));
        assert_eq!(loaded(&Cache { variant: Variant::ALL[1], ..cache }).len(), 0);
    }

    #[test]
    fn only_a_damaged_table_is_built_again() {
        /// From the table's file and another's.
        type Damage = fn(&[u8], &[u8]) -> Vec<u8>;
        let damages: [Damage; 4] = [
            |_, _| Vec::new(),
            |own, _| own[..own.len() - 1].to_vec(),
            |own, _| [b"x", &own[1..]].concat(),
            |_, other| other.to_vec(),
        ];
        for damage in damages {
            let folder = tempfile::tempdir().unwrap();
            let cache = filled(folder.path());
            let [other, own] =
                [0, 1].map(|at| cache.folder.join(cache.file(&store().names[at]).name));
            let damaged = damage(&std::fs::read(&own).unwrap(), &std::fs::read(other).unwrap());
            std::fs::write(own, damaged).unwrap();

            let mut store = loaded(&cache);
            assert_eq!(store.len(), 1);
            store.push(TABLES[1].to_vec());
            while store.load(&cache) {}
            assert_eq!(store.get(2), Some(TABLES[2]));
        }
    }

    #[test]
    fn a_table_that_cannot_be_saved_is_an_error_and_is_kept() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let cache = Cache { folder: file.path().into(), variant: Variant::ALL[0] };
        let mut store = store();
        store.push(TABLES[0].to_vec());
        assert!(
            std::iter::repeat_with(|| store.save(&cache))
                .find(|it| !matches!(it, Ok(true)))
                .unwrap()
                .is_err()
        );
        assert_eq!(store.get(0), Some(TABLES[0]));
    }
}
