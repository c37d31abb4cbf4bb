//! What holds for every game and every input.

mod envelope;

use envelope::{DIGITS, sealed};
use kalah::{
    Cell, Game, GameId, GameRecord, LinkError, OpponentKind, Pit, Position, STONES, Setup, Shared,
    Side, Strength,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn games() -> impl Strategy<Value = Game> {
    (select(&Side::BOTH), vec(select(&Pit::ALL), 0..250)).prop_map(|(first, pits)| {
        let mut game = Game::new(first);
        for pit in pits {
            let _ = game.sow(pit);
        }
        game
    })
}

/// Records with no more in them than a version 1 link holds.
fn version_1_records() -> impl Strategy<Value = GameRecord> {
    let levels = select(&[Strength::Easy, Strength::Medium, Strength::Hard, Strength::Perfect]);
    (games(), setups(), levels, select(&Side::BOTH)).prop_map(|(game, setup, strength, seat)| {
        let next = Setup { strength, ..setup };
        GameRecord { next, ..GameRecord::new(game, next.players(seat)) }
    })
}

fn setups() -> impl Strategy<Value = Setup> {
    let opponents = select(&[OpponentKind::Computer, OpponentKind::Friend, OpponentKind::ByLink]);
    (opponents, select(Strength::ALL), select(&Side::BOTH))
        .prop_map(|(opponent, strength, first)| Setup { opponent, strength, first })
}

fn identified_records() -> impl Strategy<Value = GameRecord> {
    (any::<u64>(), games(), setups(), select(&Side::BOTH), setups()).prop_map(
        |(bits, game, setup, seat, next)| {
            let mut record = GameRecord::new(game, setup.players(seat));
            record.id = Some(GameId::from_entropy(bits));
            record.next = next;
            record.fair_start = u8::try_from(
                record.game.sowings().len().min(usize::from(bits.to_le_bytes()[0] % 5)),
            )
            .unwrap();
            record
        },
    )
}

fn fragments_of_every_kind() -> impl Strategy<Value = String> {
    prop_oneof![
        version_1_records().prop_map(|saved| Shared::Game(saved).fragment()),
        games().prop_map(|game| Shared::Position(game.board()).fragment()),
        identified_records().prop_map(|record| Shared::Game(record).fragment()),
    ]
}

/// Links whose bodies had digits replaced, added or removed before they were sealed.
fn links_with_edited_bodies() -> impl Strategy<Value = String> {
    let edits = vec((any::<prop::sample::Index>(), 0..3_usize, "[0-9a-zA-Z]{0,2}"), 1..4);
    (fragments_of_every_kind(), edits).prop_map(|(fragment, edits)| {
        let mut body = fragment[5..fragment.len() - 4].to_owned();
        for (index, removed, added) in edits {
            let start = index.index(body.len() + 1);
            body.replace_range(start..body.len().min(start + removed), &added);
        }
        sealed(&fragment[1..3], &body)
    })
}

/// Links with random bodies, mostly of low digits so that they get past the first fields.
fn links_with_random_bodies() -> impl Strategy<Value = String> {
    let digit = prop_oneof![0..1_usize, 0..16_usize, 0..62_usize];
    (select(&["1g", "1p", "2i"]), vec(digit, 0..18)).prop_map(|(header, digits)| {
        sealed(header, &digits.into_iter().map(|digit| &DIGITS[digit..=digit]).collect::<String>())
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn there_are_always_48_stones(game in games()) {
        for sowing in game.sowings() {
            prop_assert_eq!(Cell::all().map(|cell| sowing.after().stones(cell)).sum::<u8>(), STONES);
        }
    }

    #[test]
    fn taking_a_move_back_restores_the_game_exactly(game in games()) {
        for sowing in game.board().sowings() {
            let mut played = game.clone();
            played.sow(sowing.pit()).unwrap();
            played.truncate(game.sowings().len());
            prop_assert_eq!(&played, &game);
        }
    }

    #[test]
    fn any_position_survives_its_notation(game in games()) {
        let position = game.board().position();
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn any_game_and_any_board_survive_a_link(saved in version_1_records()) {
        for link in [Shared::Position(saved.game.board()), Shared::Game(saved)] {
            prop_assert_eq!(Shared::read(&format!("#{}", link.fragment())), Ok(link));
        }
    }

    #[test]
    fn text_that_only_looks_like_a_link_is_refused(text in r"\PC{0,9}#k1[gp]0[0-9a-zA-Z]{0,40}\PC{0,9}") {
        prop_assert!(Shared::read(&text).is_err());
    }

    #[test]
    fn noise_is_refused_without_a_panic(bytes in vec(any::<u8>(), 0..300)) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(GameRecord::from_json(&text).is_err());
        prop_assert!(Shared::read(&text).is_err());
        prop_assert!(text.parse::<Position>().is_err());
    }

    #[test]
    fn a_damaged_save_is_refused_or_still_holds_its_board(
        saved in version_1_records(),
        damage in vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = saved.to_json().into_bytes();
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        if let Ok(loaded) = GameRecord::from_json(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(loaded.game.board(), saved.game.board());
        }
    }

    #[test]
    fn any_record_survives_save_and_load(record in identified_records(), has_id: bool) {
        let mut record = record;
        record.id = record.id.filter(|_| has_id);
        let text = record.to_json();
        prop_assert_eq!(GameRecord::from_json(&text), Ok(record));
    }

    #[test]
    fn a_version_2_link_keeps_all_but_a_pending_change(record in identified_records()) {
        let mut kept = GameRecord::new(record.game.clone(), record.players);
        (kept.id, kept.fair_start) = (record.id, record.fair_start);
        kept.next.first = record.next.first;
        let link = format!("#{}", Shared::Game(record).fragment());
        prop_assert!(link.starts_with("#k2i"));
        prop_assert_eq!(Shared::read(&link), Ok(Shared::Game(kept)));
    }

    #[test]
    fn any_kind_of_link_cut_anywhere_is_called_cut_short(fragment in fragments_of_every_kind()) {
        for length in 1..fragment.len() {
            prop_assert_eq!(Shared::read(&format!("#{}", &fragment[..length])), Err(LinkError::CutShort));
        }
    }

    #[test]
    fn any_kind_of_link_with_one_character_changed_is_refused(
        fragment in fragments_of_every_kind(),
        other in "[0-9a-zA-Z]",
    ) {
        for index in 0..fragment.len() {
            let mut changed = fragment.clone();
            changed.replace_range(index..=index, &other);
            prop_assert_eq!(Shared::read(&format!("#{changed}")).is_ok(), changed == fragment);
        }
    }

    /// If the two ways of sealing differed, the next property would test only the check digits.
    #[test]
    fn links_are_sealed_as_documented(fragment in fragments_of_every_kind()) {
        prop_assert_eq!(sealed(&fragment[1..3], &fragment[5..fragment.len() - 4]), format!("#{fragment}"));
    }

    #[test]
    fn a_malformed_body_is_refused_or_holds_a_legal_game(
        links in vec(prop_oneof![links_with_edited_bodies(), links_with_random_bodies()], 16),
    ) {
        for link in links {
            match Shared::read(&link) {
                Ok(read) => prop_assert_eq!(Shared::read(&format!("#{}", read.fragment())), Ok(read)),
                Err(LinkError::NewerVersion(2)) => prop_assert!(link.starts_with("#k2")),
                Err(cause) => prop_assert_eq!(cause, LinkError::Damaged),
            }
        }
    }
}
