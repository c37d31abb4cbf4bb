//! What is drawn on the board besides the stones.

use coach::{Explanation, Facts, Turn, Verdict};
use engine::Bounds;
use kalah::{Board, Cell, Side, Sowing, Then};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub cell: Cell,
    pub kind: MarkKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// An arrow from this pit along the path of its stones.
    Trail(Sowing, Tone),
    /// The last turn began in this pit.
    Began,
    /// The last turn's last stone fell here.
    Ended,
    /// Sown as the first, second or a later link of a chain.
    Sown(usize),
    /// The pit that was chosen in the game under review.
    Played,
    /// The pit's stones are being captured or swept.
    Taken,
    Lost(u8),
    Gained(u8),
    WouldLand,
    WouldEarnTurn,
    WouldCapture(u8),
    /// The player is touching this pit's chip.
    Lit,
    /// The cell that the words are about, such as the one whose count is being entered.
    Selected,
    /// A wrong answer.
    Wrong,
    /// The next stone from the hand goes here.
    DropHere,
    Hint,
    Best,
    /// The pit is proven to do better than the pit that was played.
    Better,
    /// The other side can capture these stones.
    AtRisk,
    Value {
        margin: Bounds,
        is_best: bool,
    },
}

/// What an arrow is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A move that is only being shown.
    Plain,
    /// A move that could be made, or should.
    Good,
    /// A move to beware of.
    Bad,
}

impl Mark {
    pub const fn new(cell: Cell, kind: MarkKind) -> Self {
        Self { cell, kind }
    }

    pub const fn trail(sowing: Sowing, tone: Tone) -> Self {
        Self::new(sowing.origin(), MarkKind::Trail(sowing, tone))
    }

    /// The pits that a turn sowed, where its last stone fell, and all that it gained and took.
    pub fn of_turn(turn: &[Sowing]) -> Vec<Self> {
        let Some(&last) = turn.last() else { return Vec::new() };
        let mut marks = Self::of_order(turn);
        if last.then() != Then::Over {
            let (began, ended) = (turn[0].origin(), last.landing());
            marks.extend([Self::new(began, MarkKind::Began), Self::new(ended, MarkKind::Ended)]);
        }
        if let Some(capture) = last.capture() {
            let facing = Cell::Pit(last.side().other(), capture.pit.facing());
            marks.push(Self::new(facing, MarkKind::Lost(capture.total - 1)));
        }
        for side in Side::BOTH {
            if let gain @ 1.. = last.after().store(side) - turn[0].before().store(side) {
                marks.push(Self::new(Cell::Store(side), MarkKind::Gained(gain)));
            }
        }
        marks
    }

    pub fn of_preview(sowing: Sowing) -> [Self; 2] {
        let kind = match (sowing.capture(), sowing.then()) {
            (Some(capture), _) => MarkKind::WouldCapture(capture.total),
            (None, Then::Again) => MarkKind::WouldEarnTurn,
            (None, _) => MarkKind::WouldLand,
        };
        [Self::trail(sowing, Tone::Good), Self::new(sowing.landing(), kind)]
    }

    /// A turn to beware of: the order of its sowings, the path of the last, and what that takes.
    pub(crate) fn of_threat(turn: &Turn) -> Vec<Self> {
        let told = if turn.capture().is_some() { turn.len() } else { turn.extra_turns().max(1) };
        let mut marks = Self::of_order(&turn[..told]);
        marks.push(Self::trail(turn[told - 1], Tone::Bad));
        marks.extend(turn.victim().map(|pit| Self::new(pit, MarkKind::AtRisk)));
        marks
    }

    /// Marks the pit played and the better pit, with the reply that punishes the pit played.
    pub(crate) fn of_explanation(why: &Explanation) -> Vec<Self> {
        let (played, better) = (why.played[0], why.better[0]);
        let stones = |cell| played.before().stones(cell);
        // A reply that depends on what the move changes is shown on its own, later board.
        let is_on_board = |reply: &&Turn| matches!(reply[..], [it] if it.before().stones(it.origin()) == stones(it.origin()));
        let victim = why.victim().filter(|&it| stones(it) > 0);
        let at_risk = || Vec::from_iter(victim.map(|it| Self::new(it, MarkKind::AtRisk)));
        let mut marks = why.punishment().filter(is_on_board).map_or_else(at_risk, Self::of_threat);
        // A pit has room for one label.
        marks.retain(|it| ![played.origin(), better.origin()].contains(&it.cell));
        marks.extend([
            Self::new(played.origin(), MarkKind::Played),
            Self::new(better.origin(), MarkKind::Better),
            Self::trail(better, Tone::Good),
        ]);
        marks
    }

    /// The order of some sowings in a row, if there are several.
    fn of_order(chain: &[Sowing]) -> Vec<Self> {
        let numbered = (1..).zip(chain).filter(|_| chain.len() > 1);
        numbered
            .map(|(number, sowing)| Self::new(sowing.origin(), MarkKind::Sown(number)))
            .collect()
    }

    /// Every pit that is proved best so far.
    pub(crate) fn of_best(facts: &Facts, board: Board) -> Vec<Self> {
        let best =
            board.sowings().filter(|&sowing| facts.judge(sowing).verdict() == Some(Verdict::Best));
        best.map(|sowing| Self::new(sowing.origin(), MarkKind::Best)).collect()
    }
}
