//! The bar above the board, and the tabs.

use app::{
    Message,
    model::{Overlay, Preference, Switch, Target},
    screens::{Kind, Section},
};
use maud::{Markup, html};
use words::{Key, key, t};

use super::{View, screens::section_look};
use crate::{ids::element_id, pictures::Icon};

impl View<'_> {
    pub fn bar(&self, title: &str, has_board: bool) -> Markup {
        let model = self.model;
        let back = match model.beneath() {
            Some(Kind::Story) => key!(back_to_story),
            Some(Kind::Review) => key!(back_to_review),
            Some(Kind::Retry) => key!(back_to_retry),
            Some(Kind::Play) => key!(back_to_game),
            _ => key!(back),
        };
        let is_heard = model.preferences.is_on(Switch::Sound);
        html! {
            div #bar {
                h1 { (t!(self.wording, app_name)) }
                div #lead {
                    @if !self.is_tabs_own() { (self.icon_button(Icon::BACK, back, Message::Back)) }
                    @if model.screen() != Kind::Play {
                        h2 id=(element_id(Target::Panel)) .unseen[self.players().is_some()] tabindex="-1" { (title) }
                    }
                    (self.far_plate())
                }
                div #tools {
                    @if has_board && model.is_tall { (self.toggle("upright", Icon::TURN, key!(upright), Switch::Upright)) }
                    (self.toggle("sound", if is_heard { Icon::SOUND } else { Icon::MUTED }, key!(sound), Switch::Sound))
                    button id=(element_id(Target::Preferences)) type="button" .round aria-haspopup="dialog" title=(t!(self.wording, preferences))
                        data-on=(self.on(Message::Show(Overlay::Preferences))) {
                        (Icon::PREFERENCES) span .unseen { (t!(self.wording, preferences)) }
                    }
                }
            }
        }
    }

    /// The styles hide the tabs on deeper screens where room is short.
    pub fn tabs(&self) -> Markup {
        html! {
            nav #tabs .deep[!self.is_tabs_own()] aria-label=(t!(self.wording, navigation)) {
                @for &section in Section::ALL {
                    @let (icon, label) = section_look(section);
                    button type="button" aria-current=[(section == self.model.section).then_some("page")] data-on=(self.on(Message::Section(section))) {
                        (icon) span { (self.wording.get(label)) }
                        @if section == Section::You && self.model.waiting > 0 {
                            b .count-badge { span aria-hidden="true" { (self.model.waiting) } span .unseen { " " (t!(self.wording, games_waiting, count = self.model.waiting)) } }
                        }
                    }
                }
            }
        }
    }

    /// Whether the screen on show is the one that its tab opens.
    fn is_tabs_own(&self) -> bool {
        self.model.screen().is_a_tabs_own() && self.model.screens.len() <= 2
    }

    fn toggle(&self, id: &str, icon: Icon, label: Key, switch: Switch) -> Markup {
        let (is_on, label) = (self.model.preferences.is_on(switch), self.wording.get(label));
        html! {
            button id=(id) type="button" .round aria-pressed=(is_on) title=(label) data-on=(self.on(Message::Prefer(Preference::Switch(switch, !is_on)))) {
                (icon) span .unseen { (label) }
            }
        }
    }
}
