use coach::openings::{Repertoire, Seat};
use engine::{Book, Goal, Proof, Sizes, Solver};
use kalah::{Board, Line, Side, Sowing};

use super::{Stage, stage, tasks};
use crate::model::lessons::{LessonId, TaskId, Verdict};

fn all_tasks() -> impl Iterator<Item = TaskId> {
    std::iter::successors(Some(TaskId::FIRST), |task| task.next())
}

fn on_the_rules() -> impl Iterator<Item = TaskId> {
    all_tasks().filter(|task| !tasks::shows_cost(task.lesson()))
}

fn on_winning() -> impl Iterator<Item = TaskId> {
    all_tasks().filter(|task| tasks::shows_cost(task.lesson()))
}

/// Every way that the task can go from here, with the opponent's replies.
fn attempts(task: TaskId, line: &Line) -> Vec<(Line, Verdict)> {
    let pits = match stage(task, line) {
        Stage::Judged(verdict) => return vec![(line.clone(), verdict)],
        Stage::Scripted(pit) => vec![pit],
        Stage::PlayersTurn => line.board().sowings().map(Sowing::pit).collect(),
    };
    assert!(!pits.is_empty(), "{task:?} is stuck after {}", written(line));
    let after = |pit| {
        let mut longer = line.clone();
        longer.sow(pit).unwrap();
        attempts(task, &longer)
    };
    pits.into_iter().flat_map(after).collect()
}

fn judged(task: TaskId, wanted: Verdict) -> Vec<Line> {
    let all = attempts(task, &Line::new(tasks::of(task).board()));
    all.into_iter().filter(|&(_, verdict)| verdict == wanted).map(|(line, _)| line).collect()
}

/// A digit for each pit, `/` between turns, and `x` before a capture's total.
fn written(line: &Line) -> String {
    let sowing = |it: &Sowing| match it.capture() {
        Some(capture) => format!("{}x{}", it.pit(), capture.total),
        None => it.pit().to_string(),
    };
    let turns = line.sowings().chunk_by(|one, next| one.side() == next.side());
    turns.map(|turn| turn.iter().map(sowing).collect()).collect::<Vec<String>>().join("/")
}

fn all_written(tasks: impl Iterator<Item = TaskId>, verdict: Verdict) -> String {
    let of_task = |task| judged(task, verdict).iter().map(written).collect::<Vec<_>>().join(" ");
    tasks.map(of_task).collect::<Vec<_>>().join(", ")
}

fn own_sowings(line: &Line) -> impl DoubleEndedIterator<Item = Sowing> {
    line.sowings().iter().copied().filter(|it| it.side() == Side::Bottom)
}

fn is_opening(task: TaskId) -> bool {
    task.lesson() == LessonId::Opening
}

#[test]
fn every_board_is_a_position() {
    for task in all_tasks() {
        assert_eq!(tasks::of(task).board().position().counts(), tasks::of(task).stones, "{task:?}");
    }
}

#[test]
fn the_rules_give_each_task_the_answers_that_its_words_describe() {
    assert_eq!(
        all_written(on_the_rules(), Verdict::Met),
        "1 2 3 4 5 6, 2, 3, 2, 2x9, 3x8, 5, 3x7, 2x3, 1, 656, 65646, 5, 6"
    );
    assert_eq!(
        all_written(on_winning(), Verdict::Met),
        "63x8, 465x8, 4, 4, 1, 6, 2, 1x2, 36, 21, 3/2/656, 4/1/3x5, 4/5/5/6, 5/4/4/5/5/6, 56, 5/6"
    );
}

