//! What belongs to the player rather than to a game.

use crate::text::lessons::LESSONS;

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

    pub(crate) const fn word(self) -> &'static str {
        match self {
            Self::Slow => "slow",
            Self::Normal => "normal",
            Self::Fast => "fast",
            Self::Instant => "instant",
        }
    }

    /// The time from one stone to the next.
    pub(crate) const fn step_millis(self) -> u32 {
        match self {
            Self::Slow => 400,
            Self::Normal => 210,
            Self::Fast => 100,
            Self::Instant => 0,
        }
    }

    /// The time that a capture, a sweep or an undo takes.
    pub(crate) const fn gather_millis(self) -> u32 {
        5 * self.step_millis() / 2
    }
}

/// One choice. Each is stored under a key of its own, so tabs cannot undo each other's.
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

impl Preference {
    /// Every choice that can be stored.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let switches = [Self::Preview, Self::Shortcuts, Self::Welcome].into_iter();
        let switches = switches.flat_map(|switch| [true, false].map(switch));
        switches.chain(Speed::ALL.map(Self::Speed)).chain((0..LESSONS.len()).map(Self::LessonDone))
    }

    /// Its key and value in storage.
    pub(crate) fn entry(self) -> (String, &'static str) {
        let switch = |on| if on { "on" } else { "off" };
        let (name, value) = match self {
            Self::Speed(speed) => ("speed", speed.word()),
            Self::Preview(on) => ("preview", switch(on)),
            Self::Shortcuts(on) => ("shortcuts", switch(on)),
            Self::Welcome(on) => ("welcome", switch(on)),
            Self::LessonDone(lesson) => (LESSONS[lesson].key, "done"),
        };
        (format!("mancala.{name}"), value)
    }
}

/// All the choices in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub(crate) speed: Speed,
    pub(crate) preview: bool,
    pub(crate) shortcuts: bool,
    pub(crate) welcome: bool,
    pub(crate) lessons_done: [bool; LESSONS.len()],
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
