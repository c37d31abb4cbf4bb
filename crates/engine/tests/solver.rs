//! The solver against known answers and plain minimax.

mod common;

use std::{collections::HashMap, num::NonZeroUsize};

use engine::{Bounds, Goal, Margin, MemoryError, Outcome, Proof, Sizes, Solver};
use kalah::{Pit, Position, STONES, Then};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

fn solver(endgame_stones: u8, cache_bytes: u64, threads: usize) -> Solver {
    let solver = Solver::new(Sizes { endgame_stones, cache_bytes }).unwrap();
    solver.with_threads(NonZeroUsize::new(threads).unwrap())
}

fn prove(solver: &mut Solver, position: Position, goal: Goal) -> Proof {
    let mut proof = Proof::new(position, goal);
    assert!(proof.advance(solver, u64::MAX));
    proof
}

fn margin(solver: &mut Solver, position: Position) -> i8 {
    prove(solver, position, Goal::Margin).bounds().exact().unwrap().get()
}

/// Minimax on the rules alone, with nothing pruned.
#[derive(Default)]
struct Minimax(HashMap<Position, i8>);

impl Minimax {
    fn margin(&mut self, position: Position) -> i8 {
        if let Some(margin) = position.final_margin().or_else(|| self.0.get(&position).copied()) {
            return margin;
        }
        let best = position.legal_pits().map(|pit| self.after(position, pit)).max().unwrap();
        self.0.insert(position, best);
        best
    }

    fn after(&mut self, position: Position, pit: Pit) -> i8 {
        let played = position.play(pit).unwrap();
        self.margin(played.next()) * if played.then() == Then::Pass { -1 } else { 1 }
    }
}

/// Positions with stones in these of the twelve pits, and the rest in the stores.
fn positions(stones: impl Strategy<Value = Vec<usize>>) -> impl Strategy<Value = Position> {
    (stones, 0..=STONES).prop_map(|(stones, store)| {
        let mut counts = [0; 14];
        for pit in stones {
            counts[pit + pit / 6] += 1;
        }
        let left = STONES - counts.iter().sum::<u8>();
        counts[6] = (left / 2 + store % 7).saturating_sub(3).min(left);
        counts[13] = left - counts[6];
        Position::new(counts).unwrap()
    })
}

fn small_positions() -> impl Strategy<Value = Position> {
    positions(vec(0..12_usize, 0..=11))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(48),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_tables_and_threads_agree_with_minimax(
        position in small_positions(),
        endgame_stones in 0..=8_u8,
        cache_bytes in prop_oneof![Just(0), 0..4096_u64, Just(1 << 20)],
        threads in 1..=4_usize,
    ) {
        let mut minimax = Minimax::default();
        let mut solver = solver(endgame_stones, cache_bytes, threads);
        let proof = prove(&mut solver, position, Goal::Margin);
        let expected = minimax.margin(position);
        prop_assert_eq!(proof.bounds().exact(), Margin::new(expected));
        let reached = proof.pit().map(|pit| minimax.after(position, pit));
        prop_assert_eq!(reached, (!position.is_finished()).then_some(expected));
    }

    #[test]
    fn lesser_goals_agree_with_minimax(position in small_positions(), half in -24..=24_i8) {
        let expected = Margin::new(Minimax::default().margin(position)).unwrap();
        let mut solver = solver(2, 4096, 1);
        let outcome = prove(&mut solver, position, Goal::Outcome).bounds().outcome();
        prop_assert_eq!(outcome, Some(expected.outcome()));
        let asked = Margin::new(2 * half).unwrap();
        let bounds = prove(&mut solver, position, Goal::AtLeast(asked)).bounds();
        prop_assert_eq!(bounds.lower() >= asked, expected >= asked);
        prop_assert_eq!(bounds.upper() < asked, expected < asked);
    }

    #[test]
    fn a_stopped_proof_holds_true_bounds_and_can_be_restarted(
        position in small_positions(),
        slices in vec(0..3000_u64, 1..6),
        threads in 1..=2_usize,
    ) {
        let mut minimax = Minimax::default();
        let expected = minimax.margin(position);
        let mut solver = solver(0, 1024, threads);
        let mut known = Bounds::of(position);
        for nodes in slices {
            let mut proof = Proof::new(position, Goal::Margin).knowing(known);
            proof.advance(&mut solver, nodes);
            known = proof.bounds();
            prop_assert!(proof.nodes() <= nodes);
            prop_assert!((known.lower().get()..=known.upper().get()).contains(&expected));
            if let Some(pit) = proof.pit() {
                prop_assert!(minimax.after(position, pit) >= known.lower().get());
            }
        }
        prop_assert_eq!(margin(&mut solver, position), expected);
    }
}

