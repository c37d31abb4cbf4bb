//! The opponents get harder from the usual start, where nearly every game is played.

use engine::{Book, Glance, Opponent, PerfectMove, Seeds, Sizes, Solver, play};
use kalah::{Game, Side, Strength};

/// How many of so many games a player wins who sows first and sees so many turns.
fn wins(
    turns: u8,
    games: u64,
    mut reply: impl FnMut(kalah::Position, engine::Seed) -> Option<kalah::Pit>,
) -> usize {
    let is_won = |&seed: &u64| {
        let line =
            play((*Game::new(Side::Bottom)).clone(), &mut Seeds::new(seed), |board, seed| {
                let is_decided = Side::BOTH.iter().any(|&side| board.store(side) > 24);
                match board.mover() {
                    _ if is_decided => None,
                    Side::Bottom => Glance::seeing(turns).choose(board, seed),
                    Side::Top => reply(board.position(), seed),
                }
            });
        line.board().store(Side::Bottom) > 24
    };
    (0..games).filter(is_won).count()
}

#[test]
fn players_who_see_one_or_two_turns_win_less_as_they_climb() {
    use Strength::{Casual, Expert, Hard, Medium, Steady};
    for turns in [1, 2] {
        let against =
            |level| wins(turns, 100, |position, seed| Opponent::of(level).choose(position, seed));
        let won = [Casual, Steady, Medium, Hard, Expert].map(against);
        assert!(won.is_sorted_by(|lower, upper| lower > upper), "seeing {turns}: {won:?}");
    }
}

#[test]
fn perfect_starts_out_lost_and_still_beats_a_player_who_only_grabs() {
    let book = Book::from_bytes(include_bytes!("../../../crates/engine/book.bin")).unwrap();
    let mut solver = Solver::new(Sizes::PAGE).unwrap();
    let won = wins(1, 12, |position, seed| {
        Some(PerfectMove::new(position, seed, Some(&book))?.advance(&mut solver, u64::MAX)?.pit)
    });
    assert!(won <= 2, "{won} of 12");
}
