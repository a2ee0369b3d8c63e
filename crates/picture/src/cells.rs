//! What a cell looks like, as a few numbers that do not depend on just where its middle is.

use std::collections::BinaryHeap;

use crate::pixels::{Colour, Point};

/// The usual colour of each of three rings, the mean colour, and how much the cell varies.
pub type Features = [f32; 13];

/// The share of a cell's width that is looked at. The rest may be a gap, or a neighbour's glow.
const INNER: f64 = 0.7;
/// The middle is where a pointer or a highlight is likeliest to be.
const RING_WEIGHTS: [f32; 3] = [0.3, 0.7, 1.3];
const MEAN_WEIGHT: f32 = 0.6;
/// Shadows and highlights change how bright a cell is more than they change its hue.
const GREY_WEIGHT: f32 = 0.6;

/// `colour_at` takes a place in the cell, from (0, 0) to (1, 1).
pub fn features(samples: usize, colour_at: &dyn Fn(Point) -> Colour) -> Features {
    let mut rings: [[Vec<usize>; 3]; 3] = Default::default();
    let (mut sums, mut squares) = ([0.0; 3], 0.0);
    for sample in 0..samples * samples {
        let from_middle =
            [sample % samples, sample / samples].map(|at| (at as f64 + 0.5) / samples as f64 - 0.5);
        let colour = colour_at(from_middle.map(|at| 0.5 + INNER * at));
        let ring = (6.0 * from_middle[0].abs().max(from_middle[1].abs())) as usize;
        for (part, value) in colour.into_iter().enumerate() {
            rings[ring][part].push(value.into());
            sums[part] += f32::from(value);
            squares += f32::from(value).powi(2);
        }
    }
    let count = (samples * samples) as f32;
    let means = sums.map(|sum| sum / count);
    let mut features = [0.0; 13];
    for (index, values) in rings.into_iter().flatten().enumerate() {
        // A heap adds a tenth as much to the download as `sort_unstable` does.
        let values = BinaryHeap::from(values).into_sorted_vec();
        let usual = &values[values.len() / 4..values.len() - values.len() / 4];
        features[index] =
            RING_WEIGHTS[index / 3] * tone(usual.iter().sum::<usize>() as f32 / usual.len() as f32);
    }
    features[9..12].copy_from_slice(&means.map(|mean| MEAN_WEIGHT * tone(mean)));
    for colour in features.as_chunks_mut::<3>().0 {
        let grey = colour.iter().sum::<f32>() / 3.0;
        *colour = colour.map(|part| part - (1.0 - GREY_WEIGHT) * grey);
    }
    let variance = (squares / count - means.iter().map(|mean| mean * mean).sum::<f32>()) / 3.0;
    features[12] = 0.2 * variance.max(0.0).sqrt();
    features
}

/// On this scale, less light takes about the same from every colour.
fn tone(value: f32) -> f32 {
    16.0 * (value + 10.0).sqrt()
}

/// How much it looks like a lamp: bright, or colourful.
pub fn glow(features: &Features) -> f32 {
    let grey = features[9..12].iter().sum::<f32>() / 3.0 * (1.0 / GREY_WEIGHT - 1.0);
    let [red, green, blue] = [9, 10, 11].map(|part| (features[part] + grey).powi(2));
    0.3 * red + 0.55 * green + 0.15 * blue + red.max(green).max(blue) - red.min(green).min(blue)
}
