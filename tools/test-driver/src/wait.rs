//! Waiting for what gives no signal.

use std::{
    thread,
    time::{Duration, Instant},
};

/// How long a wait may last. Only a hang should take so long, however loaded the machine is.
pub const PATIENCE: Duration = Duration::from_mins(5);

/// `MANCALA_PATIENCE`, in seconds, lets a test that is being worked on fail sooner.
fn patience() -> Duration {
    let seconds = std::env::var("MANCALA_PATIENCE").ok().and_then(|it| it.parse().ok());
    seconds.map_or(PATIENCE, Duration::from_secs)
}

/// Polls `is_done` ever less often, as polling takes CPU time from the work that is awaited.
#[track_caller]
pub fn wait(mut is_done: impl FnMut() -> bool, complaint: impl Fn() -> String) {
    let start = Instant::now();
    while !is_done() {
        assert!(start.elapsed() < patience(), "{}", complaint());
        let pause = start.elapsed() / 8;
        thread::sleep(pause.clamp(Duration::from_millis(15), Duration::from_millis(250)));
    }
}
