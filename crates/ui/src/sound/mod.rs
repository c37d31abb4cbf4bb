//! How each moment of play sounds and feels. The sounds are computed, so the page fetches no audio.

mod synth;

use app::model::{COUNT_MILLIS, Cue, GameResult};
pub use synth::RATE;
use synth::{Mode, Synth};

/// A thick board, whose modes are not in tune with each other and die at once.
const PIT: &[Mode] = &[(0.46, 0.45, 15.0), (1.0, 1.0, 11.0), (1.71, 0.6, 7.0), (2.93, 0.35, 4.0)];
/// The air in a larger hollow rings on.
const STORE: &[Mode] = &[(0.55, 0.5, 30.0), (1.0, 1.0, 26.0), (1.98, 0.4, 13.0), (3.4, 0.25, 6.0)];
const GLASS: &[Mode] = &[(1.0, 1.0, 7.0), (1.47, 0.65, 5.0), (2.09, 0.35, 3.0)];
/// A marimba's bar is carved to ring at 1, 4 and 10 times its pitch.
const BAR: &[Mode] = &[(1.0, 1.0, 150.0), (3.98, 0.22, 38.0), (9.9, 0.05, 10.0)];
/// Two modes nearly alike beat, which makes a chime shimmer.
const CHIME: &[Mode] = &[(1.0, 0.7, 150.0), (1.004, 0.3, 170.0), (2.76, 0.16, 55.0)];

/// C major pentatonic from middle C. Any of its notes go together, however play overlaps them.
const SCALE: [f32; 5] = [261.63, 293.66, 329.63, 392.0, 440.0];

/// A note of a phrase: hundredths of a second from its start, steps up the scale, and level in
/// hundredths.
type Note = (u8, u8, u8);

/// Up the chord, with a skip to the top.
const WON: &[Note] = &[
    (0, 3, 15),
    (11, 5, 16),
    (22, 7, 17),
    (33, 8, 19),
    (55, 7, 14),
    (66, 0, 12),
    (67, 7, 8),
    (68, 8, 8),
    (69, 10, 18),
];
/// There and back, to an open fifth.
const DRAWN: &[Note] = &[(0, 8, 15), (19, 6, 13), (38, 8, 13), (62, 5, 13), (63, 8, 11)];
/// Slowly down, but home to a major chord.
const LOST: &[Note] = &[(0, 7, 12), (24, 6, 11), (48, 4, 10), (78, 0, 8), (80, 2, 7), (82, 5, 10)];

/// A cue's sound, in mono at [`RATE`]. Each `seed` gives a slightly different one.
pub fn render(cue: Cue, seed: u32) -> Vec<f32> {
    let mut synth = Synth::new(seed);
    match cue {
        Cue::Lift(stones) => {
            synth.scuff(0.0, 1100.0, 0.03, 14.0);
            synth.rattle(0.0, 1 + stones.min(6), 19.0, 0.04);
        }
        Cue::Drop { onto, in_store } => synth.land(0.0, onto, in_store, 1.25),
        Cue::ExtraTurn(link) => {
            // Any higher would be shrill. Every other note, as neighbours would beat.
            let first = 4 + link.min(7);
            for step in 0..3 {
                let rise = f32::from(step);
                synth.strike(75.0 * rise, BAR, pitch(first + 2 * step), 0.085 + 0.015 * rise, 0.8);
            }
        }
        Cue::Capture(stones) => {
            // A hand slides up the side of the pit.
            for step in 0..5_u8 {
                let rise = f32::from(step);
                synth.scuff(28.0 * rise, 700.0 + 260.0 * rise, 0.04, 18.0);
            }
            synth.rattle(0.0, 2 + stones.min(8) / 2, 26.0, 0.06);
            synth.strike(170.0, CHIME, pitch(10), 0.1, 0.4);
            synth.strike(255.0, CHIME, pitch(13), 0.1, 0.4);
            if stones >= 6 {
                synth.strike(340.0, CHIME, pitch(15), 0.08, 0.4);
            }
        }
        Cue::Sweep(stones) => {
            let heard = 2 + stones.min(12);
            let (mut at, gap) = (0.0, 25.0 + 130.0 / f32::from(heard));
            for onto in 0..heard {
                synth.land(at, onto, true, 0.55 - 0.02 * f32::from(onto));
                at += synth.vary(gap, 0.55);
            }
        }
        Cue::Ending(result) => synth.ending(result),
    }
    synth.samples
}

