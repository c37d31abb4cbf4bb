//! Takes the few Unicode classes that the reader needs from `regex-syntax`. A whole Unicode library
//! would not fit in the page.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use regex_syntax::hir::{Class, HirKind};

const CLASSES: [(&str, &str); 4] = [
    ("DIGITS", r"\p{Nd}"),
    ("INVISIBLE", r"[\p{Cf}\p{Variation_Selector}]"),
    ("DASHES", r"\p{Dash}"),
    ("ENCLOSING", r"[\p{Ps}\p{Pe}\p{Quotation_Mark}]"),
];

fn main() -> Result<(), Box<dyn Error>> {
    let mut code = String::new();
    for (name, pattern) in CLASSES {
        let HirKind::Class(Class::Unicode(class)) = regex_syntax::parse(pattern)?.into_kind()
        else {
            return Err(format!("{pattern} is not a class").into());
        };
        // Keyboards type nothing of these kinds past U+FFFF, and the tables are half the size so.
        let narrow = |letter: char| u16::try_from(letter).ok();
        let ranges = class.iter().filter_map(|it| narrow(it.start()).zip(narrow(it.end())));
        let ranges: Vec<_> = ranges.collect();
        writeln!(code, "const {name}: Class = Class(&{ranges:?});")?;
    }
    println!("cargo::rerun-if-changed=build.rs");
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("classes.rs"), code)?)
}
