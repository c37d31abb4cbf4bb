//! The Perfect level: a move from the book, or else one that is proven on the spot.

use kalah::{Pit, Position};

use crate::{Book, Bounds, Goal, Lookahead, Outcome, Proof, Seed, Solver, seed::Dice};

/// The most nodes spent on the margin, once the outcome is proven.
const MARGIN_NODES: u64 = 2_000_000;

/// The computer's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The pit to sow.
    pub pit: Pit,
    /// Whether it is proven to keep the best outcome that the position holds.
    pub proven: bool,
}

/// One move of the Perfect level, worked out in slices. To cancel it, drop it.
///
/// On a one-thread solver of [`Sizes::PAGE`](crate::Sizes::PAGE), the choice depends only on the
/// position, the seed and the book. To that end it empties the solver's cache, and no other proof
/// may use the solver between its slices.
pub struct PerfectMove {
    stage: Stage,
    proof: Proof,
    dice: Dice,
    /// The nodes spent testing other pits for a tie with the best, which `proof` does not count.
    rival_nodes: u64,
    /// The count of nodes at which the present stage must end.
    deadline: u64,
    /// The book's pit, when the search runs only for variety. This pit is played if the search
    /// takes too long.
    book_pit: Option<Pit>,
}

enum Stage {
    Start,
    /// Proving win, draw or loss.
    Outcome,
    /// Asking for ever better margins. Each yes comes with a pit at least as good as the last.
    Margin,
    /// Testing whether the first of `rivals` is as good as the best pit found.
    Variety {
        rivals: Vec<Pit>,
        test: Option<Box<Proof>>,
    },
    Done(Choice),
}

impl PerfectMove {
    /// The normal budget of a move: about a second in a browser.
    pub const NORMAL_NODES: u64 = 5_000_000;
    /// The node count at which the search gives up on proving the outcome.
    pub const MAX_NODES: u64 = 5 * Self::NORMAL_NODES;
    /// With more stones than this in the pits, a searched move that is not lost does not depend on
    /// the seed. The book can then predict the move, and hold the positions that follow it.
    pub const VARIES_UP_TO: u8 = 34;

    /// In a lost position, the move depends on the seed with up to this many stones in the pits.
    /// Nearly all the positions that follow can be proven within the budget.
    pub const VARIES_WHEN_LOST_UP_TO: u8 = 39;

    /// Starts on a move; `None` if the game is over.
    pub fn new(position: Position, seed: Seed, book: Option<&Book>) -> Option<Self> {
        let mut dice = Dice::new(seed);
        let legal: Vec<_> = position.legal_pits().collect();
        let known: Vec<_> =
            match (book.and_then(|book| Self::book_pits(book, position)), &legal[..]) {
                (_, []) => return None,
                (Some(pits), _) => pits,
                (None, [only]) => vec![*only],
                (None, _) => Vec::new(),
            };
        let choice = dice.pick(&known).map(|pit| Choice { pit, proven: true });
        let book_pit = book.and_then(|book| book.get(position)?.pits().next());
        Some(Self {
            stage: choice.map_or(Stage::Start, Stage::Done),
            proof: Proof::new(position, Goal::Outcome),
            dice,
            rival_nodes: 0,
            deadline: if book_pit.is_some() { Self::NORMAL_NODES } else { Self::MAX_NODES },
            book_pit,
        })
    }

    /// The pits that Perfect picks among in a book position: the best pits or, in a lost position
    /// whose every move is in the book too, all that resist about as well. `None` also where a
    /// search would give a lost position more variety.
    pub fn book_pits(book: &Book, position: Position) -> Option<Vec<Pit>> {
        let entry = book.get(position)?;
        let stubborn = || {
            let mut pits = Vec::new();
            for pit in position.legal_pits() {
                let played = position.play(pit)?;
                let margin = Bounds::from(book.get(played.next())?.margin()).across(played).lower();
                pits.extend((margin.get() >= entry.margin().get()).then_some(pit));
            }
            Some(pits)
        };
        let is_lost = entry.margin().outcome() == Outcome::Loss;
        let is_searched = is_lost && position.stones_in_pits() <= Self::VARIES_WHEN_LOST_UP_TO;
        is_lost.then(stubborn).flatten().or_else(|| (!is_searched).then(|| entry.pits().collect()))
    }

    /// The move, once it is made.
    pub const fn choice(&self) -> Option<Choice> {
        match self.stage {
            Stage::Done(choice) => Some(choice),
            _ => None,
        }
    }

    /// Whether the move is sure to be a proven one, though the search may go on for a better margin.
    pub const fn is_proven(&self) -> bool {
        match self.stage {
            Stage::Start | Stage::Outcome => false,
            Stage::Margin | Stage::Variety { .. } => true,
            Stage::Done(choice) => choice.proven,
        }
    }

