//! Servers that are started for a test and end with it.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    thread::{self, JoinHandle},
};

use crate::wait::wait;

/// Runs its arguments until its input is closed. Killing `xvfb-run` would orphan all that it started,
/// and this way nothing outlives even a test that is killed.
const UNTIL_INPUT_ENDS: &str = r#""$@" & read -r _; kill $!; wait"#;

pub struct Process {
    child: Child,
    /// For one that ends with its input: the output, which closes when all that it started has ended.
    output: Option<JoinHandle<usize>>,
}

impl Process {
    /// Starts a server, and reads the port that follows `marker` in its output.
    pub fn listening(command: &mut Command, marker: &str) -> (Self, u16) {
        let mut process = Self::start(command);
        let mut lines =
            BufReader::new(process.child.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            line.split_once(marker)?.1.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
        });
        // A full pipe would stall the server.
        thread::spawn(move || lines.count());
        (process, port.unwrap_or_else(|| panic!("{command:?} ended without naming its port")))
    }

    /// Starts a server that needs a display, and that takes `--port` but cannot choose one itself.
    pub fn on_virtual_display(server: &Path, environment: &[(&str, &OsStr)]) -> (Self, u16) {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = Command::new("xvfb-run");
        command.args([
            "--auto-servernum",
            "--error-file=/dev/stdout",
            "--server-args=-screen 0 1920x1200x24",
        ]);
        command.args(["sh", "-c", UNTIL_INPUT_ENDS, "sh"]).arg(server);
        command.arg(format!("--port={}", address.port())).envs(environment.iter().copied());
        let mut process = Self::start(command.stdin(Stdio::piped()));
        let output = BufReader::new(process.child.stdout.take().unwrap());
        process.output = Some(thread::spawn(|| output.split(b'\n').map_while(Result::ok).count()));
        wait(
            || {
                assert!(process.child.try_wait().unwrap().is_none(), "{command:?} ended");
                TcpStream::connect(address).is_ok()
            },
            || format!("{} never listened", server.display()),
        );
        (process, address.port())
    }

    fn start(command: &mut Command) -> Self {
        let child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let child = child.unwrap_or_else(|error| {
            panic!("cannot start {command:?}: {error}. `cargo xtask test` installs what the tests need.")
        });
        Self { child, output: None }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Some(output) = self.output.take() {
            drop(self.child.stdin.take());
            let _ = output.join();
        } else {
            let _ = self.child.kill();
        }
        let _ = self.child.wait();
    }
}
