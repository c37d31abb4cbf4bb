//! What belongs to the player rather than to a game.

use kalah::PlayerName;

use super::lessons::LESSONS;

/// How fast stones are sown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    /// Nothing travels.
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ColourScheme {
    /// Whichever the device is set to.
    #[default]
    System,
    Light,
    Dark,
}

/// A preference that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Two friends take turns to sow first.
    TakeTurns,
    /// The coach speaks up after a move that a short line refutes.
    Warn,
    /// A new game opens with a few sowings that leave a draw.
    FairStart,
}

/// One choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Speed(Speed),
    ColourScheme(ColourScheme),
    Switch(Switch, bool),
    /// This lesson, counted from 0, is finished.
    LessonDone(usize),
}

/// The names of the bottom and top players.
pub type Names = [Option<PlayerName>; 2];

/// All the choices in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub speed: Speed,
    pub colour_scheme: ColourScheme,
    /// For the next game between friends.
    pub names: Names,
    pub lessons_done: [bool; LESSONS.len()],
    /// A bit for each switch that is off.
    off: u16,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            colour_scheme: ColourScheme::default(),
            names: Names::default(),
            lessons_done: Default::default(),
            off: bit(Switch::FaceToFace) | bit(Switch::Warn) | bit(Switch::FairStart),
        }
    }
}

impl Preferences {
    pub const fn is_on(&self, switch: Switch) -> bool {
        self.off & bit(switch) == 0
    }

    pub fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Speed(speed) => self.speed = speed,
            Preference::ColourScheme(colour_scheme) => self.colour_scheme = colour_scheme,
            Preference::Switch(switch, true) => self.off &= !bit(switch),
            Preference::Switch(switch, false) => self.off |= bit(switch),
            Preference::LessonDone(lesson) => self.lessons_done[lesson] = true,
        }
    }
}

const fn bit(switch: Switch) -> u16 {
    1 << switch as u16
}
