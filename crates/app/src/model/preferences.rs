//! What belongs to the player rather than to a game.

use super::lessons::LESSONS;

/// How fast stones are sown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    /// For following every stone.
    Slow,
    /// The default.
    #[default]
    Normal,
    /// For practised eyes.
    Fast,
    /// Nothing travels.
    Instant,
}

impl Speed {
    /// Every speed, slowest first.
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

/// One choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    /// How fast stones are sown.
    Speed(Speed),
    /// Whether the landing preview is shown.
    Preview(bool),
    /// Whether the digits 1 to 6 sow.
    Shortcuts(bool),
    /// Whether the lessons are still on offer to a newcomer.
    Welcome(bool),
    /// This lesson, counted from 0, is finished.
    LessonDone(usize),
}

/// All the choices in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub speed: Speed,
    pub preview: bool,
    pub shortcuts: bool,
    pub welcome: bool,
    pub lessons_done: [bool; LESSONS.len()],
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            speed: Speed::default(),
            preview: true,
            shortcuts: true,
            welcome: true,
            lessons_done: Default::default(),
        }
    }
}

impl Preferences {
    pub(crate) fn set(&mut self, preference: Preference) {
        match preference {
            Preference::Speed(speed) => self.speed = speed,
            Preference::Preview(on) => self.preview = on,
            Preference::Shortcuts(on) => self.shortcuts = on,
            Preference::Welcome(on) => self.welcome = on,
            Preference::LessonDone(lesson) => self.lessons_done[lesson] = true,
        }
    }
}
