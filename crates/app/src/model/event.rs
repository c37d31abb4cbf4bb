//! What happened, with no say in how it is worded.

use kalah::{Board, Cell, Sowing};

use super::{
    cue::Cue,
    lessons::{TaskId, Verdict},
    notice::Notice,
    remark::Remark,
    table::Obstacle,
};

/// Something that the player should learn of. Speech and sound are made from these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Sown(Sowing),
    /// Something is seen to happen on the board.
    Cue(Cue),
    /// Keyboard focus has reached the pit that would make this sowing.
    Previewed(Sowing),
    /// Whose turn it is on this board, or how it ended.
    Turn(Board),
    /// This many sowings were taken back.
    Undone(usize),
    NothingToUndo,
    NewGame,
    /// How many games of their match the bottom and top players have won.
    MatchStands([u16; 2]),
    /// These sowings were made for the players.
    FairStart(Vec<Sowing>),
    /// A choice of opponent, level or opener waits for the next game.
    ChoiceWaits,
    BackInGame,
    /// Another tab played on in this tab's game.
    Overtaken,
    /// Storage has begun to refuse the game.
    NotKept,
    SteppedBack,
    /// The last turn is told again.
    Repeated(Vec<Sowing>),
    /// A board was put up that no sowing led to.
    SetUp(Board),
    /// The editor waits for the count of `next`, perhaps after taking one.
    CountAsked {
        entered: Option<(Cell, u8)>,
        next: Cell,
    },
    Refused(Obstacle),
    /// Perfect has passed its normal budget.
    ThinkingLonger,
    NoHintNow,
    ReviewStarted,
    /// The line that begins with this sowing is about to be played out.
    Showing(Sowing),
    SideGameStarted,
    TaskSet(TaskId),
    /// `None` while the attempt goes on.
    TaskJudged(TaskId, Option<Verdict>),
    Coach(Vec<Remark>),
    Noticed(Notice),
}
