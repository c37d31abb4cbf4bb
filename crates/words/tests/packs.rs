//! The packs of this build, through the public API.

use std::rc::Rc;

use words::{English, Language, Words, build, key, t};
use words_build::Catalogue;

fn load(pack: &str) -> Option<Words> {
    Words::from_pack(pack.to_owned(), English)
}

#[test]
fn every_language_loads_with_and_without_its_guide() {
    for tag in Language::tags() {
        let [whole, without_guide] =
            [build::pack(tag), build::pack_without_guide(tag)].map(|it| load(it.unwrap()).unwrap());
        assert_eq!(t!(without_guide, lesson_sowing), t!(whole, lesson_sowing));
        assert_ne!(t!(whole, guide_rules), "");
        assert_eq!(t!(without_guide, guide_rules), "");
    }
    assert_eq!(build::pack("xx"), None);
}

#[test]
fn a_damaged_pack_is_refused() {
    let pack = build::pack("x-pseudo").unwrap();
    let places = pack.char_indices().enumerate().filter(|(n, _)| *n < 20 || n % 97 == 0);
    for (_, (offset, letter)) in places {
        let (before, after) = (&pack[..offset], &pack[offset + letter.len_utf8()..]);
        assert!(load(before).is_none(), "cut at {offset}");
        assert!(load(&format!("{before}☃{after}")).is_none(), "changed at {offset}");
    }
    assert!(load(&format!("{pack}\n")).is_none());
}

#[test]
fn a_foreign_pack_is_refused() {
    let source = include_str!("../messages/en.ftl").replace("$total", "$sum");
    assert!(load(&Catalogue::english(&source).unwrap().pack()).is_none());
    assert!(load("<!doctype html><title>Not found</title>").is_none());
}

#[test]
fn arguments_are_named_in_any_order_and_borrowed() {
    let words = Rc::new(load(build::pack("x-keys").unwrap()).unwrap());
    let text = String::from("x");
    let expected = "⟦refused-position-count|3|x⟧";
    assert_eq!(t!(words, refused_position_count, text, place = 3_usize), expected);
    assert_eq!(t!(&*words, refused_position_count, place = 1 + 2, text = text.clone(),), expected);
    assert_eq!(words.get(key!(lesson_sowing)), "⟦lesson-sowing⟧");
}

#[test]
fn a_label_is_the_english_text() {
    assert_eq!(build::label("lesson-sowing"), t!(Words::english(English), lesson_sowing));
    build::assert_key("refused-position-total");
}

#[test]
#[should_panic(expected = "no message has the key no-such-key")]
fn an_unknown_key_panics() {
    build::assert_key("no-such-key");
}

#[test]
#[should_panic(expected = "takes arguments")]
fn a_message_with_arguments_has_no_label() {
    build::label("refused-position-total");
}

#[test]
fn every_language_isolates_an_arabic_name_from_the_tally() {
    let who = words::Arg::Choice { key: "named", text: "ليلى" };
    for tag in Language::tags() {
        let words = load(build::pack(tag).unwrap()).unwrap();
        let tally = t!(words, review_tally, who, best = 9, slips = 2, mistakes = 1, open = 0);
        assert!(tally.contains("\u{2068}ليلى\u{2069}"), "{tally}");
    }
}
