//! Blobs that lie in rows and columns, grown outwards from one of them and its neighbours.

use crate::blobs::Blob;
use crate::pixels::Point;
use crate::projection::{Block, Cell, Placing, Projection, distance};

/// Cells from the first, in any direction.
const REACH: isize = 20;
/// How far a blob may lie from its cell's centre, in cells.
const LOOSENESS: f64 = 0.14;
/// A blob's size, as a share of its cell's.
const SIZES: std::ops::Range<f64> = 0.28..1.2;

/// A grid from each blob that is not yet in two, and how much its blobs speak for it.
pub fn grids(blobs: &[Blob]) -> Vec<(Placing, f64)> {
    let (mut uses, mut grids) = (vec![0; blobs.len()], Vec::new());
    for first in 0..blobs.len() {
        if uses[first] < 2
            && let Some(lattice) = Lattice::grow(blobs, first)
        {
            lattice.found.iter().for_each(|&(_, blob)| uses[blob] += 1);
            let placing = Placing::of(&lattice.projection, lattice.core());
            // Whole cells make a better lattice than their icons, or than specks here and there.
            let sizes: f64 = lattice.found.iter().map(|&(_, blob)| blobs[blob].size).sum();
            let filled = (lattice.found.len() as f64 / placing.count() as f64).min(1.0);
            grids.push((placing, sizes * filled * filled));
        }
    }
    grids
}

struct Lattice {
    /// From columns and rows to pixels. The first blob is in the middle of cell (0, 0).
    projection: Projection,
    /// Each cell that has a blob, with the largest.
    found: Vec<(Cell, usize)>,
    /// About a cell's side, in pixels.
    pitch: f64,
}

impl Lattice {
    fn grow(blobs: &[Blob], first: usize) -> Option<Self> {
        let Blob { centre: [x, y], .. } = blobs[first];
        let (right, down) = match [0, 1].map(|axis| step_to_neighbour(blobs, first, axis)) {
            [Some(right), Some(down)] if (0.5..2.0).contains(&(length(right) / length(down))) => {
                (right, down)
            }
            [Some(right), _] => (right, [-right[1], right[0]]),
            [None, Some(down)] => ([down[1], -down[0]], down),
            _ => return None,
        };
        let pitch = (length(right) * length(down)).sqrt();
        let guess = [([0.5, 0.5], [0.0, 0.0]), ([1.5, 0.5], right), ([0.5, 1.5], down)]
            .map(|(cell, [across, down])| (cell, [x + across, y + down]));
        let stiffness = 4.0 * pitch * pitch;
        let projection = Projection::fit(&guess, stiffness);
        let mut lattice = Self { projection, found: vec![([0, 0], first)], pitch };
        // Each round looks a little further, so that the perspective is known before it matters.
        for round in 0..2 * REACH {
            let known = lattice.found.len();
            lattice.found = lattice.matches(blobs, if round < 2 { 1 } else { 3 });
            if round >= 2 && lattice.found.len() <= known {
                break;
            }
            let pair = |&(cell, blob): &(Cell, usize)| {
                (cell.map(|at| at as f64 + 0.5), blobs[blob].centre)
            };
            let pairs: Vec<_> = lattice.found.iter().map(pair).chain(guess).collect();
            lattice.projection = Projection::fit(&pairs, stiffness);
        }
        (lattice.found.len() >= 3).then_some(lattice)
    }

    /// The first and last cells that have blobs.
    fn bounds(&self) -> [Cell; 2] {
        self.found.iter().fold([[REACH; 2], [-REACH; 2]], |[from, to], (cell, _)| {
            [
                [0, 1].map(|axis| from[axis].min(cell[axis])),
                [0, 1].map(|axis| to[axis].max(cell[axis])),
            ]
        })
    }

    /// The rows and columns that are well filled. Letters and buttons fall on others by chance.
    fn core(&self) -> Block {
        let [across, down] = [0, 1].map(|axis| {
            let count = |line| self.found.iter().filter(|(cell, _)| cell[axis] == line).count();
            let most = (-REACH..=REACH).map(count).max().unwrap_or(0);
            let mut filled = (-REACH..=REACH).filter(|&line| 5 * count(line) >= 2 * most);
            let first = filled.next().unwrap_or(0);
            [first, (filled.next_back().unwrap_or(first) + 1).max(first + 3)]
        });
        [0, 1].map(|end| [across[end], down[end]])
    }

    fn matches(&self, blobs: &[Blob], margin: isize) -> Vec<(Cell, usize)> {
        let [from, to] = self.bounds();
        let mut found: Vec<(Cell, usize)> = Vec::new();
        for (index, blob) in blobs.iter().enumerate() {
            if !SIZES.contains(&(blob.size / self.pitch)) {
                continue;
            }
            let place = self.projection.unmap(blob.centre);
            let cell = place.map(|at| at.floor() as isize);
            let fits = |axis: usize| {
                (place[axis] - cell[axis] as f64 - 0.5).abs() < LOOSENESS
                    && (from[axis] - margin..=to[axis] + margin).contains(&cell[axis])
                    && cell[axis].abs() <= REACH
            };
            if fits(0) && fits(1) {
                match found.iter_mut().find(|(other, _)| *other == cell) {
                    Some((_, other)) if blobs[*other].size < blob.size => *other = index,
                    Some(_) => {}
                    None => found.push((cell, index)),
                }
            }
        }
        found
    }
}

fn length(step: Point) -> f64 {
    distance(step, [0.0; 2])
}

/// To the nearest blob of about its size, roughly along an axis.
fn step_to_neighbour(blobs: &[Blob], first: usize, axis: usize) -> Option<Point> {
    let Blob { centre, size } = blobs[first];
    let alike = blobs.iter().filter(|other| (0.7..1.43).contains(&(other.size / size)));
    let steps = alike.map(|other| [0, 1].map(|axis| other.centre[axis] - centre[axis]));
    let is_along = |step: &Point| {
        step[1 - axis].abs() < 0.5 * step[axis] && (0.7..3.6).contains(&(length(*step) / size))
    };
    steps.filter(is_along).min_by(|one, other| length(*one).total_cmp(&length(*other)))
}
