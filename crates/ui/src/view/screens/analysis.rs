//! The analysis board.

use app::{
    Message,
    screens::analysis::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use crate::pictures::Icon;
use crate::view::{Content, View, controls::Look};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, analysis)
    }

    fn messages(&self, view: &View) -> Markup {
        let (wording, board) = (view.wording, view.model.table.line.board());
        html! {
            @match board.to_move() {
                Some(side) => p #values { b { (t!(wording, analysis_for, who = wording.name(side))) } " " (wording.remark(&self.values)) },
                None => p .note { (t!(wording, analysis_over)) },
            }
            (view.working())
            @if self.has_left_game { p #rejoin { (view.link(key!(analysis_rejoin), Action::Rejoin.into())) } }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        let back = Look::plain_if(!view.model.table.line.sowings().is_empty());
        html! {
            (view.action(Icon::FIRST, key!(analysis_to_start), back, Action::ToStart.into()))
            (view.action(Icon::BACK, key!(analysis_back), back, Action::StepBack.into()))
            (view.action(Icon::NEXT, key!(analysis_forward), Look::plain_if(self.can_step_forward), Action::StepForward.into()))
            (view.action(Icon::EDIT, key!(editor), Look::Plain, Action::Edit.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        let board = view.model.table.line.board();
        html! {
            section #position .card {
                @if board.winner().is_none() { p .note { (t!(view.wording, analysis_help)) } }
                p .note { (t!(view.wording, analysis_position)) " " code { (board.position()) } }
                div .row {
                    @if board.winner().is_none() { (view.button(key!(analysis_play), Message::PlayFromHere)) }
                    (view.button(key!(analysis_share), Action::Share.into()))
                }
            }
            @if !self.variations.is_empty() {
                nav #variations .card aria-label=(t!(view.wording, analysis_variations)) {
                    h2 { (t!(view.wording, analysis_variations)) }
                    ol {
                        @for (index, it) in self.variations.iter().enumerate() {
                            li {
                                button type="button" .move aria-current=(it.is_on_board) data-on=(view.on(Action::Visit(index).into())) {
                                    (t!(view.wording, analysis_variation, number = it.after + 1, turns = view.wording.turns(&it.sowings)))
                                }
                            }
                        }
                    }
                }
            }
            (view.log(false))
        }
    }
}
