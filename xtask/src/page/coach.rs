//! Hints and reviews, timed from the click to the words on the page.

use std::path::Path;

use engine::Seeds;
use kalah::{Game, Link, Opponent, SavedGame, Settings};
use test_driver::{Host, Page, label, results_are_proven};

use super::{Times, casual_game, open};

/// Lets the page ask a worker for the size of its memory, which only ever grows.
const MEMORY_PROBE: &str =
    "const { memory } = await module.default(), probe = new BroadcastChannel(self.name);
    probe.onmessage = () => probe.postMessage(memory.buffer.byteLength);";

const HINT: [(&str, &str); 2] =
    [("A hint's first step", "$('#hint p')"), ("A hint's proven pit", "$('#board .marks .good')")];

/// Each measurement starts from a reload, so it includes starting the solver and making its table.
pub fn run(binary: &Path, games: u64) {
    let results_are_proven = results_are_proven();
    let review = [
        // Forced moves, and those that end the game, are judged without the solver, and do not count.
        (
            "A review's first verdicts",
            "$$('#log :is(.best, .slip, .mistake)').length > judgedAtOnce",
        ),
        ("All of a review's mistakes", &results_are_proven),
        ("All of a review's margins", "!$('#progress')"),
    ];
    let host = Host::start(binary);
    host.edit_asset(
        "worker.js",
        "await module.default({ module_or_path: posted?.data });",
        MEMORY_PROBE,
    );
    let page = open(&host);
    let mut times: [Times; 5] = Default::default();
    let mut memory: u64 = 0;
    for seed in 0..games {
        let mut seeds = Seeds::new(seed);
        let whole = casual_game(seed, &mut seeds);
        let mut part = whole.clone();
        part.truncate(
            usize::try_from(seeds.draw().0 % whole.sowings().len() as u64)
                .expect("a game is short"),
        );

        let measured = [
            time(&page, part, &["hint", "hint-show-pit"], &HINT),
            time(&page, whole, &["review", "story-all-moves"], &review),
        ];
        times.iter_mut().zip(measured.concat()).for_each(|(times, millis)| times.0.push(millis));
        let probe = "await new Promise(heard => Object.assign(new BroadcastChannel('solver'), { onmessage: m => heard(m.data) }).postMessage(0))";
        memory = memory.max(page.eval(probe));
        eprintln!("game {} of {games}: {:.0?} ms", seed + 1, measured.concat());
    }
    for ((name, _), times) in HINT.iter().chain(&review).zip(times) {
        println!("{name}: {times}");
    }
    println!("The worker's memory: at most {} MiB", memory.div_ceil(1 << 20));
}

/// Presses buttons in a freshly loaded game, and gives the time until each condition holds.
fn time(page: &Page, game: Game, keys: &[&str], conditions: &[(&str, &str)]) -> Vec<f64> {
    let settings = Settings { opponent: Opponent::Friend, ..Settings::default() };
    page.follow(&Link::Game(SavedGame { game, settings }));
    page.reload();
    let buttons: Vec<_> = keys.iter().map(|key| label(key)).collect();
    let tests: Vec<_> =
        conditions.iter().map(|(_, condition)| format!("() => {condition}")).collect();
    serde_json::from_value(page.script(&format!(
        "const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];
         const start = performance.now(), times = [];
         for (const label of {buttons:?}) $$('button').find(button => button.textContent === label).click();
         const judgedAtOnce = $$('#log :is(.best, .slip, .mistake)').length;
         for (const holds of [{}]) {{
             while (!holds()) await new Promise(changed => new MutationObserver((_, self) => (self.disconnect(), changed()))
                 .observe($('#game'), {{ subtree: true, childList: true, attributes: true, characterData: true }}));
             times.push(performance.now() - start);
         }}
         return times",
        tests.join(", ")
    )))
    .expect("the script returns times")
}
