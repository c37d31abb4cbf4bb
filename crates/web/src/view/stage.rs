//! What every mode shows: the status, the board and its six buttons.

use kalah::{Cell, Pit, Side, Winner};
use maud::{Markup, html};

use super::{
    View,
    board::{Control, Picture},
    marks,
};
use crate::{
    app::{Message, Mode, Spot},
    text::{self, play},
};

impl View<'_> {
    pub fn stage(&self) -> Markup {
        let app = self.app;
        let piles = app.piles();
        let band = match (app.attention.refusal, app.preview()) {
            (Some(obstacle), _) => play::obstacle(obstacle, app.seats()),
            (None, Some(sowing)) => play::preview(sowing, app.seats()),
            (None, None) => String::new(),
        };
        let picture = Picture {
            piles: &piles,
            marks: &marks::of(app),
            seats: app.seats(),
            near: app.near_side(),
            lit: self.lit_side(),
            band: &band,
            controls: Some(&|side, pit| self.control(side, pit)),
        };
        html! {
            section #stage .previews[app.preferences.preview] data-speed=(app.speed().word()) aria-label="Game" {
                (self.part("status", self.status()))
                div #table .frame {
                    (self.part("board", picture.draw()))
                    (self.part("whole-board", self.whole_board()))
                    @if !matches!(app.mode, Mode::Review(_)) { (self.part("six", self.six_buttons())) }
                }
            }
        }
    }

    fn whole_board(&self) -> Markup {
        html! { p #whole-board .unseen { (play::whole_board(self.app.line().board(), self.app.seats())) } }
    }

    fn status(&self) -> Markup {
        let (app, seats) = (self.app, self.app.seats());
        let in_flight = app.travelling().filter(|_| app.is_mid_flight());
        let board = app.line().board();
        let is_nobodys_turn = app.mode.shows_attempt() && board.winner().is_none();
        let headline = match (in_flight, &app.mode) {
            (Some(sowing), _) => Some(play::sowing_now(sowing, seats)),
            (None, Mode::Review(review)) => text::review::headline(review),
            (None, _) if is_nobodys_turn => {
                app.line().sowings().last().map(|&last| play::sowed(last, seats))
            }
            (None, _) => app.thinking().map(str::to_owned),
        };
        let headline = headline.unwrap_or_else(|| play::turn(board, seats));
        let board = in_flight.map_or(board, kalah::Sowing::before);
        let is_lost =
            seats.own_side().is_some_and(|own| board.winner() == Some(Winner::Side(own.other())));
        html! {
            div id=(Spot::Status.id()) .over[board.winner().is_some()] .lost[is_lost] tabindex="-1" {
                h2 { (headline) }
                p {
                    (play::stores(board, seats)) " · "
                    @if !is_nobodys_turn { (play::legal_pits(board)) " · " }
                    (play::total())
                }
            }
        }
    }

    fn lit_side(&self) -> Option<(Side, &'static str)> {
        let board = self.app.line().board();
        match (self.app.travelling().filter(|_| self.app.is_mid_flight()), board.winner()) {
            (Some(sowing), _) => Some((sowing.side(), "sowing")),
            (None, None) => (!self.app.mode.shows_attempt()).then_some((board.mover(), "to move")),
            (None, Some(Winner::Side(side))) => Some((side, "winner")),
            (None, Some(Winner::Draw)) => None,
        }
    }

    fn control(&self, side: Side, pit: Pit) -> Control {
        let cell = Cell::Pit(side, pit);
        Control {
            name: play::cell_name(
                cell,
                self.app.line().board().stones(cell).into(),
                self.app.seats(),
            ),
            handler: self.on(Message::Sow(side, pit)),
            available: self.app.check_pit(side, pit).is_ok(),
            is_tab_stop: cell == self.app.cursor(),
        }
    }

    /// Their counts are the game's, as their names' are, even while the stones are on their way.
    fn six_buttons(&self) -> Markup {
        let (side, board) = (self.app.button_side(), self.app.line().board());
        html! {
            div #six .far[side != self.app.near_side()] role="group" aria-label="Sow a pit" {
                @for pit in Pit::ALL {
                    @let (cell, control) = (Cell::Pit(side, pit), self.control(side, pit));
                    button type="button" aria-label=(control.name) aria-disabled=(!control.available)
                        data-cell=(cell.index(Side::Bottom)) data-on=(control.handler) {
                        b { "Pit " (pit) } " " small { (board.stones(cell)) }
                    }
                }
            }
        }
    }
}
