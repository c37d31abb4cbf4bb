//! The stones, as one flat layer over the field.
//!
//! Each stone names its hollow and its place in the pile there, and the styles position it. So stones
//! rest where they fell, and one that is given a new place flies there with no layout or painting.
//! A stone's element is as large as a pit, which lets every offset be a plain
//! percentage: those stay right at any size and zoom.

use app::model::{Piles, Speed, Stone};
use kalah::{Cell, STONES, Side};
use maud::{Markup, html};

/// The room for stones' centres in the smallest pit and store, in stones from the middle: first
/// the short way, then the long. `stones.css` sizes the stones to match.
const PIT_ROOM: [f64; 2] = [0.68, 1.38];
const STORE_ROOM: [f64; 2] = [0.55, 4.8];
/// A pit's first stones lie apart, so that they can be counted at a glance.
const APART: [[f64; 2]; 6] =
    [[-0.91, 0.385], [0.91, -0.385], [0.91, 0.385], [-0.91, -0.385], [0.0, 1.0], [0.0, -1.0]];
/// Stones in one layer may touch and lean on each other, but not hide each other.
const CLEARANCE: f64 = 0.93;
const GOLDEN_ANGLE: f64 = 2.399_963;
const TRIALS: u16 = 500;

/// Where a stone is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Spot {
    cell: Cell,
    place: usize,
    is_held: bool,
    is_falling: bool,
}

/// Every stone's spot, by the stone's number.
pub fn spots(piles: &Piles) -> Vec<Spot> {
    let mut spots = Vec::new();
    for cell in Cell::all() {
        for (pile, is_held) in [(piles.resting_in(cell), false), (piles.held_over(cell), true)] {
            for (place, &stone) in pile.iter().enumerate() {
                let spot =
                    Spot { cell, place, is_held, is_falling: piles.falling() == Some(stone) };
                spots.resize(spots.len().max(stone + 1), spot);
                spots[stone] = spot;
            }
        }
    }
    spots
}

pub fn id(stone: Stone) -> String {
    format!("stone-{stone}")
}

impl Spot {
    pub fn draw(self, id: Option<&str>, near: Side) -> Markup {
        html! {
            i id=[id] .stone.stored[matches!(self.cell, Cell::Store(_))].held[self.is_held].falling[self.is_falling]
                data-at=(self.cell.index(near)) data-place=(self.place) {}
        }
    }
}

/// Each place in a pile, and each speed.
pub fn styles() -> String {
    let in_pit = APART.into_iter().chain(pack(PIT_ROOM));
    let places = (0..STONES).zip(in_pit.zip(pack(STORE_ROOM))).map(|(place, (in_pit, in_store))| {
        let rule = |[short, long]: [f64; 2]| {
            format!("[data-place=\"{place}\"]{{--short:{short:.2};--long:{long:.2};z-index:{place}}}\n")
        };
        format!("{}.stored{}", rule(in_pit), rule(in_store))
    });
    places.chain(Speed::ALL.iter().copied().map(speed)).collect()
}

fn speed(speed: Speed) -> String {
    let stones = format!("[data-speed={speed}] .stone");
    let (gather, step) = (speed.gather_millis(), speed.step_millis());
    format!(
        "{stones}{{transition-duration:{gather}ms}}\n{stones}:is(.held,.falling){{transition-duration:{step}ms}}\n"
    )
}

/// Points from −1 to 1: each layer fills from the middle outwards, and the next lies on top.
fn pack([half_width, half_height]: [f64; 2]) -> Vec<[f64; 2]> {
    let distance =
        |a: [f64; 2], b: [f64; 2]| ((a[0] - b[0]) * half_width).hypot((a[1] - b[1]) * half_height);
    // A long hollow has straight sides, so its ends hold more than an ellipse's would.
    let squareness = if half_height > 2.0 * half_width { 2.7 } else { 2.0 };
    let mut places = Vec::new();
    for layer in 0..STONES {
        let mut trials: Vec<_> = (0..TRIALS)
            .map(|trial| {
                let radius = (f64::from(trial) / f64::from(TRIALS)).sqrt();
                let (sin, cos) = (f64::from(trial) * GOLDEN_ANGLE).sin_cos();
                let reach = (cos.abs().powf(squareness) + sin.abs().powf(squareness))
                    .powf(-1.0 / squareness);
                [radius * reach * cos, radius * reach * sin]
            })
            .collect();
        // Each layer starts off centre in another direction, so it covers the gaps of the one below.
        let (sin, cos) = (0.6 + f64::from(layer) * GOLDEN_ANGLE).sin_cos();
        let first = [0.5 * cos / half_width.max(0.6), 0.5 * sin / half_height];
        trials.sort_by(|&a, &b| distance(a, [0.0; 2]).total_cmp(&distance(b, [0.0; 2])));
        let below = places.len();
        for trial in [first].into_iter().chain(trials) {
            if places[below..].iter().all(|&place| distance(place, trial) >= CLEARANCE) {
                places.push(trial);
            }
        }
    }
    places
}
