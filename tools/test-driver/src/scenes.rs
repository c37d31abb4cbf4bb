//! Every screen of the page, for pictures of it and for the tests of its layout.

use std::borrow::Cow;

use kalah::{Game, GameRecord, Pit, Players, Shared, Side, Strength};
use serde_json::json;

use crate::Page;

/// Two phones upright, one on its side, a tablet and a laptop.
pub const SIZES: [(u32, u32); 5] = [(320, 568), (390, 664), (844, 390), (810, 1080), (1366, 657)];

/// A whole game, a digit for each move. Whoever sows first loses it 17–31.
const MOVES: &str = "2356214565265634612546522536";
/// Whoever sows first wins this game 34–14.
const OPENER_WINS: &str = "36151641652626564361656364656245545613265364455616652435461";
/// After so many of `MOVES`, the second player has just captured seven stones.
const CAPTURE: usize = 11;
const MEDIUM: Players = Players::Computer(Strength::Medium);

/// A pit that loses the first puzzle.
const PUZZLE_WRONG_PIT: u8 = 4;

const TABS: &str = "#tabs button";

/// A screen in one of its states.
#[derive(Clone)]
pub struct Scene {
    /// Fit for a file's name.
    pub name: Cow<'static, str>,
    steps: Steps,
}

/// How a scene is reached.
#[derive(Clone, Copy)]
enum Steps {
    Listed(fn(&Stage)),
    /// By the tab with this index, on a first visit.
    Tab(usize),
}

