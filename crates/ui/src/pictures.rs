//! Icons and faces, as strokes on a 24 by 24 grid.

use kalah::{Players, Strength};
use maud::{Markup, html};

/// The path of an icon.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Icon(pub &'static str);

impl Icon {
    pub const AGAIN: Self = Self("M19 12a7 7 0 1 1-2.4-5.3L19 9m0-5v5h-5");
    pub const ANALYSIS: Self = Self("M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20");
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const CLOSE: Self = Self("M6 6l12 12M18 6 6 18");
    pub const DONE: Self = Self("M5 13l5 5 9-11");
    pub const DOWN: Self = Self("M7 10l5 5 5-5");
    pub const EDIT: Self = Self("M4 20l1-5L16 4l4 4L9 19zM13 7l4 4");
    pub const EYE: Self = Self("M2 12q10-13 20 0-10 13-20 0M12 9.5a2.5 2.5 0 1 0 .01 0");
    pub const FIRST: Self = Self("M6 5v14M18 5l-7 7 7 7");
    pub const HINT: Self = Self("M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4");
    pub const LEARN: Self = Self("M2 9l10-5 10 5-10 5zM6 11v6q6 5 12 0v-6");
    pub const LINK: Self =
        Self("M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1");
    pub const MUTED: Self = Self("M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6");
    pub const NEXT: Self = Self("M9 5l7 7-7 7");
    pub const PEOPLE: Self =
        Self("M9 5a3 3 0 1 0 .01 0M3 19a6 5 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 3q3 1 3 5");
    pub const PERSON: Self = Self("M12 4a4 4 0 1 0 .01 0M4 21a8 6 0 0 1 16 0");
    pub const PLAY: Self = Self("M7 4v16l13-8z");
    pub const PLUS: Self = Self("M12 5v14M5 12h14");
    pub const PREFERENCES: Self = Self("M4 8h16M4 16h16M15 5v6M9 13v6");
    pub const PUZZLE: Self =
        Self("M4 8h4a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v4H4v-4a2.5 2.5 0 1 0 0-4z");
    pub const REVIEW: Self = Self("M3 17l6-7 4 4 8-8m-5 0h5v5");
    pub const RULES: Self = Self("M12 6v14M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1");
    pub const SOUND: Self = Self("M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6m3-9q4 6 0 12");
    pub const TURN: Self = Self("M3 13h12v7H3zM9 4h4a6 6 0 0 1 6 6v3m-3-3 3 3 3-3");
    pub const UNDO: Self = Self("M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4");
}

impl maud::Render for Icon {
    fn render(&self) -> Markup {
        let points = [Self::BACK, Self::NEXT, Self::UNDO].contains(self);
        html! { svg .icon.points[points] viewBox="0 0 24 24" aria-hidden="true" { path d=(self.0) {} } }
    }
}

/// The opponent, as a stone with a face.
pub fn face(players: Players) -> Markup {
    let features = match players.strength() {
        Some(Strength::Novice) => "M8.5 10.5v1.5m7-1.5v1.5M12 15a1.5 1.5 0 1 0 .01 0M10 5q2-3 3 0",
        Some(Strength::Easy) => "M9 10v1m6-1v1M8 14q4 5 8 0z",
        Some(Strength::Casual) => "M9 10v1m4.5 0q1.5-2 3 0M8 14.5q4 4 8 0",
        Some(Strength::Steady) => "M9 11v1m6-1v1M7.5 8h3m3 0h3M9.5 16q2.5 1.5 5 0",
        Some(Strength::Medium) => "M9 11v1m6-1v1M7 8l3 .5M17 7l-3 1M9 16q3 2 6-.5",
        Some(Strength::Strong) => "M9 11v1m6-1v1M7 8l3.5 1M17 8l-3.5 1M8.5 15h7q-3.5 4-7 0",
        Some(Strength::Hard) => "M9 11v1m6-1v1M7 7.5l3.5 1.5M17 7.5 13.5 9M9.5 16.5h5",
        Some(Strength::Expert) => {
            "M8.5 8a2.5 2.5 0 1 0 .01 0m7 0a2.5 2.5 0 1 0 .01 0M11 10.5h2M10 17h4"
        }
        Some(_) => "M5 9h14l-1 3.5h-4L12 10l-2 2.5H6zM10 17q3 .5 5-1",
        None if players.link_seat().is_some() => Icon::LINK.0,
        None => Icon::PEOPLE.0,
    };
    html! { span .face.(players.strength().map_or("friend", Strength::word)) { (Icon(features)) } }
}
