//! The controls and frames that every screen is made of.

use app::{
    Message,
    model::{Notice, Target},
};
use maud::{Markup, html};
use words::{Key, key, t};

use super::View;
use crate::{
    drawn::{Handler, HandlerId},
    ids::element_id,
};

/// The name of the field in a [`View::text_form`].
pub const TEXT: &str = "text";

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    Quiet,
    /// There, but with nothing to do now.
    Unavailable,
}

impl Look {
    pub const fn plain_if(available: bool) -> Self {
        if available { Self::Plain } else { Self::Unavailable }
    }
}

/// One option of a radio group.
pub struct Radio {
    pub label: String,
    pub chosen: bool,
    pub message: Message,
}

impl View<'_> {
    /// The value of `data-on` for a control.
    pub fn handle(&self, handler: Handler) -> HandlerId {
        self.drawn.borrow_mut().add_handler(handler)
    }

    pub fn on(&self, message: Message) -> HandlerId {
        self.handle(Handler::Click(message))
    }

    pub fn button(&self, label: Key, look: Look, message: Message) -> Markup {
        self.button_saying(&self.voice.get(label), look, message)
    }

    /// An unavailable button keeps its place in the Tab order, so that focus is never lost.
    pub fn button_saying(&self, label: &str, look: Look, message: Message) -> Markup {
        html! {
            button type="button" .primary[look == Look::Primary] .quiet[look == Look::Quiet]
                aria-disabled=[(look == Look::Unavailable).then_some("true")] data-on=(self.on(message)) { (label) }
        }
    }

    pub fn radios(
        &self,
        name: &str,
        legend: Key,
        radios: Vec<Radio>,
        note: Option<String>,
    ) -> Markup {
        html! {
            fieldset id=(name) {
                legend { (self.voice.get(legend)) }
                div .choices {
                    @for Radio { label, chosen, message } in radios {
                        label { input type="radio" name=(name) checked[chosen] data-on=(self.on(message)); span { (label) } }
                    }
                }
                @if let Some(note) = note { p .note { (note) } }
            }
        }
    }

    pub fn text_form(
        &self,
        field: Option<Target>,
        label: Key,
        action: Key,
        handler: Handler,
    ) -> Markup {
        html! {
            form data-on=(self.handle(handler)) {
                label { (self.voice.get(label)) textarea id=[field.map(element_id)] name=(TEXT) rows="3" spellcheck="false" autocapitalize="off" {} }
                button { (self.voice.get(action)) }
            }
        }
    }

    pub fn notice(&self) -> Markup {
        let Some(notice) = &self.model.notice else { return html! {} };
        html! {
            div id=(element_id(Target::Notice)) .card.row.problem[notice.is_problem()] tabindex="-1" {
                p { (self.voice.notice(notice)) }
                @if let Notice::CopyByHand(export) = notice {
                    textarea id=(element_id(Target::NoticeText)) readonly rows="4" aria-label=(t!(self.voice, notice_text)) { (export.text()) }
                }
                @if let Some(offer) = notice.offer() {
                    (self.button_saying(&self.voice.offer(&offer), Look::Plain, Message::Accept(offer)))
                }
                @if let Notice::WorkerLost(_) = notice { (self.button(key!(try_again), Look::Plain, Message::RestartWorkers)) }
                (self.button(key!(close), Look::Quiet, Message::DismissNotice))
            }
        }
    }

    /// The frame of a screen's panel.
    pub fn panel(heading: &str, body: &Markup) -> Markup {
        html! {
            section #panel .card aria-labelledby=(element_id(Target::Panel)) {
                h2 id=(element_id(Target::Panel)) tabindex="-1" { (heading) }
                (body)
            }
        }
    }
}