/// A cue's vibration: milliseconds on, off, on and so forth. It is empty if there is none.
pub const fn vibration(cue: Cue) -> &'static [u32] {
    match cue {
        Cue::Lift(_) => &[],
        Cue::Drop { in_store: false, .. } => &[6],
        Cue::Drop { in_store: true, .. } => &[12],
        Cue::ExtraTurn(_) => &[12, 63, 12, 63, 18],
        Cue::Capture(_) => &[14, 156, 36],
        Cue::Sweep(_) => &[8, 50, 8, 50, 8, 50, 8, 50, 8],
        Cue::Ending(GameResult::Won) => &[0, COUNT_MILLIS, 20, 90, 20, 90, 20, 90, 20, 310, 70],
        Cue::Ending(GameResult::Drawn) => &[0, COUNT_MILLIS, 20, 360, 20],
        Cue::Ending(GameResult::Lost) => &[0, COUNT_MILLIS, 20],
    }
}

fn pitch(step: u8) -> f32 {
    SCALE[usize::from(step % 5)] * f32::from(1_u8 << (step / 5))
}

impl Synth {
    /// A stone lands. The more stones it lands on, the more glass is heard and the less wood.
    fn land(&mut self, at: f32, onto: u8, in_store: bool, level: f32) {
        let cover = f32::from(onto) / (f32::from(onto) + 2.0);
        let (modes, hertz) = if in_store { (STORE, 390.0) } else { (PIT, 640.0) };
        let (hertz, level) = (self.vary(hertz, 0.08), self.vary(level, 0.15));
        self.strike(at, modes, hertz, level * (0.15 - 0.09 * cover), 0.15);
        self.scuff(at, 1700.0 + 2000.0 * cover, 0.08 * level, 2.0);
        self.clink(at, level * (0.02 + 0.09 * cover));

        // The stone bounces, or slips against a neighbour.
        let again = at + self.vary(42.0, 0.35);
        if onto == 0 {
            self.strike(again, modes, hertz * 1.03, 0.028 * level, 0.15);
        } else {
            self.rattle(again, 1 + u8::from(onto > 3), 27.0, 0.04 * level * cover);
        }
    }

    fn clink(&mut self, at: f32, level: f32) {
        let hertz = self.vary(3100.0, 0.2);
        self.strike(at, GLASS, hertz, level, 0.05);
    }

    /// Stones knock together, about `gap` apart and ever more softly.
    fn rattle(&mut self, mut at: f32, knocks: u8, gap: f32, mut level: f32) {
        for _ in 0..knocks {
            self.clink(at, level);
            at += self.vary(gap, 0.6);
            level *= 0.85;
        }
    }

    #[expect(clippy::cast_precision_loss, reason = "a small number")]
    fn ending(&mut self, result: GameResult) {
        const COUNT: f32 = COUNT_MILLIS as f32;
        let (phrase, contact) = match result {
            GameResult::Won => (WON, 0.6),
            GameResult::Drawn => (DRAWN, 1.5),
            GameResult::Lost => (LOST, 4.0),
        };
        // Last first, so that the buffer grows only once.
        for &(at, step, level) in phrase.iter().rev() {
            let (at, level) = (COUNT + 10.0 * f32::from(at), f32::from(level) / 100.0);
            self.strike(at, BAR, pitch(step), level, contact);
        }
        if result == GameResult::Won {
            self.strike(COUNT + 690.0, CHIME, pitch(15), 0.04, 0.4);
        }
        // The last tick of the count is left out, which leaves a pause before the result.
        for tick in 0..11_u8 {
            let part = f32::from(tick) / 12.0;
            self.strike(COUNT * part, PIT, 1150.0 + 600.0 * part, 0.025 + 0.015 * part, 0.15);
        }
    }
}
