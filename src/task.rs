//! A job on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

/// A job that runs below the window's priority, and sends values back. Dropping it cancels the job.
pub struct Task<T> {
    /// `None` once the job has ended, or panicked, and all that it sent has been taken.
    values: Option<Receiver<T>>,
    is_cancelled: Arc<AtomicBool>,
}

/// The job's end of a [`Task`].
pub struct Worker<T> {
    values: Sender<T>,
    is_cancelled: Arc<AtomicBool>,
}

/// One that has ended.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { values: None, is_cancelled: Arc::default() }
    }
}

impl<T: Send + 'static> Task<T> {
    /// If the system refuses a thread, the task ends with nothing sent.
    pub fn spawn(job: impl FnOnce(&Worker<T>) + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let is_cancelled = Arc::<AtomicBool>::default();
        let worker = Worker { values: sender, is_cancelled: Arc::clone(&is_cancelled) };
        let _ = std::thread::Builder::new().spawn(move || {
            lower_priority();
            job(&worker);
        });
        Self { values: Some(receiver), is_cancelled }
    }

    /// The next value that the job has sent. It never waits.
    pub fn poll(&mut self) -> Option<T> {
        let received = self.values.as_ref()?.try_recv();
        if matches!(received, Err(TryRecvError::Disconnected)) {
            self.values = None;
        }
        received.ok()
    }

    pub fn is_running(&self) -> bool {
        self.values.is_some()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}

impl<T> Worker<T> {
    pub fn send(&self, value: T) {
        // It fails only once the task has been dropped.
        let _ = self.values.send(value);
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }
}

/// Lets the window's thread go first. Other systems have one niceness for all threads, so there
/// this would slow the window too.
pub fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
    #[cfg(windows)]
    #[allow(unsafe_code)]
    // SAFETY: the calls take no pointers, and the handle is always valid.
    unsafe {
        use windows_sys::Win32::System::Threading::*;
        SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_task_gives_what_was_sent_before_a_panic_and_then_ends() {
        let mut task = Task::spawn(|worker| {
            (1..=3).for_each(|number| worker.send(number));
            panic!("on purpose");
        });
        let mut received = Vec::new();
        while task.is_running() {
            received.extend(task.poll());
        }
        assert_eq!(received, [1, 2, 3]);
    }

    #[test]
    fn dropping_a_task_cancels_its_job() {
        let (ended, wait) = channel();
        drop(Task::<()>::spawn(move |worker| {
            while !worker.is_cancelled() {
                std::thread::yield_now();
            }
            ended.send(()).unwrap();
        }));
        assert_eq!(wait.recv(), Ok(()));
    }
}
