//! The network in floating point, and its training by Adam. Sums keep a fixed order, so a seed gives
//! the same weights on every machine.

use std::array;

use engine::{
    Seeds,
    network::{COUNTS, FIRST, Network, ONE, OUTPUT_STONES, PITS, SECOND},
};
use kalah::Position;
use zerocopy::{FromBytes, FromZeros, Immutable, IntoBytes, KnownLayout};

/// How slowly Adam's running means of a gradient, and of its square, change.
const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
/// A larger error, in stones, pulls no harder than this. Rare wild positions would outweigh the rest.
const LARGEST_ERROR: f32 = 3.0;
/// Twelve weights this large still fit the first layer's 16 bits.
const LARGEST_WEIGHT: f32 = 16.0;

#[derive(FromBytes, IntoBytes, Immutable, KnownLayout)]
#[repr(C)]
pub struct Model {
    first: [[[f32; FIRST]; COUNTS]; PITS],
    second: [[f32; FIRST]; SECOND],
    second_bias: [f32; SECOND],
    output: [f32; SECOND],
}

pub struct Trainer {
    pub model: Box<Model>,
    gradient: Box<Model>,
    mean: Box<Model>,
    mean_square: Box<Model>,
}

#[expect(
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    reason = "weights are small"
)]
impl Model {
    pub fn random(seeds: &mut Seeds) -> Self {
        let mut model = Self::new_zeroed();
        for weight in model.weights() {
            *weight = (seeds.draw().0 % 2001) as f32 / 5000.0 - 0.2;
        }
        model
    }

    pub fn rounded(&self) -> Network {
        let round = |weight: f32| (weight * ONE as f32).round() as i16;
        Network {
            first: self.first.map(|pit| pit.map(|row| row.map(round))),
            second: array::from_fn(|pair| {
                self.second.map(|row| [row[2 * pair], row[2 * pair + 1]].map(round))
            }),
            second_bias: self.second_bias.map(round),
            output: self.output.map(round),
        }
    }

    fn weights(&mut self) -> &mut [f32] {
        <[f32]>::mut_from_bytes(self.as_mut_bytes()).expect("a model is all floats")
    }
}

impl Trainer {
    pub fn new(model: Model) -> Self {
        let [gradient, mean, mean_square] = [(); 3].map(|()| Box::new(Model::new_zeroed()));
        Self { model: Box::new(model), gradient, mean, mean_square }
    }

    /// Adds one position to the batch's gradient, and returns the model's error in stones.
    #[expect(clippy::cast_precision_loss, reason = "a small constant")]
    pub fn learn(&mut self, position: Position, aim: f32) -> f32 {
        let (model, gradient) = (&self.model, &mut self.gradient);
        let pits: [u8; PITS] = zerocopy::transmute!([position.pits(), position.other_pits()]);
        let counts = pits.map(|count| usize::from(count).min(COUNTS - 1));
        let mut first = [0.0; FIRST];
        for (rows, count) in model.first.iter().zip(counts) {
            add(&mut first, 1.0, &rows[count]);
        }
        let first = first.map(|sum| sum.max(0.0));
        let second: [f32; SECOND] = array::from_fn(|unit| {
            (dot(&first, &model.second[unit]) + model.second_bias[unit]).max(0.0)
        });
        let error = OUTPUT_STONES as f32 * dot(&second, &model.output) - aim;

        let pull = error.clamp(-LARGEST_ERROR, LARGEST_ERROR);
        add(&mut gradient.output, pull, &second);
        let mut first_pulls = [0.0; FIRST];
        for unit in (0..SECOND).filter(|&unit| second[unit] > 0.0) {
            let pull = pull * model.output[unit];
            gradient.second_bias[unit] += pull;
            add(&mut gradient.second[unit], pull, &first);
            add(&mut first_pulls, pull, &model.second[unit]);
        }
        let first_pulls =
            array::from_fn(|unit| if first[unit] > 0.0 { first_pulls[unit] } else { 0.0 });
        for (rows, count) in gradient.first.iter_mut().zip(counts) {
            add(&mut rows[count], 1.0, &first_pulls);
        }
        error
    }

    /// Moves the weights against the batch's gradient, and starts a new batch.
    pub fn step(&mut self, rate: f32) {
        // The small constants keep the means of unused weights from becoming subnormal, which is slow.
        const TINY: f32 = 1e-12;
        let means = self.mean.weights().iter_mut().zip(self.mean_square.weights());
        let weights = self.model.weights().iter_mut().zip(self.gradient.weights());
        for ((weight, gradient), (mean, square)) in weights.zip(means) {
            let pull = std::mem::take(gradient);
            *mean = MOMENTUM * *mean + (1.0 - MOMENTUM) * pull + TINY;
            *square = SMOOTHING * *square + (1.0 - SMOOTHING) * pull * pull + TINY;
            *weight = (*weight - rate * *mean / (square.sqrt() + 0.01))
                .clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

fn add<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// Eight running sums, so that the compiler can use vector instructions without reordering any.
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (left, right) in left.as_chunks::<8>().0.iter().zip(right.as_chunks::<8>().0) {
        sums = array::from_fn(|lane| sums[lane] + left[lane] * right[lane]);
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use engine::{Estimate, network::PARTS};

    use super::*;

    #[test]
    fn the_integer_network_gives_what_the_model_was_taught() {
        let other = "1,0,7,2,0,3,9,5,0,0,4,2,6,9".parse().unwrap();
        let lessons = [(Position::START, 8_i8), (other, -5)];
        let mut trainer = Trainer::new(Model::random(&mut Seeds::new(1)));
        for _ in 0..400 {
            for (position, aim) in lessons {
                trainer.learn(position, aim.into());
            }
            trainer.step(0.0005);
        }
        for (position, aim) in lessons {
            let error =
                Estimate::by(&trainer.model.rounded(), position).parts() - PARTS * i32::from(aim);
            assert!(error.abs() < PARTS, "{position}: {error}");
        }
    }
}