    /// Whether, as far as is proven, a searched move depends on the seed.
    pub fn may_vary(&self) -> bool {
        let most = if self.is_lost() { Self::VARIES_WHEN_LOST_UP_TO } else { Self::VARIES_UP_TO };
        self.proof.position().stones_in_pits() <= most
    }

    fn is_lost(&self) -> bool {
        self.proof.bounds().outcome() == Some(Outcome::Loss)
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.proof.nodes() + self.rival_nodes
    }

    /// Whether the search has gone past [`Self::NORMAL_NODES`].
    pub fn is_overtime(&self) -> bool {
        self.nodes() > Self::NORMAL_NODES
    }

    /// Searches at most this many more nodes, as [`Proof::advance`] does, and gives [`Self::choice`].
    pub fn advance(&mut self, solver: &mut Solver, nodes: u64) -> Option<Choice> {
        if self.choice().is_none() && solver.warm_up_for(self.proof.position(), nodes) {
            let pause = self.nodes().saturating_add(nodes);
            while self.choice().is_none() && self.nodes() < pause {
                self.work(solver, pause.min(self.deadline) - self.nodes());
            }
        }
        self.choice()
    }

    /// Spends at most this many nodes on the present stage, and moves on if that ends it.
    fn work(&mut self, solver: &mut Solver, nodes: u64) {
        match self.stage {
            Stage::Start => self.start(solver),
            Stage::Outcome => self.prove_outcome(solver, nodes),
            Stage::Margin => self.raise_margin(solver, nodes),
            Stage::Variety { .. } => self.test_rival(solver, nodes),
            Stage::Done(_) => {}
        }
    }

    fn start(&mut self, solver: &mut Solver) {
        solver.forget();
        // A good first pit shortens the proof, and is played unless another proves better.
        if let Some(&pit) = Lookahead::HARD.best_pits(self.proof.position()).last() {
            self.proof.favour(pit);
        }
        self.stage = Stage::Outcome;
    }

    fn prove_outcome(&mut self, solver: &mut Solver, nodes: u64) {
        if self.proof.advance(solver, nodes) {
            let nodes = self.nodes();
            // Proving a loss picks no pit, so even in overtime look for a pit that loses by less.
            let limit = if self.is_overtime() { Self::MAX_NODES } else { Self::NORMAL_NODES };
            self.deadline = limit.min(nodes + MARGIN_NODES);
            self.stage = Stage::Margin;
        } else if self.nodes() == self.deadline && self.book_pit.is_some() {
            self.finish(self.book_pit, true);
        } else if self.nodes() == self.deadline {
            let holds_draw = self.proof.bounds().lower().outcome() >= Outcome::Draw;
            self.finish(if holds_draw { self.proof.pit() } else { self.proof.candidate() }, false);
        }
    }

    fn raise_margin(&mut self, solver: &mut Solver, nodes: u64) {
        let bounds = self.proof.bounds();
        if bounds.exact().is_some() || self.nodes() == self.deadline {
            if self.is_lost() {
                self.deadline =
                    self.deadline.max(Self::NORMAL_NODES.min(self.nodes() + MARGIN_NODES));
            }
            self.stage = Stage::Variety { rivals: self.draw_rivals(), test: None };
        } else {
            if self.proof.is_done() {
                self.proof.aim(Goal::AtLeast(bounds.lower().above()));
            }
            self.proof.advance(solver, nodes);
        }
    }

    /// Shuffles the pits, and returns those that come before the best pit. Playing the first of
    /// these that ties with the best pit gives all equal pits the same chance.
    fn draw_rivals(&mut self) -> Vec<Pit> {
        let position = self.proof.position();
        let mut rivals = Vec::new();
        let mut left: Vec<_> = position.legal_pits().collect();
        while self.may_vary()
            && let Some(pit) = self.dice.pick(&left).filter(|&pit| Some(pit) != self.proof.pit())
        {
            left.retain(|&other| other != pit);
            rivals.push(pit);
        }
        rivals
    }

    fn test_rival(&mut self, solver: &mut Solver, nodes: u64) {
        let (position, margin) = (self.proof.position(), self.proof.bounds().lower());
        let in_time = self.nodes() < self.deadline;
        let Stage::Variety { rivals, test } = &mut self.stage else { return };
        let rival = rivals.first().and_then(|&pit| Some((pit, position.play(pit)?)));
        let Some((pit, played)) = rival.filter(|_| in_time) else {
            return self.finish(self.proof.pit(), true);
        };
        let proof = test.get_or_insert_with(|| Box::new(Proof::after(played, margin)));
        let before = proof.nodes();
        let done = proof.advance(solver, nodes);
        self.rival_nodes += proof.nodes() - before;
        if proof.bounds().across(played).lower() >= margin {
            self.finish(Some(pit), true);
        } else if done {
            rivals.remove(0);
            *test = None;
        }
    }

    fn finish(&mut self, pit: Option<Pit>, proven: bool) {
        let pit = pit.expect("a proof of an unfinished position has a pit");
        self.stage = Stage::Done(Choice { pit, proven });
    }
}
