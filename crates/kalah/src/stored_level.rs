//! The four levels that version 1 of a saved game or of a link can name.

use crate::Strength;

/// A version 1 link holds an index into this list, so the order is fixed.
pub(crate) const ALL: [Strength; 4] =
    [Strength::Easy, Strength::Medium, Strength::Hard, Strength::Perfect];

/// The level that version 1 stores for `strength`.
pub(crate) const fn nearest(strength: Strength) -> Strength {
    match strength {
        Strength::Novice | Strength::Easy => Strength::Easy,
        Strength::Casual | Strength::Steady | Strength::Medium => Strength::Medium,
        Strength::Strong | Strength::Hard | Strength::Expert => Strength::Hard,
        Strength::Perfect => Strength::Perfect,
    }
}
