//! The game's settings and the player's preferences.

use kalah::{Level, Opponent, Side};
use maud::{Markup, html};

use super::{Look, View};
use crate::{
    app::{Message, Setting},
    preferences::{Preference, Speed},
    text::{Name, capitalised, notices, play},
};

/// One option of a radio group.
pub struct Choice {
    pub label: String,
    pub chosen: bool,
    pub message: Message,
}

impl View<'_> {
    pub fn settings(&self) -> Markup {
        let (settings, preferences) = (self.app.saved.settings, &self.app.preferences);
        let by_link = match settings.opponent {
            by_link @ Opponent::ByLink { .. } => by_link,
            _ => Opponent::ByLink { seat: self.app.link_seat },
        };
        let opponents = [
            ("Computer", Opponent::Computer),
            ("A friend", Opponent::Friend),
            ("A friend by link", by_link),
        ]
        .map(|(label, opponent)| Choice {
            label: label.to_owned(),
            chosen: opponent == settings.opponent,
            message: Message::Set(Setting::Opponent(opponent)),
        });
        let levels = Level::ALL.iter().map(|&level| Choice {
            label: capitalised(level.word()),
            chosen: level == settings.level,
            message: Message::Set(Setting::Level(level)),
        });
        let openers = Side::BOTH.map(|side| Choice {
            label: Name::of(side, self.app.seats()).to_string(),
            chosen: side == settings.first,
            message: Message::Set(Setting::First(side)),
        });
        let speeds = Speed::ALL.map(|speed| Choice {
            label: capitalised(speed.word()),
            chosen: speed == preferences.speed,
            message: Message::Prefer(Preference::Speed(speed)),
        });
        let is_standing_in = self.app.level() != settings.level;
        let level_note =
            if is_standing_in { notices::STANDING_IN } else { play::level_note(settings.level) };
        html! {
            section #settings .card aria-label="Settings" {
                h2 { "Settings" }
                (self.choices("opponent", "Play against", opponents.into(), (settings.opponent == by_link).then_some(play::BY_LINK_NOTE)))
                @if settings.opponent == Opponent::Computer {
                    (self.choices("level", "Computer level", levels.collect(), Some(level_note)))
                    @if is_standing_in { div #revive { (self.button(notices::TRY_AGAIN, Look::Plain, Message::ReviveWorkers)) } }
                }
                (self.choices("first", "Sows first", openers.into(), self.app.first_awaits_new_game().then_some(play::FIRST_WAITS)))
                (self.choices("speed", "Sowing speed", speeds.into(), None))
                div #switches {
                    (self.switch("Landing preview", preferences.preview, Preference::Preview))
                    (self.switch("Keys 1 to 6 sow", preferences.shortcuts, Preference::Shortcuts))
                }
            }
        }
    }

    pub fn choices(
        &self,
        name: &str,
        legend: &str,
        choices: Vec<Choice>,
        note: Option<&str>,
    ) -> Markup {
        html! {
            fieldset id=(name) {
                legend { (legend) }
                div .choices {
                    @for Choice { label, chosen, message } in choices {
                        label { input type="radio" name=(name) checked[chosen] data-on=(self.on(message)); span { (label) } }
                    }
                }
                @if let Some(note) = note { p .note { (note) } }
            }
        }
    }

    fn switch(&self, label: &str, on: bool, preference: fn(bool) -> Preference) -> Markup {
        html! {
            label .switch { input type="checkbox" checked[on] data-on=(self.on(Message::Prefer(preference(!on)))); (label) }
        }
    }
}
