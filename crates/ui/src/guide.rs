//! The rules, examples and answers below the game. They are drawn once, when the page is built.

use app::model::{Mark, Piles, Seats, Tone};
use kalah::{Board, Pit, Side};
use maud::{Markup, html};
use words::{Key, Words, key, t};

use crate::{board::Picture, text::Wording};

const EXAMPLES: [(Key, &str, u8); 4] = [
    (key!(guide_example_extra_turn), "4,4,4,4,4,1,3,4,4,4,4,4,1,3", 6),
    (key!(guide_example_capture), "4,1,0,4,4,4,3,4,4,4,8,3,2,3", 2),
    (key!(guide_example_round), "2,3,1,2,10,1,7,3,2,3,2,2,2,8", 5),
    (key!(guide_example_sweep), "0,0,0,0,0,1,20,2,2,2,2,2,2,15", 6),
];

const RULES: [Key; 5] = [
    key!(guide_rules_board),
    key!(guide_rules_sowing),
    key!(guide_rules_extra_turn),
    key!(guide_rules_capture),
    key!(guide_rules_end),
];
const LANDING: [Key; 4] = [
    key!(guide_landing_own),
    key!(guide_landing_store),
    key!(guide_landing_other),
    key!(guide_landing_round),
];

/// Lists of advice, each a heading and its points.
const LISTS: [(Key, &[Key]); 4] = [
    (
        key!(guide_advice),
        &[
            key!(guide_advice_open),
            key!(guide_advice_chains),
            key!(guide_advice_threats),
            key!(guide_advice_captures),
            key!(guide_advice_hoard),
        ],
    ),
    (
        key!(guide_mistakes),
        &[
            key!(guide_mistakes_store),
            key!(guide_mistakes_empty),
            key!(guide_mistakes_sweep),
            key!(guide_mistakes_boxes),
        ],
    ),
    (
        key!(guide_controls),
        &[
            key!(guide_controls_sow),
            key!(guide_controls_preview),
            key!(guide_controls_marks),
            key!(guide_controls_coach),
            key!(guide_controls_files),
        ],
    ),
    (
        key!(guide_keyboard),
        &[
            key!(guide_keyboard_board),
            key!(guide_keyboard_digits),
            key!(guide_keyboard_reading),
            key!(guide_keyboard_speech),
        ],
    ),
];

const ANSWERS: [(Key, Key); 14] = [
    (key!(guide_ask_play), key!(guide_answer_play)),
    (key!(guide_ask_capture), key!(guide_answer_capture)),
    (key!(guide_ask_strength), key!(guide_answer_strength)),
    (key!(guide_ask_two), key!(guide_answer_two)),
    (key!(guide_ask_first), key!(guide_answer_first)),
    (key!(guide_ask_saving), key!(guide_answer_saving)),
    (key!(guide_ask_losing), key!(guide_answer_losing)),
    (key!(guide_ask_puzzles), key!(guide_answer_puzzles)),
    (key!(guide_ask_devices), key!(guide_answer_devices)),
    (key!(guide_ask_privacy), key!(guide_answer_privacy)),
    (key!(guide_ask_apps), key!(guide_answer_apps)),
    (key!(guide_ask_empty), key!(guide_answer_empty)),
    (key!(guide_ask_oware), key!(guide_answer_oware)),
    (key!(guide_ask_congkak), key!(guide_answer_congkak)),
];

pub fn guide(words: &Words) -> Markup {
    let wording = Wording::plain(words, Seats::Lesson);
    let points =
        |keys: &[Key]| html! { @for &key in keys { li { (emphasised(&words.get(key))) } } };
    // All but the rules are folded away, or the guide would be a dozen screens long on a phone.
    let folded = |heading: Key, body: Markup| html! { details .card { summary { h2 { (words.get(heading)) } } (body) } };
    html! {
        section .card {
            h2 #rules { (t!(words, guide_rules)) }
            ol { (points(&RULES)) }
        }
        (folded(key!(guide_examples), html! {
            div .examples { @for (title, position, pit) in EXAMPLES { (example(wording, title, position, pit)) } }
        }))
        (folded(key!(guide_landing), html! {
            p { (t!(words, guide_landing_how)) }
            ul { (points(&LANDING)) }
            p { (t!(words, guide_landing_facing)) }
        }))
        @for (heading, keys) in LISTS { (folded(heading, html! { ul { (points(keys)) } })) }
        (folded(key!(guide_answers), html! {
            div .answers { @for (question, answer) in ANSWERS { div { h3 { (words.get(question)) } p { (words.get(answer)) } } } }
        }))
    }
}

/// Draws `*this*` in bold, and text between backticks as a key.
fn emphasised(text: &str) -> Markup {
    let with_keys = |text: &str| {
        html! {
            @for (index, piece) in text.split('`').enumerate() { @if index % 2 == 1 { kbd { (piece) } } @else { (piece) } }
        }
    };
    html! {
        @for (index, piece) in text.split('*').enumerate() { @if index % 2 == 1 { b { (piece) } } @else { (with_keys(piece)) } }
    }
}

fn example(wording: Wording, title: Key, position: &str, pit: u8) -> Markup {
    let before = Board::new(position.parse().expect("an example is a position"), Side::Bottom);
    let sowing = Pit::new(pit).and_then(|pit| before.sow(pit).ok()).expect("an example is legal");
    let after = sowing.after();
    let [(was, is), (other_was, other_is)] =
        Side::BOTH.map(|it| (before.store(it), after.store(it)));
    let stores = t!(
        wording,
        guide_example_stores,
        was,
        is,
        other_was,
        other_is,
        changes = other_was != other_is
    );
    let lying = Piles::on(before);
    let mut sown = lying.clone();
    sown.sow(sowing, &mut |_, _| {});
    html! {
        div {
            h3 { (wording.get(title)) }
            p { (wording.sentences(vec![wording.sowing(sowing), stores, wording.turn_sentence(after)])) }
            (figure(wording, key!(guide_before), before, &lying, &[Mark::trail(sowing, Tone::Good)]))
            (figure(wording, key!(guide_after), after, &sown, &Mark::of_turn(&[sowing])))
        }
    }
}

fn figure(wording: Wording, caption: Key, board: Board, piles: &Piles, marks: &[Mark]) -> Markup {
    let caption = wording.get(caption);
    let picture = Picture { piles, marks, wording, near: Side::Bottom, controls: None };
    let name = wording
        .sentences(vec![t!(wording, as_sentence, headline = caption), wording.whole_board(board)]);
    html! { div .frame role="img" aria-label=(name) { p .note { (caption) } (picture.still()) } }
}
