//! `cargo xtask bench-solver`: `mancala solve` against `CMancala`, in one run.

mod process;

use std::{
    fmt,
    path::{Path, PathBuf},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use kalah::Position;
use xshell::Shell;

use self::process::{Program, SolverProcess};
use crate::{
    binary::{self, Profile},
    solved_case::SolvedCase,
};

/// The `--memory`, in MiB, at which `mancala solve` peaks at the same memory as the peer with its
/// 18-stone table.
const EQUAL_MEMORY: u32 = 172;
/// The `--memory`, in MiB, that solves the start soonest when the endgame table must be made first.
const QUICKEST_MEMORY: u32 = 100;
const PEER_QUICKEST_STONES: u32 = 16;
/// A position whose game ends at once, so that solving it takes only the time to load the endgame
/// table.
const NEEDS_WHOLE_TABLE: &str = "0,0,0,0,0,1,13,4,4,4,4,4,4,10";
const NEEDS_18_STONES: &str = "0,0,0,0,0,1,15,3,3,3,3,3,2,15";

#[derive(clap::Args)]
pub struct PeerArgs {
    /// The peer's binary
    #[arg(value_name = "PATH_TO_CMANCALA")]
    peer: PathBuf,
}

/// Asks `process` to solve `case`, and checks the answer against the known margins.
fn check(case: &SolvedCase, process: &mut SolverProcess) -> Result<()> {
    let (answer, position) = (process.solve(case.position)?, case.position);
    ensure!(Some(answer.margin) == case.margin(), "{position}: a solver gave {}", answer.margin);
    let pits_agree = answer.pits.is_null() || answer.pits == serde_json::json!(case.pits);
    ensure!(pits_agree, "{position}: the solver gave {}", answer.pits);
    Ok(())
}

pub fn run(shell: &Shell, args: &PeerArgs) -> Result<()> {
    let peer = &args.peer.canonicalize().with_context(|| format!("no {}", args.peer.display()))?;
    let binary = &binary::build(shell, Profile::Release)?;
    let ours = |memory, threads| Program::Ours { binary, memory, threads, all: false };
    let peer = |endgame_stones| Program::Peer { binary: peer, endgame_stones };
    let start =
        [SolvedCase { position: Position::START, pits: [-14, -10, 8, -2, -8, 4].map(Some) }];
    let (early, opening) =
        (SolvedCase::read_all(shell, "early")?, SolvedCase::read_all(shell, "opening")?);
    let sets = [("The start", &start[..]), ("Early cases", &early), ("Opening cases", &opening)];

    println!("| Work | Threads | CMancala | mancala | Ratio | Target |\n|---|---|---|---|---|---|");
    let tables = shell.create_temp_dir()?;
    let make_table = |program| {
        Cost::of(program, tables.path(), None, |process| {
            process.solve(NEEDS_18_STONES.parse()?).map(drop)
        })
    };
    row("The 18-stone table", 2, make_table(peer(18))?, make_table(ours(EQUAL_MEMORY, 2))?, 10.0);

    let solve = |program, folder: &Path, warm_up, cases: &[SolvedCase]| {
        Cost::of(program, folder, warm_up, |process| {
            cases.iter().try_for_each(|case| check(case, process))
        })
    };
    let warm_up = Some(NEEDS_WHOLE_TABLE.parse()?);
    for (name, cases) in sets {
        let peer_cost = solve(peer(18), tables.path(), warm_up, cases)?;
        for (threads, target) in [(1, 10.0), (2, 20.0)] {
            let our_cost = solve(ours(EQUAL_MEMORY, threads), tables.path(), warm_up, cases)?;
            row(name, threads, peer_cost, our_cost, target);
        }
    }

    let cold = |program| solve(program, shell.create_temp_dir()?.path(), None, &start);
    let peer_cost = cold(peer(PEER_QUICKEST_STONES))?;
    row("The start, from nothing", 2, peer_cost, cold(ours(QUICKEST_MEMORY, 2))?, 5.0);

    let each_pit = Program::Ours { binary, memory: 512, threads: 2, all: true };
    for (name, cases) in sets {
        let cost = solve(each_pit, tables.path(), warm_up, cases)?;
        println!("{name}: the margin after every pit is right ({cost})");
    }
    Ok(())
}

fn row(work: &str, threads: u32, peer: Cost, ours: Cost, target: f64) {
    let ratio = peer.seconds / ours.seconds;
    let verdict = if ratio < target { ", missed" } else { "" };
    println!("| {work} | {threads} | {peer} | {ours} | {ratio:.1}× | {target}×{verdict} |");
}

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    mebibytes: Option<u64>,
}

impl Cost {
    /// Times `work` on a new process: from its answer to `warm_up`, or else from its start.
    fn of(
        program: Program<'_>,
        folder: &Path,
        warm_up: Option<Position>,
        work: impl FnOnce(&mut SolverProcess) -> Result<()>,
    ) -> Result<Self> {
        let mut started = Instant::now();
        let mut process = SolverProcess::start(program, folder)?;
        if let Some(position) = warm_up {
            process.solve(position)?;
            started = Instant::now();
        }
        work(&mut process)?;
        Ok(Self { seconds: started.elapsed().as_secs_f64(), mebibytes: process.peak_memory() })
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s", self.seconds)?;
        self.mebibytes.map_or(Ok(()), |mebibytes| write!(f, ", {mebibytes} MiB"))
    }
}
