//! Hints and reviews against independent answers.

use coach::Verdict;
use engine::{Book, Margin, Outcome, Sizes, Solver};
use kalah::{Board, Line, Pit, Position, Side};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use study::Prover;

fn prover(mebibytes: u64) -> Prover {
    Prover::new(Solver::new(Sizes::within(mebibytes << 20).unwrap()).unwrap(), Book::default())
}

fn line(position: &str, mover: Side, pits: &[u8]) -> Line {
    let mut line = Line::new(Board::new(position.parse().unwrap(), mover));
    for &pit in pits {
        line.sow(Pit::new(pit).unwrap()).unwrap();
    }
    line
}

fn check_hints(tables: &[&str]) {
    let mut coach = prover(64);
    for row in tables.iter().flat_map(|table| table.lines().skip(1)) {
        let (position, margins) = row.split_once('\t').unwrap();
        let position: Position = position.parse().unwrap();
        let margins: Vec<_> =
            margins.split('\t').map(|margin| Margin::new(margin.parse().ok()?)).collect();
        let best = margins.iter().max().unwrap().unwrap();

        let safe = coach.ask(|facts| facts.safe_advice(position));
        let kept =
            safe.map_or(Outcome::Loss, |advice| margins[advice.pit.index()].unwrap().outcome());
        assert_eq!(kept, best.outcome(), "{row}");
        let advice = coach.ask(|facts| facts.best_advice(position)).unwrap();
        assert_eq!([margins[advice.pit.index()], advice.bounds.exact()], [Some(best); 2], "{row}");
        let best_pits: Vec<_> =
            Pit::ALL.into_iter().filter(|pit| margins[pit.index()] == Some(best)).collect();
        assert_eq!(coach.ask(|facts| facts.best_pits(position)), best_pits, "{row}");
        assert_eq!(coach.facts.best_pit(position), Ok(Some(advice.pit)), "{row}");
    }
}

#[test]
fn hints_agree_with_the_solved_positions() {
    check_hints(&[
        include_str!("../../../cases/solved-late.tsv"),
        include_str!("../../../cases/solved-middle.tsv"),
    ]);
}

#[test]
#[ignore = "takes minutes; run with --ignored"]
fn hints_agree_with_the_long_sets_too() {
    check_hints(&[
        include_str!("../../../cases/solved-early.tsv"),
        include_str!("../../../cases/solved-opening.tsv"),
    ]);
}

#[test]
fn verdicts_follow_the_real_mover_from_either_row() {
    for (position, pit, margin, best, verdict) in [
        ("1,0,0,0,0,1,23,0,0,0,0,0,1,22", 6, 2, &[1, 6][..], Verdict::Best),
        ("1,1,0,0,0,0,23,0,0,0,0,0,1,22", 1, 2, &[1, 2], Verdict::Best),
        ("1,1,0,0,0,0,23,0,0,0,0,0,1,22", 2, 2, &[1, 2], Verdict::Best),
        ("1,0,0,0,0,2,26,0,0,0,0,3,0,16", 6, 10, &[1], Verdict::Slip),
        ("0,0,0,0,2,1,22,1,0,0,0,0,0,22", 5, 0, &[6], Verdict::Mistake),
    ] {
        for side in Side::BOTH {
            let (mut coach, line) = (prover(1), line(position, side, &[pit]));
            coach.ask(|facts| facts.prove_review(&line));
            let judged = coach.facts.review(&line, 0).moves[0];
            assert_eq!(judged.verdict(), Some(verdict), "{position}");
            assert_eq!(judged.margin_for(side).exact(), Margin::new(margin));
            assert_eq!(judged.margin_for(side.other()).exact(), Margin::new(-margin));
            let pits = coach.ask(|facts| facts.best_pits(line.start().position()));
            assert_eq!(pits.iter().map(|pit| pit.number()).collect::<Vec<_>>(), best);
        }
    }
}

fn random_lines() -> impl Strategy<Value = Line> {
    (select(&Side::BOTH), vec(select(&Pit::ALL), 400)).prop_map(|(first, pits)| {
        let mut line = Line::new(Board::new(Position::START, first));
        for pit in pits {
            let _ = line.sow(pit);
        }
        line
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        cases: 48,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_said_during_a_review_is_ever_taken_back(whole in random_lines()) {
        let opening = whole.sowings().iter().take_while(|one| one.before().position().stones_in_pits() > 24).count();
        let mut line = Line::new(whole.board_after(opening));
        for sowing in &whole.sowings()[opening..] {
            line.sow(sowing.pit()).unwrap();
        }
        let mut stages = Vec::new();
        prover(2).ask_watching(|facts| facts.prove_review(&line), |facts| stages.push(facts.review(&line, 0)));

        let last = stages.last().unwrap();
        prop_assert_eq!(last.turning_move(), last.moves.iter().rposition(|one| one.verdict() == Some(Verdict::Mistake)));
        for stage in &stages {
            prop_assert!(stage.turning_move().is_none_or(|index| Some(index) == last.turning_move()));
            for (early, exact) in stage.moves.iter().zip(&last.moves) {
                prop_assert!(exact.verdict().is_some() && early.verdict().is_none_or(|said| Some(said) == exact.verdict()));
                prop_assert_eq!(early.margin.intersect(exact.margin), Some(exact.margin));
            }
        }
        // From one side, a best move leaves the margin where it was, through extra turns too.
        for pair in last.moves.windows(2) {
            let is_level = pair[0].margin_for(Side::Bottom) == pair[1].margin_for(Side::Bottom);
            prop_assert_eq!(is_level, pair[1].verdict() == Some(Verdict::Best));
        }
    }
}
