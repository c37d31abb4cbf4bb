//! Narrowing a position's bounds, one question after another.

use kalah::{Pit, Played, Position, Then};

use super::{
    Bounds, Margin, Solver, board::PackedBoard, lane::RootAnswer, node::Node, question::Question,
};
use crate::{Book, Estimate};

/// [`Proof::advance_eagerly`] starts searching once the endgame table covers this many stones. That
/// is under a twentieth of the page's table.
const EAGER_STONES: u8 = 13;

/// After that, it searches this many times as long as it works on the table. Reviews ended soonest so.
const SEARCH_PER_TABLE: u64 = 3;

/// How much of a position's value is wanted. A weaker goal is proven sooner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Goal {
    /// Win, draw or loss.
    Outcome,
    /// The exact margin.
    Margin,
    /// Whether the mover can force this margin.
    AtLeast(Margin),
}

impl Goal {
    /// What to ask of `played.next()` to learn whether the sower keeps this margin.
    pub fn after(played: Played, margin: Margin) -> Self {
        Self::AtLeast(if played.then() == Then::Pass { (-margin).above() } else { margin })
    }

    /// Whether these bounds tell what is wanted.
    pub fn is_met_by(self, bounds: Bounds) -> bool {
        match self {
            Self::Outcome => bounds.outcome().is_some(),
            Self::Margin => bounds.exact().is_some(),
            Self::AtLeast(margin) => margin <= bounds.lower() || bounds.upper() < margin,
        }
    }
}

/// A search towards a [`Goal`]. It runs in slices and loses nothing between them. To cancel it,
/// drop it: the solver keeps what it has learnt.
///
/// ```
/// use engine::{Goal, Proof, Sizes, Solver};
///
/// let mut solver = Solver::new(Sizes::within(1 << 20)?)?;
/// let mut proof = Proof::new("1,0,0,0,0,2,26,0,0,0,0,3,0,16".parse()?, Goal::Margin);
/// while !proof.advance(&mut solver, 100_000) {
///     println!("at least {}", proof.bounds().lower());
/// }
/// assert_eq!(proof.bounds().exact().map(|margin| margin.get()), Some(16));
/// assert_eq!(proof.pit().map(|pit| pit.number()), Some(1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Proof {
    position: Position,
    goal: Goal,
    bounds: Bounds,
    pit: Option<Pit>,
    /// The pit to try first: the last to succeed.
    favourite: Option<Pit>,
    /// The search under way, and the margin that it tests.
    asking: Option<(Margin, Question)>,
    /// The nodes searched for the questions that are already answered or dropped.
    nodes: u64,
}

impl Proof {
    /// A proof that has not searched yet.
    pub fn new(position: Position, goal: Goal) -> Self {
        let (bounds, pit) = (Bounds::of(position), position.legal_pits().next_back());
        Self { position, goal, bounds, pit, favourite: None, asking: None, nodes: 0 }
    }

    /// A proof of whether a sowing keeps this margin for its sower. Its bounds are those of
    /// `played.next()`: [`Bounds::across`] gives the sower's.
    pub fn after(played: Played, margin: Margin) -> Self {
        Self::new(played.next(), Goal::after(played, margin))
    }

    /// Takes bounds that were proven elsewhere on trust, unless they contradict its own.
    pub fn knowing(mut self, known: Bounds) -> Self {
        let bounds = self.bounds.intersect(known).unwrap_or(self.bounds);
        if bounds.lower() > self.bounds.lower() {
            self.pit = None;
        }
        self.bounds = bounds;
        self.drop_question();
        self
    }

    /// Takes the margin and a best pit from the book, if it has the position.
    pub fn consulting(mut self, book: &Book) -> Self {
        if let Some(entry) = book.get(self.position) {
            self = self.knowing(entry.margin().into());
            self.pit = entry.pits().next();
        }
        self
    }

    /// Tries this legal pit first. Only for a new proof, whose lower bound any pit reaches.
    pub(crate) fn favour(&mut self, pit: Pit) {
        (self.pit, self.favourite) = (Some(pit), Some(pit));
    }

