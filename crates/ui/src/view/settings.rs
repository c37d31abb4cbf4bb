//! The choices for the next game, and the player's preferences.

use app::{
    Message,
    model::{Preference, Speed},
    screens::play::{Action, Choice, Panel},
};
use kalah::{OpponentKind, Side, Strength};
use maud::{Markup, html};
use words::{Key, key, t};

use super::{
    View,
    controls::{Look, Radio},
};
use crate::text::Voice;

const OPPONENTS: [(Key, OpponentKind); 3] = [
    (key!(against_computer), OpponentKind::Computer),
    (key!(against_friend), OpponentKind::Friend),
    (key!(against_link), OpponentKind::ByLink),
];
const SPEEDS: [(Key, Speed); 4] = [
    (key!(speed_slow), Speed::Slow),
    (key!(speed_normal), Speed::Normal),
    (key!(speed_fast), Speed::Fast),
    (key!(speed_instant), Speed::Instant),
];

impl View<'_> {
    pub fn settings(&self, panel: &Panel) -> Markup {
        let (voice, next, preferences) = (self.voice, panel.next, &self.model.preferences);
        let radio =
            |label, chosen, choice| Radio { label, chosen, message: Action::Choose(choice).into() };
        let opponents = OPPONENTS
            .map(|(key, it)| radio(voice.get(key), it == next.opponent, Choice::Opponent(it)));
        let levels = Strength::ALL
            .iter()
            .map(|&it| radio(voice.level(it), it == next.strength, Choice::Level(it)));
        let openers = Side::BOTH.map(|side| {
            let name = Voice { seats: panel.next_seats, ..voice }.name(side);
            radio(name.label, side == next.first, Choice::First(side))
        });
        let speeds = SPEEDS.map(|(key, speed)| Radio {
            label: voice.get(key),
            chosen: speed == preferences.speed,
            message: Message::Prefer(Preference::Speed(speed)),
        });
        let is_standing_in = next.strength == Strength::Perfect && self.model.stand_in.is_some();
        let level_note = if is_standing_in {
            t!(voice, level_stand_in)
        } else {
            voice.level_note(next.strength)
        };
        let link_note =
            (next.opponent == OpponentKind::ByLink).then(|| t!(voice, against_link_note));
        html! {
            section #settings .card aria-label=(t!(voice, settings)) {
                h2 { (t!(voice, settings)) }
                (self.radios("opponent", key!(play_against), opponents.into(), link_note))
                @if next.opponent == OpponentKind::Computer {
                    (self.radios("level", key!(computer_level), levels.collect(), Some(level_note)))
                    @if is_standing_in { div #revive { (self.button(key!(try_again), Look::Plain, Message::RestartWorkers)) } }
                }
                (self.radios("first", key!(sows_first), openers.into(), None))
                @if panel.choice_waits {
                    div #waiting .row {
                        p .note { (t!(voice, choice_waits)) }
                        @if panel.can_change_level {
                            (self.button_saying(&t!(voice, change_level, level = voice.level(next.strength)), Look::Plain, Action::ChangeLevel.into()))
                        }
                    }
                }
                (self.radios("speed", key!(sowing_speed), speeds.into(), None))
                div #switches {
                    (self.switch(key!(landing_preview), preferences.preview, Preference::Preview))
                    (self.switch(key!(shortcuts), preferences.shortcuts, Preference::Shortcuts))
                }
            }
        }
    }

    fn switch(&self, label: Key, on: bool, preference: fn(bool) -> Preference) -> Markup {
        html! {
            label .switch { input type="checkbox" checked[on] data-on=(self.on(Message::Prefer(preference(!on)))); (self.voice.get(label)) }
        }
    }
}
