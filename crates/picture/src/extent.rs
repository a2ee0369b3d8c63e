//! Where a lattice's board ends. A cell counts by its blob, and by looking like the others.

use crate::cells;
use crate::lattice::{Cell, Lattice, REACH};
use crate::pixels::Picture;
use crate::projection::Placing;
use crate::states::Sorting;

/// Cells to look at beyond the last blob.
const MARGIN: isize = 3;
/// A cell is compared as this many rows and columns of colours.
const DETAIL: usize = 8;
const LEAST_SIDE: isize = 3;

/// A cell's colours less their mean, and that mean.
struct Look {
    shape: Vec<f32>,
    mean: [f32; 3],
}

/// The board, and how surely its cells are cells, from 0 to 1.
pub fn board_on(picture: &Picture, lattice: &Lattice, states: u8) -> Option<(Placing, f64)> {
    let [from, to] = lattice.bounds();
    let (from, to) = (from.map(|at| at - MARGIN), to.map(|at| at + MARGIN));
    let has_blob = |cell: Cell| lattice.found.iter().any(|(other, _)| *other == cell);
    // Letters and buttons fall on the lattice by chance, so the kinds come from where blobs are dense.
    let density: Vec<f64> =
        between(from, to).map(|cell| if has_blob(cell) { 1.0 } else { -0.8 }).collect();
    let (_, core) = best_rectangle(&density, from, to)?;
    let kinds = kinds_in(picture, lattice, core, states);
    let evidence = |cell: Cell| {
        let Some(look) = Look::of(picture, lattice, cell) else { return -9.0 };
        let likeness = kinds.iter().map(|kind| look.likeness(kind)).fold(-1.0, f32::max);
        match (has_blob(cell), likeness) {
            (true, 0.4..) => f64::from(likeness + 0.1).min(1.0),
            (false, 0.65..) => 0.7,
            (true, _) | (false, 0.25..) => -0.4,
            _ => -1.0,
        }
    };
    let (total, [first, last]) =
        best_rectangle(&between(from, to).map(evidence).collect::<Vec<_>>(), from, to)?;
    let [columns, rows] = [0, 1].map(|axis| (last[axis] - first[axis] + 1) as usize);
    let ([left, top], [right, bottom]) =
        (first.map(|at| at as f64 - 0.5), last.map(|at| at as f64 + 0.5));
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
        .map(|corner| lattice.projection.map(corner));
    // A lattice that goes on out of reach is a texture, or a board of unknown size.
    (rows.max(columns) <= REACH as usize)
        .then_some((Placing { corners, rows, columns }, total / (rows * columns) as f64))
}

/// What each kind of cell in the rectangle usually looks like.
fn kinds_in(picture: &Picture, lattice: &Lattice, [from, to]: [Cell; 2], most: u8) -> Vec<Look> {
    let features = between(from, to).map(|[column, row]| {
        cells::features(picture, 6, &|[x, y]| {
            lattice.projection.map([column as f64 + x - 0.5, row as f64 + y - 0.5])
        })
    });
    let sorting =
        Sorting::new(&features.collect::<Vec<_>>(), (to[0] - from[0] + 1) as usize, most, 1);
    let typical = |state: u8| {
        let own = || between(from, to).zip(&sorting.states).filter(|&(_, &other)| other == state);
        let is_along =
            |edge: Cell| (0..2).any(|axis| own().all(|(cell, _)| cell[axis] == edge[axis]));
        // One kind too many, all along an edge, is a row of words or buttons.
        if sorting.kinds == most.into() && (is_along(from) || is_along(to)) {
            return None;
        }
        Look::mean(own().filter_map(|(cell, _)| Look::of(picture, lattice, cell)))
    };
    (0..most).filter_map(typical).collect()
}

fn between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    (from[1]..=to[1]).flat_map(move |row| (from[0]..=to[0]).map(move |column| [column, row]))
}

/// The one with the greatest sum, if any has a positive one.
fn best_rectangle(values: &[f64], from: Cell, to: Cell) -> Option<(f64, [Cell; 2])> {
    let rows: Vec<&[f64]> = values.chunks((to[0] - from[0] + 1) as usize).collect();
    let mut best = None;
    for top in from[1]..=to[1] {
        let mut sums = vec![0.0; rows[0].len()];
        for bottom in top..=to[1] {
            sums.iter_mut()
                .zip(rows[(bottom - from[1]) as usize])
                .for_each(|(sum, value)| *sum += value);
            for left in from[0]..=to[0] {
                let mut total = 0.0;
                for right in left..=to[0] {
                    total += sums[(right - from[0]) as usize];
                    let is_board = (right - left).min(bottom - top) + 1 >= LEAST_SIDE;
                    if is_board && total > best.map_or(0.0, |(most, _)| most) {
                        best = Some((total, [[left, top], [right, bottom]]));
                    }
                }
            }
        }
    }
    best
}

impl Look {
    /// None if it is not in the picture.
    fn of(picture: &Picture, lattice: &Lattice, [column, row]: Cell) -> Option<Self> {
        let point = |x: f64, y: f64| lattice.projection.map([column as f64 + x, row as f64 + y]);
        if !picture.holds(point(-0.2, -0.2)) || !picture.holds(point(0.2, 0.2)) {
            return None;
        }
        let (samples, mut shape) = (2 * DETAIL, vec![0.0; 3 * DETAIL * DETAIL]);
        let along = |sample: usize| (sample as f64 + 0.5) / samples as f64 - 0.5;
        for (y, x) in (0..samples * samples).map(|sample| (sample / samples, sample % samples)) {
            let parts = shape[3 * (y / 2 * DETAIL + x / 2)..].iter_mut();
            parts
                .zip(picture.at(point(along(x), along(y))))
                .for_each(|(sum, part)| *sum += f32::from(part) / 4.0);
        }
        let mean = [0, 1, 2]
            .map(|part| shape.iter().skip(part).step_by(3).sum::<f32>() / (DETAIL * DETAIL) as f32);
        shape.iter_mut().zip(mean.iter().cycle()).for_each(|(part, mean)| *part -= mean);
        Some(Self { shape, mean })
    }

    fn mean(mut looks: impl Iterator<Item = Self>) -> Option<Self> {
        let (mut mean, mut count) = (looks.next()?, 1.0);
        for look in looks {
            count += 1.0;
            let pairs = mean
                .shape
                .iter_mut()
                .chain(&mut mean.mean)
                .zip(look.shape.iter().chain(&look.mean));
            pairs.for_each(|(mean, part)| *mean += (part - *mean) / count);
        }
        Some(mean)
    }

    /// Up to 1, for the same shape as strongly, in about the same colour.
    fn likeness(&self, kind: &Self) -> f32 {
        let dot = |one: &Self, other: &Self| {
            one.shape.iter().zip(&other.shape).map(|(a, b)| a * b).sum::<f32>()
        };
        let gap = (0..3).map(|part| (self.mean[part] - kind.mean[part]).abs()).fold(0.0, f32::max);
        // So a flat cell is a little like a flat kind, though it may be only the background.
        let noise = self.shape.len() as f32;
        let shared =
            (2.0 * dot(self, kind) + 0.3 * noise) / (dot(self, self) + dot(kind, kind) + noise);
        shared - (gap / 100.0).powi(2)
    }
}