impl Scene {
    /// Scenes that need no reload come last, so that the solver proves their game only once.
    #[expect(
        clippy::redundant_closure_for_method_calls,
        reason = "a method would fix the lifetime"
    )]
    const LISTED: &[Self] = &[
        Self::new("first-visit", |stage| stage.load(None, &[])),
        Self::new("capture", |stage| stage.load_capture()),
        Self::new("upright", |stage| {
            stage.load(Some(game(Side::Bottom, CAPTURE, MEDIUM)), &[("upright", "on")]);
            stage.press(&["hint", "hint-show-pit"]);
        }),
        Self::new("upright-lesson", |stage| {
            stage.load(None, &[("upright", "on")]);
            stage.go("lesson.reply.1");
        }),
        Self::new("hint", |stage| {
            stage.load_capture();
            stage.press(&["hint", "hint-show-pit"]);
        }),
        Self::new("replaced", |stage| {
            stage.load_capture();
            stage.press(&["new-game"]);
        }),
        Self::new("won", |stage| {
            stage.load(Some(game(Side::Top, MOVES.len(), MEDIUM)), &[]);
            stage.page.wait_for("#lesson");
        }),
        Self::new("won-on-path", |stage| {
            let record = record_of(OPENER_WINS, Side::Bottom, MEDIUM);
            stage.load(Some(record), &[("lesson.sowing", "done")]);
            stage.page.wait_for("#lesson");
        }),
        Self::new("lost", |stage| {
            stage.load(Some(lost_game()), &[]);
            stage.page.wait_for("#lesson");
        }),
        Self::new("fair-ending", |stage| {
            let mut record = lost_game();
            record.fair_start = 2;
            stage.load(Some(record), &[("fair-start", "on")]);
            stage.page.wait_for("#lesson");
        }),
        Self::new("record", |stage| {
            let games = [
                ("record.7Kq2mZx9", "casual won helped bait gave-9"),
                ("record.b3Xw90Lq", "steady lost alone left_open"),
            ];
            stage.load(None, &games);
            stage.go("you");
            stage.press(&["record"]);
        }),
        Self::new("warning", |stage| {
            stage.load(None, &[("warn", "on")]);
            stage.page.sow(1, crate::Input::NamedButton);
            stage.page.wait_for("#feedback");
        }),
        Self::new("face-to-face", |stage| stage.load_friends()),
        Self::new("opponent-friend", |stage| {
            stage.load_friends();
            stage.go("opponent");
        }),
        Self::new("by-link", |stage| {
            let players = Players::ByLink { seat: Side::Top };
            stage.load(Some(game(Side::Bottom, CAPTURE, players)), &[]);
        }),
        // Perfect has the longest description.
        Self::new("opponent-perfect", |stage| {
            stage.load(None, &[]);
            stage.go("opponent");
            stage.page.press("level-perfect");
        }),
        Self::new("opponent", |stage| {
            stage.load_capture();
            stage.go("opponent");
        }),
        Self::new("preferences", |stage| stage.go("preferences")),
        Self::new("rules", |stage| stage.go("rules")),
        Self::new("lesson", |stage| stage.go("lesson.capturing.1")),
        Self::new("lesson-met", |stage| {
            stage.go("lesson.extra-turn.1");
            stage.page.sow(3, crate::Input::NamedButton);
            stage.page.wait_for("#feedback.met");
        }),
        Self::new("lesson-by-hand", |stage| {
            stage.go("lesson.sowing.1");
            stage.page.sow(5, crate::Input::NamedButton);
            stage.press(&["lesson-drop"]);
        }),
        Self::new("learn-stage", |stage| {
            stage.go("learn");
            stage.page.wait_for("#stages");
            stage.page.script("document.querySelector('#stages button').click()");
        }),
        Self::new("drill", |stage| stage.go("quiz.threat.4-5.1")),
        Self::new("drill-missed", |stage| {
            stage.go("quiz.landing.5-5.1");
            stage.page.script("document.querySelector('.store.far').click()");
        }),
        Self::new("repertoire", |stage| stage.go("repertoire.second")),
        Self::new("openings-ask", |stage| stage.go("openings.second")),
        Self::new("openings", |stage| {
            stage.go("openings.second.36");
            stage.page.wait_until("!document.querySelector('#lines').textContent.includes('…')");
        }),
        Self::new("puzzle", |stage| stage.puzzle()),
        Self::new("puzzle-missed", |stage| {
            stage.puzzle();
            stage.page.sow(PUZZLE_WRONG_PIT, crate::Input::NamedButton);
            stage.page.wait_for_text("#feedback", &stage.page.label("puzzle-win-is-gone"));
        }),
        Self::new("puzzle-answer", |stage| {
            stage.puzzle();
            stage.press(&["retry-reveal"]);
            stage.page.wait_until(
                "document.querySelector('#why') && document.querySelector('#board .marks .lost')",
            );
        }),
        Self::new("story", |stage| stage.story(&[])),
        Self::new("story-nudge", |stage| stage.story(&["hint"])),
        Self::new("story-answer", |stage| stage.story(&["retry-reveal"])),
        Self::new("story-second", |stage| stage.story(&["next", "retry-reveal"])),
        Self::new("story-best", |stage| stage.story(&["next", "next"])),
        Self::new("story-end", |stage| {
            // The summary grows until every move is proven, which only "All moves" shows.
            stage.review(&[]);
            stage.story(&["next", "next", "next"]);
        }),
        Self::new("review", |stage| stage.review(&[])),
        Self::new("review-move", |stage| stage.review(&["review-show"])),
        Self::new("retry", |stage| stage.review(&["retry"])),
        Self::new("retry-answer", |stage| stage.review(&["retry", "retry-reveal"])),
        Self::new("side-game", |stage| stage.review(&["retry", "retry-play-on"])),
        Self::new("analysis", |stage| {
            let board = lost_game().game.board_after(CAPTURE);
            stage.go(&format!("analysis.rows.{}", Shared::Position(board).fragment()));
        }),
        Self::new("analysis-start", |stage| stage.go("analyse")),
        Self::new("side-choice", |stage| {
            let board = lost_game().game.board_after(CAPTURE);
            stage
                .go(&format!("choose-side.casual.{}.rows.top", Shared::Position(board).fragment()));
        }),
        Self::new("editor", |stage| stage.go("setup.bottom.4-0-6-1-7-3-5-2-0-5-1-6-2-6")),
    ];

    const fn new(name: &'static str, steps: fn(&Stage)) -> Self {
        Self { name: Cow::Borrowed(name), steps: Steps::Listed(steps) }
    }

    /// Every scene: one for each tab that the open page has, and then the listed ones.
    pub fn all(page: &Page) -> Vec<Self> {
        let tab =
            |index| Self { name: format!("tab-{}", index + 1).into(), steps: Steps::Tab(index) };
        (0..page.count(TABS)).map(tab).chain(Self::LISTED.iter().cloned()).collect()
    }

    /// The listed scene with this name.
    #[track_caller]
    pub fn named(name: &str) -> Self {
        let scene = Self::LISTED.iter().find(|scene| scene.name == name).cloned();
        scene.unwrap_or_else(|| panic!("no scene is named {name}"))
    }

    /// Brings the page at `url` to this scene, with the solver done and nothing moving. The
    /// page's storage may be wiped.
    pub fn show(&self, page: &Page, url: &str) {
        let stage = Stage { page, url };
        if !page.eval::<bool>(&format!("location.href.startsWith({url:?})")) {
            page.open(url);
        }
        match self.steps {
            Steps::Listed(steps) => steps(&stage),
            Steps::Tab(index) => {
                stage.load(None, &[]);
                page.script(&format!("document.querySelectorAll({TABS:?})[{index}].click()"));
            }
        }
        stage.await_proofs();
        page.script("scrollTo(0, 0)");
        page.finish_animations();
    }
}

