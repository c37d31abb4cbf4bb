//! Translators should not be given messages that the page never shows.

use std::{collections::BTreeSet, fs, path::Path};

use proc_macro2::{TokenStream, TokenTree};
use words_build::{Catalogue, Message};

fn is_punctuation(token: &TokenTree, wanted: char) -> bool {
    matches!(token, TokenTree::Punct(mark) if mark.as_char() == wanted)
}

/// The keys that the code gives to `t!`, `key!` and `lessons!`, outside its `tests` modules.
fn keys_in(code: TokenStream) -> BTreeSet<String> {
    let tokens: Vec<_> = code.into_iter().collect();
    let mut keys = BTreeSet::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<_> = group.stream().into_iter().collect();
        let key_tokens = match &tokens[..index] {
            [.., TokenTree::Ident(item), TokenTree::Ident(name)]
                if item == "mod" && name == "tests" =>
            {
                continue;
            }
            [.., TokenTree::Ident(name), bang] if is_punctuation(bang, '!') => {
                match name.to_string().as_str() {
                    "t" => inside.split(|it| is_punctuation(it, ',')).nth(1).unwrap_or_default(),
                    "key" | "lessons" => &inside[..],
                    _ => &[],
                }
            }
            _ => &[],
        };
        let names = key_tokens.iter().filter(|it| matches!(it, TokenTree::Ident(_)));
        keys.extend(names.map(|it| it.to_string().trim_start_matches("r#").replace('_', "-")));
        keys.extend(keys_in(group.stream()));
    }
    keys
}

fn keys_under(path: &Path) -> BTreeSet<String> {
    if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| keys_under(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
        keys_in(fs::read_to_string(path).unwrap().parse().unwrap())
    } else {
        BTreeSet::new()
    }
}

#[test]
fn only_a_key_given_to_a_macro_is_a_use() {
    let code = r#"
        // t!(words, comment)
        fn undo(hint: u8) { html! { (t!(self.words(a, b), new_game, name = key!(r#move))) "key!(text)" } }
        const KEYS: Keys = lessons! { title: prompt praise; };
        mod tests { const KEY: Key = key!(tested); }"#;
    let keys = Vec::from_iter(keys_in(code.parse().unwrap()));
    assert_eq!(keys, ["move", "new-game", "praise", "prompt", "title"]);
}

#[test]
fn every_message_is_used_by_the_page() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let sources = ["ui/src", "shell/src", "cli/build"];
    let mut used: BTreeSet<_> =
        sources.iter().flat_map(|it| keys_under(&crates.join(it))).collect();
    // This crate's build script reads each language's name, to list the languages.
    used.insert("guide-language-name".to_owned());
    let english = Catalogue::english(include_str!("../messages/en.ftl")).unwrap();
    let keys = english.messages().iter().map(Message::key);
    let unused: Vec<_> = keys.filter(|&key| !used.contains(key)).collect();
    assert!(unused.is_empty(), "unused messages: {unused:?}");
}
