//! A generated type for each message, for the macros to name.

#![allow(non_camel_case_types)]

use crate::{Arg, Key};

macro_rules! message {
    ($index:literal, $name:ident, $count:literal, []) => {
        pub struct $name {}

        impl $name {
            pub const INDEX: u16 = $index;
            pub const KEY: Key = Key($index);

            pub const fn in_order(self) -> [Arg<'static>; 0] {
                []
            }
        }
    };
    ($index:literal, $name:ident, $count:literal, [$($field:ident),+]) => {
        pub struct $name<'a> {
            $(pub $field: Arg<'a>),+
        }

        impl<'a> $name<'a> {
            pub const INDEX: u16 = $index;

            pub const fn in_order(self) -> [Arg<'a>; $count] {
                [$(self.$field),+]
            }
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
