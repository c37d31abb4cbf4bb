//! A player's Elo rating at puzzles. Each grade counts as an opponent with a fixed rating.

use super::GRADES;

const EASIEST: i32 = 600;
const GRADE_STEP: i32 = 300;
/// A player rated this many points above a puzzle solves the puzzle three times in four.
const COMFORT: i32 = 190;
/// Ten to the power of 1/400: how the odds change with each point.
const ODDS_PER_POINT: f32 = 1.005_773;

/// How strong a player is at puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// Elo points.
    pub points: u16,
    /// How many attempted puzzles the rating is based on.
    pub tries: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { points: 800, tries: 0 }
    }
}

impl Rating {
    /// The grade at which this player should solve about three puzzles in four.
    pub fn grade(self) -> u8 {
        let steps = (i32::from(self.points) - COMFORT - EASIEST + GRADE_STEP / 2) / GRADE_STEP;
        u8::try_from(steps).map_or(1, |steps| GRADES.min(steps + 1))
    }

    /// The rating after a first try at a puzzle of this grade. A player's first few puzzles change
    /// the rating most.
    #[expect(clippy::cast_possible_truncation, reason = "at most 128")]
    pub fn after(self, grade: u8, is_solved: bool) -> Self {
        let lead = i32::from(self.points) - EASIEST - GRADE_STEP * (i32::from(grade) - 1);
        let expected = 1.0 / (1.0 + ODDS_PER_POINT.powi(-lead));
        let most = if self.tries < 12 { 128.0 } else { 40.0 };
        let change = (most * (f32::from(u8::from(is_solved)) - expected)) as i16;
        Self {
            points: self.points.saturating_add_signed(change),
            tries: self.tries.saturating_add(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_moves_the_rating_by_how_unexpected_it_was() {
        let even = Rating { points: 1200, tries: 50 };
        assert_eq!([true, false].map(|it| even.after(3, it).points), [1220, 1180]);
        // At 400 points ahead the odds are ten to one.
        let ahead = Rating { points: 1000, tries: 50 };
        assert_eq!([true, false].map(|it| ahead.after(1, it).points), [1003, 964]);
    }

    #[test]
    fn every_rating_has_a_grade() {
        let grades = [0, 800, 1090, 1390, 1690, 1990, u16::MAX]
            .map(|points| Rating { points, tries: 0 }.grade());
        assert_eq!(grades, [1, 1, 2, 3, 4, 5, 5]);
    }
}
