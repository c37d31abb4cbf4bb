//! The game in progress: its buttons, what just happened, and what to do next.

use app::{
    Message,
    model::{Preference, Target},
    screens::play::{Action, Panel},
};
use maud::{Markup, html};
use words::{key, t};

use super::{
    View,
    controls::{Look, TEXT},
};
use crate::drawn::Handler;

impl View<'_> {
    pub fn play_controls(&self, panel: &Panel) -> Markup {
        html! {
            div #actions .row {
                (self.button(key!(undo), Look::plain_if(panel.can_undo), Action::Undo.into()))
                (self.hint_button(&panel.hint, Action::Hint.into()))
                (self.button(key!(new_game), Look::Plain, Action::NewGame.into()))
            }
            @if self.model.table.in_flight.is_none() { (self.send_link(panel)) (self.ending(panel)) }
            (self.hint(&panel.hint))
            (self.notice())
            (self.last_turn(panel.hint.is_available))
            (self.welcome())
            (self.keeping(panel))
        }
    }

    pub fn play_side(&self, panel: &Panel) -> Markup {
        html! {
            (self.part("log", self.log(Some(Action::Review(panel.slot).into()))))
            (self.part("settings", self.settings(panel)))
            (self.part("recent", self.recent_games(panel)))
        }
    }

    pub fn last_turn(&self, is_players_turn: bool) -> Markup {
        let table = &self.model.table;
        html! {
            div #last-turn {
                @if table.line.sowings().is_empty() {
                    @if is_players_turn && !self.model.preferences.welcome { p { (t!(self.voice, opening_help)) } }
                } @else {
                    p { @if !table.seen.sowings().is_empty() { (self.voice.sowings(table.seen.last_turn())) } }
                    (self.button(key!(repeat_turn), Look::Quiet, Message::RepeatTurn))
                }
            }
        }
    }

    fn ending(&self, panel: &Panel) -> Markup {
        let board = self.model.table.line.board();
        html! {
            @if board.winner().is_some() {
                div #ending .card.row {
                    p { (self.voice.ending(board)) }
                    (self.button(key!(review_this_game), Look::Primary, Action::Review(panel.slot).into()))
                    (self.button(key!(play_again), Look::Plain, Action::NewGame.into()))
                }
            }
        }
    }

    /// In a game by link, the next step once the turn is over.
    fn send_link(&self, panel: &Panel) -> Markup {
        let Some(seat) = panel.players.link_seat() else { return html! {} };
        let board = self.model.table.line.board();
        let why = match board.to_move() {
            Some(side) if side != seat => t!(self.voice, send_turn),
            None if board.mover() == seat => t!(self.voice, send_result),
            _ => return html! {},
        };
        html! {
            div #send-link .card.row {
                p { (self.voice.about_link(why)) }
                (self.button(key!(send_link), Look::Primary, Action::Share.into()))
            }
        }
    }

    fn welcome(&self) -> Markup {
        html! {
            @if self.model.preferences.welcome && self.model.table.line.sowings().is_empty() {
                div #welcome .card.row {
                    p { (t!(self.voice, welcome)) }
                    (self.button(key!(welcome_accept), Look::Primary, Action::Learn.into()))
                    (self.button(key!(welcome_decline), Look::Quiet, Message::Prefer(Preference::Welcome(false))))
                }
            }
        }
    }

    fn keeping(&self, panel: &Panel) -> Markup {
        let load = Handler::Form(|field| Message::Load(field(TEXT)));
        html! {
            section #keeping aria-label=(t!(self.voice, keep_and_share)) {
                div .row {
                    (self.button(key!(share), Look::Plain, Action::Share.into()))
                    (self.button(key!(save), Look::Plain, Action::Save.into()))
                    (self.button(key!(copy), Look::Plain, Action::Copy.into()))
                    (self.button(key!(load), Look::Plain, Message::PickFile))
                }
                @if panel.is_stored { p #kept .note { (t!(self.voice, kept)) } }
                @else { p #not-kept .card.problem { (t!(self.voice, not_kept)) } }
                details #paste {
                    summary { (t!(self.voice, paste)) }
                    (self.text_form(Some(Target::Pasted), key!(paste_field), key!(paste_submit), load))
                }
            }
        }
    }
}
