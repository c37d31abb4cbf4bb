//! What a long history costs: sowing, starting, showing the record, and bringing in and saving a backup.

use std::{fmt, fs, path::Path, thread, time::Duration};

use anyhow::{Context, Result, ensure};
use coach::{Theme, puzzles::Bank};
use engine::Seeds;
use kalah::{Board, Game, GameId, GameRecord, Players, Shared, Side, Strength};
use reader::Backup;
use serde_json::json;
use test_driver::{Host, Page};
use xshell::Shell;

use super::{Times, open};

/// Numbers of games. The others are compared with the first.
const SIZES: [usize; 3] = [0, 5_000, 50_000];
const ROUNDS: u64 = 7;
const SOWINGS: u8 = 12;

const GAME_PREFIX: &str = "mancala.game.";
/// How many of the newest games are outside the archive.
const NEWEST: usize = 10;
const LINES_IN_A_PAGE: usize = 1000;
/// When the first game was played, in milliseconds since 1970.
const FIRST_DATE: usize = 1_700_000_000_000;
const MILLIS_BETWEEN_GAMES: usize = 600_000;
const PUZZLE_DAY: u32 = 20_813;

/// The page is idle once it uses less than `IDLE_MILLIS` of CPU time in an `IDLE_SPAN`.
const IDLE_SPAN: Duration = Duration::from_secs(1);
const IDLE_MILLIS: f64 = 3.0;
const MOST_IDLE_SPANS: u32 = 120;

/// Watches from within, as the driver's polling would blur the times. `whenShown` gives the time at
/// which a selector first matches.
const WATCH: &str = "window.longest = 0; window.hadChore = false;
    new PerformanceObserver(list => list.getEntries().forEach(task => longest = Math.max(longest, task.duration)))
        .observe({ type: 'longtask' });
    window.whenShown = selector => new Promise(done => {
        const look = () => { if (document.querySelector(selector)) { observer.disconnect(); done(performance.now()) } };
        const observer = new MutationObserver(look);
        observer.observe(document, { subtree: true, childList: true, attributes: true });
        look();
    });
    window.watchChore = () => whenShown('progress#chore').then(() => hadChore = true);
    window.whenPlayable = () => whenShown('#game:not([inert]) #six [aria-disabled=false]');
    if (location.hash === '#/you') { watchChore(); window.ready = whenShown('#record') } else window.ready = whenPlayable()";

pub fn run(shell: &Shell, binary: &Path) -> Result<()> {
    let (host, folder) = (Host::start(binary), shell.create_temp_dir()?);
    let mut devices = Vec::new();
    for games in SIZES {
        let (file, text) = (folder.path().join(format!("{games}.json")), backup(games).to_json());
        fs::write(&file, &text)?;
        println!("{games} games, in a file of {} bytes", text.len());
        let page = open(&host);
        page.before_each_load(WATCH);
        // This clock leaves out the time that the thread waits for a core.
        page.cdp("Performance.enable", json!({ "timeDomain": "threadTicks" }));
        page.set_fragment("/you");
        page.reload();
        println!("    Bringing it in: {}", bring_in(&page, &file)?);
        let (saving, bytes) = save(&page, games)?;
        println!("    Saving everything, in {bytes} bytes: {saving}");
        page.reload();
        println!("    Until the record is shown: {}", Work::ended(&page, page.eval("await ready")));
        page.set_fragment("");
        page.await_depth(0);
        devices.push((page, [(); 3].map(|()| Times::default())));
    }

    // The sizes take turns, so that other work on the machine weighs on all of them alike.
    for round in 0..ROUNDS {
        for (page, [sowing, playable, starting]) in &mut devices {
            // As the page does for a new game. A later game of a match would look for the earlier ones.
            let id = GameId::from_entropy(Seeds::new(round).draw().0).first_of_match();
            sowing.0.push(sowing_cpu_millis(page, id));
            page.reload();
            playable.0.push(page.eval("await ready"));
            starting.0.push(cpu_millis_once_idle(page));
        }
    }
    let measures = ["CPU time for a sowing", "Until a move can be made", "CPU time for starting"];
    for (index, measure) in measures.into_iter().enumerate() {
        println!("{measure}");
        let baseline = devices[0].1[index].median();
        for (games, (_, times)) in SIZES.iter().zip(&devices) {
            let ratio = times[index].median() / baseline;
            println!("    {games:6} games: {ratio:.2}×; {}", times[index]);
        }
    }
    Ok(())
}

