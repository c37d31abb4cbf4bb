//! The stones, as one flat layer over the board.
//!
//! Each names its hollow and its turn in the pile there, and the styles work out the spot. So stones
//! rest where they fell, and one that is given a new place flies there with no layout or painting.

use app::model::{Piles, Speed};
use kalah::{Cell, STONES, Side};
use maud::{Markup, html};

/// Half the width and height of the room for stones' centres, in stones: in a pit, then in a store.
const NARROW_BOARD: [[f64; 2]; 2] = [[0.85, 2.1], [0.9, 5.6]];
const WIDE_BOARD: [[f64; 2]; 2] = [[1.4, 1.6], [1.55, 4.9]];
/// Stones in one layer may touch, but not hide each other.
const CLEARANCE: f64 = 0.98;
const GOLDEN_ANGLE: f64 = 2.399_963;
const TRIALS: u16 = 500;

/// Every stone, always in the same order, so that each keeps its element.
pub fn draw(piles: &Piles, near: Side) -> Markup {
    let mut stones = vec![html! {}; STONES.into()];
    for cell in Cell::all() {
        let resting = piles.resting_in(cell);
        for (place, &stone) in resting.iter().chain(piles.held_over(cell)).enumerate() {
            stones[usize::from(stone)] = html! {
                i .stone.stored[matches!(cell, Cell::Store(_))].held[place >= resting.len()].falling[piles.falling() == Some(stone)]
                    data-hollow=(cell.index(near)) data-place=(place) {}
            };
        }
    }
    html! { div .stones { @for stone in stones { (stone) } } }
}

/// The CSS that is worked out rather than written: each hollow, each place in a pile, each speed.
pub fn stone_styles() -> String {
    let wide_board = format!("@container (width >= 540px){{\n{}}}\n", places("", WIDE_BOARD));
    let piles = [places("", NARROW_BOARD), places(".examples ", WIDE_BOARD), wide_board];
    Cell::all().map(hollow).chain(piles).chain(Speed::ALL.map(speed)).collect()
}

fn hollow(cell: Cell) -> String {
    let (side, kind, across, mirror) = match cell {
        Cell::Pit(side, pit) => {
            // Mirrored, so that neighbouring piles differ.
            let mirror = [2, 3].map(|every| if pit.number() % every == 0 { '-' } else { '+' });
            (side, "pit", format!("{}*var(--pitch)", f32::from(pit.number()) - 3.5), mirror)
        }
        Cell::Store(side) => (side, "store", "var(--store-x)".to_owned(), ['+'; 2]),
    };
    // The far side is the near one, turned half round.
    let turn = if side == Side::Bottom { 1 } else { -1 };
    let x = format!("calc({turn}*({across} {} var(--x)*var(--{kind}-reach-x)))", mirror[0]);
    let y = format!("calc({turn}*(var(--{kind}-y) {} var(--y)*var(--{kind}-reach-y)))", mirror[1]);
    let stones = format!("[data-hollow=\"{}\"]", cell.index(Side::Bottom));
    // Hundreds of transforms in the guide's pictures would slow every frame of the game.
    format!(
        "#board {stones}{{transform:translate({x},{y}) var(--lift,)}}\n.examples {stones}{{inset:{y} auto auto {x}}}\n"
    )
}

fn places(scope: &str, rooms: [[f64; 2]; 2]) -> String {
    let kinds = ["", ".stored"].into_iter().zip(rooms.map(pack));
    let rules = kinds.flat_map(|(kind, spots)| {
        (0..STONES).zip(spots).map(move |(place, [x, y])| {
            format!(
                "{scope}{kind}[data-place=\"{place}\"]{{--x:{x:.2};--y:{y:.2};z-index:{place}}}\n"
            )
        })
    });
    rules.collect()
}

/// The value of `data-speed`.
pub const fn speed_name(speed: Speed) -> &'static str {
    match speed {
        Speed::Slow => "slow",
        Speed::Normal => "normal",
        Speed::Fast => "fast",
        Speed::Instant => "instant",
    }
}

fn speed(speed: Speed) -> String {
    let stones = format!("[data-speed={}] .stone", speed_name(speed));
    let (gather, step) = (speed.gather_millis(), speed.step_millis());
    format!(
        "{stones}{{transition:transform {gather}ms ease-in-out}}\n{stones}:is(.held,.falling){{transition-duration:{step}ms}}\n"
    )
}

/// Points in the unit disc: each layer fills from the middle outwards, and the next lies on top.
fn pack([half_width, half_height]: [f64; 2]) -> Vec<[f64; 2]> {
    let distance =
        |a: [f64; 2], b: [f64; 2]| ((a[0] - b[0]) * half_width).hypot((a[1] - b[1]) * half_height);
    let mut places = Vec::new();
    for layer in 0..STONES {
        let mut trials: Vec<_> = (0..TRIALS)
            .map(|trial| {
                let radius = (f64::from(trial) / f64::from(TRIALS)).sqrt();
                let (sin, cos) = (f64::from(trial) * GOLDEN_ANGLE).sin_cos();
                [radius * cos, radius * sin]
            })
            .collect();
        // Each layer starts off centre in another direction, so it covers the gaps of the one below.
        let (sin, cos) = (0.6 + f64::from(layer) * GOLDEN_ANGLE).sin_cos();
        let first = [0.5 * cos / half_width, 0.5 * sin / half_height];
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
