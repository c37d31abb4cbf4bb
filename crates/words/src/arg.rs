//! The values that fill a message in.

use kalah::{Cell, Pit, Side};

/// The value of one argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arg<'a> {
    /// Selects by exact number, then by plural category, and prints through the locale.
    Number(i32),
    /// Selects as its number, and prints [marked](crate::pits) with its side.
    Pit(Side, Pit),
    /// Selects by equality, and prints as it is.
    Text(&'a str),
    /// Selects by one word and prints another, as a player's name must.
    Choice {
        /// What selects.
        key: &'static str,
        /// What prints.
        text: &'a str,
    },
}

/// What [`t!`](crate::t) takes as an argument.
pub trait ToArg {
    /// The value as the formatter sees it.
    fn to_arg(&self) -> Arg<'_>;
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl ToArg for $number {
            fn to_arg(&self) -> Arg<'_> {
                Arg::Number(i32::try_from(*self).unwrap_or(i32::MAX))
            }
        }
    )+};
}

numbers!(u8, i8, u16, u32, i32, u64, usize);

/// A store is 0. A [`Pit`] alone is no argument, as it cannot be drawn without its side.
impl ToArg for Cell {
    fn to_arg(&self) -> Arg<'_> {
        match *self {
            Self::Pit(side, pit) => Arg::Pit(side, pit),
            Self::Store(_) => Arg::Number(0),
        }
    }
}

impl ToArg for str {
    fn to_arg(&self) -> Arg<'_> {
        Arg::Text(self)
    }
}

impl ToArg for String {
    fn to_arg(&self) -> Arg<'_> {
        Arg::Text(self)
    }
}

impl ToArg for bool {
    fn to_arg(&self) -> Arg<'_> {
        Arg::Text(if *self { "yes" } else { "no" })
    }
}

impl ToArg for Arg<'_> {
    fn to_arg(&self) -> Arg<'_> {
        *self
    }
}

impl<T: ToArg + ?Sized> ToArg for &T {
    fn to_arg(&self) -> Arg<'_> {
        (**self).to_arg()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_convert_and_large_numbers_saturate() {
        assert_eq!((-3_i8).to_arg(), Arg::Number(-3));
        assert_eq!(u64::MAX.to_arg(), Arg::Number(i32::MAX));
        assert_eq!(Cell::Store(Side::Top).to_arg(), Arg::Number(0));
        assert_eq!([true.to_arg(), false.to_arg()], [Arg::Text("yes"), Arg::Text("no")]);
    }
}
