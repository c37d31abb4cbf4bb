//! The move log, and the list of recent games.

use app::{
    Message,
    model::{Offer, PlayableRows, RecentGame, Slot},
    screens::play::{Action, Panel},
};
use kalah::{STONES, Sowing};
use maud::{Markup, html};
use words::{key, t};

use super::View;

impl View<'_> {
    /// `game` is the slot of the game in progress, if that is what is on the board.
    pub fn log(&self, game: Option<Slot>) -> Markup {
        let (table, wording) = (&self.model.table, self.wording);
        let (sowings, board) = (table.seen.sowings(), table.seen.board());
        html! {
            section #log .card aria-label=(t!(self.wording, log)) {
                h2 { (t!(self.wording, log_heading)) }
                @if sowings.is_empty() {
                    p .note { (t!(self.wording, log_empty)) }
                } @else {
                    @if let Some(slot) = game {
                        button #open-review type="button" .link data-on=(self.on(Action::Review(slot).into())) { (t!(self.wording, review)) }
                    }
                    div .moves.latest tabindex="0" role="group" aria-label=(t!(self.wording, log_moves)) {
                        ol { @for (index, &sowing) in sowings.iter().enumerate() { li .move { (self.log_entry(index, sowing)) } } }
                    }
                }
                p #facts .note {
                    (wording.stores(board)) " · "
                    @if table.rows != PlayableRows::AttemptOver { (wording.legal_pits(board)) " · " }
                    (t!(wording, stone_total, stones = STONES))
                }
                @if game.is_some() && !sowings.is_empty() { (self.link(key!(copy_pits), Action::CopyPits.into())) }
            }
        }
    }

    pub fn log_entry(&self, index: usize, sowing: Sowing) -> Markup {
        html! {
            span .ordinal { (index + 1) ". " }
            span .player { (self.wording.name(sowing.side())) " " }
            b { (t!(self.wording, pit_label, pit = sowing.pit())) " " }
            span .events { @if index < self.model.table.given { (t!(self.wording, log_given)) } @else { (self.wording.outcome(sowing)) } }
        }
    }

    pub fn recent_games(&self, panel: &Panel) -> Markup {
        html! {
            details #recent .card {
                @if panel.recent.is_empty() {
                    summary { (t!(self.wording, recent_games)) }
                    p .note { (t!(self.wording, recent_none)) }
                } @else {
                    summary { (t!(self.wording, recent_games_count, count = panel.recent_total)) }
                    ul { @for game in &panel.recent { (self.recent_game(game)) } }
                    @if panel.recent.len() < panel.recent_total { (self.button(key!(recent_more), Action::ListMoreGames.into())) " " }
                    (self.link(key!(recent_clear), Action::AskToClearRecent.into()))
                }
                @if panel.unreadable > 0 {
                    div #unreadable .row {
                        p .note { (t!(self.wording, unreadable_values, count = panel.unreadable)) }
                        (self.link(key!(offer_save_unreadable), Message::Accept(Offer::SaveUnreadable)))
                        (self.link(key!(unreadable_clear), Action::AskToClearUnreadable.into()))
                    }
                }
            }
        }
    }

    fn recent_game(&self, game: &RecentGame) -> Markup {
        let open =
            if game.board.winner().is_some() { key!(recent_open) } else { key!(recent_resume) };
        let date =
            game.date.map_or_else(|| t!(self.wording, recent_unstored), |it| self.wording.date(it));
        html! {
            li .row {
                p { (self.wording.summary(game)) " " small .note { (date) } }
                (self.button(open, Action::Resume(game.slot).into()))
                @if game.moves > 0 { (self.link(key!(review), Action::Review(game.slot).into())) }
                (self.link(key!(recent_remove), Action::Remove(game.slot).into()))
            }
        }
    }
}
