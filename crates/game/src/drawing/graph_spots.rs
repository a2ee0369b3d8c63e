//! Lays a graph out so that its edges can be followed and no two nodes touch.

use std::f32::consts::{PI, TAU};

pub type Spot = [f32; 2];

/// Larger graphs would be too slow to relax, and too tangled to gain from it.
const MOST_RELAXED: usize = 80;
const ROUNDS: usize = 150;
/// A larger ring would be mostly empty middle.
const LARGEST_RING: usize = 20;

/// The nearest two are `spacing` apart, and the leftmost and the topmost are at 0.
pub fn graph_spots(count: usize, edges: &[[usize; 2]], spacing: f32) -> Vec<Spot> {
    let unfamiliar = || if count <= MOST_RELAXED { relaxed(count, edges) } else { snake(count) };
    let spots = familiar(count, edges).unwrap_or_else(unfamiliar);
    let gaps = spots
        .iter()
        .enumerate()
        .flat_map(|(node, &a)| spots[..node].iter().map(move |&b| distance(a, b)));
    let scale = spacing / gaps.fold(f32::MAX, f32::min);
    let [left, top] =
        [0, 1].map(|axis| spots.iter().map(|spot| spot[axis]).fold(f32::MAX, f32::min));
    spots.iter().map(|[x, y]| [(x - left) * scale, (y - top) * scale]).collect()
}

/// Paths, rings and the Petersen graph, as they are drawn in books.
fn familiar(count: usize, edges: &[[usize; 2]]) -> Option<Vec<Spot>> {
    let spanning = |span: usize| edges.iter().filter(|[a, b]| b - a == span).count();
    if spanning(1) == edges.len() {
        Some(snake(count))
    } else if spanning(1) == count - 1 && edges.len() == count && count <= LARGEST_RING {
        Some(ring(count, 1.))
    } else {
        (count == 10 && edges.len() == 15 && spanning(5) == 5)
            .then(|| [ring(5, 2.), ring(5, 0.95)].concat())
    }
}

fn ring(count: usize, radius: f32) -> Vec<Spot> {
    let angles = (0..count).map(|node| TAU * node as f32 / count as f32);
    angles.map(|angle| [radius * sine(angle), -radius * sine(angle + TAU / 4.)]).collect()
}

/// Bhaskara's formula, right to within 0.002. The library's sine would add 4 KB to the download.
fn sine(angle: f32) -> f32 {
    let half_turns = angle / PI;
    let arch = half_turns.fract() * (1. - half_turns.fract());
    16. * arch / (5. - 4. * arch) * if (half_turns as u32).is_multiple_of(2) { 1. } else { -1. }
}

/// Rows that turn back on themselves.
fn snake(count: usize) -> Vec<Spot> {
    let width = if count <= 5 { count } else { (count as f32 * 1.5).sqrt().ceil() as usize };
    let spot = |node: usize| {
        let (row, along) = (node / width, node % width);
        [if row % 2 == 1 { width - 1 - along } else { along } as f32, row as f32]
    };
    (0..count).map(spot).collect()
}

/// Stress majorisation: each node moves to where the others would have it, so that distances on
/// the page follow distances along edges. Crowded pairs push harder.
fn relaxed(count: usize, edges: &[[usize; 2]]) -> Vec<Spot> {
    let hops = hops_between(count, edges);
    let mut spots = ring(count, 2.);
    // An uneven start breaks symmetries that would leave nodes on top of each other.
    spots.iter_mut().enumerate().for_each(|(node, [x, _])| *x += sine(node as f32 * 7.) / 9.);
    for round in 0..ROUNDS {
        for node in 0..count {
            let (mut sum, mut total) = ([0.; 2], 0.);
            for other in (0..count).filter(|&other| other != node) {
                let (here, there, wanted) = (spots[node], spots[other], hops[node][other]);
                let actual = distance(here, there).max(1e-6);
                let is_crowded = round >= ROUNDS / 2 && actual <= 0.6;
                let weight = if is_crowded { actual } else { wanted }.powi(-2);
                for axis in 0..2 {
                    sum[axis] +=
                        weight * (there[axis] + wanted * (here[axis] - there[axis]) / actual);
                }
                total += weight;
            }
            spots[node] = sum.map(|sum| sum / total);
        }
    }
    spots
}

/// Floyd–Warshall. Separate parts are put about half the longest path apart.
fn hops_between(count: usize, edges: &[[usize; 2]]) -> Vec<Vec<f32>> {
    let mut hops = vec![vec![f32::INFINITY; count]; count];
    for &[a, b] in edges {
        (hops[a][b], hops[b][a]) = (1., 1.);
    }
    for via in 0..count {
        let onward = hops[via].clone();
        for from in &mut hops {
            let to_via = from[via];
            from.iter_mut()
                .zip(&onward)
                .for_each(|(known, rest)| *known = known.min(to_via + rest));
        }
    }
    let longest = hops.iter().flatten().copied().filter(|hops| hops.is_finite()).fold(0., f32::max);
    hops.iter_mut()
        .flatten()
        .filter(|hops| hops.is_infinite())
        .for_each(|hops| *hops = longest / 2. + 1.);
    hops
}

fn distance(one: Spot, other: Spot) -> f32 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}
