//! What can be done on the play screen, and what it shows.

use kalah::{OpponentKind, Players, Setup, Side, Strength};

use super::warning::Guard;
use crate::{
    model::{Remark, Seats},
    screens::hint::HintView,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Undo,
    Hint,
    /// Undo the move that was warned of.
    TakeBack,
    /// Explain the move that was warned of.
    ShowWhy,
    /// Let the computer reply, ignoring the warning or skipping the check.
    PlayOn,
    /// With the choices made for the next game.
    NewGame,
    /// Another game of the same players.
    PlayAgain,
    /// Play this fair start again, with the sides changed.
    Rematch,
    /// Choose to go second from now on, and start a game.
    GoSecond,
    /// Choose fair starts from now on, and start a game.
    StartFair,
    Choose(Choice),
    /// Go on with this game at the level chosen for the next.
    ChangeLevel,
    Save,
    Copy,
    CopyPits,
    Share,
    Review,
    /// The two friends' names were typed.
    Name(Box<[String; 2]>),
    /// The name of a friend by link was typed.
    NameFriend(String),
    ResetMatch,
}

/// A choice for the next game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Opponent(OpponentKind),
    Level(Strength),
    First(Side),
}

#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "independent facts for the view")]
pub struct Panel {
    pub players: Players,
    /// The games that the bottom and top players have won, before this game's last stone lands and
    /// after. `None` against the computer.
    pub scores: Option<[[u16; 2]; 2]>,
    /// Whether a friend by link has yet to be sent the latest turn.
    pub is_unsent: bool,
    /// Whether taking turns, if that is switched on, changes who opens the next game.
    pub may_alternate: bool,
    pub can_undo: bool,
    pub hint: HintView,
    pub guard: Guard,
    /// What a finished game has most to teach by, once that is proven.
    pub moment: Option<Remark>,
    /// Whether the player has lost, though every move of theirs is proven best.
    pub is_flawless: bool,
    pub next: Setup,
    pub next_seats: Seats,
    /// Whether the next game will differ from this one.
    pub choice_waits: bool,
    pub can_change_level: bool,
}
