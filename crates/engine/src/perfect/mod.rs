//! The Perfect level: a move from the book, or else one that is proven on the spot.

mod traps;

use kalah::{Pit, Position};

use crate::{
    Book, Bounds, Estimate, Goal, Margin, Outcome, Proof, Seed, Solver, judgement::pit_estimates,
    network::PARTS, seed::Dice,
};

/// The most nodes spent on the margin, once the outcome is proven.
const MARGIN_NODES: u64 = 2_000_000;

/// When lost, a pit that gives up no more margin than this may be played, if it sets a better trap.
const LOST_SLACK: i8 = 4;
/// A pit whose estimate is this many stones below the best is not worth playing out.
const HOPELESS_STONES: i32 = 5;
/// The sowings searched to guess which pits are worth a proof.
const GUESS_DEPTH: u8 = 3;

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
    /// The nodes spent testing other pits against the best, which `proof` does not count.
    rival_nodes: u64,
    /// The count of nodes at which the present stage must end.
    deadline: u64,
    /// What the book proves of the margin after each pit, for the mover.
    booked: [Option<Margin>; 6],
}

enum Stage {
    Start,
    /// Proving win, draw or loss.
    Outcome,
    /// Asking for ever better margins. Each yes comes with a pit at least as good as the last.
    Margin,
    /// Testing whether the first of `rivals` is good enough to be played in place of the best pit found.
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
        let mut known = match (book.and_then(|book| Self::book_pits(book, position)), &legal[..]) {
            (_, []) => return None,
            (Some(pits), _) => pits,
            (None, [only]) => vec![*only],
            (None, _) => Vec::new(),
        };
        let empty = Book::default();
        let book = book.unwrap_or(&empty);
        let proof = Proof::new(position, Goal::Outcome).consulting(book);
        if proof.bounds().outcome() == Some(Outcome::Loss) && known.len() > 1 {
            traps::rank(position, &mut known, dice.seed());
            known.truncate(1);
        }
        let choice = dice.pick(&known).map(|pit| Choice { pit, proven: true });
        Some(Self {
            stage: choice.map_or(Stage::Start, Stage::Done),
            proof,
            dice,
            rival_nodes: 0,
            deadline: Self::MAX_NODES,
            booked: Pit::ALL.map(|pit| margin_after(book, position, pit)),
        })
    }

    /// The pits that Perfect picks among with no search: the book's best or, when lost, all that
    /// resist about as well. `None` if the book lacks the position, or one of a lost position's moves.
    pub fn book_pits(book: &Book, position: Position) -> Option<Vec<Pit>> {
        let entry = book.get(position)?;
        if entry.margin().outcome() != Outcome::Loss {
            return Some(entry.pits().collect());
        }
        let mut pits = Vec::new();
        for pit in position.legal_pits() {
            pits.extend(
                (margin_after(book, position, pit)? >= least_when_lost(entry.margin()))
                    .then_some(pit),
            );
        }
        Some(pits)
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
        if self.proof.bounds().exact().is_none() {
            self.proof.favour(pit_estimates(self.proof.position(), GUESS_DEPTH)[0].0);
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

    /// The pits that Perfect would rather play than the best pit found, if they are good enough. A
    /// lost game ranks them by their traps. Otherwise a shuffle gives all equal pits the same chance.
    fn draw_rivals(&mut self) -> Vec<Pit> {
        let (position, best) = (self.proof.position(), self.proof.pit());
        let mut pits: Vec<_> = position.legal_pits().collect();
        if self.is_lost() {
            let (guesses, least) = (pit_estimates(position, GUESS_DEPTH), self.least_margin());
            let hopeless = guesses[0].1.parts() - HOPELESS_STONES * PARTS;
            let may_do = |&(pit, guess): &(Pit, Estimate)| {
                Some(pit) == best
                    || self.booked[pit.index()].map_or(guess.parts() > hopeless, |it| it >= least)
            };
            pits = guesses.into_iter().filter(may_do).map(|it| it.0).collect();
            traps::rank(
                position,
                &mut pits,
                if self.may_vary() { self.dice.seed() } else { Seed(0) },
            );
        } else if self.may_vary() {
            pits.sort_by_cached_key(|_| self.dice.seed().0);
        } else {
            pits.clear();
        }
        pits.into_iter().take_while(|&pit| Some(pit) != best).collect()
    }

    /// The margin that a rival must be proven to keep.
    fn least_margin(&self) -> Margin {
        let best = self.proof.bounds().lower();
        if self.is_lost() { least_when_lost(best) } else { best }
    }

    fn test_rival(&mut self, solver: &mut Solver, nodes: u64) {
        let (position, margin) = (self.proof.position(), self.least_margin());
        let in_time = self.nodes() < self.deadline;
        let Stage::Variety { rivals, test } = &mut self.stage else { return };
        let rival = rivals.first().and_then(|&pit| Some((pit, position.play(pit)?)));
        let Some((pit, played)) = rival.filter(|_| in_time) else {
            return self.finish(self.proof.pit(), true);
        };
        if self.booked[pit.index()].is_some_and(|booked| booked >= margin) {
            return self.finish(Some(pit), true);
        }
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

fn least_when_lost(best: Margin) -> Margin {
    Margin::new(best.get() - LOST_SLACK).unwrap_or(best)
}

/// The margin that a pit keeps for its sower, if the book has the position that follows.
fn margin_after(book: &Book, position: Position, pit: Pit) -> Option<Margin> {
    let played = position.play(pit)?;
    Bounds::from(book.get(played.next())?.margin()).across(played).exact()
}
