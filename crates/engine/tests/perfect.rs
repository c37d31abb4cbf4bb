//! The Perfect level.

mod common;

use std::{
    collections::BTreeSet,
    sync::{LazyLock, Mutex, MutexGuard},
};

use engine::{Book, Choice, Goal, Lookahead, PerfectMove, Proof, Seed, Seeds, Sizes, Solver};
use kalah::{Game, Position, Side, Winner};

fn page_solver() -> MutexGuard<'static, Solver> {
    static SOLVER: LazyLock<Mutex<Solver>> =
        LazyLock::new(|| Mutex::new(Solver::new(Sizes::PAGE).unwrap()));
    SOLVER.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

fn book() -> Book {
    Book::from_bytes(include_bytes!("../book.bin")).unwrap()
}

const fn least_accepted(best: i8) -> i8 {
    if best < 0 { best - 4 } else { best }
}

fn think(
    solver: &mut Solver,
    position: Position,
    seed: Seed,
    book: Option<&Book>,
) -> (Choice, u64) {
    let mut thinking = PerfectMove::new(position, seed, book).unwrap();
    (thinking.advance(solver, u64::MAX).unwrap(), thinking.nodes())
}

#[test]
fn late_and_middle_moves_are_proven_and_have_the_best_margin_or_lose_by_little_more() {
    let (mut solver, mut seeds) = (page_solver(), Seeds::new(1));
    for case in common::cases("late").into_iter().chain(common::cases("middle")) {
        let (choice, _) = think(&mut solver, case.position, seeds.draw(), None);
        assert!(choice.proven);
        assert!(case.after(choice.pit) >= least_accepted(case.margin()), "{}", case.position);
    }
}

#[test]
fn early_moves_are_proven_and_keep_the_outcome() {
    let mut solver = page_solver();
    for case in common::cases("early").into_iter().step_by(4) {
        let (choice, _) = think(&mut solver, case.position, Seed(0), None);
        assert!(choice.proven);
        assert_eq!(case.after(choice.pit).signum(), case.margin().signum(), "{}", case.position);
    }
}

#[test]
fn neither_slices_nor_earlier_work_change_a_move() {
    let mut solver = page_solver();
    for case in
        common::cases("early").into_iter().take(4).chain(common::cases("middle").drain(..20))
    {
        let whole = think(&mut solver, case.position, Seed(5), None);
        Proof::new(case.position, Goal::Outcome).advance(&mut solver, 100_000);
        let mut sliced = PerfectMove::new(case.position, Seed(5), None).unwrap();
        while sliced.advance(&mut solver, 13).is_none() {}
        assert_eq!((sliced.choice().unwrap(), sliced.nodes()), whole);
    }
}

#[test]
fn a_move_is_the_same_on_a_solver_that_is_still_warming_up() {
    let position = common::cases("late")
        .iter()
        .map(|case| case.position)
        .find(|position| position.stones_in_pits() == 17)
        .unwrap();
    let mut warm = page_solver();
    assert!(warm.warm_up(u64::MAX));
    let mut cold = Solver::new(Sizes::PAGE).unwrap();
    assert_eq!(
        think(&mut cold, position, Seed(3), None),
        think(&mut warm, position, Seed(3), None)
    );
    assert_eq!(cold.endgame().next_layer(), Some(18));
}

#[test]
fn unless_it_is_lost_all_pits_that_are_as_good_are_played_and_no_others() {
    let mut solver = page_solver();
    let mut seeds = Seeds::new(2);
    for case in common::cases("late").into_iter().filter(|case| case.margin() >= 0).take(25) {
        let played = (0..40).map(|_| think(&mut solver, case.position, seeds.draw(), None).0.pit);
        let best = case.position.legal_pits().filter(|&pit| case.after(pit) >= case.margin());
        assert_eq!(played.collect::<BTreeSet<_>>(), best.collect(), "{}", case.position);
    }
}

#[test]
fn when_lost_it_gives_up_margin_only_now_and_then() {
    let (mut solver, mut seeds) = (page_solver(), Seeds::new(4));
    let lost: Vec<_> = common::cases("middle").into_iter().filter(|it| it.margin() < 0).collect();
    let gives_up = |case: &&common::Case| {
        case.after(think(&mut solver, case.position, seeds.draw(), None).0.pit) < case.margin()
    };
    let traps = lost.iter().filter(gives_up).count();
    assert!(traps > 0 && 3 * traps < lost.len(), "{traps} of {}", lost.len());
}

#[test]
fn without_a_proof_it_gives_up_at_five_times_the_budget_and_says_so() {
    // With next to no tables, the draw after pits 3 and 2 is far out of reach.
    let drawn = "4,4,4,4,4,4,0,4,0,1,6,6,6,1".parse().unwrap();
    let mut solver = Solver::new(Sizes { endgame_stones: 6, cache_bytes: 1 << 16 }).unwrap();
    let mut thinking = PerfectMove::new(drawn, Seed(0), None).unwrap();
    assert_eq!(thinking.advance(&mut solver, PerfectMove::NORMAL_NODES), None);
    assert!(!thinking.is_overtime());
    assert_eq!(thinking.advance(&mut solver, 1), None);
    assert!(thinking.is_overtime());
    assert!(!thinking.advance(&mut solver, u64::MAX).unwrap().proven);
    assert_eq!(thinking.nodes(), 5 * PerfectMove::NORMAL_NODES);
}

#[test]
fn against_hard_every_move_fits_the_normal_budget_and_sowing_first_wins() {
    let (book, mut solver, mut seeds) = (book(), page_solver(), Seeds::new(3));
    for first in Side::BOTH {
        let mut game = Game::new(first);
        while let Some(side) = game.board().to_move() {
            let position = game.board().position();
            let pit = if side == Side::Top {
                let (choice, nodes) = think(&mut solver, position, seeds.draw(), Some(&book));
                assert!(choice.proven && nodes <= PerfectMove::NORMAL_NODES, "{position}");
                choice.pit
            } else {
                Lookahead::HARD.choose(position, seeds.draw()).unwrap()
            };
            game.sow(pit).unwrap();
        }
        if first == Side::Top {
            assert_eq!(game.board().winner(), Some(Winner::Side(Side::Top)));
        }
    }
}

#[test]
fn a_finished_position_has_no_move() {
    let position = "0,0,0,0,0,0,20,2,2,2,2,2,2,16".parse().unwrap();
    assert!(PerfectMove::new(position, Seed(0), None).is_none());
}
