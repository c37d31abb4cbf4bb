//! The analysis that is kept, and what else analysing needs of the game in progress and the list of games.

use kalah::{GameRecord, Line};

use super::App;
use crate::{
    game::CurrentGame,
    model::{Notice, Seats, Slot},
    routes::{Route, SideChoiceRoute},
    screens::{Happening, Kind, Navigation, Response, Study, analysis_start::Available},
    storage::{analysis, library::Stamp},
};

impl App {
    pub(super) fn kept_analysis(&self) -> Option<Route> {
        analysis::read(&self.sources.storage)
    }

    fn keep_analysis(&mut self, route: Route) {
        analysis::write(&self.sources.storage, &route);
        self.kept_here = Some(route);
    }

    /// Storage is read only while the choice is on show.
    pub(super) fn available_analyses(&self) -> Available {
        if self.stack.kinds().last() != Some(&Kind::AnalysisStart) {
            return Available::default();
        }
        let has_game = !self.game().game.sowings().is_empty();
        Available { has_game, has_kept: self.kept_analysis().is_some() }
    }

    pub(super) fn study(&mut self, study: Study) -> Response {
        match study {
            Study::Begin(route) => self.begin_analysis(*route),
            Study::BeginWithGame => {
                let help = self.stack.play.studied();
                let (seats, game) = (self.game().players.into(), (*self.game().game).clone());
                help.and(self.begin_analysis(Route::analysis(seats, game.clone(), game)))
            }
            Study::Resume => self.kept_analysis().map(|kept| self.begin_analysis(kept)).into(),
            Study::Changed(routes) => {
                let [before, after] = *routes;
                if [&self.kept_here, &self.kept_analysis()].contains(&&Some(before)) {
                    self.keep_analysis(after);
                }
                Response::NONE
            }
            Study::PlayFrom(board, seats) => {
                let (own, level) = (seats.own_side(), self.game().next.strength);
                let own = own.unwrap_or(board.mover());
                Route::SideChoice(SideChoiceRoute { board, seats, own, level }).into()
            }
            Study::KeepGame(record) => {
                self.stack.play.edit_games(|games| list_followed(games, &record));
                // If storage has refused it, the page says that instead.
                let kept = self.stack.play.is_all_stored().then_some(Notice::FollowedKept);
                Response::of(Happening::WorthKeeping).and(kept)
            }
        }
    }

    /// A game on another board goes on where it was followed.
    pub(super) fn follow_again(&mut self, game: &Line) -> Response {
        let route = Route::analysis(Seats::Followed, Line::new(game.start()), game.clone());
        self.keep_analysis(route.clone());
        Response::of(Navigation::Home).and(route)
    }

    /// The analysis takes the place of the screens that led to it. It is the one that is kept, unless
    /// it is only an edit of a position from a link, a puzzle or a review.
    fn begin_analysis(&mut self, route: Route) -> Response {
        let (kept, mut open) = (self.kept_analysis(), self.stack.routes());
        open.retain(|it| !matches!(it, Route::Overlay(_)));
        let (mut is_kept, mut response) = (kept.is_none(), Response::NONE);
        while let Some(left) = open.pop_if(|it| {
            matches!(it, Route::AnalysisStart(()) | Route::Editor(_) | Route::Analysis(_))
        }) {
            is_kept |= left == Route::AnalysisStart(()) || Some(left) == kept;
            response = response.and(Navigation::Close);
        }
        if is_kept {
            self.keep_analysis(route.clone());
        }
        response.and(route)
    }
}

/// A game that is kept again, further on, takes the place of its beginning.
fn list_followed(games: &mut CurrentGame, record: &GameRecord) {
    let moves = record.game.sowings();
    let mut slot = Slot(games.draw_seed().0);
    for other in games.list().others(games.slot()) {
        let known = other.record.game.sowings();
        if (other.record.id, other.record.players) != (record.id, record.players) {
            continue;
        }
        if known.starts_with(moves) {
            return;
        }
        if moves.starts_with(known) {
            slot = other.stamp.slot;
        }
    }
    let now = games.list().library.now();
    games.add(Stamp::unwritten(slot).followed_at(now), record);
    // The game in progress is written last, so that a new tab opens it.
    games.store();
}
