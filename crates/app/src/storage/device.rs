//! What the app needs of the device. The browser and the tests each supply their own.

/// A write that storage refused, being blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Text by key.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// # Errors
    /// If storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}

pub trait Clock {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;

    /// How far the device's time zone is ahead of UTC now.
    fn minutes_ahead(&self) -> i32 {
        0
    }
}

/// A device that keeps nothing and whose clock stands still, for drawing a page that nobody plays.
pub struct Blank;

impl Storage for Blank {
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }

    fn get(&self, _: &str) -> Option<String> {
        None
    }

    fn set(&self, _: &str, _: &str) -> Result<(), Refused> {
        Ok(())
    }

    fn remove(&self, _: &str) {}
}

impl Clock for Blank {
    fn now(&self) -> u64 {
        0
    }
}
