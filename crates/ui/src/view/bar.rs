//! The bar above the board, and the way to the other screens.

use app::{
    Message,
    model::{Overlay, Preference, Switch, Target},
    screens::{Kind, Panel, Section, play},
};
use kalah::{Players, Side};
use maud::{Markup, html};
use words::{Key, key, t};

use super::{View, screens::section_look};
use crate::{
    ids::element_id,
    pictures::{Icon, face},
};

impl View<'_> {
    pub fn bar(&self, title: &str) -> Markup {
        let is_heard = self.model.preferences.is_on(Switch::Sound);
        let back = match self.model.beneath() {
            Some(Kind::Story) => key!(back_to_story),
            Some(Kind::Review) => key!(back_to_review),
            Some(Kind::Retry) => key!(back_to_retry),
            Some(Kind::Play) => key!(back_to_game),
            _ => key!(back),
        };
        html! {
            div #bar {
                h1 { (t!(self.wording, app_name)) }
                div #lead {
                    @if let Panel::Play(panel) = &self.model.panel { (self.plate(panel)) } @else {
                        (self.icon_button(Icon::BACK, back, Message::Back))
                        h2 id=(element_id(Target::Panel)) tabindex="-1" { (title) }
                    }
                }
                div #tools {
                    button #sound type="button" .round aria-pressed=(is_heard) title=(t!(self.wording, sound))
                        data-on=(self.on(Message::Prefer(Preference::Switch(Switch::Sound, !is_heard)))) {
                        (if is_heard { Icon::SOUND } else { Icon::MUTED }) span .unseen { (t!(self.wording, sound)) }
                    }
                    button id=(element_id(Target::Preferences)) type="button" .round aria-haspopup="dialog" title=(t!(self.wording, preferences))
                        data-on=(self.on(Message::Show(Overlay::Preferences))) {
                        (Icon::PREFERENCES) span .unseen { (t!(self.wording, preferences)) }
                    }
                }
            }
        }
    }

    pub fn tabs(&self) -> Markup {
        let tab = |icon: Icon, label: Key, is_current: bool, message: Message| {
            html! {
                button type="button" aria-current=[is_current.then_some("page")] data-on=(self.on(message)) { (icon) span { (self.wording.get(label)) } }
            }
        };
        html! {
            nav #tabs aria-label=(t!(self.wording, navigation)) {
                @for &it in Section::ALL {
                    @let (icon, label) = section_look(it);
                    (tab(icon, label, Some(it) == self.model.section(), Message::Section(it)))
                }
            }
        }
    }

    /// Who the game is against. Pressing it opens the choices.
    fn plate(&self, panel: &play::Panel) -> Markup {
        let (wording, table) = (self.wording, &self.model.table);
        let (name, detail) = match panel.players {
            Players::Computer(level) => (wording.level(level), t!(wording, against_computer)),
            Players::ByLink { .. } => (t!(wording, name_friend), t!(wording, plate_by_link)),
            Players::Friends => {
                let [bottom, top] = panel.series.wins_with(table.seen.board().winner());
                let [first, second] = Side::BOTH.map(|side| wording.name(side));
                let score = match table.names {
                    [None, None] => t!(wording, plate_match, bottom, top),
                    _ => t!(wording, plate_named_match, first, second, bottom, top),
                };
                (t!(wording, against_friend), score)
            }
        };
        let detail = if panel.choice_waits { t!(wording, plate_choice_waits) } else { detail };
        let mover = table.in_flight.map(kalah::Sowing::side).or(table.line.board().to_move());
        let is_their_turn = mover.is_some() && mover == wording.seats.own_side().map(Side::other);
        html! {
            button id=(element_id(Target::Plate)) type="button" .lit[is_their_turn] aria-haspopup="dialog" data-on=(self.on(Message::Show(Overlay::Opponent))) {
                span .unseen { (t!(wording, play_against)) " " }
                (face(panel.players))
                span .who { b { span { (name) } (Icon::DOWN) } " " small { (detail) } }
            }
        }
    }

    /// One of two friends who sit face to face. Screen readers have the status instead.
    pub fn seat(&self, id: &str, side: Side) -> Markup {
        let (wording, table) = (self.wording, &self.model.table);
        let board = table.seen.board();
        let state = match board.to_move() {
            Some(mover) if mover == side => t!(wording, seat_to_move),
            Some(_) => String::new(),
            None => wording.turn(board),
        };
        html! {
            p id=(id) .seat.lit[board.to_move() == Some(side)] aria-hidden="true" {
                @if board.winner().is_none() { b { (wording.name(side)) } " " }
                span { (state) }
            }
        }
    }
}
