//! The learned evaluation, and Expert, who plays by it.

mod common;

use std::collections::BTreeSet;

use engine::{Estimate, Margin, Opponent, Seeds, network::PARTS, turns};
use kalah::{Board, Game, Side, Strength};

const EXPERT: Opponent = Opponent::of(Strength::Expert);

#[test]
fn estimates_are_far_nearer_the_proven_margins_than_the_lead_is() {
    for stage in ["late", "middle", "early", "opening"] {
        let (mut learned, mut plain) = (0, 0);
        for case in common::cases(stage) {
            let margin = PARTS * i32::from(case.margin());
            learned += (Estimate::of(case.position).parts() - margin).abs();
            plain += (PARTS * i32::from(case.position.lead()) - margin).abs();
        }
        assert!(2 * learned < plain, "{stage}: {learned} against {plain}");
    }
}

#[test]
fn the_estimate_of_a_finished_game_is_its_margin() {
    let position = "0,0,0,0,0,0,20,2,2,2,2,2,2,16".parse().unwrap();
    assert_eq!(Estimate::of(position), Margin::new(-8).unwrap().into());
}

/// A plain error is one that the reply already shows to cost five stones, and that costs as much in the end.
#[test]
fn expert_never_overlooks_a_plain_capture() {
    let (mut seeds, mut chances) = (Seeds::new(1), 0);
    for case in ["late", "middle", "early", "opening"].into_iter().flat_map(common::cases) {
        let board = Board::new(case.position, Side::Bottom);
        let lead = |pit| turns::lead_after(board.sow(pit).unwrap(), 2);
        let best = case.position.legal_pits().max_by_key(|&pit| case.after(pit)).unwrap();
        let is_plain_error =
            |pit| lead(best) - lead(pit) >= 5 && case.margin() - case.after(pit) >= 5;
        chances += case.position.legal_pits().filter(|&pit| is_plain_error(pit)).count();
        for _ in 0..5 {
            let pit = EXPERT.choose(case.position, seeds.draw()).unwrap();
            assert!(!is_plain_error(pit), "{}: pit {pit}", case.position);
        }
    }
    assert!(chances > 300, "only {chances} plain errors were on offer");
}

#[test]
fn expert_varies_its_games() {
    let mut seeds = Seeds::new(2);
    let game = |_| {
        let mut game = Game::new(Side::Bottom);
        while let Some(pit) = EXPERT.choose(game.board().position(), seeds.draw()) {
            game.sow(pit).unwrap();
        }
        game.board_after(20).position()
    };
    assert!((0..20).map(game).collect::<BTreeSet<_>>().len() >= 5);
}
