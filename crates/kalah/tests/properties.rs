//! What holds for every game and every input.

use kalah::{Cell, Game, Level, Opponent, Pit, Position, STONES, SavedGame, Settings, Side};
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
    let opponents = select(&[Opponent::Computer, Opponent::Friend]);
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
    fn noise_is_refused_without_a_panic(bytes in vec(any::<u8>(), 0..300)) {
        let text = String::from_utf8_lossy(&bytes);
        prop_assert!(SavedGame::from_json(&text).is_err());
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
