//! What a task asks for, and how the rules judge an attempt. The solver has no part in it.

use coach::Turn;
use engine::turns;
use kalah::{Board, Cell, Line, Pit, Position, Side, Sowing, Then, Winner};

use crate::model::lessons::Verdict;

/// Enough turns to see to the end of a game with a handful of stones.
const TO_THE_END: u8 = 12;

/// A position, played from the bottom row, and what to do in it.
#[derive(Clone, Copy)]
pub(super) struct Task {
    pub(super) stones: [u8; 14],
    pub(super) goal: Goal,
    /// The player's pits in the solution that is shown.
    pub(super) answer: &'static [u8],
    /// The opponent's pits that are drawn as a threat: a chain, or single sowings side by side.
    pub(super) threat: &'static [u8],
}

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Sow,
    /// End in the pit of your own with this number.
    LandIn(u8),
    ExtraTurns(u8),
    /// Capture at least so many with the first sowing.
    Capture(u8),
    /// Capture at least so many by the end of the turn.
    Raid(u8),
    /// Leave the other side nothing to capture, even after extra turns.
    Defend,
    /// Have won, now or after any reply.
    Win,
    /// Stand as well as possible after the best reply.
    Outlast,
    /// Play on against the best replies, and win.
    PlayOut,
    /// Begin as the answer does, and after the best reply meet this goal.
    NextTurn(&'static Goal),
    /// Play the answer itself, whose worth lies beyond any short look ahead.
    Recite,
}

/// Where an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    PlayersTurn,
    /// The page sows this pit next.
    Scripted(Pit),
    Judged(Verdict),
}

impl Task {
    pub(super) fn board(&self) -> Board {
        Board::new(Position::new(self.stones).unwrap_or(Position::START), Side::Bottom)
    }

    /// What the opponent would play if it were their turn.
    pub fn threats(&self) -> impl Iterator<Item = Sowing> {
        let mut board = Board::from_bottom(self.board().position(), Side::Top);
        self.threat.iter().filter_map(move |&number| {
            let sowing = board.sow(Pit::new(number)?).ok()?;
            if sowing.then() == Then::Again {
                board = sowing.after();
            }
            Some(sowing)
        })
    }

    /// The player's next pit in the answer, for an attempt that has followed it so far.
    pub fn answer_after(&self, attempt: &Line) -> Option<Pit> {
        Pit::new(*self.answer.get(own_sowings(attempt).count())?)
    }

    /// If the opponent `punishes`, a miss is judged only after their turn has shown its cost.
    pub(super) fn stage(&self, attempt: &Line, punishes: bool) -> Stage {
        let (board, verdict) = (attempt.board(), self.judge(attempt));
        // A chance that was not set up leaves the opponent nothing to show.
        let punishes = punishes && !matches!(self.goal, Goal::NextTurn(_));
        let replies = verdict.is_none_or(|verdict| punishes && verdict == Verdict::Missed);
        let depth = match self.goal {
            Goal::PlayOut => TO_THE_END,
            Goal::NextTurn(_) => 2,
            _ => 1,
        };
        if replies
            && board.mover() == Side::Top
            && let Some(reply) = turns::best_sowing(board, depth)
        {
            return Stage::Scripted(reply.pit());
        }
        verdict.map_or(Stage::PlayersTurn, Stage::Judged)
    }

    /// `None` while the attempt is still going on.
    fn judge(&self, attempt: &Line) -> Option<Verdict> {
        let last = own_sowings(attempt).next_back()?;
        let (after, goes_on) = (last.after(), last.then() == Then::Again);
        let is_won = |board: Board| board.winner() == Some(Winner::Side(Side::Bottom));
        let captured = last.capture().map_or(0, |capture| capture.total);
        let met = match self.goal {
            Goal::Sow => true,
            Goal::NextTurn(_) if attempt.sowings()[0].pit().number() != self.answer[0] => false,
            Goal::NextTurn(&goal) => return Self { goal, ..*self }.judge(&next_turn(attempt)?),
            Goal::LandIn(number) => {
                Pit::new(number).is_some_and(|pit| last.landing() == Cell::Pit(Side::Bottom, pit))
            }
            Goal::ExtraTurns(turns) if attempt.sowings().len() >= turns.into() => goes_on,
            _ if goes_on && !matches!(self.goal, Goal::Capture(_)) => return None,
            Goal::Capture(stones) | Goal::Raid(stones) => captured >= stones,
            Goal::Defend => turns::biggest_capture(after).is_empty(),
            Goal::Win => {
                is_won(after)
                    || last.then() == Then::Pass && after.sowings().all(|it| is_won(it.after()))
            }
            Goal::Outlast => {
                let lead = turns::lead_after(last, 2);
                attempt.start().sowings().all(|other| turns::lead_after(other, 2) <= lead)
            }
            Goal::PlayOut if is_won(attempt.board()) => true,
            Goal::PlayOut if turns::lead_after(last, TO_THE_END) > 0 => return None,
            Goal::ExtraTurns(_) | Goal::PlayOut => false,
            Goal::Recite => {
                own_sowings(attempt).map(|it| it.pit().number()).eq(self.answer.iter().copied())
            }
        };
        Some(if met { Verdict::Met } else { Verdict::Missed })
    }
}

/// The player's second turn, as an attempt of its own.
fn next_turn(attempt: &Line) -> Option<Line> {
    Line::of_sowings(Turn::all_in(attempt.sowings()).get(2)?)
}

fn own_sowings(attempt: &Line) -> impl DoubleEndedIterator<Item = Sowing> {
    attempt.sowings().iter().copied().filter(|sowing| sowing.side() == Side::Bottom)
}
