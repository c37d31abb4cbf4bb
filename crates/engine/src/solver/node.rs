//! One yes-or-no question in the search tree.

use std::hint::select_unpredictable as select;

use super::{board::PackedBoard, cache::Shares};

/// Can the mover collect `need` of the stones in the pits?
#[derive(Clone, Copy, Debug, Default)]
pub struct Node {
    /// Both rows hold stones.
    pub board: PackedBoard,
    pub stones: u8,
    /// From 1 to `stones`.
    pub need: u8,
    /// The answer that the parent's mover hopes for: yes after an extra turn, else no.
    pub parent_wants: bool,
}

/// What a sowing does for the mover's need.
pub enum Branch {
    /// The sowing settles the question: it meets the need, or ends the game short of the need.
    Closed(bool),
    /// The result depends on this child.
    Open(Node),
}

impl Node {
    pub fn root(board: PackedBoard, need: u8) -> Self {
        let stones = board.mover.total() + board.other.total();
        debug_assert!(!board.is_finished() && (1..=stones).contains(&need));
        Self { board, stones, need, parent_wants: true }
    }

    /// What the other side must collect to make the answer no.
    #[inline]
    pub fn other_need(&self) -> u8 {
        self.stones + 1 - self.need
    }

    /// The answer, if these shares decide it.
    #[inline]
    pub fn answer(&self, shares: Shares) -> Option<bool> {
        let yes = shares.mover >= self.need;
        (yes | (shares.other >= self.other_need())).then_some(yes)
    }

    /// Where sowing a pit that holds stones leads.
    #[inline]
    pub fn sow(&self, pit: usize) -> Branch {
        let sown = self.board.sow(pit);
        if sown.gain >= self.need {
            return Branch::Closed(true);
        }
        let need = self.need - sown.gain;
        if sown.board.is_finished() {
            return Branch::Closed(sown.board.mover.total() >= need);
        }
        let PackedBoard { mover, other } = sown.board;
        let board = PackedBoard {
            mover: select(sown.again, mover, other),
            other: select(sown.again, other, mover),
        };
        let need = select(sown.again, need, self.other_need());
        Branch::Open(Self {
            board,
            stones: self.stones - sown.gain,
            need,
            parent_wants: sown.again,
        })
    }
}
