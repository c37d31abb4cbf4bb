//! Playing the game in a [`Page`].

use kalah::{Board, Cell, Link, Pit, SavedGame, Side};
use words::{English, Words, t};

use crate::{Key, Page};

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
    pub fn stored(&self) -> SavedGame {
        let newest =
            "Object.keys(localStorage).filter(key => key.startsWith('mancala.game.')).sort().pop()";
        SavedGame::from_json(&self.eval::<String>(&format!("localStorage[{newest}]"))).unwrap()
    }

    /// The counts drawn on the board, as a position from the bottom side.
    pub fn counts(&self) -> String {
        self.eval(
            "['#cell-0', '#cell-1', '#cell-2', '#cell-3', '#cell-4', '#cell-5', '#board .store.near',
              '#cell-7', '#cell-8', '#cell-9', '#cell-10', '#cell-11', '#cell-12', '#board .store.far']
                .map(cell => document.querySelector(cell + ' .count').textContent).join()",
        )
    }

    /// Opens a link in the running page.
    pub fn follow(&self, link: &Link) {
        self.script(&format!(
            "await new Promise(done => {{ addEventListener('hashchange', done, {{ once: true }}); location.hash = {:?} }})",
            link.fragment()
        ));
    }

    /// Waits until a pit can be sown, or the player has nothing more to do. Returns which.
    pub fn await_turn(&self) -> bool {
        self.wait_for("#six [aria-disabled=false], #status.over, #send-link");
        self.count("#six [aria-disabled=false]") > 0
    }

    /// Sows the pit with this number, when it is the player's turn.
    #[track_caller]
    pub fn sow(&self, number: u8, input: Input) {
        assert!(self.await_turn(), "there is no turn to play");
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
        while self.await_turn() {
            self.sow(self.eval("Number(document.querySelector('#six [aria-disabled=false] b').textContent.match(/\\d/)[0])"), input);
        }
    }

    /// Plays the stored game to its end with the pits that `choose` gives.
    pub fn play_out_with(&self, mut choose: impl FnMut(Board) -> Pit) {
        while self.await_turn() {
            self.sow(choose(self.stored().game.board()).number(), Input::Pointer);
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
