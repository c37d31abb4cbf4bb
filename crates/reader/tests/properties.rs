//! Whatever is written in an accepted form reads back the same.

use std::fmt::Write;

use kalah::{Board, Game, GameId, GameRecord, Players, Position, STONES, Shared, Side};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use reader::Given;

const SEPARATORS: &[&str] = &[
    ",", ", ", " ", "\t", ";", " ; ", " | ", "/", "-", "–", " - ", "\r\n", "、", "，", "،",
    "\u{a0}", "\",\"",
];
const WRAPPERS: &[(&str, &str)] = &[
    ("", ""),
    ("[", "]"),
    ("( ", " )"),
    ("{", "}"),
    ("\"", "\""),
    ("«", "»"),
    ("「", "」"),
    ("```\n", "\n```"),
    ("", ","),
    ("\u{feff} ", ".\n"),
];
const ZEROS: &[char] = &['0', '０', '٠', '۰', '०', '๐'];
const WRAPS: &[&str] = &["", "\n", "\r\n> ", " ", "=\n", "\u{200b}", "%20"];

fn any_position() -> impl Strategy<Value = Position> {
    vec(0..14_usize, usize::from(STONES)).prop_map(|cells| {
        let mut counts = [0; 14];
        for cell in cells {
            counts[cell] += 1;
        }
        Position::new(counts).unwrap()
    })
}

fn any_game() -> impl Strategy<Value = Game> {
    (select(&Side::BOTH[..]), vec(any::<Index>(), 0..70)).prop_map(|(first, picks)| {
        let mut game = Game::new(first);
        for pick in picks {
            let legal: Vec<_> = game.board().sowings().collect();
            if !legal.is_empty() {
                game.sow(pick.get(&legal).pit()).unwrap();
            }
        }
        game
    })
}

fn any_link() -> impl Strategy<Value = Shared> {
    let game = (any_game(), any::<Option<u64>>()).prop_map(|(game, id)| {
        let mut record = GameRecord::new(game, Players::Friends);
        record.id = id.map(GameId::from_entropy);
        Shared::Game(record)
    });
    prop_oneof![game, any_position().prop_map(|it| Shared::Position(Board::new(it, Side::Top)))]
}

/// A separator, what stands around the list, and the zero of its digits.
type Style = (&'static str, (&'static str, &'static str), char);

fn any_style() -> impl Strategy<Value = Style> {
    (select(SEPARATORS), select(WRAPPERS), select(ZEROS))
}

fn written(numbers: impl Iterator<Item = u8>, (separator, (open, close), zero): Style) -> String {
    let digit =
        |ascii: char| char::from_u32(u32::from(zero) + ascii.to_digit(10).unwrap()).unwrap();
    let items: Vec<String> =
        numbers.map(|it| it.to_string().chars().map(digit).collect()).collect();
    format!("{open}{}{close}", items.join(separator))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(14), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_position_in_any_style_reads_back(position in any_position(), style in any_style()) {
        let text = written(position.counts().into_iter(), style);
        prop_assert_eq!(reader::position(&text), Ok((position, Side::Bottom)));
    }

    #[test]
    fn any_game_reads_back_as_pits_and_as_a_save(game in any_game(), style in any_style()) {
        prop_assert_eq!(reader::anything(&reader::pit_list(&game)), Ok(Given::Pits(game.clone())));
        let mut text = written(game.sowings().iter().map(|it| it.pit().number()), style);
        if game.first() == Side::Top || game.sowings().is_empty() {
            text = format!("{}: {text}", game.first());
        }
        prop_assert_eq!(reader::game(&text).map(|it| it.game), Ok(game.clone()));
        let record = GameRecord::new(game, Players::Friends);
        prop_assert_eq!(reader::game(&record.to_json()), Ok(record));
    }

    #[test]
    fn any_link_reads_back_when_wrapped_and_encoded(
        shared in any_link(),
        wraps in vec((any::<Index>(), select(WRAPS)), 3),
        encodings in 0..3,
        words in "[a-j {}#%.,]{0,20}",
    ) {
        let mut letters: Vec<_> = format!("https://example.org/#{}", shared.fragment()).chars().map(String::from).collect();
        for (place, wrap) in wraps {
            place.get_mut(&mut letters).push_str(wrap);
        }
        let mut url = letters.concat();
        for _ in 0..encodings {
            url = url.bytes().fold(String::new(), |mut encoded, byte| {
                write!(encoded, "%{byte:02X}").unwrap();
                encoded
            });
        }
        prop_assert_eq!(reader::link(&format!("{words} <{url}> {words}")), Ok(shared));
    }

    #[test]
    fn no_change_to_one_character_of_a_link_opens_anything_else(shared in any_link(), place in any::<Index>()) {
        let url = format!("https://example.org/#{}", shared.fragment());
        let (before, after) = url.split_at(20 + place.index(url.len() - 20));
        let right = reader::anything(&url).unwrap();
        for letter in (' '..='~').map(String::from).chain([String::new()]) {
            for changed in [format!("{before}{letter}{}", &after[1..]), format!("{before}{letter}{after}")] {
                // `#/…` is a screen's address, which the page then finds that it cannot read.
                let is_harmless = |given| given == right || matches!(given, Given::Address(_));
                prop_assert!(reader::anything(&(changed.clone() + " see you")).map_or(true, is_harmless), "{changed}");
            }
        }
    }
}