#[test]
fn late_and_middle_cases_have_their_margins() {
    // One table is exact throughout. The other is clamped at the top, and shared by threads.
    for mut solver in [solver(14, 8 << 20, 1), solver(18, 1 << 20, 3)] {
        for case in common::cases("late").into_iter().chain(common::cases("middle")) {
            let proof = prove(&mut solver, case.position, Goal::Margin);
            assert_eq!(proof.bounds().exact(), Margin::new(case.margin()), "{}", case.position);
            assert_eq!(case.after(proof.pit().unwrap()), case.margin(), "{}", case.position);
            for pit in case.position.legal_pits() {
                let played = case.position.play(pit).unwrap();
                let bounds = prove(&mut solver, played.next(), Goal::Margin).bounds();
                assert_eq!(bounds.across(played).exact(), Margin::new(case.after(pit)));
            }
        }
    }
}

#[test]
fn slicing_loses_no_work() {
    let position = common::cases("middle")[0].position;
    let [whole, sliced] = [u64::MAX, 7].map(|nodes| {
        let (mut solver, mut proof) = (solver(12, 1 << 16, 1), Proof::new(position, Goal::Margin));
        while !proof.advance(&mut solver, nodes) {}
        (proof.nodes(), proof.bounds(), proof.pit())
    });
    assert!(whole.0 > 1000);
    assert_eq!(whole, sliced);
}

#[test]
fn a_restored_layer_serves_as_a_built_one_and_a_failed_one_does_no_harm() {
    let (mut built, mut restored) = (solver(12, 4096, 1), solver(12, 4096, 1));
    while let Some(stones) = built.endgame().next_layer() {
        let layer = built.endgame().build_layer(NonZeroUsize::new(3).unwrap()).unwrap();
        if stones < 12 {
            let copy = |bytes: &mut [u8]| {
                bytes.copy_from_slice(layer);
                Ok::<_, ()>(())
            };
            restored.endgame().restore_layer(copy).unwrap();
        }
    }
    let damage = |bytes: &mut [u8]| {
        bytes.fill(0xff);
        Err(())
    };
    restored.endgame().restore_layer(damage).unwrap_err();
    assert_eq!(restored.endgame().next_layer(), Some(12));
    for case in common::cases("late") {
        assert_eq!(margin(&mut built, case.position), case.margin());
        assert_eq!(margin(&mut restored, case.position), case.margin());
    }
}

#[test]
fn known_bounds_are_used_unless_they_are_impossible() {
    let eight = Bounds::from(Margin::new(8).unwrap());
    let proof = Proof::new(Position::START, Goal::Margin).knowing(eight);
    assert_eq!((proof.is_done(), proof.bounds(), proof.pit()), (true, eight, None));

    let won = "1,0,0,0,0,2,26,0,0,0,0,3,0,16".parse().unwrap();
    let proof = Proof::new(won, Goal::Outcome).knowing(-eight);
    assert_eq!(proof.bounds().outcome(), Some(Outcome::Win));
}

#[test]
fn only_possible_margins_and_ordered_bounds_can_be_made() {
    assert_eq!([-128, -50, 3, 50].map(Margin::new), [None; 4]);
    assert_eq!(Bounds::new(Margin::MAX, Margin::DRAW), None);
}

#[test]
fn memory_that_cannot_be_had_is_an_error() {
    assert_eq!(Sizes::within(Sizes::MIN_BYTES - 1), Err(MemoryError::TooSmall));
    // The error names the whole budget, whichever table was refused.
    let refused = Solver::new(Sizes::within(1 << 62).unwrap());
    assert_eq!(refused.err(), Some(MemoryError::Refused { bytes: 1 << 62 }));
}

/// Whether the mover can force a margin, by the rules alone. Unpruned minimax is too slow here.
fn can_force(position: Position, margin: i8, seen: &mut HashMap<(Position, i8), bool>) -> bool {
    let swing = position.stones_in_pits().cast_signed();
    if position.is_finished() || (position.lead() - margin).abs() > swing {
        return position.final_margin().unwrap_or(position.lead()) >= margin;
    }
    if let Some(&answer) = seen.get(&(position, margin)) {
        return answer;
    }
    let mut sowings: Vec<_> =
        position.legal_pits().rev().filter_map(|pit| position.play(pit)).collect();
    sowings.sort_by_key(|played| (played.then() != Then::Again, -played.after().lead()));
    let answer = sowings.iter().any(|played| match played.then() {
        Then::Pass => !can_force(played.next(), 2 - margin, seen),
        Then::Again | Then::Over => can_force(played.next(), margin, seen),
    });
    seen.insert((position, margin), answer);
    answer
}

#[test]
fn pits_of_over_31_stones_are_solved() {
    let mut solver = solver(14, 1 << 20, 2);
    for text in [
        "0,0,0,0,0,32,8,0,0,0,0,1,0,7",
        "0,1,0,0,0,1,6,0,0,0,0,0,33,7",
        "0,0,0,0,0,1,0,47,0,0,0,0,0,0",
    ] {
        let position = text.parse().unwrap();
        let margin = margin(&mut solver, position);
        assert!(can_force(position, margin, &mut HashMap::new()), "{text}");
        assert!(!can_force(position, margin + 2, &mut HashMap::new()), "{text}");
    }
}
