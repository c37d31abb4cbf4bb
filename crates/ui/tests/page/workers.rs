//! Workers that start late, fall silent or fail.

use app::{
    Message,
    model::{Effect, Notice, Overlay, WorkerFault},
    screens::Section,
    screens::play::Choice,
};
use kalah::{Side, Strength};
use worker::{Answer, Job, Report, Request, WorkerKind};

use crate::tab::Tab;

/// A game in which the computer owes a move, and the request for it, which is no longer pending.
fn awaiting(level: Strength, kind: WorkerKind) -> (Tab, Request) {
    let mut tab = Tab::new();
    tab.pick(Choice::Level(level));
    tab.sow(1);
    tab.pass_time();
    let request = take_request(&mut tab, kind).unwrap();
    assert!(matches!(request.job, Job::Move { .. }));
    (tab, request)
}

fn take_request(tab: &mut Tab, kind: WorkerKind) -> Option<Request> {
    tab.pending.drain(..).rev().find_map(|effect| match effect {
        Effect::Ask(asked, request) if asked == kind => Some(request),
        _ => None,
    })
}

/// How long the worker may now be silent.
fn patience(tab: &Tab, kind: WorkerKind) -> Option<u32> {
    tab.done.iter().rev().find_map(|effect| match *effect {
        Effect::Watch(watched, millis) if watched == kind => Some(millis),
        _ => None,
    })?
}

#[test]
fn play_goes_on_when_no_worker_will_start() {
    let mut tab = Tab::new();
    tab.choose("level-perfect");
    tab.sow(1);
    while let Some(effect) = tab.pending.pop_front() {
        match effect {
            Effect::Ask(kind, _) => tab.send(Message::WorkerFailed(kind)),
            timer => tab.deliver(&timer),
        }
    }
    assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
    assert!(tab.has_said("notice-solver-broken"));
    tab.press("new-game");
    tab.click(Message::Show(Overlay::Opponent));
    tab.reads("Expert is standing in");
    tab.press("try-again");
    assert!(matches!(tab.pending.back(), Some(Effect::Ask(WorkerKind::Solver, _))));
}

#[test]
fn expert_stands_in_for_perfect_in_the_levels_worker() {
    let (mut tab, _) = awaiting(Strength::Perfect, WorkerKind::Solver);
    tab.send(Message::Report(WorkerKind::Solver, Report::NoMemory));
    let job = take_request(&mut tab, WorkerKind::Levels).unwrap().job;
    assert!(matches!(job, Job::Move { level: Strength::Expert, .. }), "{job:?}");
}

#[test]
fn a_worker_is_asked_again_once_it_is_ready() {
    let kind = WorkerKind::Levels;
    let (mut tab, request) = awaiting(Strength::Medium, kind);
    tab.send(Message::Report(kind, Report::Ready));
    assert_eq!(tab.pending, [Effect::Ask(kind, request)]);
    tab.settle();
    assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
}

#[test]
fn the_watchdog_runs_only_while_an_answer_is_awaited_and_each_report_resets_it() {
    let kind = WorkerKind::Solver;
    let (mut tab, request) = awaiting(Strength::Perfect, kind);
    let while_starting = patience(&tab, kind).unwrap();
    tab.send(Message::Report(kind, Report::Ready));
    let while_running = patience(&tab, kind).unwrap();
    assert!(while_running < while_starting && while_running <= 10_000);

    tab.done.clear();
    let progress = Report::About(request.ticket, Answer::Thinking { overtime: false });
    tab.send(Message::Report(kind, progress));
    assert_eq!(patience(&tab, kind), Some(while_running));
    tab.press("undo");
    assert_eq!(patience(&tab, kind), None);
}

#[test]
fn a_silent_worker_is_started_again_and_given_up_on_the_third_time() {
    let kind = WorkerKind::Solver;
    let (mut tab, first) = awaiting(Strength::Perfect, kind);
    let while_starting = patience(&tab, kind);
    for _ in 0..2 {
        tab.send(Message::Report(kind, Report::Ready));
        tab.send(Message::WorkerFailed(kind));
        let again = take_request(&mut tab, kind).unwrap();
        assert!(again.job == first.job && again.ticket != first.ticket);
        assert_eq!((patience(&tab, kind), tab.notice()), (while_starting, None));
    }
    tab.send(Message::WorkerFailed(kind));
    assert_eq!(tab.notice(), Some(Notice::WorkerLost(WorkerFault::Solver)));
    tab.settle();
    assert_eq!(tab.app.line().board().to_move(), Some(Side::Bottom));
    assert_eq!(tab.app.game().players.strength(), Some(Strength::Perfect));
}

#[test]
fn a_hidden_page_proves_nothing_and_goes_on_when_it_is_seen() {
    let mut tab = Tab::new();
    tab.analyse("analysis-you-start");
    let job = |tab: &mut Tab| take_request(tab, WorkerKind::Solver).map(|it| it.job);
    let proof = job(&mut tab);
    assert!(matches!(proof, Some(Job::Prove { .. })));
    tab.send(Message::Hidden(true));
    assert_eq!(job(&mut tab), Some(Job::Rest));
    tab.send(Message::Hidden(false));
    assert_eq!(job(&mut tab), proof);
}

#[test]
fn a_hidden_page_still_lets_the_computer_move() {
    let (mut tab, _) = awaiting(Strength::Perfect, WorkerKind::Solver);
    tab.send(Message::Hidden(true));
    assert_eq!(take_request(&mut tab, WorkerKind::Solver), None);
}

#[test]
fn the_endgame_table_is_made_ahead_only_for_an_opponent_that_needs_it() {
    let mut tab = Tab::new();
    tab.analyse("analysis-you-start");
    tab.send(Message::Section(Section::Play));
    assert_eq!(take_request(&mut tab, WorkerKind::Solver).unwrap().job, Job::Rest);
    tab.pick(Choice::Level(Strength::Expert));
    assert_eq!(take_request(&mut tab, WorkerKind::Solver), None);
    tab.pick(Choice::Level(Strength::Perfect));
    assert_eq!(take_request(&mut tab, WorkerKind::Solver).unwrap().job, Job::WarmUp);
}

#[test]
fn only_a_proof_that_leads_to_another_may_wait_to_be_drawn() {
    let mut tab = Tab::new();
    tab.analyse("analysis-you-start");
    let (mut request, mut waits) = (take_request(&mut tab, WorkerKind::Solver), Vec::new());
    let book = engine::Book::from_bytes(include_bytes!("../../../engine/book.bin")).unwrap();
    while let Some(Request { ticket, job: Job::Prove { query, .. } }) = request {
        let finding = (&engine::Proof::new(query.position, query.goal).consulting(&book)).into();
        let report = Report::About(ticket, Answer::Found { finding, done: true });
        let output = tab.app.update(Message::Report(WorkerKind::Solver, report));
        waits.push(matches!(output.redraw, app::Redraw::Later));
        tab.pending.extend(output.effects);
        request = take_request(&mut tab, WorkerKind::Solver);
    }
    assert_eq!(waits.pop(), Some(false));
    assert!(waits.len() >= 5 && !waits.contains(&false), "{waits:?}");
}
