//! What a casual game costs.

use std::path::Path;

use browser::{Host, Page};
use kalah::Level;
use serde_json::json;
use worker::{Job, Module};

use super::{Times, open, positions, worker::Worker};

pub fn run(binary: &Path) {
    let host = Host::start(binary);
    for (width, height) in [(390, 664), (1280, 720)] {
        let page = open(&host);
        page.resize(width, height);
        page.press("Hard");
        let (long, sowings) = (long_tasks(&page), page.count("#log li"));
        println!(
            "Tasks over 50 ms in {sowings} sowings at {width}×{height}, slowed four times: {long:.0?}"
        );
    }
    println!("A first game fetches {} bytes gzipped", host.gzipped_bytes(&host.take_requests()));

    let page = open(&host);
    let mut worker = Worker::start(&page, Module::Levels);
    let jobs = positions(include_str!("../../../cases/levels.tsv")).map(|position| Job::Move {
        position,
        level: Level::Hard,
        seed: 0,
    });
    println!("Hard's move in the worker: {}", Times(jobs.map(|job| worker.ask(job).1).collect()));
}

/// The length of each task over 50 ms in a whole game, with the CPU slowed four times.
fn long_tasks(page: &Page) -> Vec<f64> {
    page.script("scrollTo(0, 0)");
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    // The game is played from within, as the driver's own scripts would be the longest tasks of all.
    // A planted task first shows that the observer is listening.
    page.eval(
        "(async (long = [], pause = millis => new Promise(later => setTimeout(later, millis))) => {
             new PerformanceObserver(list => long.push(...list.getEntries().map(task => task.duration))).observe({ type: 'longtask' });
             setTimeout(() => { for (const end = performance.now() + 80; performance.now() < end;); });
             await pause(2000);
             if (!long.splice(0).length) throw new Error('the observer heard nothing');
             while (!document.getElementById('ending')) {
                 await pause(250);
                 document.querySelector('#six [aria-disabled=false]')?.click();
             }
             return long;
         })()",
    )
}
