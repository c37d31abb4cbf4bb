//! Looking ahead by whole turns, as a person does. A turn is all of one side's sowings in a row.
//!
//! ```
//! use kalah::{Board, Side};
//!
//! let board = Board::new("0,0,1,3,4,0,13,2,1,11,1,1,0,11".parse()?, Side::Top);
//! let attack = engine::turns::biggest_capture(board);
//! assert_eq!(attack.iter().map(|it| it.pit().number()).collect::<Vec<_>>(), [4, 3]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use kalah::{Board, Pit, Played, Position, Sowing, Then};

use crate::lookahead::in_search_order;

const UNBOUNDED: i8 = 100;

/// The sower's store minus the other's after `turns` turns, of which this sowing begins the first.
/// Each side plays for the best difference at that point.
pub fn lead_after(sowing: Sowing, turns: u8) -> i8 {
    let played = sowing.before().position().play(sowing.pit());
    played.map_or(0, |played| lead(played, turns))
}

pub(crate) fn lead(played: Played, turns: u8) -> i8 {
    search(played, turns, -UNBOUNDED, UNBOUNDED)
}

/// Every pit that does best over so many turns.
pub(crate) fn best_pits(position: Position, turns: u8) -> Vec<Pit> {
    let leads: Vec<_> = in_search_order(position).map(|(pit, it)| (pit, lead(it, turns))).collect();
    let most = leads.iter().map(|it| it.1).max();
    leads.into_iter().filter(|it| Some(it.1) == most).map(|it| it.0).collect()
}

/// Sowings that reach [`lead_after`], starting with this one.
pub fn line_from(sowing: Sowing, mut turns: u8) -> Vec<Sowing> {
    let (mut line, mut last) = (vec![sowing], sowing);
    loop {
        turns -= u8::from(last.then() == Then::Pass);
        let Some(next) = best_sowing(last.after(), turns) else { return line };
        line.push(next);
        last = next;
    }
}

/// The sowing with the best lead after `turns` turns; `None` if there is no turn to play.
pub fn best_sowing(board: Board, turns: u8) -> Option<Sowing> {
    // A tie on the last turn goes to the sowing that the reply hurts least, so lines end sensibly.
    let worth = |&it: &Sowing| (lead_after(it, turns), (turns == 1).then(|| lead_after(it, 2)));
    board.sowings().filter(|_| turns > 0).max_by_key(worth)
}

/// Every way in which the mover can play out the turn.
pub fn all(board: Board) -> Vec<Vec<Sowing>> {
    board.sowings().flat_map(all_from).collect()
}

/// Every whole turn that begins with this sowing.
pub fn all_from(sowing: Sowing) -> Vec<Vec<Sowing>> {
    match sowing.then() {
        Then::Again => {
            all(sowing.after()).into_iter().map(|rest| [vec![sowing], rest].concat()).collect()
        }
        Then::Pass | Then::Over => vec![vec![sowing]],
    }
}

/// The shortest turn that ends in the mover's biggest capture; empty if no turn captures.
pub fn biggest_capture(board: Board) -> Vec<Sowing> {
    let total = |turn: &[Sowing]| turn.last().and_then(|it| it.capture()).map(|it| it.total);
    let mut best = Vec::new();
    for sowing in board.sowings().rev() {
        let mut turn = vec![sowing];
        if sowing.then() == Then::Again {
            turn.extend(biggest_capture(sowing.after()));
        }
        if (total(&turn), best.len()) > (total(&best), turn.len()) {
            best = turn;
        }
    }
    best
}

fn search(played: Played, turns: u8, alpha: i8, beta: i8) -> i8 {
    match played.then() {
        Then::Again => best_lead(played, turns, alpha, beta),
        Then::Pass if turns > 1 => -best_lead(played, turns - 1, -beta, -alpha),
        Then::Pass | Then::Over => played.after().lead(),
    }
}

/// The best lead for the side that sows after `last`, by alpha-beta search.
fn best_lead(last: Played, turns: u8, alpha: i8, beta: i8) -> i8 {
    let mut best = -UNBOUNDED;
    for (_, played) in in_search_order(last.next()) {
        best = best.max(search(played, turns, alpha.max(best), beta));
        if best >= beta {
            break;
        }
    }
    best
}
