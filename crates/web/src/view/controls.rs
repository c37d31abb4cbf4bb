//! Below the board in a game: its buttons, what just happened, and what to do next.

use kalah::Opponent;
use maud::{Markup, html};

use super::{Handler, Look, View};
use crate::{
    app::{Effect, Extra, Message, Mode, Spot, StudyStep},
    preferences::Preference,
    text::{notices, play},
};

impl View<'_> {
    pub fn controls(&self) -> Markup {
        let is_side_game = !matches!(self.app.mode, Mode::Play);
        html! {
            div #actions .row {
                (self.button("Undo", Look::plain_if(self.app.can_undo()), Message::Undo))
                (self.hint_button())
                @if !is_side_game { (self.button("New game", Look::Plain, Message::NewGame)) }
            }
            @if !is_side_game && !self.app.is_mid_flight() { (self.send_link()) (self.ending()) }
            (self.hint())
            (self.notice())
            (self.last_turn())
            @if !is_side_game { (self.welcome()) (self.keeping()) }
        }
    }

    pub fn notice(&self) -> Markup {
        let Some(notice) = &self.app.notice else { return html! {} };
        html! {
            div id=(Spot::Notice.id()) .card.row.problem[notice.is_problem] tabindex="-1" {
                p { (notice.text) }
                @match &notice.extra {
                    Some(Extra::Text(text)) => {
                        textarea id=(Spot::NoticeText.id()) readonly rows="4" aria-label="Text to copy" { (text) }
                    }
                    Some(Extra::Offer(label, message)) => (self.button(label, Look::Plain, message.clone())),
                    None => {}
                }
                (self.button("Close", Look::Quiet, Message::DismissNotice))
            }
        }
    }

    pub fn last_turn(&self) -> Markup {
        let seen = self.app.seen_line();
        html! {
            div #last-turn {
                @if self.app.line().sowings().is_empty() {
                    @if self.app.can_hint() && !self.app.preferences.welcome { p { (play::OPENING_HELP) } }
                } @else {
                    p { @if !seen.sowings().is_empty() { (play::last_turn(&seen, self.app.seats())) } }
                    (self.button("Repeat last turn", Look::Quiet, Message::RepeatTurn))
                }
            }
        }
    }

    fn ending(&self) -> Markup {
        let board = self.app.line().board();
        html! {
            @if board.winner().is_some() {
                div #ending .card.row {
                    p { (play::ending(board, self.app.seats())) }
                    (self.button("Review this game", Look::Primary, Message::OpenReview(None)))
                    (self.button("Play again", Look::Plain, Message::NewGame))
                }
            }
        }
    }

    /// In a game by link, the next step once the turn is over.
    fn send_link(&self) -> Markup {
        let Opponent::ByLink { seat } = self.app.saved.settings.opponent else { return html! {} };
        let board = self.app.line().board();
        let words = match board.to_move() {
            Some(side) if side != seat => play::SEND_TURN,
            None if board.mover() == seat => play::SEND_RESULT,
            _ => return html! {},
        };
        html! {
            div #send-link .card.row {
                p { (notices::about_link(words, self.app.is_on_loopback())) }
                (self.button("Send the link", Look::Primary, Message::Share))
            }
        }
    }

    fn welcome(&self) -> Markup {
        html! {
            @if self.app.preferences.welcome && self.app.line().sowings().is_empty() {
                div #welcome .card.row {
                    p { (play::WELCOME) }
                    (self.button("Start the lessons", Look::Primary, Message::Study(StudyStep::Begin)))
                    (self.button("No thanks", Look::Quiet, Message::Prefer(Preference::Welcome(false))))
                }
            }
        }
    }

    fn keeping(&self) -> Markup {
        html! {
            section #keeping aria-label="Keep and share" {
                div .row {
                    (self.button("Share", Look::Plain, Message::Share))
                    (self.button("Save .json", Look::Plain, Message::Save))
                    (self.button("Copy", Look::Plain, Message::Copy))
                    (self.button("Load .json", Look::Plain, Effect::PickFile.into()))
                }
                @match self.app.kept {
                    Some(Ok(())) => p #kept .note { (notices::KEPT) },
                    Some(Err(_)) => p #not-kept .card.problem { (notices::NOT_KEPT) },
                    None => {}
                }
                details #paste {
                    summary { "Paste a saved game" }
                    (self.text_form(Some(Spot::Pasted), "Saved game or link", "Load pasted game", Message::Load))
                }
            }
        }
    }

    pub fn text_form(
        &self,
        field: Option<Spot>,
        label: &str,
        action: &str,
        message: fn(String) -> Message,
    ) -> Markup {
        html! {
            form data-on=(self.handle(Handler::Text(message))) {
                label { (label) textarea id=[field.map(Spot::id)] rows="3" spellcheck="false" autocapitalize="off" {} }
                button { (action) }
            }
        }
    }
}
