//! Everything that the coach says of simulated games, against the rules and the solver.

use std::collections::BTreeSet;

use coach::{Claim, Explanation, Judged, Question, Theme};
use engine::{Book, Glance, Seeds, Sizes, Solver, play};
use kalah::{Board, Line, Pit, Position, Side, Sowing};
use proptest::{prelude::*, test_runner::RngSeed};
use study::{Prover, false_part, false_wording, fits, is_told_truly};

/// With more stones in the pits, proofs take too long for a test. The benchmark covers them.
const MOST_STONES: u8 = 28;

fn prover() -> Prover {
    Prover::new(Solver::new(Sizes::within(6 << 20).unwrap()).unwrap(), Book::default())
}

/// The later part of a game between two casual players.
fn ending(seed: u64) -> Line {
    let (mut seeds, casual) = (Seeds::new(seed), |board, seed| Glance::CASUAL.choose(board, seed));
    let opening =
        play(Line::new(Board::new(Position::START, Side::Bottom)), &mut seeds, |board, seed| {
            casual(board, seed).filter(|_| board.position().stones_in_pits() > MOST_STONES)
        });
    play(Line::new(opening.board()), &mut seeds, casual)
}

fn sowing(position: &str, pit: u8) -> Sowing {
    Board::new(position.parse().unwrap(), Side::Bottom).sow(Pit::new(pit).unwrap()).unwrap()
}

