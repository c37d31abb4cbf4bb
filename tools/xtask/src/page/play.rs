//! How smoothly a casual game runs, and how long Hard and Expert take to move.

use std::path::Path;

use engine::Seeds;
use kalah::{GameRecord, Players, Shared, Strength};
use serde_json::json;
use test_driver::{Host, Page, label};
use worker::{Job, WorkerKind};

use super::{Times, casual_game, open, positions, worker::WorkerClient};

/// What a frame may take of the page's thread, at 60 a second.
const FRAME_MILLIS: f64 = 17.0;

pub fn run(binary: &Path, beside: Option<&Path>) {
    let (host, other) = (Host::start(binary), beside.map(Host::start));
    let own =
        [("Across", 390, 664), ("Upright", 390, 664), ("Across", 1280, 720)].map(|it| (&host, it));
    let others = other.iter().map(|host| (host, ("The other binary", 390, 664)));
    for (host, (name, width, height)) in own.into_iter().chain(others) {
        let page = well_used_page(host, width, height);
        if name == "Upright" {
            page.click("#upright");
        }
        println!("{name}:");
        let (tasks, frames, sowing) = long_tasks_and_frames(&page);
        println!("Over 50 ms at {width}×{height}: tasks {tasks:.0?}, frames {frames:.0?}");
        let quick = sowing.iter().filter(|&&millis| millis < FRAME_MILLIS).count();
        let permille = 1000 * quick / sowing.len();
        println!(
            "A sowing's frames at {width}×{height}: {}.{}% under {FRAME_MILLIS} ms; {}",
            permille / 10,
            permille % 10,
            Times(sowing)
        );
    }

    let page = open(&host);
    let mut worker = WorkerClient::start(&page, WorkerKind::Levels);
    for level in [Strength::Hard, Strength::Expert] {
        let times = positions(include_str!("../../../../cases/levels.tsv"))
            .map(|position| worker.ask(Job::Move { position, level, seed: 0 }).1);
        println!("{level:?}'s move in the worker: {}", Times(times.collect()));
    }
}

/// A new game against Hard, after twenty others.
fn well_used_page(host: &Host, width: u32, height: u32) -> Page {
    let page = open(host);
    page.resize(width, height);
    for seed in 0..20 {
        let game = casual_game(seed, &mut Seeds::new(seed));
        page.follow(&Shared::Game(GameRecord::new(game, Players::Computer(Strength::Medium))));
    }
    page.press("play-again");
    page.choose("level-hard");
    page.reload();
    // Sound starts only after a real gesture, and its cost belongs in the figures.
    page.click("#status h2");
    page.script("scrollTo(0, 0)");
    page
}

/// Plays a whole game, an undo and a new game, with the CPU slowed four times. Returns three lists
/// of milliseconds:
/// - the tasks over 50 ms;
/// - the frames that took over 50 ms to render, which the browser does not count as long tasks;
/// - every frame of a sowing, with the timers and clicks since the frame before.
fn long_tasks_and_frames(page: &Page) -> (Vec<f64>, Vec<f64>, Vec<f64>) {
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    page.script(&format!("window.lastButtons = {:?}", ["undo", "new-game"].map(label)));
    // The game is played from within, as the driver's own scripts would be the longest tasks of all.
    // A planted task and a planted frame first show that the observers are listening.
    page.eval(
        "(async () => {
             const pause = millis => new Promise(later => setTimeout(later, millis));
             const stall = () => { for (const end = performance.now() + 80; performance.now() < end;); };
             const watch = (type, millis, long = []) => {
                 new PerformanceObserver(list => long.push(...list.getEntries().map(millis).filter(m => m > 50))).observe({ type });
                 return long;
             };
             const tasks = watch('longtask', task => task.duration);
             const frames = watch('long-animation-frame', f => f.renderStart && f.startTime + f.duration - f.renderStart);
             setTimeout(stall);
             requestAnimationFrame(stall);
             await pause(3000);
             if (!tasks.splice(0).length || !frames.splice(0).length) throw new Error('an observer heard nothing');

             const sowing = [], plainTimeout = setTimeout, rendered = new MessageChannel();
             let work = 0, start, wasSowing = false;
             const timed = run => () => { const start = performance.now(); run(); work += performance.now() - start };
             window.setTimeout = (run, millis) => plainTimeout(timed(run), millis);
             // A message that is posted as a frame begins is heard once it has been painted.
             const frame = () => { start = performance.now(); rendered.port2.postMessage(work); work = 0 };
             rendered.port1.onmessage = ({ data: before }) => {
                 const millis = before + performance.now() - start;
                 // Until the result, the headline has a number only while that pit is being sown.
                 const isSowing = /[1-6]/.test(document.querySelector('#status:not(.over) h2')?.textContent);
                 if (isSowing || wasSowing) sowing.push(millis);
                 wasSowing = isSowing;
                 requestAnimationFrame(frame);
             };
             requestAnimationFrame(frame);
             while (!document.getElementById('ending')) {
                 await pause(250);
                 timed(() => document.querySelector('#six [aria-disabled=false]')?.click())();
             }
             await pause(3000);
             rendered.port1.close();
             if (!sowing.length) throw new Error('no sowing was seen');
             for (const label of lastButtons) {
                 await pause(1000);
                 [...document.querySelectorAll('#actions button')].find(b => b.textContent === label).click();
             }
             await pause(1000);
             return [tasks, frames, sowing];
         })()",
    )
}
