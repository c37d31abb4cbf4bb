//! The moves that a review stops at, and what the review adds to the player's progress.

use std::rc::Rc;

use coach::{Explanation, Facts, Judged, Known, Query, Reason, Theme, openings::Followed};
use engine::turns;
use kalah::{GameId, GameRecord, Line, Position, Sowing};

use crate::{
    model::{Remark, Seats},
    screens::response::{Progress, Response},
};

/// A move, and what it shows.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub index: usize,
    pub sowing: Sowing,
    pub point: Point,
}

#[derive(Clone, Debug)]
pub enum Point {
    Error(Rc<Explanation>),
    Merit(Reason),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branch {
    Played,
    Better,
}

/// The moves of a game that the player answers for.
pub(crate) fn judged(record: &GameRecord) -> Judged {
    Judged { side: Seats::from(record.players).own_side(), after: record.fair_start.into() }
}

impl Chapter {
    pub(super) fn of(facts: &Facts, game: &Line, index: usize) -> Known<Self> {
        let sowing = game.sowings()[index];
        let point = match facts.explain(sowing)? {
            Some(why) => Point::Error(why),
            None => Point::Merit(facts.reason(sowing)?),
        };
        Ok(Self { index, sowing, point })
    }

    /// The chapters of a game that are proven, and the proof that the next one needs.
    pub(super) fn all(facts: &Facts, record: &GameRecord) -> (Vec<Self>, Option<Query>) {
        let (story, mut chapters) = (facts.story(&record.game, judged(record)), Vec::new());
        for index in story.moments.into_iter().chain(story.best) {
            match Self::of(facts, &record.game, index) {
                Ok(chapter) => chapters.push(chapter),
                Err(query) => return (chapters, Some(query)),
            }
        }
        (chapters, story.next)
    }

    pub fn error(&self) -> Option<&Rc<Explanation>> {
        if let Point::Error(why) = &self.point { Some(why) } else { None }
    }

    pub fn theme(&self) -> Option<Theme> {
        self.error().map(|why| why.theme)
    }

    pub(super) fn remarks(&self) -> Vec<Remark> {
        let &Self { index, sowing, .. } = self;
        match &self.point {
            Point::Error(why) => {
                let tip = why.can_be_shown().then_some(Remark::Tip(why.theme));
                [Remark::Instead(Rc::clone(why))].into_iter().chain(tip).collect()
            }
            Point::Merit(reason) => vec![
                Remark::Finest { index, sowing },
                Remark::Reason(sowing.side(), reason.clone()),
            ],
        }
    }

    /// The line that the words are about; empty if there is none to show.
    pub fn line(&self, branch: Branch) -> Vec<Sowing> {
        let joined =
            |turns: &[coach::Turn]| turns.iter().flat_map(|it| it.iter().copied()).collect();
        match (&self.point, branch) {
            (Point::Error(why), _) if !why.can_be_shown() => Vec::new(),
            (Point::Error(why), Branch::Played) => why.played.clone(),
            (Point::Error(why), Branch::Better) => why.better.clone(),
            (Point::Merit(_), Branch::Better) | (Point::Merit(Reason::Pays { .. }), _) => {
                Vec::new()
            }
            (Point::Merit(Reason::Takes(turn)), _) => turn.to_vec(),
            (Point::Merit(Reason::Trades(two)), _) => joined(two),
            (Point::Merit(Reason::SetsUp(three) | Reason::ComesAhead(three)), _) => joined(three),
            (Point::Merit(Reason::Denies { .. }), _) => turns::line_from(self.sowing, 2),
            (Point::Merit(_), _) => vec![self.sowing],
        }
    }
}

/// The positions of the errors, which come back as puzzles.
pub(super) fn mistakes(chapters: &[Chapter]) -> impl Iterator<Item = Position> {
    chapters.iter().filter(|it| it.error().is_some()).map(|it| it.sowing.before().position())
}

/// How far the player followed the repertoire, in a game from the usual start.
pub(super) fn followed(record: &GameRecord) -> Option<Followed> {
    Followed::in_game(&record.game, judged(record).side.filter(|_| record.fair_start == 0)?)
}

fn id_if_finished(record: &GameRecord) -> Option<GameId> {
    record.id.filter(|_| record.game.board().winner().is_some())
}

/// What a finished game cost, once every move is proven.
pub(crate) fn cost_found(record: &GameRecord, facts: &Facts) -> Option<Progress> {
    let id = id_if_finished(record)?;
    Some(Progress::CostFound(id, facts.stones_given_away(&record.game, judged(record)).ok()?))
}

/// What the review has found so far.
pub(super) fn findings(chapters: &[Chapter], record: &GameRecord, facts: &Facts) -> Response {
    let &GameRecord { id, players, .. } = record;
    let finished = id_if_finished(record);
    let reviewed =
        finished.map(|id| Progress::Reviewed(id, followed(record).and_then(Followed::left)));
    let themes = finished
        .map(|id| Progress::ThemesFound(id, chapters.iter().filter_map(Chapter::theme).collect()));
    let mistake = |position| {
        let best = facts.best_pits(position).ok()?;
        Some(Progress::MistakeFound { players, id, position, best })
    };
    let found = Response::of(reviewed).and(themes).and(cost_found(record, facts));
    mistakes(chapters).map(mistake).fold(found, Response::and)
}
