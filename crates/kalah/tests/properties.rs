//! What holds for every game and every input.

use kalah::{
    Cell, Game, Level, Link, LinkError, Opponent, Pit, Position, STONES, SavedGame, Settings, Side,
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

fn saved_games() -> impl Strategy<Value = SavedGame> {
    let opponents = select(&[
        Opponent::Computer,
        Opponent::Friend,
        Opponent::ByLink { seat: Side::Bottom },
        Opponent::ByLink { seat: Side::Top },
    ]);
    (games(), opponents, select(Level::ALL), select(&Side::BOTH)).prop_map(
        |(game, opponent, level, first)| SavedGame {
            game,
            settings: Settings { opponent, level, first },
        },
    )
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
    fn any_game_survives_save_and_load(saved in saved_games()) {
        prop_assert_eq!(SavedGame::from_json(&saved.to_json()), Ok(saved));
    }

    #[test]
    fn any_position_survives_its_notation(game in games()) {
        let position = game.board().position();
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }

    #[test]
    fn any_game_and_any_board_survive_a_link(saved in saved_games()) {
        for link in [Link::Position(saved.game.board()), Link::Game(saved)] {
            prop_assert_eq!(Link::read(&format!("#{}", link.fragment())), Ok(link));
        }
    }

    #[test]
    fn a_link_cut_anywhere_is_called_cut_short(saved in saved_games()) {
        let fragment = Link::Game(saved).fragment();
        for length in 1..fragment.len() {
            prop_assert_eq!(Link::read(&format!("#{}", &fragment[..length])), Err(LinkError::CutShort));
        }
    }

    #[test]
    fn a_link_with_one_character_changed_is_refused(
        saved in saved_games(),
        index: prop::sample::Index,
        other in "[0-9a-zA-Z]",
    ) {
        let fragment = Link::Game(saved).fragment();
        let mut changed = fragment.clone();
        let index = index.index(fragment.len());
        changed.replace_range(index..=index, &other);
        prop_assert_eq!(Link::read(&format!("#{changed}")).is_ok(), changed == fragment);
    }

    #[test]
    fn text_that_only_looks_like_a_link_is_refused(text in r"\PC{0,9}#k1[gp]0[0-9a-zA-Z]{0,40}\PC{0,9}") {
        prop_assert!(Link::read(&text).is_err());
    }

    #[test]
    fn noise_is_refused_without_a_panic(bytes in vec(any::<u8>(), 0..300)) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(SavedGame::from_json(&text).is_err());
        prop_assert!(Link::read(&text).is_err());
        prop_assert!(text.parse::<Position>().is_err());
    }

    #[test]
    fn a_damaged_save_is_refused_or_still_holds_its_board(
        saved in saved_games(),
        damage in vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = saved.to_json().into_bytes();
        for (index, byte) in damage {
            *index.get_mut(&mut bytes) = byte;
        }
        if let Ok(loaded) = SavedGame::from_json(&String::from_utf8_lossy(&bytes)) {
            prop_assert_eq!(loaded.game.board(), saved.game.board());
        }
    }
}
