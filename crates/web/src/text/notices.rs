//! Words for saving, loading, sharing, and things that go wrong.

use std::fmt::Display;

use kalah::{Line, LoadError};

use super::{counted, play};
use crate::app::Seats;

pub const KEPT: &str = "saved in this browser";
pub const NOT_KEPT: &str = "This browser is not keeping the game. Use Save .json to keep it.";
pub const THIS_VISIT: &str = "Kept only until this page is closed";
pub const LOADED: &str = "Game loaded";
pub const LINK_OPENED: &str = "Game opened from a link";
pub const RESUMED: &str = "Game resumed";
pub const SAME_GAME: &str = "That link holds the game that is already on your board.";
pub const OWN_LINK: &str = "That is your own link, for your friend to open.";
pub const EARLIER_TURN: &str = "That link looks like an earlier turn of the game on your board.";
pub const OPEN_ANYWAY: &str = "Open it anyway";
pub const OTHER_SEAT: &str = "Play the other side";
pub const SET_ASIDE: &str = "Stored data that cannot be read as a game";
pub const STANDING_IN: &str = "The solver is not running, so Hard is standing in for Perfect.";
pub const OVERTAKEN: &str = "The game moved on in another tab.";
pub const BACK_TO_EARLIER: &str = "Back to your earlier game";
pub const FILE_UNREADABLE: &str = "the browser could not read the file";
pub const SAVE_UNREADABLE: &str = "Save it as a file";
pub const JSON_COPIED: &str = "The game is copied. Paste it anywhere to keep it.";
pub const LINK_COPIED: &str = "The link is copied.";
pub const LINK_SHARED: &str = "The link is shared.";
pub const COPY_BY_HAND: &str =
    "The clipboard is not available. The text is selected below: copy it from there.";
pub const LOOPBACK: &str = "At this address, a link works only on this device.";
pub const CLEAR_QUESTION: &str = "Clear the recent games for good? The game on the board stays.";
pub const CLEAR: &str = "Yes, clear them";
pub const CLEARED: &str = "The recent games are cleared.";
pub const NEW_RELEASE: &str = "A new version is ready.";
pub const LEVELS_BROKEN: &str =
    "The computer cannot think in the background here. Play goes on without that.";
pub const SOLVER_BROKEN: &str = "The solver could not be started. Play goes on, with Hard standing in for Perfect, and without the coach.";
pub const NO_MEMORY: &str = "This device refused the memory that the solver needs. Play goes on, with Hard standing in for Perfect, and without the coach.";
pub const NO_BOOK: &str =
    "The opening book could not be fetched. Play goes on, but early moves take longer to prove.";
pub const ESTIMATED: &str =
    "Perfect found no proof in its time, so this move was its best estimate.";
pub const TRY_AGAIN: &str = "Try again";
pub const NO_SCRIPTS: &str =
    "The game needs JavaScript, which is switched off. The rules below can still be read.";
pub const NO_WASM: &str = "The game could not be loaded. Check your connection and reload; it also needs WebAssembly to be allowed. The rules below can still be read.";

pub fn not_loaded(cause: &dyn Display) -> String {
    format!("Nothing was loaded: {cause}. The game on the board is unchanged.")
}

pub fn unreadable(cause: &LoadError) -> String {
    format!("The game stored in this browser cannot be read: {cause}. It is set aside, untouched.")
}

pub fn brought_in(headline: &str, line: &Line, seats: Seats) -> String {
    format!(
        "{headline}: {}. {}.",
        counted(line.sowings().len(), "move"),
        play::turn(line.board(), seats)
    )
}

pub fn about_link(sentence: &str, on_loopback: bool) -> String {
    if on_loopback { format!("{sentence} {LOOPBACK}") } else { sentence.to_owned() }
}
