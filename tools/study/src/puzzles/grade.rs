//! How hard a solution is to find, from the rules alone.

use engine::turns;
use kalah::{Sowing, Then};

/// Nobody is asked to look further: the player's three turns, and the two replies.
const MOST_TURNS: u8 = 5;
/// A wrong pit that seems this many stones better at first sight makes a puzzle a grade harder.
const STRONG_LURE: i8 = 4;
/// A pit that looks only one stone better than another is a guess, not a find.
const CLEAR_GAP: i8 = 2;

/// `None` if even looking to the end of the solution does not clearly single each sowing out, or if
/// the solution is obvious and yet takes several turns.
pub fn grade(asked: &[Sowing]) -> Option<u8> {
    let mut turns = 0;
    for &sowing in asked {
        (1..=MOST_TURNS).find(|&turns| lure(sowing, turns) <= -CLEAR_GAP)?;
        turns = turns.max((0..=MOST_TURNS).find(|&turns| lure(sowing, turns) < 0)?);
    }
    let is_lured = asked.iter().any(|&it| lure(it, 1) >= STRONG_LURE);
    let is_one_turn = asked.windows(2).all(|pair| pair[0].then() == Then::Again);
    (turns > 0 || is_one_turn).then(|| (turns + 1 + u8::from(is_lured)).min(coach::puzzles::GRADES))
}

/// The other pit that looks best at a glance, or else a turn ahead.
pub fn most_tempting(right: Sowing) -> Option<Sowing> {
    rivals(right).max_by_key(|&it| (worth(it, 0), worth(it, 1)))
}

pub fn rivals(right: Sowing) -> impl Iterator<Item = Sowing> {
    right.before().sowings().filter(move |&it| it != right)
}

/// How much better than `right` the best other pit looks, `turns` turns ahead.
fn lure(right: Sowing, turns: u8) -> i8 {
    rivals(right).map(|it| worth(it, turns)).max().map_or(-1, |it| it - worth(right, turns))
}

/// How good a sowing looks `turns` turns ahead. With 0 turns, the value is the stones stored, plus
/// one for an extra turn.
fn worth(sowing: Sowing, turns: u8) -> i8 {
    match turns {
        0 => sowing.after().seen_by(sowing.side()).lead() + i8::from(sowing.then() == Then::Again),
        _ => turns::lead_after(sowing, turns),
    }
}
