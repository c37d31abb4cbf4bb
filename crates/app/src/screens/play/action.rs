//! What can be done on the play screen, and what it shows.

use kalah::{OpponentKind, Players, Series, Setup, Side, Strength};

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
    NewGame,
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
    pub series: Series,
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
