//! Translators should not be given messages that the page never shows.

use std::{collections::HashSet, fs, path::Path};

use words_build::{Catalogue, Message};

/// Adds every word of the Rust code under `path`, apart from lines of comment.
fn gather(path: &Path, names: &mut HashSet<String>) {
    if path.is_dir() {
        for entry in fs::read_dir(path).unwrap() {
            gather(&entry.unwrap().path(), names);
        }
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        let source = fs::read_to_string(path).unwrap();
        let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
        let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        names.extend(words.map(str::to_owned));
    }
}

#[test]
fn every_message_is_named_by_the_page() {
    // The build reads this one, to list the languages.
    let mut names = HashSet::from(["guide_language_name".to_owned()]);
    for sources in ["../ui/src", "../shell/src", "../cli/build"] {
        gather(&Path::new(env!("CARGO_MANIFEST_DIR")).join(sources), &mut names);
    }
    let english = Catalogue::english(include_str!("../messages/en.ftl")).unwrap();
    let keys = english.messages().iter().map(Message::key);
    let unused: Vec<_> = keys.filter(|key| !names.contains(&key.replace('-', "_"))).collect();
    assert!(unused.is_empty(), "unused messages: {unused:?}");
}
