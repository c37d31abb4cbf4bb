//! What a casual game costs.

use std::path::Path;

use browser::Host;
use kalah::Level;
use serde_json::json;
use worker::{Job, Module};

use super::{Times, open, positions, worker::Worker};

pub fn run(binary: &Path) {
    let host = Host::start(binary);
    let page = open(&host);
    page.press("Hard");
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    // The observer hears only of tasks over 50 ms. A planted one shows that it is listening.
    page.script(
        "window.long = [];
         new PerformanceObserver(list => long.push(...list.getEntries().map(task => task.duration))).observe({ type: 'longtask' });
         setTimeout(() => { for (const end = performance.now() + 80; performance.now() < end;); })",
    );
    page.wait_until("long.some(millis => millis >= 80)");
    // Played from within, as the driver's own scripts would be the longest tasks of all.
    page.script(
        "await new Promise(later => setTimeout(later, 500));
         long.length = 0;
         while (!document.getElementById('ending')) {
             await new Promise(later => setTimeout(later, 250));
             document.querySelector('#six [aria-disabled=false]')?.click();
         }",
    );
    let (long, sowings): (Vec<f64>, _) = (page.eval("long"), page.count("#log li"));
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 1 }));
    println!("A first game fetches {} bytes gzipped", host.gzipped_bytes(&host.take_requests()));
    println!("Tasks over 50 ms in {sowings} sowings, with the CPU slowed four times: {long:.0?}");

    let mut worker = Worker::start(&page, Module::Levels);
    let jobs = positions(include_str!("../../../cases/levels.tsv")).map(|position| Job::Move {
        position,
        level: Level::Hard,
        seed: 0,
    });
    println!("Hard's move in the worker: {}", Times(jobs.map(|job| worker.ask(job).1).collect()));
}
