//! The two sheets that rise over the board: the choice of opponent, and the preferences.

use app::{
    Message,
    model::{ColourScheme, Notice, Overlay, Preference, Speed, Switch, Tally, Target},
    screens::{
        Panel,
        play::{self, Action, Choice},
    },
};
use engine::Opponent;
use kalah::{MAX_NAME_CHARS, OpponentKind, PlayerName, Players, Side, Strength};
use maud::{Markup, html};
use words::{Key, Language, key, t};

use super::{
    View,
    controls::{Look, Radio},
};
use crate::{drawn::Handler, ids::element_id, pictures::Icon, text::Wording};

const OPPONENTS: [(Key, OpponentKind); 3] = [
    (key!(against_computer), OpponentKind::Computer),
    (key!(against_friend), OpponentKind::Friend),
    (key!(against_link), OpponentKind::ByLink),
];

const fn speed_label(speed: Speed) -> Key {
    match speed {
        Speed::Slow => key!(speed_slow),
        Speed::Normal => key!(speed_normal),
        Speed::Fast => key!(speed_fast),
        Speed::Instant => key!(speed_instant),
    }
}

const fn colour_label(scheme: ColourScheme) -> Key {
    match scheme {
        ColourScheme::System => key!(colours_system),
        ColourScheme::Light => key!(colours_light),
        ColourScheme::Dark => key!(colours_dark),
    }
}

