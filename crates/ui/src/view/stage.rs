//! What every screen shows: the status, the board and its six buttons.

use app::{
    Aside, Message, Thinking,
    model::{Hands, Target},
    screens::Panel,
};
use kalah::{Cell, Pit, STONES, Side, Sowing, Winner};
use maud::{Markup, html};
use words::t;

use super::View;
use crate::{
    board::{Control, Picture, speed_name},
    ids::element_id,
};

impl View<'_> {
    pub fn stage(&self) -> Markup {
        let (table, voice) = (&self.model.table, self.voice);
        let band = match table.aside {
            Some(Aside::Refusal(obstacle)) => voice.obstacle(obstacle),
            Some(Aside::Preview(sowing)) => voice.preview(sowing),
            None => String::new(),
        };
        let picture = Picture {
            piles: &table.piles,
            marks: &table.marks,
            voice,
            near: table.near,
            lit: self.lit_side(),
            band: &band,
            controls: Some(&|side, pit| self.control(side, pit)),
        };
        html! {
            section #stage .previews[self.model.preferences.preview] data-speed=(speed_name(table.speed)) aria-label=(t!(voice, game)) {
                (self.part("status", self.status()))
                div #table .frame {
                    (self.part("board", picture.draw()))
                    (self.part("whole-board", html! { p #whole-board .unseen { (voice.whole_board(table.line.board())) } }))
                    @if !matches!(self.model.panel, Panel::Review(_)) { (self.part("six", self.six_buttons())) }
                }
            }
        }
    }

    fn status(&self) -> Markup {
        let (table, voice) = (&self.model.table, self.voice);
        let is_nobodys_turn = table.hands == Hands::Done && table.line.board().winner().is_none();
        let headline = match (table.in_flight, &self.model.panel, table.line.sowings().last()) {
            (Some(it), ..) => {
                Some(t!(voice, sowing_now, who = voice.name(it.side()), pit = it.pit()))
            }
            (None, Panel::Review(panel), _) => self.review_headline(panel),
            (None, _, Some(it)) if is_nobodys_turn => {
                Some(t!(voice, sowed, who = voice.name(it.side()), pit = it.pit()))
            }
            _ => table.thinking.map(|thinking| match thinking {
                Thinking::Normally => t!(voice, thinking),
                Thinking::Longer => t!(voice, thinking_longer),
            }),
        };
        let headline = headline.unwrap_or_else(|| voice.turn(table.line.board()));
        let board = table.in_flight.map_or(table.line.board(), Sowing::before);
        let is_lost = table
            .seats
            .own_side()
            .is_some_and(|own| board.winner() == Some(Winner::Side(own.other())));
        html! {
            div id=(element_id(Target::Status)) .over[board.winner().is_some()] .lost[is_lost] tabindex="-1" {
                h2 { (headline) }
                p {
                    (voice.stores(board)) " · "
                    @if !is_nobodys_turn { (voice.legal_pits(board)) " · " }
                    (t!(voice, stone_total, stones = STONES))
                }
            }
        }
    }

    fn lit_side(&self) -> Option<(Side, String)> {
        let (table, voice) = (&self.model.table, self.voice);
        let board = table.line.board();
        Some(match (table.in_flight.map(Sowing::side), board.winner()) {
            (Some(side), _) => (side, t!(voice, plate_sowing, who = voice.name(side))),
            (None, Some(Winner::Side(side))) => {
                (side, t!(voice, plate_winner, who = voice.name(side)))
            }
            (None, None) if table.hands != Hands::Done => {
                (board.mover(), t!(voice, plate_to_move, who = voice.name(board.mover())))
            }
            (None, _) => return None,
        })
    }

    fn control(&self, side: Side, pit: Pit) -> Control {
        let (table, cell) = (&self.model.table, Cell::Pit(side, pit));
        Control {
            name: self.voice.cell_name(cell, table.line.board().stones(cell).into()),
            handler: self.on(Message::Sow(side, pit)),
            available: table.playable.contains(&cell),
            is_tab_stop: cell == table.cursor,
        }
    }

    /// Their counts are the game's, as their names' are, even while the stones are on their way.
    fn six_buttons(&self) -> Markup {
        let table = &self.model.table;
        let (side, board) = (table.button_side, table.line.board());
        html! {
            div #six .far[side != table.near] role="group" aria-label=(t!(self.voice, six_buttons)) {
                @for pit in Pit::ALL {
                    @let (cell, control) = (Cell::Pit(side, pit), self.control(side, pit));
                    button type="button" aria-label=(control.name) aria-disabled=(!control.available)
                        data-cell=(cell.index(Side::Bottom)) data-on=(control.handler) {
                        b { (t!(self.voice, pit_button, pit)) } " " small { (board.stones(cell)) }
                    }
                }
            }
        }
    }
}
