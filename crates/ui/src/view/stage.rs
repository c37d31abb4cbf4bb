//! The board on show, with its six buttons.

use app::{
    Message,
    model::{CaptureOrSweep, PlayableRows},
    screens::{Panel, puzzle::Stage},
};
use kalah::{Cell, Pit, Side, Then};
use maud::{Markup, html};
use words::t;

use super::View;
use crate::{
    board::{Control, Counter, Picture},
    drawn::PATCHED_PARTS,
};

impl View<'_> {
    pub fn stage(&self) -> Markup {
        let (table, wording) = (&self.model.table, self.wording);
        if let Panel::Editor(draft) = &self.model.panel {
            return html! { section #stage aria-label=(t!(wording, game)) { (self.part("board", self.editable_board(draft))) } };
        }
        let is_pressed =
            |cell: &Cell| matches!(cell, Cell::Pit(..)) || table.rows == PlayableRows::Pointing;
        let controls = |cell| Some(cell).filter(is_pressed).map(|it| self.control(it));
        let picture = Picture {
            piles: &table.piles,
            marks: &table.marks,
            wording,
            near: table.near,
            controls: Some(&controls),
        };
        // A preview is said as focus reaches its pit.
        let arrows =
            if table.pit_note.is_some() { String::new() } else { wording.arrows(&table.marks) };
        let [far_rim, field, near_rim, six] = PATCHED_PARTS;
        let has_buttons = table.rows != PlayableRows::Neither;
        html! {
            section #stage data-speed=(table.speed) aria-label=(t!(wording, game)) {
                div #board .board.(table.orientation) data-on=(self.on(Message::Hurry)) {
                    (self.part(far_rim, picture.rim(table.near.other(), Some(far_rim))))
                    (self.part(field, picture.field(Some(field))))
                    (self.part(near_rim, picture.rim(table.near, Some(near_rim))))
                    (self.part("whole-board", html! { p #whole-board .unseen { (wording.sentences(vec![wording.whole_board(table.seen.board()), arrows])) } }))
                    @if has_buttons { (self.part(six, self.six_buttons(&picture))) }
                    (self.part("moment", html! { div #moment { (self.moment()) } }))
                }
            }
        }
    }

    fn control(&self, cell: Cell) -> Control {
        let table = &self.model.table;
        let handler = self.on(match cell {
            Cell::Pit(side, pit) => Message::Sow(side, pit),
            Cell::Store(side) => Message::Store(side),
        });
        Control {
            handler,
            available: table.playable.contains(&cell),
            is_tab_stop: cell == table.cursor,
        }
    }

    /// The buttons are the same six elements whichever rim they lie on, so focus stays as the turn passes.
    fn six_buttons(&self, picture: &Picture) -> Markup {
        let side = self.model.table.button_side;
        html! {
            div #six .rim.(picture.end(side)) role="group" aria-label=(t!(self.wording, six_buttons)) {
                @for pit in Pit::ALL {
                    @let cell = Cell::Pit(side, pit);
                    @let control = self.control(cell);
                    button type="button" .plate aria-label=(picture.name(cell))
                        aria-disabled=(!control.available) data-cell=(cell.index(Side::Bottom)) data-on=(control.handler) {
                        (picture.counter(cell, Counter::Button))
                    }
                }
            }
        }
    }

    /// What is called out over the board. It is also said, so screen readers pass over it.
    fn moment(&self) -> Markup {
        let (table, wording) = (&self.model.table, self.wording);
        let sowings = table.seen.sowings();
        let (class, side, call) = match (table.taken, sowings.last()) {
            (Some(CaptureOrSweep::Capture(side, capture)), _) => {
                ("capture", side, t!(wording, moment_capture, total = capture.total))
            }
            (Some(CaptureOrSweep::Sweep(side, stones)), _) => {
                ("sweep", side, t!(wording, moment_sweep, stones))
            }
            _ if table.in_flight.is_some() || table.rows == PlayableRows::Neither => {
                return html! {};
            }
            _ if matches!(&self.model.panel, Panel::Puzzle(it) if it.stage == Some(Stage::Solved)) => {
                ("solved", table.near, t!(wording, puzzle_solved))
            }
            (None, Some(last)) if last.then() == Then::Again => (
                "again",
                last.side(),
                t!(wording, moment_again, run = table.seen.last_turn().len()),
            ),
            _ => return self.ending(),
        };
        // A new id starts its animation afresh.
        html! { p .call.(class).far[side != table.near] id={ (class) "-" (sowings.len()) } aria-hidden="true" { (call) } }
    }
}
