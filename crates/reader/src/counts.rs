//! A position as its fourteen counts.

use kalah::{Position, PositionError, Quoted, STONES};

use crate::{Refusal, items::Items, unicode};

const PITS_IN_A_ROW: usize = 6;

/// One count of stones, in any script's digits.
///
/// ```
/// assert_eq!(["４", " ١٢ ", "4.0", "49"].map(reader::count), [Some(4), Some(12), None, None]);
/// ```
pub fn count(text: &str) -> Option<u8> {
    unicode::plain(text).trim().parse().ok().filter(|&count| count <= STONES)
}

/// Reads fourteen counts. `items` must be the result of splitting `text`.
pub fn position(text: &str, items: &Items) -> Result<Position, Refusal> {
    let bad_count =
        |index: usize, text| PositionError::Count { place: index + 1, text: Quoted::new(text) };
    if let Some((index, decimal)) = decimal_comma(text) {
        return Err(bad_count(index, decimal).into());
    }
    let counts = items
        .texts
        .iter()
        .enumerate()
        .map(|(index, item)| count(item).ok_or_else(|| bad_count(index, item)))
        .collect::<Result<Vec<_>, _>>()?;
    let counts = counts.try_into().map_err(|_| PositionError::Fields(items.texts.len()))?;
    if has_misplaced_row(items) || items.side.is_some() {
        return Err(Refusal::RowsOutOfOrder);
    }
    Ok(Position::new(counts)?)
}

/// Spreadsheets that separate cells by semicolons or tabs write four and a half as `4,5`.
fn decimal_comma(text: &str) -> Option<(usize, &str)> {
    let cells = text.split([';', '\t']).map(str::trim).enumerate();
    let is_decimal =
        |cell: &str| cell.split_once(',').is_some_and(|it| count(it.0).and(count(it.1)).is_some());
    cells.clone().nth(1).and(cells.clone().find(|it| is_decimal(it.1)))
}

/// Whether the counts are laid out as in a drawing of the board, or with both stores together.
fn has_misplaced_row(Items { gaps, .. }: &Items) -> bool {
    let mark = |index: usize| gaps[index].trim_matches(' ');
    let (mut start, mut groups, mut is_misplaced) = (0, 0, false);
    // In any layout, the second and third counts are in one row.
    for end in (1..=gaps.len()).filter(|&end| end == gaps.len() || mark(end) != mark(2)) {
        is_misplaced |= end - start == PITS_IN_A_ROW && start % (PITS_IN_A_ROW + 1) != 0;
        (start, groups) = (end, groups + 1);
    }
    // A drawing has a store in front of its upper row, and indents the lower one to match.
    let indent = gaps[PITS_IN_A_ROW + 1].rsplit_once('\n').filter(|it| it.0.trim().is_empty());
    let is_drawing = indent
        .is_some_and(|it| it.1.len() > gaps[0].len() + 1 || it.1 == "\t" && gaps[0].is_empty());
    // Counts in only two groups are a wrapped line, not a misplaced row.
    is_misplaced && groups > 2 || is_drawing
}
