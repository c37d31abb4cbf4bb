//! The rules against independent answers, from both rows.

use kalah::{Board, Capture, Cell, Game, IllegalMove, Pit, Position, Side, Sowing, Then, Winner};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table.lines().skip(1).map(|row| row.split('\t').collect()).collect()
}

fn pit(number: u8) -> Pit {
    Pit::new(number).unwrap()
}

fn from_both_rows(position: &str, number: u8) -> [Sowing; 2] {
    Side::BOTH.map(|side| Board::new(position.parse().unwrap(), side).sow(pit(number)).unwrap())
}

fn after(sowing: Sowing) -> String {
    sowing.after().seen_by(sowing.side()).to_string()
}

#[test]
fn whole_games_end_with_the_known_stores() {
    let games = rows(include_str!("../../../cases/games.tsv"));
    assert_eq!(games.len(), 1000);
    for (row, first) in games.iter().flat_map(|row| Side::BOTH.map(|side| (row, side))) {
        let mut game = Game::new(first);
        for digit in row[0].bytes() {
            game.sow(pit(digit - b'0')).unwrap();
        }
        assert_eq!(game.board().to_move(), None, "{row:?}");
        assert_eq!(
            [first, first.other()].map(|side| game.board().store(side).to_string()),
            row[1..]
        );
    }
}

#[test]
fn single_sowings_give_the_known_boards() {
    let sowings = rows(include_str!("../../../cases/sowings.tsv"));
    assert_eq!(sowings.len(), 1200);
    for row in sowings {
        for sowing in from_both_rows(row[0], row[1].parse().unwrap()) {
            let (then, to_move) = match sowing.then() {
                Then::Again => ("again", Some(sowing.side())),
                Then::Pass => ("pass", Some(sowing.side().other())),
                Then::Over => ("over", None),
            };
            let captured = sowing.capture().map_or(0, |capture| capture.total).to_string();
            assert_eq!([&after(sowing), then, &captured], row[2..], "{row:?}");
            assert_eq!(sowing.after().to_move(), to_move);
        }
    }
}

#[test]
fn move_sequences_from_the_start_number_as_known() {
    fn sequences(position: Position, sowings: u32) -> u64 {
        let Some(rest) = sowings.checked_sub(1) else { return 1 };
        position.legal_pits().map(|pit| sequences(position.play(pit).unwrap().next(), rest)).sum()
    }
    let counts: Vec<_> = (1..=9).map(|sowings| sequences(Position::START, sowings)).collect();
    assert_eq!(counts, [6, 35, 185, 942, 4690, 23_233, 114_430, 563_055, 2_763_490]);
}

#[test]
fn nothing_is_captured_against_an_empty_pit() {
    for sowing in from_both_rows("1,0,4,4,4,4,7,4,4,4,4,0,4,4", 1) {
        assert_eq!(sowing.capture(), None);
        assert_eq!(after(sowing), "0,1,4,4,4,4,7,4,4,4,4,0,4,4");
    }
}

#[test]
fn a_full_lap_skips_the_other_store_and_captures() {
    for sowing in from_both_rows("13,0,0,0,0,1,10,2,2,2,2,2,2,12", 1) {
        assert_eq!(sowing.capture(), Some(Capture { pit: pit(1), total: 4 }));
        assert_eq!(after(sowing), "0,1,1,1,1,2,15,3,3,3,3,3,0,12");
        assert!(sowing.path().all(|cell| cell != Cell::Store(sowing.side().other())));
    }
}

#[test]
fn the_winner_is_chosen_after_the_sweep() {
    for sowing in from_both_rows("0,0,0,0,0,2,22,3,3,0,0,0,0,18", 6) {
        assert_eq!(after(sowing), "0,0,0,0,0,0,23,0,0,0,0,0,0,25");
        assert_eq!(sowing.sweep(), Some((sowing.side().other(), 7)));
        assert_eq!(sowing.after().winner(), Some(Winner::Side(sowing.side().other())));
    }
}

#[test]
fn no_extra_turn_follows_the_end() {
    for sowing in from_both_rows("0,0,0,0,0,1,23,1,0,2,0,0,1,20", 6) {
        assert_eq!((sowing.then(), sowing.after().winner()), (Then::Over, Some(Winner::Draw)));
        assert_eq!(sowing.after().sow(pit(1)), Err(IllegalMove::GameOver));
    }
}

#[test]
fn a_position_with_an_empty_row_is_finished_swept_or_not() {
    let position: Position = "0,0,0,0,0,0,20,2,2,2,2,2,2,16".parse().unwrap();
    assert_eq!((position.final_margin(), position.flipped().final_margin()), (Some(-8), Some(8)));
    assert_eq!(position.flipped().legal_pits().count(), 0);
}

#[test]
fn notation_accepts_spaces_and_names_each_fault() {
    assert_eq!(" 4, 4,4 ,4,4,4,0,4,4,4,4,4,4,\t0\r".parse(), Ok(Position::START));
    for (text, message) in [
        ("4,4,4", "a position is 14 counts separated by commas, but this has 3"),
        ("", "a position is 14 counts separated by commas, but this has 0"),
        ("4,-4,4,4,4,4,0,4,4,4,4,4,4,0", r#"count 2 is "-4", not a whole number from 0 to 48"#),
        ("4,4,4,4,4,4,256,4,4,4,4,4,4,0", r#"count 7 is "256", not a whole number from 0 to 48"#),
        ("48,48,48,48,48,48,16,0,0,0,0,0,0,0", "the counts total 304, not 48"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), message);
    }
}
