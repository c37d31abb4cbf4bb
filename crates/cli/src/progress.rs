//! A line on standard error that shows how long work is going.

use std::{
    fmt::Display,
    io::{self, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish};

/// The progress line appears only after work has run this long.
const QUIET: Duration = Duration::from_millis(300);
/// Where the progress line cannot be redrawn, as in a log, a new line is added this often.
const LOG_INTERVAL: Duration = Duration::from_secs(2);

/// The progress of one piece of work. Dropping it clears the line.
pub struct Progress {
    spinner: ProgressBar,
    logged_at: Instant,
}

impl Progress {
    pub fn start() -> Self {
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        Self { spinner, logged_at: Instant::now() }
    }

    /// Says what is being done now.
    pub fn show(&mut self, state: impl Display) {
        if !self.spinner.is_hidden() {
            if self.spinner.elapsed() > QUIET {
                self.spinner.set_message(state.to_string());
                self.spinner.tick();
            }
        } else if self.logged_at.elapsed() > LOG_INTERVAL {
            self.logged_at = Instant::now();
            let _ = writeln!(io::stderr(), "{state}");
        }
    }
}
