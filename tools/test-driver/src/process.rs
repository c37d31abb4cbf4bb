//! Servers that are started for a test and end with it.

use std::{
    ffi::OsStr,
    io::{BufRead, BufReader},
    net::{Ipv4Addr, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    thread::{self, JoinHandle},
};

use tokio::net::TcpSocket;

use crate::wait::wait;

/// A shell script that runs a command until standard input closes. Killing `xvfb-run` instead would
/// orphan its children, and the input closes even if the test is killed.
const UNTIL_INPUT_ENDS: &str = r#""$@" & read -r _; kill $!; wait"#;

/// A free port that the system gives to no one else until this is dropped. A server that is told
/// its number can still listen on it.
pub struct ReservedPort(TcpSocket);

impl ReservedPort {
    pub fn new() -> Self {
        let socket = TcpSocket::new_v4().unwrap();
        socket.set_reuseaddr(true).unwrap();
        socket.bind((Ipv4Addr::UNSPECIFIED, 0).into()).unwrap();
        Self(socket)
    }

    fn number(&self) -> u16 {
        self.0.local_addr().unwrap().port()
    }

    pub fn flag(&self) -> String {
        format!("--port={}", self.number())
    }
}

pub struct Process {
    child: Child,
    /// Under `xvfb-run`: the thread that reads the output, and so ends when every child has ended.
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
        let port = ReservedPort::new();
        let mut command = Command::new("xvfb-run");
        command.args([
            "--auto-servernum",
            "--error-file=/dev/stdout",
            "--server-args=-screen 0 1920x1200x24",
        ]);
        command.args(["sh", "-c", UNTIL_INPUT_ENDS, "sh"]).arg(server);
        command.arg(port.flag()).envs(environment.iter().copied());
        let mut process = Self::start(command.stdin(Stdio::piped()));
        let output = BufReader::new(process.child.stdout.take().unwrap());
        process.output = Some(thread::spawn(|| output.split(b'\n').map_while(Result::ok).count()));
        wait(
            || {
                assert!(process.child.try_wait().unwrap().is_none(), "{command:?} ended");
                TcpStream::connect((Ipv4Addr::LOCALHOST, port.number())).is_ok()
            },
            || format!("{} never listened", server.display()),
        );
        (process, port.number())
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
