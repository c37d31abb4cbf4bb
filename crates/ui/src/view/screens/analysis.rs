//! The analysis board.

use app::{
    model::Seats,
    screens::analysis::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use crate::pictures::Icon;
use crate::view::{Content, View, controls::Look, log::LogOf};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        t!(view.wording, analysis)
    }

    fn headline(&self, view: &View) -> Option<String> {
        let (wording, table) = (view.wording, &view.model.table);
        if self.why.is_some() {
            return Some(t!(wording, story_move, number = table.line.sowings().len()));
        }
        let pit = self.advised.filter(|_| table.in_flight.is_none())?;
        let pit = kalah::Cell::Pit(table.line.board().mover(), pit);
        Some(t!(wording, analysis_sow, who = wording.name(table.line.board().mover()), pit))
    }

    fn messages(&self, view: &View) -> Markup {
        let (wording, line) = (view.wording, &view.model.table.line);
        let is_over = line.board().winner().is_some();
        html! {
            @if let Some(why) = &self.why {
                p #last-move-why { (wording.remarks(why)) }
            } @else if is_over {
                p .note { (t!(wording, analysis_over)) }
            } @else {
                p #values { (wording.remarks(&self.advice)) }
            }
            (view.working())
            p #analysis-links {
                @if !line.sowings().is_empty() {
                    @let label = if self.why.is_some() { key!(analysis_why_done) } else { key!(analysis_why) };
                    (view.link(label, Action::Why(self.why.is_none()).into()))
                }
                @if self.has_left_game { (view.link(key!(analysis_rejoin), Action::Rejoin.into())) }
                @if is_over && self.can_keep_game { (view.link(key!(review), Action::Review.into())) }
            }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        let line = &view.model.table.line;
        let is_over = line.board().winner().is_some();
        html! {
            (view.action(Icon::BACK, key!(analysis_back), Look::plain_if(!line.sowings().is_empty()), Action::StepBack.into()))
            (view.action(Icon::NEXT, key!(analysis_forward), Look::plain_if(self.can_step_forward), Action::StepForward.into()))
            @if is_over && self.can_keep_game {
                (view.action(Icon::DONE, key!(analysis_keep), Look::Primary, Action::KeepGame.into()))
            } @else {
                (view.action(Icon::PLAY, key!(analysis_play), Look::plain_if(!is_over), Action::PlayFromHere.into()))
            }
            (view.action(Icon::PLUS, key!(analysis_new), Look::Plain, Action::New.into()))
        }
    }

    fn more(&self, view: &View) -> Markup {
        let table = &view.model.table;
        let board = table.line.board();
        // A followed game's only line is in the log already.
        let has_variations = self.variations.len() > usize::from(table.seats == Seats::Followed);
        html! {
            @if self.can_keep_game && board.winner().is_none() {
                div #followed .card.pair {
                    (view.button(key!(analysis_keep), Action::KeepGame.into()))
                    (view.button(key!(review), Action::Review.into()))
                }
            }
            section #position .card {
                p #other-pits { (view.wording.remark(&self.other_pits)) }
                @if board.winner().is_none() { p .note { (t!(view.wording, analysis_help)) } }
                p .note { (t!(view.wording, analysis_position)) " " code { (board.position()) } }
                div .row {
                    (view.action(Icon::FIRST, key!(analysis_to_start), Look::plain_if(!table.line.sowings().is_empty()), Action::ToStart.into()))
                    (view.button(key!(editor), Action::Edit.into()))
                    (view.button(key!(analysis_share), Action::Share.into()))
                }
            }
            @if has_variations {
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
            (view.log(LogOf::Analysis))
        }
    }
}
