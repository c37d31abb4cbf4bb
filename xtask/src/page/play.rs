//! What a casual game costs.

use std::path::Path;

use browser::{Host, TracedPage};
use engine::Seeds;
use kalah::{Level, Link, SavedGame};
use serde_json::json;
use worker::{Job, Module};

use super::{Times, casual_game, open, open_in, positions, worker::Worker};

pub fn run(binary: &Path) {
    let host = Host::start(binary);
    for (width, height) in [(390, 664), (1280, 720)] {
        let tasks = slowed_game(&host, width, height);
        let long = tasks.iter().filter(|&&millis| millis > 50.0).count();
        println!(
            "Tasks at {width}×{height}, slowed four times: {long} over 50 ms; {}",
            Times(tasks)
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

/// The length of each task in a whole game against Hard, an undo and a new game.
fn slowed_game(host: &Host, width: u32, height: u32) -> Vec<f64> {
    let traced = TracedPage::start();
    let page = &traced.0;
    open_in(page, host);
    page.resize(width, height);
    // As after weeks of play, the list of recent games is full.
    for seed in 0..20 {
        let game = casual_game(seed, &mut Seeds::new(seed));
        page.follow(&Link::Game(SavedGame { game, ..SavedGame::default() }));
    }
    page.press("New game");
    page.press("Hard");
    page.reload();
    page.script("scrollTo(0, 0); await new Promise(settled => setTimeout(settled, 2000))");
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": 4 }));
    // The game is played from within, as the driver's own scripts would be the longest tasks of all.
    traced.time_tasks(
        "const pause = millis => new Promise(later => setTimeout(later, millis));
         while (!document.getElementById('ending')) {
             await pause(250);
             document.querySelector('#six [aria-disabled=false]')?.click();
         }
         for (const label of ['Undo', 'New game']) {
             await pause(1000);
             [...document.querySelectorAll('#actions button')].find(b => b.textContent === label).click();
         }
         await pause(1000)",
    )
}
