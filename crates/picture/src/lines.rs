//! Upright grids whose lines are the picture's long, straight edges. These find a board whose
//! cells run together, or fade into the background.

use crate::pixels::Shrunk;
use crate::projection::Placing;
use crate::ranking::best_few;

/// In pixels of the smaller copy. Letters have few edges as long as this.
const SHORTEST_EDGE: usize = 12;
const SMALLEST_CELL: f64 = 10.0;
const MOST_PEAKS: usize = 28;
const MOST_COMBS: usize = 12;

/// Evenly spaced lines across one axis.
#[derive(Clone, Copy)]
struct Comb {
    from: f64,
    pitch: f64,
    cells: usize,
}

/// Each with how much the edges speak for it.
pub fn grids(shrunk: &Shrunk) -> Vec<(Placing, f64)> {
    let [across, down] = [0, 1].map(|axis| combs(&peaks(shrunk, axis)));
    let mut grids = Vec::new();
    for (across, one) in across {
        for &(down, other) in &down {
            let [[left, right], [top, bottom]] = [across, down]
                .map(|comb| [0, comb.cells].map(|line| comb.place(line) * shrunk.scale));
            let corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
            let squareness = across.pitch.min(down.pitch) / across.pitch.max(down.pitch);
            let placing = Placing { corners, rows: down.cells, columns: across.cells };
            grids.push((placing, one * other * squareness.powi(2)));
        }
    }
    grids
}

/// The places along an axis that most straight edge crosses, and how much.
fn peaks(Shrunk { width, height, steps, .. }: &Shrunk, axis: usize) -> Vec<(f64, f64)> {
    let (side, stride) = [(*width, *width), (*height, 1)][axis];
    let mut edges = vec![0.0; side];
    for pixel in 0..steps.len().saturating_sub(SHORTEST_EDGE * stride) {
        let step = |third: usize| steps[pixel + third * SHORTEST_EDGE / 3 * stride][axis];
        let least = step(0).min(step(1)).min(step(2)).min(step(3));
        edges[[pixel % width, pixel / width][axis]] += f64::from(least.saturating_sub(1)).sqrt();
    }
    let peak = |place: usize| {
        let near = place.saturating_sub(2)..(place + 3).min(side);
        let sum: f64 = edges[near.clone()].iter().sum();
        let middle = near.map(|at| at as f64 * edges[at]).sum::<f64>() / sum;
        (sum > 0.0).then_some((middle, edges[place].sqrt()))
    };
    let is_same = |one: &f64, other: &f64| (one - other).abs() < 4.0;
    let mut peaks = best_few((0..side).filter_map(peak).collect(), MOST_PEAKS, &is_same);
    // A board may end where the picture does.
    let strength = peaks.first().map_or(0.0, |(_, strength)| strength / 2.0);
    peaks.extend([(0.0, strength), (side as f64, strength)]);
    peaks
}

/// The best of those that run from one peak to another.
fn combs(peaks: &[(f64, f64)]) -> Vec<(Comb, f64)> {
    let mut combs = Vec::new();
    for (from, to) in peaks.iter().flat_map(|from| peaks.iter().map(|to| (from.0, to.0))) {
        for cells in 3..=((to - from) / SMALLEST_CELL).min(16.0) as usize {
            let comb = Comb { from, pitch: (to - from) / cells as f64, cells };
            let strength = |line: usize| {
                let is_near =
                    |place: f64| (place - comb.place(line)).abs() < 1.5 + 0.03 * comb.pitch;
                peaks.iter().find(|(place, _)| is_near(*place)).map(|(_, strength)| strength)
            };
            let (sum, count) = (0..=cells)
                .filter_map(strength)
                .fold((0.0, 0.0), |(sum, count), strength| (sum + strength, count + 1.0));
            let drawn: f64 = count / (cells + 1) as f64;
            if drawn > 0.6 {
                combs.push((comb, sum * drawn.powi(2) * comb.pitch.sqrt()));
            }
        }
    }
    best_few(combs, MOST_COMBS, &Comb::includes)
}

impl Comb {
    fn place(&self, line: usize) -> f64 {
        self.from + line as f64 * self.pitch
    }

    /// Whether the other's lines are its own, if it went on.
    fn includes(&self, other: &Self) -> bool {
        let [first, last] =
            [0, other.cells].map(|line| (other.place(line) - self.from) / self.pitch);
        (first - first.round()).abs().max((last - first.round() - other.cells as f64).abs()) < 0.06
    }
}
