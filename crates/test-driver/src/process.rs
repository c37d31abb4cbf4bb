//! Servers that are started for a test and end with it.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    thread,
};

pub struct Process(Child);

impl Process {
    /// Starts a server, and reads the port that follows `marker` in its output.
    pub fn listening(command: &mut Command, marker: &str) -> (Self, u16) {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Self(child.unwrap_or_else(|error| {
            panic!("cannot start {command:?}: {error}. `cargo xtask test` installs what the tests need.")
        }));
        let mut lines =
            BufReader::new(process.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            line.split_once(marker)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        });
        // A full pipe would stall the server.
        thread::spawn(move || lines.count());
        (process, port.unwrap_or_else(|| panic!("{command:?} ended without naming its port")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
