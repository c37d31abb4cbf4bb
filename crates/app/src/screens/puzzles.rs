//! The Puzzles tab: the player's rating, the sets, and the puzzles that were missed.

use super::{
    response::{Happening, Response},
    screen::{News, Screen, Shows, Sources},
};
use crate::{
    model::{ArchiveState, Day, Overview, PuzzleChoice},
    routes::Route,
    services::bank::FetchedBank,
    storage::progress::PuzzleProgress,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Open(PuzzleChoice),
    /// List the daily puzzles up to this day.
    ListUpTo(Day),
    FetchAgain,
}

#[derive(Clone, Debug)]
pub struct Panel {
    /// `None` until the puzzles have been fetched.
    pub overview: Option<Overview>,
    pub is_unavailable: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Needs<'a> {
    progress: &'a PuzzleProgress,
    bank: &'a FetchedBank,
    archive: ArchiveState,
}

impl<'a> From<Sources<'a>> for Needs<'a> {
    fn from(Sources { progress, bank, archive, .. }: Sources<'a>) -> Self {
        Self { progress, bank, archive }
    }
}

pub(super) struct Puzzles {
    latest_day: Day,
    /// Kept, as making it reads all of the player's progress, which is too much for every frame.
    overview: Option<Overview>,
}

impl Puzzles {
    pub const fn new() -> Self {
        Self { latest_day: Day::MAX, overview: None }
    }

    fn refresh(&mut self, needs: Needs) -> Response {
        if let FetchedBank::Ready(bank) = needs.bank
            && needs.archive != ArchiveState::Unread
        {
            self.overview = Some(needs.progress.overview(bank, self.latest_day));
        }
        Response::NONE
    }
}

impl Screen for Puzzles {
    type Action = Action;
    type Panel = Panel;
    type Needs<'a> = Needs<'a>;

    fn panel(&self, needs: Needs) -> Panel {
        let is_unavailable = matches!(needs.bank, FetchedBank::Failed);
        Panel { overview: self.overview.clone(), is_unavailable }
    }

    fn act(&mut self, action: Action, needs: Needs) -> Response {
        match action {
            Action::Open(choice) => Route::Puzzle(choice).into(),
            Action::ListUpTo(day) => {
                self.latest_day = day;
                self.refresh(needs)
            }
            Action::FetchAgain => Happening::PuzzlesWanted.into(),
        }
    }

    fn arrive(&mut self, needs: Needs) -> Response {
        self.refresh(needs).and(Happening::PuzzlesWanted)
    }

    fn hear(&mut self, news: &News, needs: Needs) -> Response {
        matches!(news, News::Puzzles | News::Archive).then(|| self.refresh(needs)).into()
    }
}

impl Shows for Puzzles {
    fn route(&self) -> Option<Route> {
        Some(Route::Puzzles(()))
    }

    fn reads_archive(&self) -> bool {
        true
    }
}
