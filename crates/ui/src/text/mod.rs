//! Typed facts as sentences. This chooses a message and its arguments; the words are in the
//! catalogue.

mod coach;
mod friends;
mod hints;
mod learning;
mod lessons;
mod notices;
mod play;
mod refusals;
mod speech;
mod why;

use std::ops::Deref;

use ::coach::Explanation;
use app::model::{Names, Orientation, Seats};
use engine::Bounds;
pub use friends::sentence_to_send;
use kalah::{Pit, Side};
use maud::Render;
pub use speech::speech;
use words::{Arg, ToArg, Words, key, pits, t};

/// A language, and who is being spoken of.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub words: &'a Words,
    pub seats: Seats,
    pub names: &'a Names,
    pub orientation: Orientation,
    /// Whether a link made here works on this device alone.
    pub is_on_loopback: bool,
}

/// An argument, such as a player, that sentences select on by its role and print by its label.
pub struct Name {
    role: &'static str,
    label: String,
}

impl<'a> Wording<'a> {
    /// For words that are made away from a running page.
    pub const fn plain(words: &'a Words, seats: Seats) -> Self {
        let (names, orientation) = (&[None, None], Orientation::Across);
        Self { words, seats, names, orientation, is_on_loopback: false }
    }

    pub fn name(self, side: Side) -> Name {
        let is_upright = self.orientation == Orientation::Upright;
        let (role, label) = match (self.seats, side) {
            _ if self.seats.own_side() == Some(side) => ("you", key!(name_you)),
            (Seats::Computer, _) => ("computer", key!(name_computer)),
            (Seats::ByLink(_), _) => ("friend", key!(name_friend)),
            (Seats::Lesson | Seats::Followed, _) => ("opponent", key!(name_opponent)),
            (Seats::Friends, Side::Bottom) => ("named", key!(name_player_1)),
            (Seats::Friends, Side::Top) => ("named", key!(name_player_2)),
            (Seats::Rows, Side::Bottom) if is_upright => ("named", key!(name_left)),
            (Seats::Rows, Side::Top) if is_upright => ("named", key!(name_right)),
            (Seats::Rows, Side::Bottom) => ("named", key!(name_bottom)),
            (Seats::Rows, Side::Top) => ("named", key!(name_top)),
        };
        let own = self.names[usize::from(side == Side::Top)]
            .as_ref()
            .filter(|_| self.seats == Seats::Friends || role == "friend");
        own.map_or_else(
            || Name { role, label: self.get(label) },
            |name| Name { role: "named", label: name.as_str().to_owned() },
        )
    }

    /// Sentences, one after another.
    pub fn sentences(self, sentences: Vec<String>) -> String {
        let sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
        sentences.reduce(|first, second| t!(self, sentences, first, second)).unwrap_or_default()
    }

    /// A margin in a few characters: "+2", "≤−4".
    pub fn figure(self, bounds: Bounds) -> String {
        let (lower, upper) = (bounds.lower().get(), bounds.upper().get());
        let (relation, margin) = match bounds.exact() {
            Some(_) => ("", lower),
            None if lower >= 0 => ("≥", lower),
            None if upper <= 0 => ("≤", upper),
            None => return "…".to_owned(),
        };
        let sign = match margin {
            1.. => "+",
            0 => "",
            _ => "−",
        };
        [relation, sign, &self.number(margin.abs().into())].concat()
    }

    /// Some of a side's pits, as a list of chips.
    pub fn pits(self, side: Side, all: impl Iterator<Item = Pit>) -> String {
        self.list(&all.map(|pit| pits::marked(side, pit)).collect::<Vec<_>>())
    }

    fn numbers(self, numbers: impl Iterator<Item = u8>) -> String {
        self.list(&numbers.map(|number| self.number(number.into())).collect::<Vec<_>>())
    }
}

impl Deref for Wording<'_> {
    type Target = Words;

    fn deref(&self) -> &Words {
        self.words
    }
}

impl ToArg for Name {
    fn to_arg(&self) -> Arg<'_> {
        Arg::Choice { key: self.role, text: &self.label }
    }
}

impl Render for Name {
    fn render_to(&self, buffer: &mut String) {
        self.label.render_to(buffer);
    }
}

/// What is wrong with a move and the better way, with the sides named after their rows.
pub fn explanation(why: &Explanation, words: &Words) -> String {
    pits::plain(&Wording::plain(words, Seats::Rows).why(why))
}
