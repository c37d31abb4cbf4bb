//! A solver's process, asked one position at a time.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use kalah::Position;
use serde_json::Value;

/// Which solver to run, and with what settings.
#[derive(Clone, Copy)]
pub enum Program<'a> {
    Ours { binary: &'a Path, memory: u32, threads: u32, all: bool },
    Peer { binary: &'a Path, endgame_stones: u32 },
}

pub struct SolverProcess {
    is_peer: bool,
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

/// A solver's answer. Only `mancala solve --all` gives `pits`.
pub struct Solution {
    pub margin: i64,
    pub pits: Value,
}

impl SolverProcess {
    /// Starts the program, which keeps its endgame table in `folder`.
    pub fn start(program: Program<'_>, folder: &Path) -> Result<Self> {
        let (Program::Ours { binary, .. } | Program::Peer { binary, .. }) = program;
        let arguments = match program {
            Program::Ours { memory, threads, all, .. } => {
                let all = if all { "--all" } else { "" };
                format!("solve --json --no-book --memory {memory} --threads {threads} {all}")
            }
            Program::Peer { endgame_stones, .. } => {
                fs::create_dir_all(folder.join("EGDB"))?;
                format!("--api --egdb {endgame_stones} --cache 24")
            }
        };
        let mut child = Command::new(binary)
            .args(arguments.split_whitespace())
            .current_dir(folder)
            .env("MANCALA_CACHE_DIR", folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {}", binary.display()))?;
        let input = child.stdin.take().context("no standard input")?;
        let output = BufReader::new(child.stdout.take().context("no standard output")?);
        Ok(Self { is_peer: matches!(program, Program::Peer { .. }), child, input, output })
    }

    pub fn solve(&mut self, position: Position) -> Result<Solution> {
        if !self.is_peer {
            writeln!(self.input, "{position}")?;
            let mut answer: Value = serde_json::from_str(&self.read_line()?)?;
            let margin = answer["margin"].as_i64().context("an answer has no margin")?;
            return Ok(Solution { margin, pits: answer["pits"].take() });
        }
        writeln!(self.input, "SOLVE {}", peer_code(position))?;
        loop {
            // The peer prints its progress on the same stream as its answers.
            let line = self.read_line()?;
            ensure!(!line.contains("ERROR"), "the peer refused {position}: {line}");
            if let Some((_, rest)) = line.split_once("OK EVAL ") {
                let won: i64 = rest.split(' ').next().unwrap_or_default().parse()?;
                return Ok(Solution {
                    margin: won + i64::from(position.lead()),
                    pits: Value::Null,
                });
            }
        }
    }

    /// The process's peak memory in MiB, if the system reports it.
    pub fn peak_memory(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
        Some(kibibytes.parse::<u64>().ok()?.div_ceil(1024))
    }

    fn read_line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(self.output.read_line(&mut line)? > 0, "a solver ended without an answer");
        Ok(line)
    }
}

impl Drop for SolverProcess {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// A position in the peer's encoding: a bit for the side to move, then a byte for each cell. The
/// encoding has no room for a whole second store, so both stores are sent empty.
fn peer_code(position: Position) -> String {
    let places = [&position.pits()[..], &[0], &position.other_pits()].concat();
    let packed = places.iter().rev().fold(0, |code, &count| code << 8 | u128::from(count));
    format!("{:027x}", packed << 1 | 1)
}
