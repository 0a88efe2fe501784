//! Converts samples from a file's rate to ours, by Lanczos interpolation.

use std::f32::consts::PI;

use super::RATE;

const LOBES: f32 = 6.0;

pub fn resample(samples: Vec<f32>, rate: u32) -> Vec<f32> {
    if rate == RATE {
        return samples;
    }
    let step = f64::from(rate) / f64::from(RATE);
    // From a higher rate the kernel is wider, which takes out the pitches that ours cannot hold.
    let width = step.max(1.0);
    let reach = f64::from(LOBES) * width;
    let sample_at = |place: f64| {
        let first = (place - reach).ceil().max(0.0) as usize;
        let near = samples.iter().enumerate().take((place + reach) as usize + 1).skip(first);
        near.map(|(index, sample)| sample * kernel(((index as f64 - place) / width) as f32)).sum::<f32>() / width as f32
    };
    (0..(samples.len() as f64 / step).round() as usize).map(|index| sample_at(index as f64 * step)).collect()
}

fn kernel(distance: f32) -> f32 {
    let sinc = |x: f32| if x == 0.0 { 1.0 } else { (PI * x).sin() / (PI * x) };
    sinc(distance) * sinc(distance / LOBES)
}