impl View<'_> {
    pub fn sheet(&self, overlay: Overlay) -> Markup {
        let done = || self.action(Icon::DONE, key!(done), Look::Primary, Message::Back);
        let (title, body, actions) = match (overlay, &self.model.panel) {
            (Overlay::Opponent, Panel::Play(panel)) => (
                key!(opponent),
                self.opponents(panel),
                self.waiting_choice(panel).unwrap_or_else(done),
            ),
            _ => (key!(preferences), self.preferences(), done()),
        };
        html! {
            div #veil {
                div .outside data-on=(self.on(Message::Back)) {}
                div id=(element_id(Target::Sheet)) role="dialog" aria-labelledby="sheet-title" tabindex="-1" {
                    div .head { h2 #sheet-title { (self.wording.get(title)) } (self.icon_button(Icon::CLOSE, key!(close), Message::Back)) }
                    div .body.scrolls { (body) }
                    div .foot { (actions) }
                }
            }
        }
    }

    fn opponents(&self, panel: &play::Panel) -> Markup {
        let (wording, next) = (self.wording, panel.next);
        let radio =
            |label, chosen, choice| Radio { label, chosen, message: Action::Choose(choice).into() };
        let kinds = OPPONENTS.map(|(key, it)| {
            radio(html! { (wording.get(key)) }, it == next.opponent, Choice::Opponent(it))
        });
        let levels = Strength::ALL.iter().map(|&it| {
            radio(
                self.rung(it, &html! { span .level { (wording.level(it)) } }),
                it == next.strength,
                Choice::Level(it),
            )
        });
        let names = if next.opponent == OpponentKind::Friend {
            &self.model.preferences.names
        } else {
            &[None, None]
        };
        let next_wording = Wording { seats: panel.next_seats, names, ..wording };
        let alternates = panel.may_alternate && self.model.preferences.is_on(Switch::TakeTurns);
        let first = if alternates { next.first.other() } else { next.first };
        let openers = Side::BOTH
            .map(|it| radio(html! { (next_wording.name(it)) }, it == first, Choice::First(it)));
        html! {
            (self.radios("opponent", key!(play_against), kinds.into()))
            @match next.opponent {
                OpponentKind::Computer => {
                    (self.radios("level", key!(computer_level), levels.collect()))
                    p #level-note .note {
                        @if Opponent::of(next.strength).needs_solver() && self.model.stand_in.is_some() {
                            (t!(wording, level_stand_in)) " " (self.link(key!(try_again), Message::RestartWorkers))
                        } @else { (wording.level_note(next.strength)) }
                        @let tally = self.model.standing.against(next.strength).all;
                        @if tally != Tally::default() { " " b { (wording.tally(tally)) } }
                    }
                }
                OpponentKind::ByLink => {
                    p #link-note .note { (t!(wording, against_link_note)) }
                    @if let Some(seat) = panel.players.link_seat() { (self.friends_name(seat.other())) }
                    (self.switch(key!(friend_hints), Switch::LinkHints))
                }
                OpponentKind::Friend => (self.names()),
            }
            (self.radios("first", key!(sows_first), openers.into()))
            div #options {
                (self.switch(key!(fair_start), Switch::FairStart))
                p .note { (t!(wording, fair_start_why)) }
                @if next.opponent == OpponentKind::Computer { (self.switch(key!(warn_me), Switch::Warn)) }
            }
            @if next.opponent == OpponentKind::Friend {
                div #table-rules {
                    (self.switch(key!(face_to_face), Switch::FaceToFace))
                    (self.switch(key!(take_turns), Switch::TakeTurns))
                    (self.switch(key!(friend_hints), Switch::FriendHints))
                    @if panel.players == Players::Friends { (self.link(key!(reset_match), Action::ResetMatch.into())) }
                }
            }
        }
    }

    fn names(&self) -> Markup {
        let typed = self.handle(Handler::Form(|field| {
            Action::Name(Box::new(Side::BOTH.map(|side| field(side.word())))).into()
        }));
        let labels =
            [key!(name_player_1), key!(name_player_2)].map(|label| self.wording.get(label));
        html! {
            form #names data-input=(typed) {
                @for ((side, label), name) in Side::BOTH.into_iter().zip(labels).zip(&self.model.preferences.names) {
                    label {
                        (t!(self.wording, name_field, who = label))
                        input name=(side.word()) inputmode="text" maxlength=(MAX_NAME_CHARS) autocomplete="off" placeholder=(label)
                            value=(name.as_ref().map_or("", PlayerName::as_str));
                    }
                }
            }
        }
    }

    fn friends_name(&self, side: Side) -> Markup {
        let typed = self.handle(Handler::Form(|field| Action::NameFriend(field("friend")).into()));
        let name = self.model.table.names[usize::from(side == Side::Top)].as_ref();
        html! {
            form #names data-input=(typed) {
                label {
                    (t!(self.wording, friend_name_field))
                    input name="friend" inputmode="text" maxlength=(MAX_NAME_CHARS) autocomplete="off" value=(name.map_or("", PlayerName::as_str));
                }
            }
        }
    }

    fn waiting_choice(&self, panel: &play::Panel) -> Option<Markup> {
        panel.choice_waits.then(|| html! {
            p #waiting .note {
                (t!(self.wording, choice_waits)) " "
                @if panel.can_change_level {
                    (self.link_saying(&t!(self.wording, change_level, level = self.wording.level(panel.next.strength)), Action::ChangeLevel.into()))
                }
            }
            (self.action(Icon::PLUS, key!(new_game), Look::Primary, Action::NewGame.into()))
        })
    }

    fn languages(&self) -> Markup {
        let radios = Language::ALL.iter().map(|&Language { tag, name }| Radio {
            label: html! { span lang=(tag) { (name) } },
            chosen: tag == self.model.awaited_language.unwrap_or(self.wording.language()),
            message: Message::ChooseLanguage(tag),
        });
        // The sheet covers the notice.
        let has_failed = matches!(self.model.notice, Some(Notice::NoLanguage));
        let note = if has_failed { key!(notice_language_failed) } else { key!(language_note) };
        html! {
            (self.radios("language", key!(language), radios.collect()))
            p #language-note .note.failed[has_failed] {
                (self.wording.get(note))
                // The host may have dropped this release's files for a newer one's.
                @if has_failed { " " (self.link(key!(reload), Message::Reload)) }
            }
        }
    }

    fn preferences(&self) -> Markup {
        let now = &self.model.preferences;
        let radio = |label: Key, chosen, choice| Radio {
            label: html! { (self.wording.get(label)) },
            chosen,
            message: Message::Prefer(choice),
        };
        let colours = ColourScheme::ALL.iter().map(|&it| {
            radio(colour_label(it), it == now.colour_scheme, Preference::ColourScheme(it))
        });
        let speeds = Speed::ALL
            .iter()
            .map(|&it| radio(speed_label(it), it == now.speed, Preference::Speed(it)));
        html! {
            (self.languages())
            (self.radios("theme", key!(colours), colours.collect()))
            (self.radios("speed", key!(sowing_speed), speeds.collect()))
            div #switches {
                (self.switch(key!(sound), Switch::Sound))
                @if self.model.can_vibrate { (self.switch(key!(vibration), Switch::Vibration)) }
                (self.switch(key!(landing_preview), Switch::Preview))
                (self.switch(key!(shortcuts), Switch::Shortcuts))
            }
        }
    }
}
