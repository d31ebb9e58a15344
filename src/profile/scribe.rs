use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::{Folder, refuge};

/// What could not be saved is tried again this often, and before every other job.
const RETRY: Duration = Duration::from_secs(3);

/// Saves something in the folder that it is given. It may be run again after a failure.
type Save = Box<dyn FnMut(&Folder) -> io::Result<()> + Send>;

/// What a save is of. A newer save takes the place of an older one that has failed.
#[derive(Clone, Copy, PartialEq)]
pub struct Topic(u64);

impl Topic {
    pub fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

enum Order {
    Save(Topic, Save),
    Once(Box<dyn FnOnce() -> io::Result<()> + Send>),
    Rescue(Sender<io::Result<PathBuf>>),
}

pub enum Trouble {
    /// Told once for as long as anything stays unsaved.
    Began(io::Error),
    /// All has been saved after all.
    Ended,
    /// A job that is tried only once has failed.
    Refused(io::Error),
}

/// Does all writing, in order, on its own thread, so that no frame waits for the disk.
/// Dropping it waits for what is left.
pub struct Scribe {
    orders: Sender<Order>,
    troubles: Receiver<Trouble>,
}

struct Desk {
    folder: Folder,
    unsaved: Vec<(Topic, Save)>,
    is_troubled: bool,
    troubles: Sender<Trouble>,
}

impl Scribe {
    pub fn new(folder: &Folder) -> Self {
        let ((orders, inbox), (outbox, troubles)) = (channel(), channel());
        let desk = Desk {
            folder: folder.clone(),
            unsaved: Vec::new(),
            is_troubled: false,
            troubles: outbox,
        };
        std::thread::spawn(move || desk.work(&inbox));
        Self { orders, troubles }
    }

    /// Has something saved, however many tries that takes.
    pub fn save(&self, topic: Topic, save: impl FnMut(&Folder) -> io::Result<()> + Send + 'static) {
        let _ = self.orders.send(Order::Save(topic, Box::new(save)));
    }

    /// Has a job done in its turn, where failing loses nothing.
    pub fn try_once(&self, job: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let _ = self.orders.send(Order::Once(Box::new(job)));
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.troubles.try_recv().ok()
    }

    /// Waits until all that was asked for so far has been tried.
    pub fn flush(&self) {
        let (done, wait) = channel::<()>();
        self.try_once(move || {
            drop(done);
            Ok(())
        });
        let _ = wait.recv();
    }

    /// For the end of the program: saves what the data folder will not take in a temporary folder,
    /// and gives its path. `None` if all is saved.
    pub fn rescue(&self) -> Option<io::Result<PathBuf>> {
        let (answer, wait) = channel();
        let _ = self.orders.send(Order::Rescue(answer));
        wait.recv().ok()
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.flush();
    }
}

impl Desk {
    fn work(mut self, inbox: &Receiver<Order>) {
        loop {
            match inbox.recv_timeout(if self.unsaved.is_empty() { Duration::MAX } else { RETRY }) {
                Ok(Order::Save(topic, save)) => {
                    self.unsaved.retain(|(older, _)| *older != topic);
                    self.unsaved.push((topic, save));
                    self.catch_up();
                }
                Ok(Order::Once(job)) => {
                    self.catch_up();
                    job().unwrap_or_else(|failure| self.tell(Trouble::Refused(failure)));
                }
                Ok(Order::Rescue(answer)) => {
                    self.catch_up();
                    if !self.unsaved.is_empty() {
                        let _ = answer.send(self.rescue());
                    }
                }
                Err(RecvTimeoutError::Timeout) => self.catch_up(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn tell(&self, trouble: Trouble) {
        let _ = self.troubles.send(trouble);
    }

    fn catch_up(&mut self) {
        let mut failure = None;
        self.unsaved.retain_mut(|(_, save)| {
            save(&self.folder).map_err(|error| failure = Some(error)).is_err()
        });
        if std::mem::replace(&mut self.is_troubled, failure.is_some()) != failure.is_some() {
            self.tell(failure.map_or(Trouble::Ended, Trouble::Began));
        }
    }

    fn rescue(&mut self) -> io::Result<PathBuf> {
        self.is_troubled = false;
        refuge::create(&self.folder, |refuge| {
            self.unsaved.drain(..).map(|(_, mut save)| save(refuge)).fold(Ok(()), Result::and)
        })
    }
}
