//! What the compiler accepts and refuses. What packs print is tested in `words`.

use words_build::{Catalogue, Cause, Fault, Message};

const STONES: &str = "stones = { $n ->\n [one] a stone\n *[other] { $n } stones\n }\n";

fn english(source: &str) -> Catalogue {
    Catalogue::english(source).unwrap()
}

fn refusal(source: &str) -> String {
    Catalogue::english(source).unwrap_err().to_string()
}

fn missing_forms(tag: &str, variants: &str) -> Vec<&'static str> {
    let source = format!("stones = {{ $n ->\n {variants}\n }}");
    let faults = english(STONES).translation(tag, &source).err().unwrap_or_default();
    let form = |fault: Fault| match fault.cause {
        Cause::MissingPlural { form, .. } => form,
        other => panic!("{other}"),
    };
    faults.0.into_iter().map(form).collect()
}

#[test]
fn parts_and_terms_are_private_and_the_guide_comes_last() {
    let catalogue = english("guide-z = Z\nb = B\npart-x = X\n-term = T\nguide-y = Y\na = A");
    let keys: Vec<_> = catalogue.messages().iter().map(Message::key).collect();
    assert_eq!(keys, ["b", "a", "guide-z", "guide-y"]);
    assert!(catalogue.pack().contains('Z') && !catalogue.pack_without_guide().contains('Z'));
}

#[test]
fn arguments_are_gathered_through_parts_but_not_terms() {
    let catalogue = english(
        "a = { $z } { part-b } { -t } { $z }\npart-b = { $m ->\n *[x] { $c }\n }\n\
         -t = { $case ->\n *[x] T\n }",
    );
    assert_eq!(catalogue.messages()[0].arguments(), ["c", "m", "z"]);
}

#[test]
fn unsupported_fluent_is_refused_by_key() {
    for (source, what) in [
        ("a = A\n .title = T", "attributes"),
        ("a =\n .title = T", "attributes"),
        ("a = { b.title }\nb = B", "attributes"),
        ("a = { NUMBER($n) }", "functions"),
        ("a = { NUMBER($n) ->\n *[other] A\n }", "functions"),
        ("a = { \"x\" ->\n *[x] A\n }", "selectors other than variables"),
        ("a = { 5 }", "number literals"),
        ("a = { $n ->\n [1.5] A\n *[other] B\n }", "numbers other than 32-bit integers"),
        ("a = { -t(n: 1) }\n-t = T", "term arguments other than named strings"),
        ("a = { -t($n) }\n-t = T", "term arguments other than named strings"),
        ("a = A\u{1}0", "control characters"),
        ("a = { \"\\u0006\" }", "control characters"),
    ] {
        assert_eq!(refusal(source), format!("a: {what} are not supported"), "{source}");
    }
    let variables: Vec<_> = (0..81).map(|n| format!("{{ $v{n} }}")).collect();
    let crowded = format!("a = {}", variables.concat());
    assert_eq!(refusal(&crowded), "a: so many arguments are not supported");
}

#[test]
fn mistakes_are_refused_by_key() {
    for (source, expected) in [
        ("a = A\na = B", "a: the key is defined twice"),
        ("a_B = A", "a_B: a key may hold only lower-case letters, digits and hyphens"),
        ("a = { part-b }", "a: it refers to part-b, which is not defined"),
        ("a = { -b }", "a: it refers to -b, which is not defined"),
        ("a = { part-b }\npart-b = { part-b }", "part-b: it refers to itself"),
        ("a = { -t }\n-t = { $n }", "-t: a term sees only what is passed to it, and $n is not"),
        ("a = { $n ->\n [1] A\n *[01] B\n }", "a: the variant [1] is defined twice"),
        ("a = { $n ->\n *[one] A\n }", "a: the plural form [other] of $n is missing"),
        ("part-unused = { F() }", "part-unused: functions are not supported"),
    ] {
        assert_eq!(refusal(source), expected);
    }
}

#[test]
fn a_syntax_error_names_its_key_and_line() {
    for source in ["a = é\nb = { $n\n\nc = C", "a = é\nb = }", "\u{feff}a = é\r\nb =\r\nc = C"] {
        assert!(refusal(source).starts_with("b: syntax error at line 2: "), "{}", refusal(source));
    }
}

#[test]
fn every_fault_of_a_translation_is_reported_once() {
    let catalogue = english(&format!("a = A\nb = {{ $n }}\nc = C\nd = D\n{STONES}"));
    let source = "b = { $m }\nc = C\nc = C\nd = }\ne = E\nstones = { $n ->\n *[other] S\n }";
    let faults = catalogue.translation("es", source).unwrap_err();
    let found: Vec<_> = faults.0.iter().map(|fault| (&*fault.key, &fault.cause)).collect();
    assert!(matches!(found[0], ("d", Cause::Syntax { line: 4, .. })), "{faults}");
    assert_eq!(
        found[1..],
        [
            ("c", &Cause::DuplicateKey),
            ("a", &Cause::MissingKey),
            ("b", &Cause::UnknownArgument("m".into())),
            ("stones", &Cause::MissingPlural { argument: "n".into(), form: "one" }),
            ("e", &Cause::UnknownKey),
        ]
    );
}

#[test]
fn each_language_needs_its_own_plural_forms() {
    assert_eq!(missing_forms("ar", "[one] a\n *[other] b"), ["zero", "two", "few", "many"]);
    assert_eq!(missing_forms("de-AT", "*[other] b"), ["one"]);
    assert!(missing_forms("ja", "*[other] b").is_empty());
}

#[test]
fn exact_numbers_stand_for_a_form_only_if_they_cover_it() {
    assert!(missing_forms("es", "[1] a\n *[other] b").is_empty());
    assert_eq!(missing_forms("fr", "[1] a\n *[other] b"), ["one"]);
    assert!(missing_forms("es", "[0] a\n *[other] { $n ->\n [one] b\n *[other] c\n }").is_empty());
}

#[test]
fn symbols_and_plain_numbers_need_no_plural_forms() {
    let source =
        "a = { $who ->\n [you] A\n [two] B\n *[other] C\n }\nb = { $n ->\n [0] A\n *[other] B\n }";
    assert!(english(source).translation("ar", source).is_ok());
}

#[test]
fn an_unknown_language_is_refused() {
    for tag in ["xx", "not a tag"] {
        let faults = english("a = A").translation(tag, "a = B").unwrap_err();
        assert_eq!(faults.0, [Fault { key: tag.into(), cause: Cause::UnknownLanguage }]);
    }
}

#[test]
fn the_fingerprint_follows_keys_and_arguments_but_not_wording() {
    let of = |source| english(source).fingerprint();
    assert_eq!(of("a = A { $n }"), of("a = { $n } B"));
    assert_ne!(of("a = { $n }"), of("a = { $m }"));
    assert_ne!(of("a = A\nb = B"), of("b = B\na = A"));
}
