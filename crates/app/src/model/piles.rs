//! Which stone lies where. The rules only count stones; the page follows each one.

use std::mem;

use kalah::{Board, Capture, Cell, Line, Pit, Side, Sowing};

use super::Hand;

/// A stone, by number.
pub type Stone = usize;

/// The stones in every cell, in the order they fell, and those in the sower's hand.
#[derive(Clone, Debug, Default)]
pub struct Piles {
    cells: [Vec<Stone>; 14],
    hand: Option<(Cell, Vec<Stone>)>,
}

/// A stone's fall from the hand, which changes nothing on the page but the stones and one count.
#[derive(Debug)]
pub struct Landing {
    pub before: Piles,
    pub after: Piles,
    /// The side whose row is nearest the player.
    pub near: Side,
}

/// One step of a sowing as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Lift,
    Drop(Cell),
    /// The stones to be captured or swept are still in place, so that the eye can find them.
    Linger(CaptureOrSweep),
    Gather(CaptureOrSweep),
}

/// Stones that go to this side's store all together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureOrSweep {
    Capture(Side, Capture),
    Sweep(Side, u8),
}

impl CaptureOrSweep {
    /// The pits that the capture or the sweep empties.
    pub fn pits(self) -> Vec<Cell> {
        match self {
            Self::Capture(side, Capture { pit, .. }) => {
                vec![Cell::Pit(side, pit), Cell::Pit(side.other(), pit.facing())]
            }
            Self::Sweep(side, _) => Pit::ALL.map(|pit| Cell::Pit(side, pit)).into(),
        }
    }
}

impl Piles {
    pub fn on(board: Board) -> Self {
        Self::of_counts(board.seen_by(Side::Bottom).counts())
    }

    /// From counts in the order of `Cell::all`, whatever their total.
    pub fn of_counts(counts: [u8; 14]) -> Self {
        let mut piles = Self::default();
        let mut stones = 0..;
        for (pile, count) in piles.cells.iter_mut().zip(counts) {
            pile.extend(stones.by_ref().take(count.into()));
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

    /// The stones part of the way through a sowing by hand.
    pub fn with_hand(mut self, hand: Hand) -> Self {
        let mut steps = Vec::new();
        self.sow(hand.sowing, &mut |piles, _| steps.push(piles.clone()));
        steps.swap_remove(hand.dropped())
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
            show(self, Step::Drop(cell));
        }
        self.hand = None;
        if let Some(capture) = sowing.capture() {
            self.gather(CaptureOrSweep::Capture(sowing.side(), capture), show);
        }
        if let Some((side, stones)) = sowing.sweep() {
            self.gather(CaptureOrSweep::Sweep(side, stones), show);
        }
    }

    fn gather(&mut self, taken: CaptureOrSweep, show: &mut dyn FnMut(&Self, Step)) {
        let (CaptureOrSweep::Capture(side, _) | CaptureOrSweep::Sweep(side, _)) = taken;
        show(self, Step::Linger(taken));
        for cell in taken.pits() {
            let stones = mem::take(self.pile(cell));
            self.pile(Cell::Store(side)).extend(stones);
        }
        show(self, Step::Gather(taken));
    }

    fn pile(&mut self, cell: Cell) -> &mut Vec<Stone> {
        &mut self.cells[cell.index(Side::Bottom)]
    }
}
