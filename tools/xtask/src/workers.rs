//! Jobs shared between threads that each keep solvers of their own.

use std::{
    num::NonZeroUsize,
    sync::{Mutex, mpsc},
    thread,
};

use anyhow::Result;
use engine::{Sizes, Solver};

pub fn cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// A one-thread solver with its endgame table made.
pub fn warm_solver(sizes: Sizes) -> Result<Solver> {
    let mut solver = Solver::new(sizes)?;
    while solver.endgame().build_layer(cores()).is_some() {}
    Ok(solver)
}

/// Does each job on a free worker, and hands the results to `collect` as they come.
pub fn run<W: Send, J: Send, R: Send>(
    workers: &mut [W],
    jobs: impl IntoIterator<Item = J, IntoIter: Send>,
    work: impl Fn(&mut W, J) -> R + Sync,
    collect: impl FnMut(R) -> Result<()>,
) -> Result<()> {
    let jobs = Mutex::new(jobs.into_iter());
    let next = || jobs.lock().ok()?.next();
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for worker in workers {
            let (sender, work) = (sender.clone(), &work);
            scope.spawn(
                move || while next().is_some_and(|job| sender.send(work(worker, job)).is_ok()) {},
            );
        }
        drop(sender);
        results.into_iter().try_for_each(collect)
    })
}

/// As [`run`], giving the results in the order of their jobs.
pub fn in_order<W: Send, J: Send, R: Send>(
    workers: &mut [W],
    jobs: impl IntoIterator<Item = J, IntoIter: Send>,
    work: impl Fn(&mut W, J) -> R + Sync,
) -> Result<Vec<R>> {
    let mut results = Vec::new();
    let numbered = |worker: &mut W, (place, job)| (place, work(worker, job));
    run(workers, jobs.into_iter().enumerate(), numbered, |result| {
        results.push(result);
        Ok(())
    })?;
    results.sort_by_key(|it: &(usize, R)| it.0);
    Ok(results.into_iter().map(|it| it.1).collect())
}
