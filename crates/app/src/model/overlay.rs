//! What can be shown over a screen.

/// Back closes an overlay. It displays as its segment of an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    Rules,
    Opponent,
    Preferences,
}

impl Overlay {
    /// Whether the overlay covers the board. The rules are only further down the page.
    pub const fn is_sheet(self) -> bool {
        !matches!(self, Self::Rules)
    }
}
