//! A game as the list of its pits.

use kalah::{Game, LoadError, Pit, Position, Quoted, STONES, Side};

use crate::{Refusal, items::Items};

/// A game's pits in order. The side that opened is named, unless it is plain that bottom did.
///
/// ```
/// use kalah::{Game, Pit, Side};
///
/// let mut game = Game::new(Side::Top);
/// game.sow(Pit::ALL[2])?;
/// assert_eq!(reader::pit_list(&game), "top: 3");
/// # Ok::<(), kalah::IllegalMove>(())
/// ```
pub fn pit_list(game: &Game) -> String {
    let pits = game.sowings().iter().map(|it| it.pit().number());
    let is_like_position =
        pits.len() == Position::START.counts().len() && pits.clone().sum::<u8>() == STONES;
    let names_side = game.first() == Side::Top || pits.len() == 0 || is_like_position;
    let label = names_side.then(|| format!("{}:", game.first().word()));
    label.into_iter().chain(pits.map(|pit| pit.to_string())).collect::<Vec<_>>().join(" ")
}

pub fn pit(item: &str) -> Option<Pit> {
    Pit::new(item.parse().ok()?)
}

pub fn game(items: &Items) -> Result<Game, Refusal> {
    if has_more_than_pits(items) {
        return Err(Refusal::NotOnlyPits);
    }
    if is_numbered_round_the_board(items) {
        return Err(Refusal::PitsRoundTheBoard);
    }
    let mut game = Game::new(items.side.unwrap_or(Side::Bottom));
    let mut sow = |item: &str| {
        let number = game.sowings().len() + 1;
        let pit =
            pit(item).ok_or_else(|| LoadError::NoSuchPit { number, found: Quoted::new(item) })?;
        game.sow(pit).map(drop).map_err(|cause| LoadError::IllegalMove { number, cause })
    };
    match &items.texts[..] {
        // Among other items, 12 is more likely a wrong pit than two moves.
        [digits] if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
            (0..digits.len()).try_for_each(|index| sow(&digits[index..=index]))?;
        }
        listed => listed.iter().try_for_each(|item| sow(item))?,
    }
    Ok(game)
}

/// Numbered moves, notes in brackets and a second list would all pass for more moves.
fn has_more_than_pits(Items { texts, gaps, .. }: &Items) -> bool {
    let mut numbers = texts.iter().step_by(2).zip(1_usize..);
    let is_numbered = texts.len() >= 4
        && (gaps[1] != gaps[2] || texts[0].ends_with('.'))
        && numbers.all(|(text, number)| text.trim_end_matches('.').parse() == Ok(number));
    is_numbered || gaps.iter().skip(1).any(|gap| gap.bytes().any(|it| b"()[]{}<".contains(&it)))
}

/// Other programs number the second player's pits 7 to 12, or 8 to 13. Such a list averages about
/// seven, where a position's counts average under four.
fn is_numbered_round_the_board(Items { texts, .. }: &Items) -> bool {
    let cells = Position::START.counts().len();
    let numbers: Option<Vec<usize>> =
        texts.iter().map(|it| it.parse().ok().filter(|&number| number < cells)).collect();
    numbers.is_some_and(|numbers| {
        let beyond_a_row = numbers.iter().filter(|&&number| number > Pit::ALL.len()).count();
        beyond_a_row > 1 && numbers.iter().sum::<usize>() > 4 * numbers.len()
    })
}
