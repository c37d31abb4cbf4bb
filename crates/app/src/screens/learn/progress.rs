//! Which steps of the path are done. What the player has shown in games or puzzles counts.

use std::collections::BTreeSet;

use coach::{Theme, puzzles::Bank};
use kalah::Strength;

use super::Needs;
use crate::{
    model::{
        Standing, Tally,
        lessons::LessonId,
        path::{Practice, Stage, StageProgress, Step},
    },
    services::bank::FetchedBank,
    storage::practice::PracticeLog,
};

/// Whoever has finished this many games knows how to sow, even with no win.
const GAMES_THAT_SHOW_SOWING: u32 = 3;

/// All that the player has done, as far as the path cares.
pub struct Achievements<'a> {
    pub standing: &'a Standing,
    pub practice: &'a PracticeLog,
    /// How many missed puzzles are due again.
    pub puzzles_due: usize,
    lessons: &'a BTreeSet<LessonId>,
    /// The theme of each puzzle that has been solved.
    solved: Vec<Theme>,
}

impl<'a> Achievements<'a> {
    pub fn of(Needs { preferences, standing, progress, practice, bank, .. }: Needs<'a>) -> Self {
        let no_bank = Bank::default();
        let bank = if let FetchedBank::Ready(bank) = bank { bank } else { &no_bank };
        Self {
            standing,
            practice,
            puzzles_due: progress.all_due(bank).count(),
            lessons: &preferences.lessons_done,
            solved: progress.solved_themes(bank),
        }
    }

    /// One win over a stage's own opponent may be luck, so it takes two, or one over a stronger opponent.
    pub fn in_stage(&self, stage: Stage) -> StageProgress {
        let level = stage.opponent();
        let is_outgrown = self.count(|it| it >= level, |it| it.won) >= 2
            || self.count(|it| it > level, |it| it.won) > 0;
        StageProgress {
            stage,
            steps: stage.steps().map(|it| (it, self.has_done(it))).collect(),
            is_outgrown,
        }
    }

    pub fn has_done(&self, step: Step) -> bool {
        match step {
            Step::Lesson(lesson) => {
                self.lessons.contains(&lesson) || lesson == LessonId::Sowing && self.knows_sowing()
            }
            Step::Practice(practice) => {
                let solved = self.solved.iter().filter(|&&it| Practice::on(it) == practice).count();
                self.practice.finished(practice).is_some() || solved >= practice.length().into()
            }
            Step::Game(level) => self.count(|it| it >= level, Tally::wins) > 0,
            Step::Review(slot) => {
                self.standing.recent.iter().any(|it| it.slot == slot && it.is_reviewed)
            }
        }
    }

    fn knows_sowing(&self) -> bool {
        self.count(|_| true, Tally::wins) > 0
            || self.count(|_| true, |it| it.drawn + it.lost) >= GAMES_THAT_SHOW_SOWING
    }

    /// Adds up some of the results against some of the opponents.
    fn count(&self, levels: impl Fn(Strength) -> bool, results: fn(Tally) -> u32) -> u32 {
        self.standing.played().filter(|it| levels(it.0)).map(|it| results(it.1.all)).sum()
    }
}
