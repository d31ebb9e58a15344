use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

use super::Judge;
use crate::engine::yield_to_the_window;

/// A job of the coach's, on a thread below the window's priority. Dropping it cancels the job.
pub struct Errand<T> {
    /// `None` once the job has ended, or panicked, and all its news has been taken.
    news: Option<Receiver<T>>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T> Default for Errand<T> {
    fn default() -> Self {
        Self { news: None, is_cancelled: Arc::default() }
    }
}

impl<T: Send + 'static> Errand<T> {
    /// The job gets a judge, and a way to tell what it finds.
    pub fn start(job: impl FnOnce(Judge, &mut dyn FnMut(T)) + Send + 'static) -> Self {
        let ((sender, news), is_cancelled) = (channel(), Arc::<AtomicBool>::default());
        let flag = Arc::clone(&is_cancelled);
        // If the system refuses a thread, the job ends with no news.
        let _ = std::thread::Builder::new().spawn(move || {
            yield_to_the_window();
            job(Judge::new(&|| flag.load(Relaxed)), &mut |found| drop(sender.send(found)));
        });
        Self { news: Some(news), is_cancelled }
    }

    /// The next thing that it has found. It never waits.
    pub fn poll(&mut self) -> Option<T> {
        let found = self.news.as_ref()?.try_recv();
        self.news.take_if(|_| matches!(found, Err(TryRecvError::Disconnected)));
        found.ok()
    }

    pub fn is_running(&self) -> bool {
        self.news.is_some()
    }
}

impl<T> Drop for Errand<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Relaxed);
    }
}
