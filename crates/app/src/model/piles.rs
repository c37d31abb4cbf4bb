//! Which stone lies where. The rules only count stones; the page follows each one.

use std::mem;

use kalah::{Board, Cell, Line, Pit, Side, Sowing};

/// One of the 48 stones, by number.
pub type Stone = u8;

/// The stones in every cell, in the order they fell, and those in the sower's hand.
#[derive(Clone, Debug, Default)]
pub struct Piles {
    cells: [Vec<Stone>; 14],
    hand: Option<(Cell, Vec<Stone>)>,
}

/// One step of a sowing as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lift,
    Drop,
    /// The stones to be captured or swept are still in place, so that the eye can find them.
    Linger,
    Gather,
}

impl Piles {
    pub fn on(board: Board) -> Self {
        let mut piles = Self::default();
        let mut stones = 0..;
        for cell in Cell::all() {
            piles.pile(cell).extend(stones.by_ref().take(board.stones(cell).into()));
        }
        piles
    }

    /// The stones after the first `moves` moves of a line.
    pub fn after(line: &Line, moves: usize) -> Self {
        let mut piles = Self::on(line.start());
        for &sowing in line.sowings().iter().take(moves) {
            piles.sow(sowing, &mut |_, _| {});
        }
        piles
    }

    pub fn resting_in(&self, cell: Cell) -> &[Stone] {
        &self.cells[cell.index(Side::Bottom)]
    }

    pub fn held_over(&self, cell: Cell) -> &[Stone] {
        match &self.hand {
            Some((over, stones)) if *over == cell => stones,
            _ => &[],
        }
    }

    /// The stone that has just left the hand.
    pub fn falling(&self) -> Option<Stone> {
        self.resting_in(self.hand.as_ref()?.0).last().copied()
    }

    /// Moves the stones of a sowing, calling `show` after each step.
    pub fn sow(&mut self, sowing: Sowing, show: &mut dyn FnMut(&Self, Step)) {
        let lifted = mem::take(self.pile(sowing.origin()));
        self.hand = Some((sowing.origin(), lifted));
        show(self, Step::Lift);
        for cell in sowing.path() {
            let (_, mut held) = self.hand.take().unwrap_or((cell, Vec::new()));
            self.pile(cell).extend(held.pop());
            self.hand = Some((cell, held));
            show(self, Step::Drop);
        }
        self.hand = None;
        let side = sowing.side();
        if let Some(capture) = sowing.capture() {
            self.gather(
                &[Cell::Pit(side, capture.pit), Cell::Pit(side.other(), capture.pit.facing())],
                side,
                show,
            );
        }
        if let Some((side, _)) = sowing.sweep() {
            self.gather(&Pit::ALL.map(|pit| Cell::Pit(side, pit)), side, show);
        }
    }

    fn gather(&mut self, cells: &[Cell], side: Side, show: &mut dyn FnMut(&Self, Step)) {
        show(self, Step::Linger);
        for &cell in cells {
            let stones = mem::take(self.pile(cell));
            self.pile(Cell::Store(side)).extend(stones);
        }
        show(self, Step::Gather);
    }

    fn pile(&mut self, cell: Cell) -> &mut Vec<Stone> {
        &mut self.cells[cell.index(Side::Bottom)]
    }
}
