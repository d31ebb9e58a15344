use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};

type Job = Box<dyn FnOnce() -> io::Result<()> + Send>;

/// Does all writing, in order, on its own thread, so that no frame waits for the disk.
/// Dropping it waits for what is left.
pub struct Scribe {
    jobs: Sender<Job>,
    failures: Receiver<io::Error>,
}

impl Scribe {
    pub fn new() -> Self {
        let (jobs, inbox) = channel::<Job>();
        let (outbox, failures) = channel();
        std::thread::spawn(move || {
            for failure in inbox.into_iter().filter_map(|job| job().err()) {
                let _ = outbox.send(failure);
            }
        });
        Self { jobs, failures }
    }

    pub fn write(&self, job: impl FnOnce() -> io::Result<()> + Send + 'static) {
        let _ = self.jobs.send(Box::new(job));
    }

    /// The next write that failed, if any has.
    pub fn failure(&self) -> Option<io::Error> {
        self.failures.try_recv().ok()
    }

    /// Waits until all that was asked for so far is done.
    pub fn flush(&self) {
        let (done, wait) = channel::<()>();
        self.write(move || {
            drop(done);
            Ok(())
        });
        let _ = wait.recv();
    }
}

impl Drop for Scribe {
    fn drop(&mut self) {
        self.flush();
    }
}
