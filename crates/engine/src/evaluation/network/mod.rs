//! A small neural network that guesses, from the twelve pits, how much more of their stones the
//! mover will collect than the other side. It uses only integers, so every platform gets the same answer.

#[cfg(target_arch = "x86_64")]
mod avx2;

use wide::{i16x8, i32x4};
use zerocopy::{FromBytes, Immutable, IntoBytes, transmute, transmute_ref};

/// Larger piles count as the largest that has an input.
pub const COUNTS: usize = 20;
/// The pits of both rows.
pub const PITS: usize = 12;
/// The width of the first hidden layer.
pub const FIRST: usize = 64;
/// The width of the second.
pub const SECOND: usize = 16;
/// A weight or an activation of 1 is stored as this.
pub const ONE: i32 = 128;
/// An output of 1 stands for this many stones, which keeps the weights near 1.
pub const OUTPUT_STONES: i32 = 8;
/// A guess is counted in this many parts of a stone.
pub const PARTS: i32 = 16;

/// The weights. Their bytes, little-endian, are `weights.bin`.
#[derive(FromBytes, IntoBytes, Immutable)]
#[repr(C, align(32))]
pub struct Network {
    /// What each pit adds to the first layer, by its count. The mover's pits come first.
    pub first: [[[i16; FIRST]; COUNTS]; PITS],
    /// By pair of first-layer units, as vector instructions multiply and add two at a time.
    pub second: [[[i16; 2]; SECOND]; FIRST / 2],
    /// Added to the second layer.
    pub second_bias: [i16; SECOND],
    /// What each unit of the second layer adds to the output.
    pub output: [i16; SECOND],
}

/// The weights that `cargo xtask train` made.
pub static TRAINED: Network = transmute!(*include_bytes!("../../../weights.bin"));
const _: () = assert!(cfg!(target_endian = "little"), "weights.bin is little-endian");

impl Network {
    /// The guess, in [`PARTS`] of a stone.
    #[inline]
    pub fn guess(&self, pits: [u8; PITS]) -> i32 {
        #[cfg(target_arch = "x86_64")]
        let sums = avx2::hidden_layers(self, pits).unwrap_or_else(|| self.hidden_layers(pits));
        #[cfg(not(target_arch = "x86_64"))]
        let sums = self.hidden_layers(pits);
        let mut output = 0;
        for ((sum, bias), weight) in sums.into_iter().zip(self.second_bias).zip(self.output) {
            output += ((sum >> ONE.ilog2()) + i32::from(bias)).max(0) * i32::from(weight);
        }
        output / (ONE * ONE / (OUTPUT_STONES * PARTS))
    }

    #[inline]
    fn rows(&self, pits: [u8; PITS]) -> impl Iterator<Item = &[i16; FIRST]> {
        self.first.iter().zip(pits).map(|(rows, count)| &rows[usize::from(count).min(COUNTS - 1)])
    }

    /// The second layer's sums. `wide` uses SSE2, NEON or wasm's SIMD, whichever the target has.
    fn hidden_layers(&self, pits: [u8; PITS]) -> [i32; SECOND] {
        let mut first = [i16x8::ZERO; FIRST / 8];
        for row in self.rows(pits) {
            for (sum, &weights) in first.iter_mut().zip(row.as_chunks::<8>().0) {
                *sum += i16x8::from_array(weights);
            }
        }
        let pairs: [i32; FIRST / 2] = transmute!(first.map(|sum| sum.max(i16x8::ZERO).to_array()));
        let mut sums = [i32x4::ZERO; SECOND / 4];
        for (pair, weights) in pairs.into_iter().zip(&self.second) {
            let inputs = i16x8::from_array(transmute!([pair; 4]));
            let weights: &[[i16; 8]; SECOND / 4] = transmute_ref!(weights);
            for (sum, &weights) in sums.iter_mut().zip(weights) {
                *sum += inputs.dot(i16x8::from_array(weights));
            }
        }
        transmute!(sums.map(i32x4::to_array))
    }
}