    /// The pit that looks best: the one under test if there is one, or else the last to succeed.
    pub(crate) fn candidate(&self) -> Option<Pit> {
        let tested = self.asking.as_ref().and_then(|(_, question)| question.candidate());
        tested.map(|pit| Pit::ALL[pit]).or(self.favourite)
    }

    /// Turns to another goal, keeping what is proven.
    pub fn aim(&mut self, goal: Goal) {
        self.goal = goal;
        self.drop_question();
    }

    /// The position that the proof is about.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// What is proven so far.
    pub const fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// A pit that forces the lower bound, and so a best pit once the margin is exact. `None` if the
    /// game is over, or if that bound came from [`Self::knowing`].
    pub const fn pit(&self) -> Option<Pit> {
        self.pit
    }

    /// The nodes searched so far.
    pub fn nodes(&self) -> u64 {
        self.nodes + self.asking.as_ref().map_or(0, |(_, question)| question.nodes())
    }

    /// Whether the goal is met.
    pub fn is_done(&self) -> bool {
        self.goal.is_met_by(self.bounds)
    }

    /// Searches at most this many more nodes, and returns whether the goal is met. Until the
    /// endgame table has the layers that the position needs, slices go to making those first.
    pub fn advance(&mut self, solver: &mut Solver, nodes: u64) -> bool {
        if self.is_done() || !solver.warm_up_for(self.position, nodes) {
            return self.is_done();
        }
        self.search(solver, nodes)
    }

    /// Like [`Self::advance`], for someone who is waiting: it starts on a small endgame table, and
    /// gives the rest of the table part of each slice. So node counts depend on earlier proofs.
    pub fn advance_eagerly(&mut self, solver: &mut Solver, nodes: u64) -> bool {
        let first_layers = self.position.stones_in_pits().min(EAGER_STONES);
        if self.is_done() || !solver.warm_up_to(first_layers, nodes) || self.search(solver, nodes) {
            return self.is_done();
        }
        let layer = solver.endgame.next_layer();
        solver.warm_up_for(self.position, nodes.div_ceil(SEARCH_PER_TABLE));
        if solver.endgame.next_layer() != layer {
            // A running search assumes that the endgame table does not grow, so restart it.
            self.drop_question();
        }
        false
    }

    fn search(&mut self, solver: &mut Solver, nodes: u64) -> bool {
        let limit = self.nodes().saturating_add(nodes);
        while !self.is_done() && self.nodes() < limit {
            let left = limit - self.nodes();
            let (asked, mut question) = self.asking.take().unwrap_or_else(|| self.next_question());
            let threads = solver.threads;
            let Some(answer) = question.advance(solver.tables(), threads, left) else {
                self.asking = Some((asked, question));
                break;
            };
            self.nodes += question.nodes();
            self.bounds = self.bounds.answered(asked, answer != RootAnswer::No);
            if let RootAnswer::Yes(pit) = answer {
                self.pit = Some(Pit::ALL[pit]);
                self.favourite = self.pit;
            }
        }
        self.is_done()
    }

    /// Questions cost more the nearer they are to the true margin, and the two that bracket it are
    /// always needed. So stepping from a guess is cheaper than bisecting, which overshoots.
    fn next_question(&self) -> (Margin, Question) {
        let guess = Estimate::of(self.position).to_test();
        let wanted = match self.goal {
            Goal::Outcome => guess.clamp(Margin::DRAW, Margin::NARROW_WIN),
            Goal::Margin => guess,
            Goal::AtLeast(margin) => margin,
        };
        let asked = wanted.clamp(self.bounds.lower().above(), self.bounds.upper());
        let need = asked.store() - self.position.store();
        let root = Node::root(PackedBoard::of(self.position), need);
        (asked, Question::new(root, self.favourite.map(Pit::index)))
    }

    fn drop_question(&mut self) {
        self.nodes = self.nodes();
        self.asking = None;
    }
}
