//! The sheets that can rise over a screen.

/// Back closes an overlay. It displays as its segment of an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Overlay {
    Opponent,
    Preferences,
}
