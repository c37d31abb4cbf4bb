//! What can be measured of the sounds.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "counts of samples are small"
)]

use std::f32::consts::TAU;

use app::model::{COUNT_MILLIS, Cue, GameResult, Speed};
use ui::sound::{RATE, render, vibration};

const MOODS: [GameResult; 3] = [GameResult::Won, GameResult::Drawn, GameResult::Lost];

fn cues() -> impl Iterator<Item = Cue> {
    let counted = [0, 1, 2, 4, 7, 12, 48, u8::MAX].into_iter().flat_map(|n| {
        [Cue::Lift(n), pit(n), store(n), Cue::ExtraTurn(n), Cue::Capture(n), Cue::Sweep(n)]
    });
    counted.chain(MOODS.map(Cue::Ending))
}

const fn pit(onto: u8) -> Cue {
    Cue::Drop { onto, in_store: false }
}

const fn store(onto: u8) -> Cue {
    Cue::Drop { onto, in_store: true }
}

fn at(millis: u32) -> usize {
    (millis as f32 * RATE / 1000.0) as usize
}

fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The strongest pitch in hertz, to the nearest 10.
fn pitch(samples: &[f32]) -> u32 {
    let strength = |hertz: u32| {
        let turn = TAU * hertz as f32 / RATE;
        let waves = samples.iter().enumerate().map(|(n, it)| (it, (turn * n as f32).sin_cos()));
        let (x, y) = waves.fold((0.0, 0.0), |(x, y), (it, (a, b))| (x + it * a, y + it * b));
        f32::hypot(x, y).to_bits()
    };
    (150..2200).step_by(10).max_by_key(|&hertz| strength(hertz)).unwrap()
}

/// Grows with the share of the energy that is at high pitches.
fn brightness(samples: &[f32]) -> f32 {
    let changes: f32 = samples.windows(2).map(|pair| (pair[1] - pair[0]).powi(2)).sum();
    changes / samples.iter().map(|sample| sample * sample).sum::<f32>()
}

#[test]
fn each_starts_at_once_is_soft_and_ends_in_silence() {
    for (cue, seed) in cues().flat_map(|cue| (0..20).map(move |seed| (cue, seed))) {
        let samples = render(cue, seed);
        assert!(peak(&samples[..at(3)]) > 0.01, "{cue:?} is late");
        assert!(peak(&samples) < 0.6, "{cue:?} is loud");
        assert!(peak(&samples[samples.len() - at(1)..]) < 0.001, "{cue:?} is cut off");
        assert!(samples.len() < at(3000), "{cue:?} is long");
    }
}

#[test]
fn none_clips_however_play_overlaps_them() {
    let chain = (1..8).flat_map(|link| [Cue::Lift(1), store(link), Cue::ExtraTurn(link)]);
    let lap = [Cue::Lift(13)].into_iter().chain((0..13).map(pit));
    let end = [pit(0), Cue::Capture(20), Cue::Sweep(20), Cue::Ending(GameResult::Won)];
    let in_turn: Vec<_> = chain.chain(lap).chain(end).collect();
    let fastest = Speed::Fast.step_millis();
    // A sowing that is instant, or cut short, sounds all of its outcome together.
    let extra_turn = [Cue::Lift(1), store(0), Cue::ExtraTurn(1)];
    for (cues, gap) in [(&in_turn[..], fastest), (&end, 0), (&extra_turn, 0)] {
        for seed in 0..50 {
            let mut mix = vec![0.0; at(8000)];
            for (n, &cue) in (0..).zip(cues) {
                let samples = render(cue, 100 * seed + n);
                mix[at(n * gap)..].iter_mut().zip(samples).for_each(|(sum, it)| *sum += it);
            }
            assert!(peak(&mix) < 0.9, "{} at {gap} ms apart", peak(&mix));
        }
    }
}

#[test]
fn a_seed_repeats_a_drop_and_the_next_seed_varies_it() {
    assert_eq!(render(pit(0), 1), render(pit(0), 1));
    let pitches: Vec<_> = (0..12).map(|seed| pitch(&render(pit(0), seed))).collect();
    let changes = pitches.windows(2).filter(|pair| pair[0] != pair[1]).count();
    assert!(changes >= 9, "{pitches:?}");
}

#[test]
fn a_store_is_deeper_and_a_pile_is_brighter() {
    for seed in 0..5 {
        assert!(pitch(&render(store(0), seed)) < pitch(&render(pit(0), seed)));
        assert!(brightness(&render(pit(6), seed)) > 2.0 * brightness(&render(pit(0), seed)));
    }
}

#[test]
fn a_run_rises_and_starts_higher_with_each_link_of_a_chain() {
    let runs: Vec<_> = (1..=7).map(|link| render(Cue::ExtraTurn(link), 0)).collect();
    let firsts: Vec<_> = runs.iter().map(|run| pitch(&run[..at(70)])).collect();
    assert!(firsts.is_sorted_by(|a, b| a < b), "{firsts:?}");
    for (run, first) in runs.iter().zip(firsts) {
        assert!(pitch(&run[at(150)..at(250)]) > first);
    }
}

#[test]
fn the_count_gives_nothing_away_and_a_loss_is_gentler_than_a_win() {
    let [won, drawn, lost] = MOODS.map(|result| {
        let samples = render(Cue::Ending(result), 0);
        let (count, phrase) = samples.split_at(at(COUNT_MILLIS));
        assert!(peak(count) < 0.1 && peak(&phrase[..at(20)]) > 0.08, "{result:?}");
        (peak(phrase), brightness(phrase))
    });
    assert!(won.0 > drawn.0 && won.0 > lost.0 && won.1 > lost.1);
}

#[test]
fn vibrations_are_light_and_end_with_their_sounds() {
    for cue in cues() {
        let pattern = vibration(cue);
        assert!(pattern.iter().step_by(2).all(|&on| on <= 70), "{cue:?}");
        assert!(at(pattern.iter().sum()) <= render(cue, 0).len(), "{cue:?}");
    }
}
