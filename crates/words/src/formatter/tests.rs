//! From Fluent source, through a pack, to text.

use words_build::Catalogue;

use super::fill;
use crate::{
    Arg::{self, Choice, Number, Text},
    English, Locale,
    pack::Pack,
};

const NESTED: &str = "a = <{ $who ->
    [you] { $who } take { part-stones }
   *[other] { $who } takes { part-stones }
  }>
part-stones = { $n ->
    [one] a stone
   *[other] { $n } stones
  }";

/// Has a dual and a paucal, and marks its numbers.
struct MadeUp;

impl Locale for MadeUp {
    fn tag(&self) -> &'static str {
        "x-made-up"
    }

    fn plural(&self, n: i32) -> &'static str {
        match n {
            1 => "one",
            2 => "two",
            3..=5 => "few",
            _ => "other",
        }
    }

    fn number(&self, n: i32) -> String {
        format!("#{n}")
    }

    fn list(&self, _: &[String]) -> String {
        unreachable!()
    }

    fn date(&self, _: u64) -> String {
        unreachable!()
    }
}

fn english(source: &str) -> Catalogue {
    Catalogue::english(source).unwrap()
}

fn first(catalogue: &Catalogue, args: &[Arg], locale: &dyn Locale) -> String {
    let pack = Pack::checked(catalogue.pack(), catalogue.fingerprint()).unwrap();
    fill(pack.pattern(0).unwrap(), args, locale)
}

fn say(source: &str, args: &[Arg]) -> String {
    first(&english(source), args, &English)
}

#[test]
fn line_breaks_become_single_spaces() {
    let source = "a =\n  One\n    two \n\n  { $x }\n  { $x }\n  three\n";
    for source in [source, &source.replace('\n', "\r\n")] {
        assert_eq!(say(source, &[Text("x")]), "One two x x three");
    }
}

#[test]
fn literals_are_kept_exactly() {
    assert_eq!(say(r#"a = { " " }{ "{" }é{ "\"\u00A0" }{ { "}" } }"#, &[]), " {é\"\u{a0}}");
    assert_eq!(say(r#"a = { "" }"#, &[]), "");
}

#[test]
fn terms_and_messages_are_inlined() {
    let source = r#"a = { -pit }, { -pit(case: "of") }, { -pit(case: "x") }, { -echo(v: "V") } { b }
b = B
-echo = { $v }
-pit = { $case ->
    [of] pit’s
   *[plain] pit
  }"#;
    assert_eq!(say(source, &[]), "pit, pit’s, pit, V B");
}

#[test]
fn selections_nest() {
    let you = Choice { key: "you", text: "You" };
    assert_eq!(say(NESTED, &[Number(1), you]), "<You take a stone>");
    assert_eq!(say(NESTED, &[Number(1200), you]), "<You take 1,200 stones>");
    assert_eq!(say(NESTED, &[Number(1), Text("Ann")]), "<Ann takes a stone>");
    assert_eq!(say(NESTED, &[Number(0), Text("you")]), "<you take 0 stones>");
    assert_eq!(
        say(NESTED, &[Number(2), Choice { key: "top", text: "you" }]),
        "<you takes 2 stones>"
    );
}

#[test]
fn exact_numbers_come_before_the_locales_categories() {
    let catalogue = english(
        "a = { $n ->\n *[other] { $n }\n [one] one\n [two] pair\n [few] few\n [4] four\n [-1] less\n }",
    );
    let texts = [-1, 1, 2, 3, 4, 6].map(|n| first(&catalogue, &[Number(n)], &MadeUp));
    assert_eq!(texts, ["less", "one", "pair", "few", "four", "#6"]);
}

#[test]
fn a_default_number_still_matches_exactly() {
    let source = "a = { $n ->\n [other] some\n *[0] none\n }";
    assert_eq!([0, 1, 2].map(|n| say(source, &[Number(n)])), ["none", "none", "some"]);
}

#[test]
fn a_translation_takes_the_order_and_arguments_of_english() {
    let catalogue = english("a = { $x } { $y }\nb = B");
    let spanish = catalogue.translation("es", "b = Be\na = solo { $y }").unwrap();
    assert_eq!(spanish.fingerprint(), catalogue.fingerprint());
    assert_eq!(first(&spanish, &[Text("x"), Text("y")], &English), "solo y");
}

#[test]
fn arguments_are_never_read_as_syntax() {
    let text = "\u{1}0\u{2}1\u{3}\u{4}\u{5}\u{6}{ $n }";
    assert_eq!(say(NESTED, &[Number(1), Text(text)]), format!("<{text} takes a stone>"));
}

#[test]
fn the_pseudo_language_disguises_only_the_text() {
    let args = [Number(2), Text("you")];
    assert_eq!(first(&english(NESTED).pseudo(), &args, &English), "<you ţåķé 2 šţöñéš>");
    let letters: String = ('A'..='Z').chain('a'..='z').collect();
    let text = first(&english(&format!("a = {letters}")).pseudo(), &[], &English);
    assert_eq!(text.chars().filter(|c| !c.is_ascii()).count(), 52);
}

#[test]
fn the_keys_language_prints_keys_and_values() {
    assert_eq!(first(&english("new-game = New").keys(), &[], &English), "⟦new-game⟧");
    assert_eq!(first(&english(NESTED).keys(), &[Number(2), Text("Ann")], &English), "⟦a|2|Ann⟧");
}

#[test]
fn a_pack_without_guide_lacks_the_guide() {
    let catalogue = english("guide-a = A\nb = B");
    let pack = Pack::checked(catalogue.pack_without_guide(), catalogue.fingerprint()).unwrap();
    assert_eq!([pack.pattern(0), pack.pattern(1)], [Some("B"), None]);
}

#[test]
fn no_short_pattern_panics() {
    let alphabet = ['\u{1}', '\u{2}', '\u{3}', '\u{4}', '\u{5}', '0', '9', 'é'];
    for code in 0..1_usize << 18 {
        let pattern: String = (0..6).map(|place| alphabet[(code >> (3 * place)) & 7]).collect();
        fill(&pattern, &[Text("x")], &English);
    }
}

#[test]
fn a_right_to_left_name_is_isolated_once_and_other_names_stay_plain() {
    let named = |text| [Choice { key: "named", text }];
    for name in ["ليلى", "דנה 2"] {
        let isolated = format!("\u{2068}{name}\u{2069}: 3");
        assert_eq!(say("a = { $who }: 3", &named(name)), isolated);
        assert_eq!(say(r#"a = { "\u2068" }{ $who }{ "\u2069" }: 3"#, &named(name)), isolated);
    }
    assert_eq!(say("a = { $who }: 3", &named("Bottom")), "Bottom: 3");
}
