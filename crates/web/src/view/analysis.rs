//! The analysis board's controls, panel and position editor.

use kalah::{Board, Cell, Side};
use maud::{Markup, html};

use super::{Handler, Look, View, settings::Choice};
use crate::{
    app::{
        AnalysisStep, Message,
        analysis::{Analysis, Editor},
    },
    text::{capitalised, coach},
};

impl View<'_> {
    pub fn analysis_controls(&self, analysis: &Analysis) -> Markup {
        let has_moves = !analysis.line.sowings().is_empty();
        html! {
            @if analysis.editor.is_none() {
                div #actions .row {
                    (self.analyse("To start", Look::plain_if(has_moves), AnalysisStep::Start))
                    (self.analyse("Step back", Look::plain_if(has_moves), AnalysisStep::Back))
                    (self.analyse("Step forward", Look::plain_if(analysis.next_pit().is_some()), AnalysisStep::Forward))
                }
                (self.notice())
            }
        }
    }

    pub fn analysis(&self, analysis: &Analysis) -> Markup {
        let board = analysis.line.board();
        if let Some(editor) = analysis.editor {
            return Self::panel("Set up a position", &self.editor(editor, board));
        }
        let body = html! {
            p #values { b { (coach::values_heading(board, analysis.seats)) } " " (coach::pit_values(&self.app.facts, board, None)) }
            (self.working())
            p .note { (if board.winner().is_some() { coach::ANALYSIS_OVER } else { coach::ANALYSIS_HELP }) }
            div #steps .row {
                (self.analyse("Set up a position", Look::Plain, AnalysisStep::Edit(true)))
                (self.button("Share position", Look::Plain, Message::Share))
                // With an id, the next button cannot take its place and its focus.
                @if analysis.has_left_game() { div #rejoin { (self.analyse("Undo tried moves", Look::Plain, AnalysisStep::Rejoin)) } }
                @if analysis.opened_from.is_some() { (self.analyse("Back to review", Look::Quiet, AnalysisStep::ToReview)) }
            }
            p .note { "Position: " code { (board.position()) } }
        };
        html! { (Self::panel("Analysis", &body)) (self.log()) }
    }

    fn analyse(&self, label: &str, look: Look, step: AnalysisStep) -> Markup {
        self.button(label, look, Message::Analysis(step))
    }

    fn editor(&self, editor: Editor, board: Board) -> Markup {
        let movers = Side::BOTH.map(|side| Choice {
            label: capitalised(side.word()),
            chosen: side == editor.mover,
            message: Message::Analysis(AnalysisStep::Mover(side)),
        });
        let submit =
            self.handle(Handler::Text(|fields| Message::Analysis(AnalysisStep::SetCounts(fields))));
        let input =
            self.handle(Handler::Text(|fields| Message::Analysis(AnalysisStep::Typed(fields))));
        html! {
            p .note { (coach::EDITOR_HELP) }
            form #editor data-on=(submit) data-input=(input) {
                (self.choices("mover", "To move", movers.into(), None))
                @for side in [Side::Top, Side::Bottom] {
                    fieldset {
                        legend { (capitalised(side.word())) " row" }
                        div .counts.(side.word()) { @for cell in Cell::all().filter(|cell| cell.side() == side) { (field(cell, board)) } }
                    }
                }
                p #total { (coach::editor_total(editor.total)) }
                button .primary { "Analyse this position" }
            }
            (self.notice())
            div #notation {
                (self.text_form(None, coach::NOTATION_LABEL, "Analyse pasted position", |text| Message::Analysis(AnalysisStep::SetNotation(text))))
            }
            div #cancel { (self.analyse("Cancel", Look::Quiet, AnalysisStep::Edit(false))) }
        }
    }
}

fn field(cell: Cell, board: Board) -> Markup {
    html! {
        label {
            @match cell { Cell::Pit(_, pit) => { "pit " (pit) } Cell::Store(_) => "store" }
            input inputmode="numeric" maxlength="2" autocomplete="off" aria-label=(cell) value=(board.stones(cell));
        }
    }
}
