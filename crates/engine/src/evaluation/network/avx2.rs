//! The network's hidden layers with AVX2, which most x86-64 processors have but the target does not assume.

use std::arch::x86_64::{
    __m256i, _mm256_add_epi16, _mm256_add_epi32, _mm256_madd_epi16, _mm256_max_epi16,
    _mm256_set1_epi32, _mm256_setzero_si256,
};

use zerocopy::transmute;

use super::{FIRST, Network, PITS, SECOND};

/// The same sums as [`Network::hidden_layers`]; `None` if the processor lacks AVX2.
#[inline]
#[expect(unsafe_code, reason = "there is no safe call into code for a detected feature")]
pub fn hidden_layers(network: &Network, pits: [u8; PITS]) -> Option<[i32; SECOND]> {
    // SAFETY: the processor has just been found to have AVX2.
    is_x86_feature_detected!("avx2").then(|| unsafe { with_avx2(network, pits) })
}

#[target_feature(enable = "avx2")]
fn with_avx2(network: &Network, pits: [u8; PITS]) -> [i32; SECOND] {
    let zero = _mm256_setzero_si256();
    let mut first = [zero; FIRST / 16];
    for row in network.rows(pits) {
        let row: [__m256i; FIRST / 16] = transmute!(*row);
        for (sum, weights) in first.iter_mut().zip(row) {
            *sum = _mm256_add_epi16(*sum, weights);
        }
    }
    for sum in &mut first {
        *sum = _mm256_max_epi16(*sum, zero);
    }
    let pairs: [i32; FIRST / 2] = transmute!(first);
    let mut sums = [zero; SECOND / 8];
    // Broadcasting each pair from memory is much quicker than shuffling it out of a register.
    for (&pair, &weights) in std::hint::black_box(&pairs).iter().zip(&network.second) {
        let weights: [__m256i; SECOND / 8] = transmute!(weights);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(_mm256_set1_epi32(pair), weights));
        }
    }
    transmute!(sums)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Seed, network::TRAINED, seed::Dice};

    #[test]
    fn whichever_instructions_are_used_the_sums_are_those_of_plain_arithmetic() {
        let mut dice = Dice::new(Seed(1));
        for most in [2, 6, 12, 49].repeat(200) {
            let pits = [(); PITS].map(|()| u8::try_from(dice.below(most)).unwrap());
            let first = |unit: usize| {
                TRAINED.rows(pits).map(|row| i32::from(row[unit])).sum::<i32>().max(0)
            };
            let plain = std::array::from_fn(|output| {
                let weight = |unit: usize| i32::from(TRAINED.second[unit / 2][output][unit % 2]);
                (0..FIRST).map(|unit| first(unit) * weight(unit)).sum()
            });
            assert_eq!(TRAINED.hidden_layers(pits), plain);
            assert_eq!(
                hidden_layers(&TRAINED, pits),
                is_x86_feature_detected!("avx2").then_some(plain)
            );
        }
    }
}
