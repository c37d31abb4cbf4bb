//! The move log.

use app::{
    model::PlayableRows,
    screens::{analysis, play::Action},
};
use kalah::{STONES, Sowing};
use maud::{Markup, html};
use words::{key, t};

use super::View;
use crate::chips;

/// Whose moves a log lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogOf {
    GameInProgress,
    /// Pressing a move asks why.
    Analysis,
    OtherLine,
}

impl View<'_> {
    pub fn log(&self, of: LogOf) -> Markup {
        let is_of_game = of == LogOf::GameInProgress;
        let (table, wording) = (&self.model.table, self.wording);
        let (sowings, board) = (table.seen.sowings(), table.seen.board());
        html! {
            section #log .card aria-label=(t!(self.wording, log)) {
                h2 { (t!(self.wording, log_heading)) }
                @if sowings.is_empty() {
                    p .note { (t!(self.wording, log_empty)) }
                } @else {
                    @if is_of_game {
                        button #open-review type="button" .link data-on=(self.on(Action::Review.into())) { (t!(self.wording, review)) }
                    }
                    div .moves.latest.scrolls tabindex="0" role="group" aria-label=(t!(self.wording, log_moves)) {
                        ol {
                            @for (index, &sowing) in sowings.iter().enumerate() {
                                @if of == LogOf::Analysis {
                                    li {
                                        button type="button" .move data-on=(self.on(analysis::Action::Explain(index).into())) {
                                            (self.log_entry(index, sowing)) " " span .verdict { (t!(wording, analysis_why)) }
                                        }
                                    }
                                } @else { li .move { (self.log_entry(index, sowing)) } }
                            }
                        }
                    }
                }
                p #facts .note {
                    (wording.stores(board)) " · "
                    @if table.rows != PlayableRows::AttemptOver { (wording.legal_pits(board)) " · " }
                    (t!(wording, stone_total, stones = STONES))
                }
                @if is_of_game && !sowings.is_empty() { (self.link(key!(copy_pits), Action::CopyPits.into())) }
            }
        }
    }

    pub fn log_entry(&self, index: usize, sowing: Sowing) -> Markup {
        html! {
            span .ordinal { (index + 1) ". " }
            span .player { (self.wording.name(sowing.side())) " " }
            b { (chips::alone(&t!(self.wording, pit_label, pit = sowing.origin()))) " " }
            span .events { @if index < self.model.table.given { (t!(self.wording, log_given)) } @else { (self.wording.outcome(sowing)) } }
        }
    }
}
