//! The committed puzzles. `cargo xtask puzzles` proves them all.

use std::collections::BTreeSet;

use coach::puzzles::{Bank, GRADES, THEMES, payoff};
use engine::{Book, Glance, Seeds, Sizes, Solver};
use kalah::{Side, Then};
use study::{Prover, puzzles};

const TEXT: &str = include_str!("../../../crates/coach/puzzles.txt");

fn bank() -> Bank {
    Bank::read(TEXT).unwrap()
}

fn prover() -> Prover {
    Prover::new(Solver::new(Sizes::within(6 << 20).unwrap()).unwrap(), Book::default())
}

#[test]
fn a_seeded_sample_is_proven_again() {
    let (bank, mut seeds, mut prover) = (bank(), Seeds::new(13), prover());
    for _ in 0..100 {
        let place = usize::try_from(seeds.draw().0 >> 32).unwrap() % bank.puzzles.len();
        assert_eq!(puzzles::fault(&mut prover, &bank.puzzles[place]), None, "puzzle {}", place + 1);
    }
}

#[test]
fn every_puzzles_payoff_is_a_whole_turn_of_the_players_in_its_solution() {
    for puzzle in bank().puzzles {
        let Some(turn) = payoff(puzzle.solution()) else {
            assert!(puzzle.asked().all(|it| it.capture().is_none() && it.then() != Then::Again));
            continue;
        };
        let mut turns = puzzle.solution().chunk_by(|one, next| one.side() == next.side());
        assert!(turn[0].side() == Side::Bottom && turns.any(|it| *it == *turn), "{puzzle}");
    }
}

#[test]
fn the_proof_refuses_another_answer_and_another_grade() {
    let (mut puzzle, mut prover) = (bank().puzzles.remove(0), prover());
    puzzle.grade = puzzle.grade % GRADES + 1;
    assert_eq!(puzzles::fault(&mut prover, &puzzle), Some("its grade is wrong"));
    let wrong = puzzle.board().sowings().find(|&it| it != puzzle.solution()[0]).unwrap();
    puzzle.line.truncate(1);
    puzzle.line.sow(wrong.pit()).unwrap();
    assert_eq!(puzzles::fault(&mut prover, &puzzle), Some("the solution does not win"));
}

#[test]
fn there_are_enough_of_each_theme_and_grade_and_no_two_alike() {
    let all = bank().puzzles;
    assert!(all.len() >= 2000);
    assert!(THEMES.iter().all(|&theme| all.iter().filter(|it| it.theme == theme).count() >= 100));
    assert!((1..=GRADES).all(|grade| all.iter().filter(|it| it.grade == grade).count() >= 100));
    for (place, one) in all.iter().enumerate().step_by(10) {
        assert!(!all[..place].iter().any(|other| puzzles::is_near(one, other)));
    }
}

#[test]
fn released_ids_and_days_keep_their_puzzles() {
    const RELEASED: usize = 2022;
    let bytes = TEXT.lines().take(RELEASED).flat_map(str::bytes);
    let hash = bytes.fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()));
    let bank = bank();
    assert_eq!((hash, bank.daily(20_814)), (2_948_047_118, Some(883)));
    let year: BTreeSet<_> = (20_814..20_814 + 365).map(|day| bank.daily(day).unwrap()).collect();
    assert_eq!(year.len(), 365);
}

#[test]
fn looking_further_settles_at_a_higher_rating_and_then_solves_most() {
    let results = [1, 2, 3].map(|turns| puzzles::solve_many(&bank(), Glance::seeing(turns)));
    assert!(results.windows(2).all(|pair| pair[0].0 + 150 < pair[1].0), "{results:?}");
    assert!(results.iter().all(|it| (60..=85).contains(&it.1)), "{results:?}");
}
