//! Hints and reviews, timed from the player's last action to the words on the page.

use std::{collections::BTreeMap, path::Path};

use engine::Seeds;
use kalah::{Game, GameRecord, Pit, Players, Shared};
use test_driver::{Host, Page, label, results_are_proven};

use super::{Times, casual_game, open};

/// Lets the page ask a worker for the size of its memory, which only ever grows.
const MEMORY_PROBE: &str = "const probe = new BroadcastChannel(self.name);
    probe.onmessage = async () => probe.postMessage((await module.default()).memory.buffer.byteLength);
    await module.default(";

/// What is done in a freshly loaded game, and what is then waited for.
struct Trial {
    /// Whether the trial starts by making the game's last move. Otherwise it starts in mid-game.
    is_ending: bool,
    buttons: Vec<String>,
    /// Each measure's name, and the script that says when it is over.
    waits: Vec<(&'static str, String)>,
}

const PROVEN_PIT: &str = "A hint's proven pit";
const MISTAKES: &str = "All of a review's mistakes";
const MARGINS: &str = "All of a review's margins";

impl Trial {
    fn new(is_ending: bool, buttons: &[&str], waits: &[(&'static str, &str)]) -> Self {
        let waits = waits.iter().map(|&(name, script)| (name, script.to_owned())).collect();
        Self { is_ending, buttons: buttons.iter().map(|&it| it.to_owned()).collect(), waits }
    }

    fn first_moment() -> Self {
        Self::new(
            true,
            &[],
            &[("The review's first moment", "$('#status.over') && !$('#working')")],
        )
    }

    fn whole_review() -> Self {
        Self::new(
            true,
            &[&label("review"), &label("story-all-moves")],
            &[(MISTAKES, &results_are_proven()), (MARGINS, "!$('#progress')")],
        )
    }

    fn all() -> Vec<Self> {
        vec![
            Self::new(
                false,
                &[&label("hint"), &label("hint-show-pit")],
                &[
                    ("A hint's first step", "$('#hint p')"),
                    (PROVEN_PIT, "$('#board .marks .good')"),
                ],
            ),
            Self::first_moment(),
            Self::whole_review(),
        ]
    }

    /// The time until each wait is over. A reload comes first, so the solver starts from nothing.
    fn run(&self, page: &Page, mut game: Game, hint_at: usize) -> Vec<f64> {
        let last = game.sowings().last().map_or(Pit::ALL[0], |it| it.pit());
        game.truncate(if self.is_ending { game.sowings().len() - 1 } else { hint_at });
        page.follow(&Shared::Game(GameRecord::new(game, Players::Friends)));
        page.reload();
        let tests: Vec<_> =
            self.waits.iter().map(|(_, script)| format!("() => {script}")).collect();
        let (is_ending, buttons, tests) = (self.is_ending, &self.buttons, tests.join(", "));
        serde_json::from_value(page.script(&format!(
            "const $ = s => document.querySelector(s), start = performance.now(), times = [];
             const until = async holds => {{
                 while (!holds()) await new Promise(changed => new MutationObserver((_, self) => (self.disconnect(), changed()))
                     .observe($('#game'), {{ subtree: true, childList: true, attributes: true, characterData: true }}));
                 return holds()
             }};
             if ({is_ending}) $('#six [aria-label*=\"pit {last},\"]').click();
             for (const label of {buttons:?})
                 (await until(() => [...document.querySelectorAll('button')].find(it => it.textContent === label))).click();
             for (const holds of [{tests}]) await until(holds), times.push(performance.now() - start);
             return times"
        )))
        .expect("the script returns times")
    }
}

pub fn run(binary: &Path, games: u64) {
    let host = Host::start(binary);
    host.edit_asset("worker.js", "await module.default(", MEMORY_PROBE);
    let page = open_without_animation(&host);
    let (mut times, mut memory) = (BTreeMap::<_, Times>::new(), 0);
    for seed in 0..games {
        let mut seeds = Seeds::new(seed);
        let game = casual_game(seed, &mut seeds);
        let hint_at = (seeds.draw().0 >> 32) as usize % game.sowings().len();
        eprint!("game {} of {games}, in ms:", seed + 1);
        for trial in Trial::all() {
            let measured = trial.run(&page, game.clone(), hint_at);
            for (&(name, _), millis) in trial.waits.iter().zip(measured) {
                eprint!(" {millis:6.0}");
                times.entry(name).or_default().0.push(millis);
            }
        }
        memory = memory.max(solver_memory_bytes(&page));
        eprintln!();
    }
    for (name, times) in times {
        println!("{name}: {times}");
    }
    println!("The worker's memory: at most {} MiB", memory.div_ceil(1 << 20));
}

/// Times first moments and whole reviews in this build and in another. The builds take turns, game by game, so that a
/// change in the machine's load falls on both.
pub fn review_beside(binary: &Path, other: &Path, games: u64) {
    let hosts = [binary, other].map(Host::start);
    let pages = hosts.each_ref().map(open_without_animation);
    let trials = [Trial::first_moment(), Trial::whole_review()];
    let mut times = BTreeMap::<_, [Times; 2]>::new();
    for seed in 0..games {
        let game = casual_game(seed, &mut Seeds::new(seed));
        eprint!("game {} of {games}, in ms:", seed + 1);
        for build in if seed % 2 == 0 { [0, 1] } else { [1, 0] } {
            eprint!("  {}", ["this", "other"][build]);
            let run = |trial: &Trial| trial.run(&pages[build], game.clone(), 0);
            for (&(name, _), millis) in trials.iter().flat_map(|it| it.waits.iter().zip(run(it))) {
                eprint!(" {millis:6.0}");
                times.entry(name).or_default()[build].0.push(millis);
            }
        }
        eprintln!();
    }
    for (name, [ours, theirs]) in times {
        println!("{name}, in this build: {ours}");
        println!("{name}, in {}: {theirs}", other.display());
        println!(
            "{name}: this build is {:.2} times as fast at the median, and {:.2} at the worst",
            theirs.median() / ours.median(),
            theirs.worst() / ours.worst()
        );
    }
}

fn open_without_animation(host: &Host) -> Page {
    let page = open(host);
    page.script("localStorage['mancala.speed'] = 'instant'");
    page
}

fn solver_memory_bytes(page: &Page) -> u64 {
    page.eval("await new Promise(heard => Object.assign(new BroadcastChannel('solver'), { onmessage: m => heard(m.data) }).postMessage(0))")
}