/// So many finished games, each with an entry in the record and an own mistake, and every puzzle solved.
fn backup(games: usize) -> Backup {
    let bank = Bank::read(include_str!("../../../../crates/coach/puzzles.txt"));
    let mut lines: Vec<_> = (bank.expect("the puzzles can be read").numbered())
        .map(|(id, _)| format!("mancala.puzzle.{id} solved {PUZZLE_DAY}\n"))
        .collect();
    // An animation would cost far more than storing a sowing does, and so hide a change in that.
    let mut entries = vec![("mancala.speed".to_owned(), "instant".to_owned())];
    let (mut seeds, theme) = (Seeds::new(1), Theme::LeftOpen.word());
    for index in 0..games {
        let (id, slot) = (GameId::from_entropy(seeds.draw().0), seeds.draw().0);
        let game = random_game(&mut seeds);
        let middle = game.sowings()[game.sowings().len() / 2];
        let mistake = Shared::Position(Board::new(middle.before().position(), Side::Bottom));
        let (mistake, best) = (mistake.fragment(), middle.pit());
        lines.push(format!("mancala.puzzle.{mistake} new {PUZZLE_DAY} {best}\n"));
        lines.push(format!("mancala.record.{id} casual playing alone {theme}\n"));

        let mut record = GameRecord::new(game, Players::Computer(Strength::Casual));
        record.id = Some(id);
        let date = FIRST_DATE + index * MILLIS_BETWEEN_GAMES;
        let key = format!("{GAME_PREFIX}{date}.{slot}.{date}");
        if index + NEWEST < games {
            lines.push(format!("{key} {}\n", Shared::Game(record).fragment()));
        } else {
            entries.push((key, record.to_json()));
        }
    }
    Backup { entries, pages: lines.chunks(LINES_IN_A_PAGE).map(<[String]>::concat).collect() }
}

fn random_game(seeds: &mut Seeds) -> Game {
    let mut game = Game::new(Side::Bottom);
    while game.board().to_move().is_some() {
        let choice = game.board().position().legal_pits().map(|pit| (seeds.draw().0, pit));
        let (_, pit) = choice.min_by_key(|it| it.0).expect("an unfinished game has a move");
        game.sow(pit).expect("the pit is legal");
    }
    game
}

fn bring_in(page: &Page, file: &Path) -> Result<Work> {
    let start = Work::begin(page);
    page.script("window.told = whenShown('#notice')");
    page.fill("#file", file.to_str().context("the temporary folder's name is not UTF-8")?);
    Ok(Work::ended(page, page.eval::<f64>("await told") - start))
}

/// Also returns the size of the file. Its games are counted, as a refused backup would look fast.
fn save(page: &Page, games: usize) -> Result<(Work, usize)> {
    let start = Work::begin(page);
    page.activate("everything-save");
    let file = page.downloaded("mancala-backup.json");
    let work = Work::ended(page, page.eval::<f64>("performance.now()") - start);
    let text = fs::read_to_string(file)?;
    let saved = text.matches(GAME_PREFIX).count();
    ensure!(saved >= games, "only {saved} of {games} games were saved");
    Ok((work, text.len()))
}

/// The mean over the same first sowings of a new game between two friends.
fn sowing_cpu_millis(page: &Page, id: GameId) -> f64 {
    let mut record = GameRecord::new(Game::new(Side::Bottom), Players::Friends);
    record.id = Some(id);
    page.follow(&Shared::Game(record));
    let mut game = random_game(&mut Seeds::new(0));
    game.truncate(SOWINGS.into());
    let pits: Vec<_> = game.sowings().iter().map(|it| it.pit().number()).collect();

    let before = cpu_millis_once_idle(page);
    // The pause lets each sowing be drawn and stored by itself, as a person's would be.
    page.script(&format!(
        "for (const pit of {pits:?}) {{
             await whenPlayable();
             document.querySelectorAll('#six button')[pit - 1].click();
             await new Promise(later => setTimeout(later, 200));
         }}"
    ));
    let millis = cpu_millis_once_idle(page) - before;
    assert_eq!(page.counts(), game.board().seen_by(Side::Bottom).to_string());
    millis / f64::from(SOWINGS)
}

/// The time in the main thread's tasks since the page was last loaded.
fn cpu_millis(page: &Page) -> f64 {
    let answer = page.cdp("Performance.getMetrics", json!({}));
    let mut metrics = answer["metrics"].as_array().into_iter().flatten();
    let seconds =
        metrics.find(|it| it["name"] == "TaskDuration").and_then(|it| it["value"].as_f64());
    1000.0 * seconds.expect("Chromium reports the duration of tasks")
}

fn cpu_millis_once_idle(page: &Page) -> f64 {
    for _ in 0..MOST_IDLE_SPANS {
        page.wait_until("!document.getElementById('chore')");
        let before = cpu_millis(page);
        thread::sleep(IDLE_SPAN);
        if cpu_millis(page) - before < IDLE_MILLIS {
            return before;
        }
    }
    panic!("the page never became idle");
}

/// Something long that the page did.
struct Work {
    millis: f64,
    /// Zero if none took over 50 ms, as the browser reports no shorter ones.
    longest_task_millis: f64,
    showed_progress: bool,
}

impl Work {
    /// Forgets earlier work, and returns the time on the page's clock.
    fn begin(page: &Page) -> f64 {
        cpu_millis_once_idle(page);
        page.eval("(longest = 0, hadChore = false, watchChore(), performance.now())")
    }

    /// Tasks count until the page is idle, as some may follow what the player waited for.
    fn ended(page: &Page, millis: f64) -> Self {
        cpu_millis_once_idle(page);
        let (longest_task_millis, showed_progress) = page.eval("[longest, hadChore]");
        Self { millis, longest_task_millis, showed_progress }
    }
}

impl fmt::Display for Work {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let progress = if self.showed_progress { "with" } else { "without" };
        write!(f, "{:.0} ms, {progress} a progress bar; ", self.millis)?;
        if self.longest_task_millis > 0.0 {
            write!(f, "longest task {:.0} ms", self.longest_task_millis)
        } else {
            f.write_str("no task over 50 ms")
        }
    }
}
