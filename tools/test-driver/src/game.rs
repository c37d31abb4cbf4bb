//! Playing the game in a [`Page`].

use kalah::{Cell, GameRecord, Pit, Shared, Side};
use words::{English, Words, t};

use crate::{Key, Page, wait::wait};

/// The ways to sow a pit.
#[derive(Clone, Copy, Debug)]
pub enum Input {
    /// A click on the pit.
    Pointer,
    /// The pit's digit key.
    Digit,
    /// Arrow keys along the bottom row, then Enter.
    Arrows,
    /// A bare click event on the named button, as a screen reader sends.
    NamedButton,
}

/// An expression that is true once a review has found all of its mistakes.
pub fn results_are_proven() -> String {
    let message = t!(Words::english(English), review_proving_results, done = "*", all = "*");
    let wording = message.split('*').max_by_key(|piece| piece.len()).unwrap();
    format!("!document.querySelector('#progress')?.textContent.includes({wording:?})")
}

impl Page {
    /// Runs the page's short timers ten times as fast, until the next load.
    pub fn hurry(&self) {
        self.script(
            "window.unhurried ??= setTimeout;
             window.setTimeout = (run, millis) => unhurried(run, millis < 1500 ? millis / 10 : millis)",
        );
    }

    /// The game that the page stored last.
    pub fn stored(&self) -> GameRecord {
        let newest =
            "Object.keys(localStorage).filter(key => key.startsWith('mancala.game.')).sort().pop()";
        GameRecord::from_json(&self.eval::<String>(&format!("localStorage[{newest}]"))).unwrap()
    }

    /// The counts drawn on the board, as a position from the bottom side.
    pub fn counts(&self) -> String {
        self.eval(
            "(document.querySelector('.near #cell-0') ? ['near', 'far'] : ['far', 'near'])
                .flatMap(end => [...document.querySelectorAll(`#${end}-rim .count`)])
                .map(count => count.textContent).join()",
        )
    }

    /// Opens a link in the running page.
    pub fn follow(&self, link: &Shared) {
        self.set_fragment(&link.fragment());
    }

    /// Changes what follows the `#` in the address, and waits until the page has heard of it.
    pub fn set_fragment(&self, fragment: &str) {
        self.script(&format!(
            "if (location.hash.slice(1) !== {fragment:?})
                 await new Promise(done => {{ addEventListener('hashchange', done, {{ once: true }}); location.hash = {fragment:?} }})"
        ));
        self.await_archive();
    }

    /// Waits until nothing that was asked of the page is waiting for the archive.
    pub fn await_archive(&self) {
        self.wait_until("!document.querySelector('#page[aria-busy]')");
    }

    /// Presses the choice with this key in the opponent's sheet, and closes the sheet.
    #[track_caller]
    pub fn choose(&self, key: &str) {
        self.press_in_sheet("#plate", key);
    }

    /// Presses the choice or switch with this key in the preferences, and closes them.
    #[track_caller]
    pub fn prefer(&self, key: &str) {
        self.press_in_sheet("#preferences", key);
    }

    /// Picks a language in the preferences, and returns to the screen or sheet that was on show.
    pub fn switch_language(&self, tag: &'static str) {
        let (address, had_sheet): (String, bool) =
            self.eval("[location.hash, Boolean(document.getElementById('sheet'))]");
        let was_picking = self.count("#language") > 0;
        self.script(&format!(
            "if (!document.getElementById('language')) document.getElementById('preferences').click();
             document.querySelector('#language [lang={tag}]').closest('label').click()"
        ));
        self.expect_language(tag);
        self.wait_for_text("#sheet-title", &self.label("preferences"));
        if !was_picking {
            self.script(
                "await new Promise(done => {
                     addEventListener('popstate', done, { once: true });
                     document.querySelector('#sheet .head button').click();
                 })",
            );
            if had_sheet {
                self.set_fragment(&address[1..]);
            }
        }
    }

    #[track_caller]
    fn press_in_sheet(&self, opener: &str, key: &str) {
        let depth = self.eval("history.state");
        self.click(opener);
        self.press(key);
        self.key(Key::Escape);
        self.await_depth(depth);
    }

    /// Waits until a pit can be sown (true), or the player has nothing more to do (false).
    pub fn await_turn(&self) -> bool {
        self.await_lowest_pit().is_some()
    }

    /// As `await_turn`, with the number of the lowest pit that can be sown.
    fn await_lowest_pit(&self) -> Option<u8> {
        let mut number = None;
        wait(
            || {
                number = self.eval(
                    "document.querySelector('#six [aria-disabled=false], #status.over, #send-link')
                        && [...document.querySelectorAll('#six button')].findIndex(it => it.matches('[aria-disabled=false]')) + 1",
                );
                number.is_some()
            },
            || format!("the turn never came\n{}", self.text("#game")),
        );
        number.filter(|&number| number > 0)
    }

    /// Sows the pit with this number, when it is the player's turn.
    #[track_caller]
    pub fn sow(&self, number: u8, input: Input) {
        assert!(self.await_turn(), "there is no turn to play");
        self.sow_now(number, input);
    }

    #[track_caller]
    fn sow_now(&self, number: u8, input: Input) {
        let button = format!("#six button:nth-of-type({number})");
        match input {
            Input::Pointer => {
                let cell: String =
                    self.eval(&format!("document.querySelector({button:?}).dataset.cell"));
                self.click(&format!("#cell-{cell}"));
            }
            Input::Digit => self.key(char::from(b'0' + number)),
            Input::Arrows => {
                self.tab_to("document.querySelector('#board [tabindex=\"0\"]')");
                let from: usize = self.eval("Number(document.activeElement.dataset.cell)");
                let to = Cell::Pit(Side::Bottom, Pit::new(number).unwrap()).index(Side::Bottom);
                (0..from.abs_diff(to))
                    .for_each(|_| self.key(if to > from { Key::Right } else { Key::Left }));
                self.key(Key::Enter);
            }
            Input::NamedButton => {
                self.script(&format!("document.querySelector({button:?}).click()"));
            }
        }
    }

    /// Plays the lowest legal pit for as long as there is a turn to play: a sure way to lose.
    pub fn play_out(&self, input: Input) {
        while let Some(number) = self.await_lowest_pit() {
            self.sow_now(number, input);
        }
    }

    /// Waits until the browser's history is at the entry this many screens above the game.
    #[track_caller]
    pub fn await_depth(&self, depth: usize) {
        self.wait_until(&format!("history.state === {depth}"));
    }

    /// Waits until the service worker has cached the whole build and controls the page.
    pub fn await_offline_ready(&self) {
        self.wait_until("navigator.serviceWorker.controller");
    }
}
