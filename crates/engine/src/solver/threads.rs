//! Spreading jobs over threads, where there are any.

use std::{num::NonZeroUsize, sync::Mutex, thread};

/// Does every job, on this thread and up to `threads - 1` more.
pub fn share<J>(
    threads: NonZeroUsize,
    jobs: impl Iterator<Item = J> + Send,
    work: impl Fn(J) + Sync,
) {
    if cfg!(target_family = "wasm") || threads.get() == 1 {
        return jobs.for_each(work);
    }
    let jobs = Mutex::new(jobs);
    let next = || jobs.lock().ok()?.next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..threads.get() {
            // If the system refuses a thread, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, drain);
        }
        drain();
    });
}
