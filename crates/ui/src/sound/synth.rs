//! Modal synthesis: a struck thing is a few damped sine waves, and its contact a burst of noise.
//! Times are in milliseconds.

use std::f32::consts::TAU;

/// Samples in a second.
pub const RATE: f32 = 24_000.0;
const PER_MILLI: f32 = RATE / 1000.0;
/// Browsers resample cheaply, which makes anything higher harsh.
const HIGHEST_HERTZ: f32 = 8_000.0;

/// One way in which a thing rings: its pitch as a multiple of the thing's, its level, and the time
/// in which it fades to 37%.
pub type Mode = (f32, f32, f32);

/// A sound in the making.
pub struct Synth {
    pub samples: Vec<f32>,
    random: u32,
}

impl Synth {
    pub const fn new(seed: u32) -> Self {
        Self { samples: Vec::new(), random: seed }
    }

    /// From -1 to 1. It is a hash of a counter, so that neighbouring seeds sound unrelated.
    #[expect(clippy::cast_precision_loss, reason = "it is noise")]
    fn noise(&mut self) -> f32 {
        self.random = self.random.wrapping_add(0x9e37_79b9);
        let bits = (self.random ^ self.random >> 16).wrapping_mul(0x21f0_aaad);
        let bits = (bits ^ bits >> 15).wrapping_mul(0x735a_2d97);
        bits.cast_signed() as f32 / 2_147_483_648.0
    }

    /// A random number near `value`, which differs from it by at most this fraction.
    pub fn vary(&mut self, value: f32, spread: f32) -> f32 {
        value * (1.0 + spread * self.noise())
    }

    /// Strikes a thing. The longer the `contact`, the softer the mallet.
    pub fn strike(&mut self, at: f32, modes: &[Mode], hertz: f32, level: f32, contact: f32) {
        for &(ratio, share, fade) in modes {
            if hertz * ratio > HIGHEST_HERTZ {
                continue;
            }
            // No two blows land on the same spot, so each brings out other modes.
            let level = self.vary(level * share, 0.15);
            let (sine, cosine) = (hertz * ratio * TAU / RATE).sin_cos();
            let kept = 1.0 - 1.0 / (fade * PER_MILLI);
            let (pull, drag) = (2.0 * kept * cosine, kept * kept);
            let (mut now, mut before) = (0.0, -level * sine);
            let (mut unstruck, easing) = (1.0, 1.0 - 1.0 / (1.0 + contact * PER_MILLI));
            for index in self.span(at, fade) {
                self.samples[index] += now * (1.0 - unstruck);
                (now, before) = (pull * now - drag * before, now);
                // Subnormal numbers are slow.
                unstruck = if unstruck > 1e-4 { unstruck * easing } else { 0.0 };
            }
        }
    }

    /// A burst of noise in a wide band round `hertz`.
    pub fn scuff(&mut self, at: f32, hertz: f32, level: f32, fade: f32) {
        const RESONANCE: f32 = 0.78;
        let (sine, cosine) = (hertz * TAU / RATE).sin_cos();
        let (mut level, kept) = (0.5 * level * sine, 1.0 - 1.0 / (fade * PER_MILLI));
        let (mut now, mut before) = (0.0, 0.0);
        for index in self.span(at, fade) {
            let ringing = RESONANCE * (2.0 * cosine * now - RESONANCE * before);
            (now, before) = (level * self.noise() + ringing, now);
            self.samples[index] += now;
            level *= kept;
        }
    }

    /// Makes room for something to fade by 60 dB, and returns its samples' places.
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "a few seconds")]
    fn span(&mut self, at: f32, fade: f32) -> std::ops::Range<usize> {
        let end = ((at + 7.0 * fade) * PER_MILLI) as usize;
        self.samples.resize(end.max(self.samples.len()), 0.0);
        (at * PER_MILLI) as usize..end
    }
}
