use std::io;
use std::path::PathBuf;
use std::rc::Rc;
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

enum Job {
    Save(Topic, Save),
    Once(Box<dyn FnOnce() -> io::Result<()> + Send>),
    Rescue(Sender<io::Result<PathBuf>>),
}

pub enum WriteStatus {
    /// Told once for as long as anything stays unsaved.
    Began(io::Error),
    /// All has been saved after all.
    Ended,
    /// A job that is tried only once has failed.
    Refused(io::Error),
}

/// Does all writing, in order, on its own thread, so that no frame waits for the disk.
/// Its clones share the thread, and dropping the last of them waits for what is left.
#[derive(Clone)]
pub struct DiskWriter(Rc<Channels>);

struct Channels {
    folder: Folder,
    jobs: Sender<Job>,
    statuses: Receiver<WriteStatus>,
}

struct Queue {
    folder: Folder,
    unsaved: Vec<(Topic, Save)>,
    is_failing: bool,
    statuses: Sender<WriteStatus>,
}

impl DiskWriter {
    pub fn new(folder: &Folder) -> Self {
        let (jobs, inbox) = channel();
        let (outbox, statuses) = channel();
        let queue = Queue {
            folder: folder.clone(),
            unsaved: Vec::new(),
            is_failing: false,
            statuses: outbox,
        };
        std::thread::spawn(move || queue.work(&inbox));
        Self(Rc::new(Channels { folder: folder.clone(), jobs, statuses }))
    }

    pub fn folder(&self) -> &Folder {
        &self.0.folder
    }

    /// Has something saved, however many tries that takes.
    pub fn save(&self, topic: Topic, save: impl FnMut(&Folder) -> io::Result<()> + Send + 'static) {
        let _ = self.0.jobs.send(Job::Save(topic, Box::new(save)));
    }

    /// Has a job done in its turn, where failing loses nothing.
    pub fn try_once(&self, job: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let _ = self.0.jobs.send(Job::Once(Box::new(job)));
    }

    pub fn status(&self) -> Option<WriteStatus> {
        self.0.statuses.try_recv().ok()
    }

    /// Waits until all that was asked for so far has been tried.
    pub fn flush(&self) {
        self.barrier()();
    }

    /// A [`flush`](Self::flush) as of now, for another thread to wait on.
    pub fn barrier(&self) -> impl FnOnce() + Send + use<> {
        self.0.barrier()
    }

    /// For the end of the program: saves what the data folder will not take in a temporary folder,
    /// and gives its path. `None` if all is saved.
    pub fn rescue(&self) -> Option<io::Result<PathBuf>> {
        let (answer, wait) = channel();
        let _ = self.0.jobs.send(Job::Rescue(answer));
        wait.recv().ok()
    }
}

impl Channels {
    fn barrier(&self) -> impl FnOnce() + Send + use<> {
        let (done, wait) = channel::<()>();
        let _ = self.jobs.send(Job::Once(Box::new(move || {
            drop(done);
            Ok(())
        })));
        move || _ = wait.recv()
    }
}

impl Drop for Channels {
    fn drop(&mut self) {
        self.barrier()();
    }
}

impl Queue {
    fn work(mut self, inbox: &Receiver<Job>) {
        loop {
            match inbox.recv_timeout(if self.unsaved.is_empty() { Duration::MAX } else { RETRY }) {
                Ok(Job::Save(topic, save)) => {
                    self.unsaved.retain(|(older, _)| *older != topic);
                    self.unsaved.push((topic, save));
                    self.catch_up();
                }
                Ok(Job::Once(job)) => {
                    self.catch_up();
                    job().unwrap_or_else(|failure| self.tell(WriteStatus::Refused(failure)));
                }
                Ok(Job::Rescue(answer)) => {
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

    fn tell(&self, status: WriteStatus) {
        let _ = self.statuses.send(status);
    }

    fn catch_up(&mut self) {
        let mut failure = None;
        self.unsaved.retain_mut(|(_, save)| {
            save(&self.folder).map_err(|error| failure = Some(error)).is_err()
        });
        if std::mem::replace(&mut self.is_failing, failure.is_some()) != failure.is_some() {
            self.tell(failure.map_or(WriteStatus::Ended, WriteStatus::Began));
        }
    }

    fn rescue(&mut self) -> io::Result<PathBuf> {
        self.is_failing = false;
        refuge::create(&self.folder, |refuge| {
            self.unsaved.drain(..).map(|(_, mut save)| save(refuge)).fold(Ok(()), Result::and)
        })
    }
}
