//! The analysis board's controls and panel.

use app::{
    Message,
    screens::{
        Kind,
        analysis::{Action, Panel},
    },
};
use maud::{Markup, html};
use words::{key, t};

use super::{View, controls::Look};

impl View<'_> {
    pub fn analysis_controls(&self, panel: &Panel) -> Markup {
        let back = Look::plain_if(!self.model.table.line.sowings().is_empty());
        html! {
            div #actions .row {
                (self.button(key!(analysis_to_start), back, Action::ToStart.into()))
                (self.button(key!(analysis_back), back, Action::StepBack.into()))
                (self.button(key!(analysis_forward), Look::plain_if(panel.can_step_forward), Action::StepForward.into()))
            }
            (self.notice())
        }
    }

    pub fn analysis(&self, panel: &Panel) -> Markup {
        let (voice, board) = (self.voice, self.model.table.line.board());
        let body = html! {
            p #values {
                @if let Some(side) = board.to_move() { b { (t!(voice, analysis_for, who = voice.name(side))) } " " (voice.remark(&panel.values)) }
            }
            (self.working())
            p .note { (voice.get(if board.winner().is_some() { key!(analysis_over) } else { key!(analysis_help) })) }
            div #steps .row {
                (self.button(key!(editor), Look::Plain, Action::Edit.into()))
                (self.button(key!(analysis_share), Look::Plain, Action::Share.into()))
                // With an id, the next button cannot take its place and its focus.
                @if panel.has_left_game { div #rejoin { (self.button(key!(analysis_rejoin), Look::Plain, Action::Rejoin.into())) } }
                @if self.model.beneath == Some(Kind::Review) { (self.button(key!(back_to_review), Look::Quiet, Message::Back)) }
            }
            p .note { (t!(voice, analysis_position)) " " code { (board.position()) } }
        };
        html! { (Self::panel(&t!(voice, analysis), &body)) (self.log(None)) }
    }
}