#[test]
fn the_opponent_answers_each_miss_as_its_words_describe() {
    assert_eq!(
        all_written(on_winning().filter(|&task| !is_opening(task)), Verdict::Missed),
        "3/1, 3x4/5 43/5 45/5 463/5, 5/2x5, 2/1x5 5/2x5, 3/63x6 5/63x6, 3/16562 5/16564, \
         3/4x9 4x3/4x9, 2/1x3 4x3/4x8, 3/2/4 3/2/54 3/2/56 3/2/64 3/2/654 5, 3 4/1/5, \
         4/5/6/61 6/2x2, 4/4 5/4/4/5/6/61 5/4/6/1 6/2x3, 6/1x3, 456 4656"
    );
}

#[test]
fn the_lessons_on_the_rules_let_a_miss_go_unanswered() {
    for line in on_the_rules().flat_map(|task| judged(task, Verdict::Missed)) {
        assert_eq!(own_sowings(&line).count(), line.sowings().len());
    }
}

#[test]
fn the_answer_that_is_shown_is_accepted() {
    for task in all_tasks() {
        let is_answer = |line: &Line| {
            own_sowings(line).map(|it| it.pit().number()).eq(tasks::of(task).answer.iter().copied())
        };
        assert!(judged(task, Verdict::Met).iter().any(is_answer), "{task:?}");
    }
}

#[test]
fn the_solver_finds_each_answer_best_and_each_miss_worse() {
    let mut solver = Solver::new(Sizes::within(8 << 20).unwrap()).unwrap();
    let mut margin = |board: Board| {
        let mut proof = Proof::new(board.position(), Goal::Margin);
        proof.advance(&mut solver, u64::MAX);
        let margin = proof.bounds().exact().unwrap().get();
        if board.mover() == Side::Bottom { margin } else { -margin }
    };
    for task in on_winning().filter(|&task| !is_opening(task)) {
        let best = margin(tasks::of(task).board());
        // The opponent's sowings too, so that no win is owed to a weak reply.
        for line in judged(task, Verdict::Met) {
            let is_best = line.sowings().iter().all(|it| margin(it.after()) == best);
            assert!(is_best, "{task:?}: {}", written(&line));
        }
        // Once it is set up, the task names the gain to take, whatever else would do as well.
        let is_set_up =
            |line: &Line| task.lesson() == LessonId::SettingUp && line.sowings().len() > 2;
        for line in judged(task, Verdict::Missed).into_iter().filter(|it| !is_set_up(it)) {
            let after = own_sowings(&line).next_back().unwrap().after();
            assert!(margin(after) < best, "{task:?}: {}", written(&line));
        }
    }
}

/// The openings take the solver too long for a test, but the book holds their proofs.
#[test]
fn the_openings_are_best_play_from_the_start() {
    let book = Book::from_bytes(include_bytes!("../../../../engine/book.bin")).unwrap();
    let mut position = kalah::Position::START;
    for (task, margin) in on_winning().filter(|&task| is_opening(task)).zip([8, -8]) {
        assert_eq!(tasks::of(task).board().position(), position);
        for sowing in judged(task, Verdict::Met).iter().flat_map(Line::sowings) {
            let entry = book.get(sowing.before().position()).unwrap();
            assert_eq!(entry.margin().get(), margin);
            assert!(entry.pits().any(|pit| pit == sowing.pit()), "{sowing:?}");
            position = sowing.after().position();
        }
    }
}

#[test]
fn the_opening_lesson_teaches_the_repertoires_pits() {
    for (task, seat) in on_winning().filter(|&task| is_opening(task)).zip(Seat::BOTH) {
        for sowing in judged(task, Verdict::Met).iter().flat_map(Line::sowings) {
            let opening = Repertoire::shipped().at(seat, sowing.before().position());
            assert_eq!(opening.map(|it| it.sowing.pit()), Some(sowing.pit()));
        }
    }
}

#[test]
fn the_lessons_keep_their_stored_names() {
    let names: Vec<_> = LessonId::ALL.iter().map(LessonId::to_string).collect();
    assert_eq!(
        names.join(" "),
        "sowing extra-turn capturing going-round sweep chaining chain-capture defending reply \
         chain-defence bait opening setting-up spare-moves ending"
    );
}
