//! Where the first, second, … stone of a pile lies, as CSS. A stone's place depends only on its
//! turn in the pile, so stones rest where they fell.

use kalah::STONES;

/// Half the width and height of the room for stones' centres, in stones, for each shape of hollow.
const HOLLOWS: [(&str, [f64; 2]); 4] = [
    ("tall-pit", [0.85, 2.1]),
    ("round-pit", [1.4, 1.6]),
    ("thin-store", [0.9, 5.6]),
    ("wide-store", [1.55, 4.9]),
];
/// Stones in one layer may touch, but not hide each other.
const CLEARANCE: f64 = 0.98;
const GOLDEN_ANGLE: f64 = 2.399_963;
const TRIALS: u16 = 500;

pub fn stone_places() -> String {
    let layouts = HOLLOWS.map(|(name, room)| (name, pack(room)));
    let rule = |index: usize| {
        let places = layouts.each_ref().map(|(name, places)| {
            let [x, y] = places[index];
            format!("--{name}-x:{:.0};--{name}-y:{:.0};", 50.0 * x, 50.0 * y)
        });
        format!(".stone:nth-child({}){{{}}}\n", index + 1, places.concat())
    };
    (0..STONES.into()).map(rule).collect()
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
