//! The drills against the rules, and the repertoire against the solver.

use std::collections::{BTreeSet, HashSet};

use coach::{
    Facts, Judged,
    openings::{Followed, Repertoire, Rule, Seat},
    seeing::{Drill, LEVELS, Sight},
};
use engine::{Book, Seed, Sizes, Solver, turns};
use kalah::{Cell, Line, Side, Sowing, Then};
use study::Prover;

const QUESTIONS: u64 = 1000;

fn questions(drill: Drill) -> impl Iterator<Item = Sight> {
    (0..QUESTIONS)
        .zip((0..LEVELS).cycle())
        .map(move |(seed, level)| drill.question(level, Seed(seed)))
}

#[test]
fn the_last_stone_can_be_seen_where_it_lands_and_every_hollow_is_sometimes_the_answer() {
    let mut answers = HashSet::new();
    for question in questions(Drill::Landing) {
        let (cell, [sowing]) = (question.cell().unwrap(), &question.solution()[..]) else {
            panic!("{question:?}")
        };
        let passed = Cell::Store(sowing.side().other());
        let ring = Cell::all()
            .chain(Cell::all())
            .chain(Cell::all())
            .skip_while(|&it| it != sowing.origin());
        let stones = sowing.before().stones(sowing.origin());
        assert_eq!(ring.filter(|&it| it != passed).nth(stones.into()), Some(cell));
        assert!(sowing.after().stones(cell) > 0);
        answers.insert(cell.index(Side::Bottom));
    }
    assert_eq!(answers.len(), 14);
}

#[test]
fn a_chain_is_the_longest_of_all_turns_and_its_order_matters() {
    for question in questions(Drill::Chain) {
        let chain = question.solution();
        let extra_turns =
            |turn: &Vec<Sowing>| turn.iter().filter(|it| it.then() == Then::Again).count();
        let all = turns::all(chain[0].before());
        assert_eq!(
            (all.iter().map(extra_turns).max(), extra_turns(&chain)),
            (Some(chain.len()), chain.len())
        );
        assert!(
            chain
                .iter()
                .all(|it| Rule::first_to_apply(it.before()) == Some((Rule::ExtraTurn, *it)))
        );
        let firsts: BTreeSet<_> =
            all.iter().filter(|it| it.len() > 1).map(|it| it[0].pit()).collect();
        assert!(firsts.len() > 1 && chain[0].side() == Side::Bottom, "{question:?}");
    }
}

#[test]
fn only_one_pit_is_under_threat_whatever_the_opponent_plays() {
    for question in questions(Drill::Threat) {
        let first_of_theirs =
            question.solution().into_iter().find(|it| it.side() == Side::Top).unwrap();
        let captures =
            turns::all(first_of_theirs.before()).concat().into_iter().filter_map(Sowing::capture);
        let victims: BTreeSet<_> = captures.map(|it| it.pit.facing()).collect();
        assert_eq!(
            victims.into_iter().map(|it| Cell::Pit(Side::Bottom, it)).collect::<Vec<_>>(),
            [question.cell().unwrap()]
        );
    }
}

#[test]
fn a_drill_seldom_repeats_itself() {
    for drill in Drill::ALL {
        let boards: BTreeSet<_> =
            questions(drill).map(|it| it.solution()[0].before().position()).collect();
        assert!(boards.len() > questions(drill).count() * 3 / 4, "{drill:?}: {}", boards.len());
    }
}

#[test]
fn the_repertoire_is_small_connected_and_mostly_given_by_its_rules() {
    let repertoire = Repertoire::shipped();
    for (seat, most) in [(Seat::First, 25), (Seat::Second, 35)] {
        let openings: Vec<_> = repertoire.of(seat).collect();
        assert!((10..=most).contains(&openings.len()));
        assert!(2 * openings.iter().filter(|it| it.rule().is_some()).count() > openings.len());
        let firsts = openings
            .iter()
            .filter(|it| it.line.sowings().last().is_none_or(|it| it.side() == Side::Top));
        assert_eq!(
            firsts.flat_map(|it| repertoire.turn_from(it)).count(),
            openings.len(),
            "each is in one turn"
        );
        for (place, opening) in openings.iter().enumerate() {
            assert_eq!(
                (opening.sowing.side(), repertoire.at(seat, opening.position())),
                (Side::Bottom, Some(*opening))
            );
            for own in opening.line.sowings().iter().filter(|it| it.side() == Side::Bottom) {
                assert!(openings[..place].iter().any(|it| it.sowing == *own), "{opening}");
            }
        }
    }
}

#[test]
fn every_pit_of_the_repertoire_keeps_the_best_result_by_the_margins_that_it_gives() {
    let book = Book::from_bytes(include_bytes!("../../../crates/engine/book.bin")).unwrap();
    let mut prover = Prover::new(Solver::new(Sizes::within(64 << 20).unwrap()).unwrap(), book);
    for opening in &Repertoire::shipped().0 {
        let margins = [opening.sowing.before(), opening.sowing.after()]
            .map(|it| prover.margin_for(it, Side::Bottom));
        assert_eq!(margins, [opening.best_margin.get(), opening.margin.get()], "{opening}");
        assert_eq!(opening.margin.outcome(), opening.best_margin.outcome(), "{opening}");
    }
}

#[test]
fn the_coach_neither_warns_of_a_pit_that_it_teaches_nor_makes_it_a_moment() {
    let facts = Facts::default();
    for opening in &Repertoire::shipped().0 {
        let mut game = opening.line.clone();
        game.sow(opening.sowing.pit()).unwrap();
        assert_eq!(
            facts.first_moment(&game, Judged { side: Some(Side::Bottom), after: 0 }),
            Ok(None)
        );
        assert!(matches!(facts.refutation(opening.sowing), Ok(None)), "{opening}");
    }
}

#[test]
fn a_game_leaves_the_repertoire_only_by_the_players_own_choice() {
    let followed = |pits, side| {
        Followed::in_game(&Line::from_digits(Seat::First.start(), pits).unwrap(), side)
    };
    let left_at = |pits, side| match followed(pits, side) {
        Some(Followed::Left { index, opening, .. }) => Some((index, opening.sowing.pit().number())),
        _ => None,
    };
    assert_eq!(
        [left_at("1", Side::Bottom), left_at("35", Side::Bottom), left_at("11", Side::Top)],
        [Some((0, 3)), Some((1, 6)), Some((1, 3))]
    );
    assert_eq!(followed("3661", Side::Bottom), Some(Followed::ToItsEnd));
}