struct Stage<'a> {
    page: &'a Page,
    url: &'a str,
}

impl Stage<'_> {
    /// Reloads with only this game and these preferences stored. A link would leave a notice on show.
    fn load(&self, game: Option<GameRecord>, preferences: &[(&str, &str)]) {
        let mut stored = json!({});
        if let Some(game) = game {
            stored["mancala.game.1000000000000.0"] = json!(game.to_json());
        }
        for (name, value) in preferences {
            stored[format!("mancala.{name}")] = json!(value);
        }
        // The icon shares the page's storage, and has no running game that could write to it.
        self.page.visit(&self.page.eval::<String>("document.querySelector('[rel=icon]').href"));
        self.page.script(&format!(
            "sessionStorage.clear(); localStorage.clear(); Object.assign(localStorage, {stored})"
        ));
        self.page.open(&format!("{}?seed=1", self.url));
        self.page.hurry();
        self.page.await_turn();
    }

    fn load_capture(&self) {
        self.load(Some(game(Side::Bottom, CAPTURE, MEDIUM)), &[]);
    }

    fn load_friends(&self) {
        let friends = game(Side::Bottom, CAPTURE, Players::Friends);
        self.load(Some(friends), &[("face-to-face", "on")]);
        self.go("opponent");
        self.page.fill("#names [name=bottom]", "Amara");
        self.page.fill("#names [name=top]", "Kwame");
        self.go("");
    }

    /// Opens an address afresh, from the game.
    fn go(&self, segment: &str) {
        self.page.set_fragment("");
        self.page.await_depth(0);
        if !segment.is_empty() {
            self.page.set_fragment(&format!("/{segment}"));
            self.page.await_depth(1);
        }
    }

    fn puzzle(&self) {
        self.go("puzzle.1.20000");
        self.page.wait_for("#task");
    }

    fn story(&self, keys: &[&str]) {
        self.go(&format!("story.{}", Shared::Game(lost_game()).fragment()));
        self.await_proofs();
        self.press(keys);
    }

    fn review(&self, keys: &[&str]) {
        self.go(&format!("review.{}", Shared::Game(lost_game()).fragment()));
        self.await_proofs();
        self.press(keys);
    }

    fn press(&self, keys: &[&str]) {
        for key in keys {
            self.page.activate(key);
        }
    }

    fn await_proofs(&self) {
        self.page.wait_until("!document.querySelector('#working, #progress, #page[aria-busy]')");
    }
}

fn lost_game() -> GameRecord {
    game(Side::Bottom, MOVES.len(), MEDIUM)
}

fn game(first: Side, moves: usize, players: Players) -> GameRecord {
    record_of(&MOVES[..moves], first, players)
}

fn record_of(digits: &str, first: Side, players: Players) -> GameRecord {
    let mut game = Game::new(first);
    for digit in digits.bytes() {
        game.sow(Pit::new(digit - b'0').unwrap()).unwrap();
    }
    GameRecord::new(game, players)
}
