//! The stones, as one flat layer over the field.
//!
//! Each stone names its hollow and its place in the pile there, and the styles position it. So stones
//! rest where they fell, and one that is given a new place flies there with no layout or painting.
//! A stone's element is as large as a pit's share of the field, which lets every offset be a plain
//! percentage: those stay right at any size and zoom.

use app::model::{Piles, Speed};
use kalah::{Cell, STONES, Side};
use maud::{Markup, html};

use super::geometry::{PITCH, across, turn};

/// Half the width and height of a pit and of a store, in per cent of a stone's element.
const HALF_HOLLOWS: [[f64; 2]; 2] = [[47.0, 43.0], [40.0, 96.0]];
/// From a stone's centre to the rim of its hollow, at the closest, in stones.
const INSETS: [f64; 2] = [0.62, 0.53];
/// The room that the insets leave for stones' centres, in stones, on an upright board and a wide one.
const UPRIGHT_ROOM: [[f64; 2]; 2] = [[0.56, 2.3], [0.54, 6.6]];
const WIDE_ROOM: [[f64; 2]; 2] = [[1.45, 1.4], [1.45, 4.6]];
/// Stones in one layer may touch and lean on each other, but not hide each other.
const CLEARANCE: f64 = 0.93;
const GOLDEN_ANGLE: f64 = 2.399_963;
const TRIALS: u16 = 500;

/// Every stone, always in the same order, so that each keeps its element.
pub fn draw(piles: &Piles, near: Side) -> Markup {
    let mut stones = Vec::new();
    for cell in Cell::all() {
        for (pile, is_held) in [(piles.resting_in(cell), false), (piles.held_over(cell), true)] {
            for (place, &stone) in pile.iter().enumerate() {
                stones.resize(stones.len().max(stone + 1), html! {});
                stones[stone] = html! {
                    i .stone.stored[matches!(cell, Cell::Store(_))].held[is_held].falling[piles.falling() == Some(stone)]
                        data-hollow=(cell.index(near)) data-place=(place) {}
                };
            }
        }
    }
    html! { div .stones { @for stone in stones { (stone) } } }
}

/// The CSS that is worked out rather than written: each hollow, each place in a pile, each speed.
pub fn stone_styles() -> String {
    let wide = format!("@container field (aspect-ratio > 2.1){{\n{}}}\n", places(WIDE_ROOM));
    Cell::all()
        .map(hollow)
        .chain((0..STONES).map(|place| format!("[data-place=\"{place}\"]{{z-index:{place}}}\n")))
        .chain([places(UPRIGHT_ROOM), wide])
        .chain(Speed::ALL.iter().copied().map(speed))
        .collect()
}

fn hollow(cell: Cell) -> String {
    let x = 100 * across(cell, Side::Bottom) / PITCH;
    let y = if matches!(cell, Cell::Pit(..)) { 52 * turn(cell.side(), Side::Bottom) } else { 0 };
    format!("[data-hollow=\"{}\"]{{translate:{x}% {y}%}}\n", cell.index(Side::Bottom))
}

fn places(rooms: [[f64; 2]; 2]) -> String {
    let kinds = ["", ".stored"].into_iter().zip(HALF_HOLLOWS).zip(INSETS).zip(rooms.map(pack));
    let rules = kinds.flat_map(|(((kind, half), inset), spots)| {
        (0..STONES).zip(spots).map(move |(place, spot)| {
            let [x, y] =
                [0, 1].map(|axis| format!("calc({:.2}*({}% - {inset}em))", spot[axis], half[axis]));
            format!("{kind}[data-place=\"{place}\"]{{transform:translate({x},{y})}}\n")
        })
    });
    rules.collect()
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
