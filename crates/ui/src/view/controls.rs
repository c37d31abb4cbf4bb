//! The controls that every screen is made of.

use app::{
    Message,
    model::{Preference, Switch, Target},
};
use maud::{Markup, html};
use words::{Key, key};

use super::View;
use crate::{
    drawn::{Handler, HandlerId},
    ids::element_id,
    pictures::Icon,
};

/// The name of the field in a [`View::text_form`].
pub const TEXT: &str = "text";

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    /// Shown, but with nothing to do now.
    Unavailable,
}

impl Look {
    pub const fn plain_if(available: bool) -> Self {
        if available { Self::Plain } else { Self::Unavailable }
    }

    pub const fn primary_if(is_main: bool) -> Self {
        if is_main { Self::Primary } else { Self::Plain }
    }
}

/// One option of a radio group.
pub struct Radio {
    pub label: Markup,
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

    pub fn action(&self, icon: Icon, label: Key, look: Look, message: Message) -> Markup {
        self.button_of(&html! { (icon) span { (self.wording.get(label)) } }, look, message)
    }

    pub fn next_for_you(&self, look: Look) -> Markup {
        self.action(Icon::LEARN, key!(next_for_you), look, Message::NextForYou)
    }

    pub fn button(&self, label: Key, message: Message) -> Markup {
        self.button_of(&html! { (self.wording.get(label)) }, Look::Plain, message)
    }

    /// An unavailable button keeps its place in the Tab order, so that focus is never lost.
    pub fn button_of(&self, label: &Markup, look: Look, message: Message) -> Markup {
        html! {
            button type="button" .primary[look == Look::Primary]
                aria-disabled=[(look == Look::Unavailable).then_some("true")] data-on=(self.on(message)) { (label) }
        }
    }

    /// A button that sits in a line of text.
    pub fn link(&self, label: Key, message: Message) -> Markup {
        self.link_saying(&self.wording.get(label), message)
    }

    pub fn link_saying(&self, label: &str, message: Message) -> Markup {
        html! { button type="button" .link data-on=(self.on(message)) { (label) } }
    }

    pub fn icon_button(&self, icon: Icon, label: Key, message: Message) -> Markup {
        let label = self.wording.get(label);
        html! { button type="button" .round title=(label) data-on=(self.on(message)) { (icon) span .unseen { (label) } } }
    }

    /// A row of a list that leads to another screen.
    pub fn entry(&self, picture: &Markup, title: &str, detail: &str, message: Message) -> Markup {
        html! {
            button type="button" .entry data-on=(self.on(message)) {
                (picture) span .who { b { (title) } " " @if !detail.is_empty() { small { (detail) } } } (Icon::NEXT)
            }
        }
    }

    pub fn radios(&self, name: &str, legend: Key, radios: Vec<Radio>) -> Markup {
        html! {
            fieldset id=(name) {
                legend { (self.wording.get(legend)) }
                div .choices {
                    @for Radio { label, chosen, message } in radios {
                        label { input type="radio" name=(name) checked[chosen] data-on=(self.on(message)); span { (label) } }
                    }
                }
            }
        }
    }

    pub fn switch(&self, label: Key, switch: Switch) -> Markup {
        let is_on = self.model.preferences.is_on(switch);
        html! {
            label .switch {
                input type="checkbox" role="switch" checked[is_on] data-on=(self.on(Message::Prefer(Preference::Switch(switch, !is_on))));
                (self.wording.get(label))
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
            form .text data-on=(self.handle(handler)) {
                label { (self.wording.get(label)) textarea id=[field.map(element_id)] name=(TEXT) rows="3" spellcheck="false" autocapitalize="off" {} }
                button { (self.wording.get(action)) }
            }
        }
    }
}
