//! Easy, Medium and Hard against an independent minimax.

use std::collections::BTreeSet;

use engine::{Lookahead, Opponent, Seeds};
use kalah::{Pit, Position, Side, Strength};

#[test]
fn every_best_pit_is_among_the_known_ones() {
    let rows: Vec<_> = include_str!("../../../cases/levels.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 300);
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let position = fields[0].parse().unwrap();
        for (player, known) in
            [Lookahead::EASY, Lookahead::MEDIUM, Lookahead::HARD].iter().zip(&fields[1..])
        {
            let best = player.best_pits(position);
            assert!(!best.is_empty(), "{row}");
            assert!(best.iter().all(|pit| known.contains(&pit.to_string())), "{row}: {best:?}");
        }
    }
}

fn choices(player: Lookahead, position: Position, count: usize) -> Vec<u8> {
    let mut seeds = Seeds::new(7);
    (0..count).map(|_| player.choose(position, seeds.draw()).unwrap().number()).collect()
}

#[test]
fn among_won_endings_the_better_margin_is_preferred() {
    let position = "1,0,0,0,0,2,26,0,0,0,0,3,0,16".parse().unwrap();
    assert_eq!(Lookahead::HARD.best_pits(position), [Pit::ALL[0]]);
}

#[test]
fn equal_pits_are_all_played() {
    let position = "1,1,0,0,0,0,23,0,0,0,0,0,1,22".parse().unwrap();
    let played: BTreeSet<_> = choices(Lookahead::HARD, position, 40).into_iter().collect();
    assert_eq!(played, BTreeSet::from([1, 2]));
}

#[test]
fn easy_plays_at_random_a_third_of_the_time() {
    // Pit 2 alone captures, and four other pits are legal: 1/3 × 4/5 of moves miss it.
    let position = "4,1,0,4,4,4,3,4,4,4,8,3,2,3".parse().unwrap();
    let misses = choices(Lookahead::EASY, position, 6000).into_iter().filter(|&pit| pit != 2);
    assert!((1500..1700).contains(&misses.count()));
}

#[test]
fn a_finished_position_has_no_move() {
    let position = "0,0,0,0,0,0,20,2,2,2,2,2,2,16".parse().unwrap();
    assert_eq!(Lookahead::HARD.choose(position, Seeds::new(0).draw()), None);
}

#[test]
fn only_perfect_needs_the_solver_and_the_rest_always_have_a_legal_pit() {
    let mut seeds = Seeds::new(3);
    for &strength in Strength::ALL {
        let opponent = Opponent::of(strength);
        assert_eq!(opponent.needs_solver(), strength == Strength::Perfect);
        let mut game = engine::fair_start(Side::Top, seeds.draw());
        while !opponent.needs_solver() && game.board().winner().is_none() {
            game.sow(opponent.choose(game.board().position(), seeds.draw()).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_weak_opponent_overlooks_a_capture_but_throws_no_move_away() {
    // Pit 2 captures 9, and pits 4 to 6 store a stone. Pit 1 is small and stores nothing.
    let (position, mut seeds) = ("1,1,0,4,4,4,6,4,4,4,8,3,2,3".parse().unwrap(), Seeds::new(1));
    let novice =
        |_| Opponent::of(Strength::Novice).choose(position, seeds.draw()).unwrap().number();
    assert_eq!((0..500).map(novice).collect::<BTreeSet<_>>(), BTreeSet::from([2, 4, 5, 6]));
}
