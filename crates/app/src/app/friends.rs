//! Games between friends, whichever screen is on show: those that wait for the player, and those
//! whose answers are kept back.

use super::App;
use crate::{model::has_begun, storage::games::Listed};

impl App {
    /// The games by link in which the player has a turn to make or to send.
    pub(super) fn waiting_games(&self) -> Vec<Listed<'_>> {
        let mut games = self.stack.play.games().all();
        games.retain(|it| {
            it.record.players.link_seat().is_some_and(|seat| {
                let is_own_turn = it.record.game.board().to_move() == Some(seat);
                has_begun(it.record) && is_own_turn || self.sources.unsent().has(it.stamp.slot)
            })
        });
        games
    }

    /// A game at a table that has left the board is no longer being played, so it is not guarded.
    pub(super) fn withhold_if_unfair(&mut self) {
        let (games, top) = (self.stack.play.games(), self.stack.top());
        self.sources.is_withholding = !self.stack.is_on_game()
            && games.all().iter().any(|Listed { record, stamp, .. }| {
                let board = record.game.board();
                (stamp.slot == games.slot() || record.players.link_seat().is_some())
                    && !self.sources.preferences.allows_help(record.players)
                    && !record.game.sowings().is_empty()
                    && board.winner().is_none()
                    && top.is_about(board.position())
            });
    }

    /// The link that was being shared has left the page.
    pub(super) fn note_sent(&mut self) {
        if let Some(slot) = self.sending.take() {
            self.sources.unsent().set(slot, false);
        }
    }
}
