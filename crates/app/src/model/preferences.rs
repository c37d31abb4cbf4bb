//! What belongs to the player rather than to a game.
//!
//! A value displays as its word in storage, so renaming a variant changes the stored format.

use std::collections::BTreeSet;

use kalah::{PlayerName, Players};
use strum::{Display, EnumString, VariantArray};

use super::lessons::LessonId;

/// How fast stones are sown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    /// Nothing travels.
    Instant,
}

impl Speed {
    pub const ALL: &[Self] = Self::VARIANTS;

    /// The time from one stone to the next.
    pub const fn step_millis(self) -> u32 {
        match self {
            Self::Slow => 400,
            Self::Normal => 210,
            Self::Fast => 100,
            Self::Instant => 0,
        }
    }

    /// The time that a capture, a sweep or an undo takes.
    pub const fn gather_millis(self) -> u32 {
        5 * self.step_millis() / 2
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ColourScheme {
    /// Whichever the device is set to.
    #[default]
    System,
    Light,
    Dark,
}

impl ColourScheme {
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// A preference that is on or off. It displays as the end of its key in storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    /// The landing preview.
    Preview,
    /// The digits 1 to 6 sow.
    Shortcuts,
    /// The lessons are still on offer to a newcomer.
    Welcome,
    Sound,
    Vibration,
    /// Two friends sit on opposite sides of the device.
    FaceToFace,
    FriendHints,
    LinkHints,
    /// Two friends take turns to sow first.
    TakeTurns,
    /// The coach speaks up after a move that a short line refutes.
    Warn,
    /// A new game opens with a few sowings that leave a draw.
    FairStart,
    /// The board stands upright, where there is room.
    Upright,
    /// The player has yet to be told that the browser may delete what is stored.
    WipeWarning,
}

impl Switch {
    pub const ALL: &[Self] = Self::VARIANTS;

    pub const fn is_on_by_default(self) -> bool {
        !matches!(
            self,
            Self::FaceToFace | Self::LinkHints | Self::Warn | Self::FairStart | Self::Upright
        )
    }
}

/// One choice.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preference {
    Speed(Speed),
    ColourScheme(ColourScheme),
    Switch(Switch, bool),
    /// The tag of a language.
    Language(String),
    Names(Names),
    LessonDone(LessonId),
}

/// The names of the bottom and top players.
pub type Names = [Option<PlayerName>; 2];

/// All the choices in force.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub speed: Speed,
    pub colour_scheme: ColourScheme,
    /// The tag of the language that was picked, if one was.
    pub language: Option<String>,
    /// For the next game between friends.
    pub names: Names,
    pub lessons_done: BTreeSet<LessonId>,
    /// The switches that are not as they are by default.
    pub(crate) flipped: BTreeSet<Switch>,
}

impl Preferences {
    pub fn is_on(&self, switch: Switch) -> bool {
        switch.is_on_by_default() != self.flipped.contains(&switch)
    }

    /// Whether the coach may help with an unfinished game of these players.
    pub fn allows_help(&self, players: Players) -> bool {
        match players {
            Players::Computer(_) | Players::Followed => true,
            Players::Friends => self.is_on(Switch::FriendHints),
            Players::ByLink { .. } => self.is_on(Switch::LinkHints),
        }
    }

    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Speed(speed) => self.speed = speed,
            Preference::ColourScheme(scheme) => self.colour_scheme = scheme,
            Preference::Switch(switch, is_on) if is_on == switch.is_on_by_default() => {
                self.flipped.remove(&switch);
            }
            Preference::Switch(switch, _) => _ = self.flipped.insert(switch),
            Preference::Language(tag) => self.language = Some(tag),
            Preference::Names(names) => self.names = names,
            Preference::LessonDone(lesson) => _ = self.lessons_done.insert(lesson),
        }
    }
}
