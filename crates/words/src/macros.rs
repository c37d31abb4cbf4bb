//! Messages by key, checked by the compiler.

/// The text of a message. The key is in snake case, and the arguments are named, in any order.
/// `total` alone is short for `total = total`, and a Rust keyword is written raw: `r#move`.
///
/// ```
/// # let words = words::Words::english(words::English);
/// words::t!(words, refused_position_total, total = 49);
/// ```
///
/// A wrong key does not compile:
///
/// ```compile_fail,E0422
/// # let words = words::Words::english(words::English);
/// words::t!(words, no_such_key, total = 49);
/// ```
///
/// Nor does a missing argument:
///
/// ```compile_fail,E0063
/// # let words = words::Words::english(words::English);
/// words::t!(words, refused_position_total);
/// ```
///
/// Nor an unknown one:
///
/// ```compile_fail,E0560
/// # let words = words::Words::english(words::English);
/// words::t!(words, refused_position_total, total = 49, extra = 1);
/// ```
#[macro_export]
macro_rules! t {
    (@value $name:ident) => {
        $name
    };
    (@value $name:ident $value:expr) => {
        $value
    };
    ($words:expr, $key:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Words::format(
            &$words,
            $crate::messages::$key::INDEX,
            &$crate::messages::$key {
                $($name: $crate::ToArg::to_arg(&$crate::t!(@value $name $($value)?))),*
            }
            .in_order(),
        )
    };
}

/// The [`Key`](crate::Key) of a message without arguments.
///
/// ```
/// const TITLE: words::Key = words::key!(lesson_sowing);
/// ```
///
/// A message with arguments has none:
///
/// ```compile_fail,E0599
/// const TOTAL: words::Key = words::key!(refused_position_total);
/// ```
#[macro_export]
macro_rules! key {
    ($key:ident) => {
        $crate::messages::$key::KEY
    };
}