fn pits(line: &[Sowing]) -> String {
    line.iter().map(|it| it.pit().to_string()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(11),
        failure_persistence: None,
        cases: 4,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_worse_pit_is_explained_and_nothing_said_is_false(seeds in [any::<u64>(); 10]) {
        let (mut prover, mut themes) = (prover(), BTreeSet::new());
        for line in seeds.map(ending) {
            for board in line.sowings().iter().map(|it| it.before()) {
                let best = prover.ask(|facts| facts.best_sowing(board)).unwrap();
                let reason = prover.ask(|facts| facts.reason(best));
                prop_assert!(is_told_truly(&reason, best, &mut prover), "{}: {reason:?}", board.position());
                for sowing in board.sowings() {
                    let why = prover.ask(|facts| facts.explain(sowing));
                    prop_assert_eq!(why.is_some(), prover.margin_of(sowing) < prover.margin_of(best));
                    let Some(why) = why else { continue };
                    prop_assert_eq!(false_part(sowing, &why, &mut prover), None, "{}, pit {}", board.position(), sowing.pit());
                    prop_assert!(!fits(&reason, best, sowing, &mut prover), "{}: {reason:?}", board.position());
                    themes.insert(why.theme);
                }
            }
        }
        prop_assert!(themes.len() >= 9, "{themes:?}");
    }

    #[test]
    fn a_story_only_grows_and_tells_of_the_players_own_errors(seeds in [any::<u64>(); 5]) {
        let mut prover = prover();
        for line in seeds.map(ending) {
            let (judged, mut stages) = (Judged { side: Some(Side::Top), after: 2 }, Vec::new());
            prover.ask_watching(|facts| facts.story(&line, judged).next.map_or(Ok(()), Err), |facts| stages.push(facts.story(&line, judged)));
            let story = stages.last().unwrap();
            prop_assert!(story.moments.len() <= 3 && stages.iter().all(|it| story.moments.starts_with(&it.moments)));
            prop_assert_eq!(prover.facts.first_moment(&line, judged), Ok(story.moments.first().copied()));
            for &index in story.moments.iter().chain(&story.best) {
                let sowing = line.sowings()[index];
                let is_error = prover.margin_of(sowing) < prover.margin_for(sowing.before(), Side::Top);
                prop_assert!(Side::BOTH.iter().all(|&it| sowing.before().store(it) <= 24));
                prop_assert!(prover.ask(|facts| facts.explain(sowing)).is_none_or(|why| why.can_be_shown()));
                prop_assert_eq!((sowing.side(), index >= 2, is_error), (Side::Top, true, story.best != Some(index)));
            }
        }
    }
}

#[test]
fn the_check_finds_a_false_count_and_a_false_better() {
    let (mut prover, sowing) = (prover(), sowing("2,1,11,1,1,0,11,0,0,1,3,4,0,13", 5));
    let why = prover.ask(|facts| facts.explain(sowing)).unwrap();
    assert_eq!(
        (why.theme, pits(&why.played), false_part(sowing, &why, &mut prover)),
        (Theme::LeftOpen, "5463".into(), None)
    );
    let mut miscounted = (*why).clone();
    let Claim::LeavesOpen { stones: stones @ 11, .. } = &mut miscounted.claims[0] else {
        panic!("{why:?}")
    };
    *stones = 10;
    let no_better = Explanation { better: why.played.clone(), ..(*why).clone() };
    assert_eq!(false_wording("It leaves 11 stones open.", &why), None);
    assert!(
        ["It leaves 19 stones open.", "Pit 3 is best."]
            .iter()
            .all(|it| false_wording(it, &why).is_some())
    );
    assert!([miscounted, no_better].iter().all(|it| false_part(sowing, it, &mut prover).is_some()));
}

#[test]
fn a_hints_reason_is_true_of_the_best_line_and_of_no_weaker_pit() {
    let mut prover = prover();
    for position in [
        "1,3,3,0,0,11,6,2,1,0,3,0,5,13",
        "0,0,3,2,4,0,17,0,3,2,0,1,2,14",
        "1,7,1,1,0,0,13,4,0,1,2,8,1,9",
    ] {
        let board = Board::new(position.parse().unwrap(), Side::Bottom);
        let best = prover.ask(|facts| facts.best_sowing(board)).unwrap();
        let reason = prover.ask(|facts| facts.reason(best));
        assert!(is_told_truly(&reason, best, &mut prover), "{position}: {reason:?}");
        for other in board.sowings() {
            let is_weaker = prover.margin_of(other) < prover.margin_of(best);
            assert!(
                !(is_weaker && fits(&reason, best, other, &mut prover)),
                "{position}: {reason:?}"
            );
        }
    }
}

#[test]
fn threats_are_judged_over_the_whole_turn() {
    let board = sowing("2,1,11,1,1,0,11,0,0,1,3,4,0,13", 5).before();
    let Question::Threat(threat) = Question::about(board) else { panic!("no threat is seen") };
    assert_eq!((pits(&threat), threat.captured()), ("43".into(), 12));

    // After pit 5, the reply 2, 6, 5 still captures.
    let sowing = sowing("2,4,0,1,4,0,17,2,4,1,0,0,0,13", 5);
    let mut prover = prover();
    let reason = prover.ask(|facts| facts.reason(facts.best_sowing(sowing.before())?.unwrap()));
    assert!(!matches!(reason, coach::Reason::Guards { most: 0, .. }), "{reason:?}");
    assert_eq!(pits(&coach::Turn::biggest_capture(sowing.after()).unwrap()), "265");
}

#[test]
fn no_line_ends_in_a_draw_for_a_move_that_loses() {
    // Looking three turns ahead, pit 6 ends the game at 24 all. Best play does not let it.
    let (mut prover, sowing) = (prover(), sowing("0,0,0,1,0,6,21,0,0,0,1,0,0,19", 6));
    let why = prover.ask(|facts| facts.explain(sowing)).unwrap();
    assert_eq!(false_part(sowing, &why, &mut prover), None);
    let played = engine::turns::line_from(sowing, 3);
    assert_eq!(played[played.len() - 1].after().store(Side::Bottom), 24);
    let better = engine::turns::line_from(why.better[0], 3);
    let misleading = Explanation { played, better, turns: Some(3), ..(*why).clone() };
    assert_eq!(false_part(sowing, &misleading, &mut prover).as_deref(), Some("a final score"));
}

#[test]
fn a_capture_in_the_reply_is_told_rather_than_the_sweep_that_follows_it() {
    let why =
        prover().ask(|facts| facts.explain(sowing("9,1,0,0,1,0,22,2,1,3,2,0,0,7", 2))).unwrap();
    assert_eq!((why.theme, why.victim()), (Theme::Bait, Some(why.better[0].origin())));
}

#[test]
fn a_chain_that_is_given_away_is_shown_from_its_first_sowing_and_blames_no_capture() {
    let why =
        prover().ask(|facts| facts.explain(sowing("0,2,3,8,2,8,4,5,5,1,1,6,0,3", 6))).unwrap();
    let Claim::GivesChain { reply, .. } = &why.claims[0] else { panic!("{why:?}") };
    assert!(reply.captured() > 0);
    assert_eq!((why.payoff(), why.victim()), (Some(reply.opening()), None));
}
