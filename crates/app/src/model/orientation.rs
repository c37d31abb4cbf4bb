//! Which way the board lies.

use super::table::Arrow;

/// It displays as the board's class in the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Orientation {
    /// The near row is at the bottom, and its store on the right.
    #[default]
    Across,
    /// Turned a quarter clockwise: the near row runs down the left, to its store at the foot.
    Upright,
}

impl Orientation {
    /// The key that moves the same way on a board that lies across.
    pub(crate) const fn as_across(self, key: Arrow) -> Arrow {
        match (self, key) {
            (Self::Upright, Arrow::Down) => Arrow::Right,
            (Self::Upright, Arrow::Up) => Arrow::Left,
            (Self::Upright, Arrow::Left) => Arrow::Down,
            (Self::Upright, Arrow::Right) => Arrow::Up,
            _ => key,
        }
    }
}
