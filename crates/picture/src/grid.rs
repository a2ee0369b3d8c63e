//! A grid laid over a picture, and on beyond its sides. Each part is measured when first needed.

use std::array::from_fn;
use std::cell::OnceCell;

use crate::cells::{self, Features};
use crate::pixels::{Point, Shrunk};
use crate::projection::{Block, Cell, Placing, Projection, cells_of, is_within};
use crate::states::Sorting;

/// Rows, and columns, that can be judged at once.
pub const MOST_SIDE: isize = 20;
/// The cells that can be measured lie from this far before the first to this far after the last.
const MARGIN: isize = MOST_SIDE;
const SPAN: isize = MOST_SIDE + 2 * MARGIN + 1;
/// Steps in colour from the middle of one cell to the middle of the next.
pub const STEPS: usize = 12;

/// The steps between the middles of two neighbours: three colours, at each place along their side.
/// They are scaled so that the sum of their squares says how much edge there is.
pub type Domino = [[f32; 3 * (STEPS - 1)]; STEPS];

pub struct Grid<'a> {
    picture: &'a Shrunk,
    pub projection: Projection,
    pub pitches: [f64; 2],
    measured: Vec<Measured>,
}

#[derive(Default)]
struct Measured {
    features: OnceCell<Box<Features>>,
    /// With the cell to the left, and with the one above.
    dominoes: [OnceCell<Box<Domino>>; 2],
}

impl<'a> Grid<'a> {
    pub fn new(picture: &'a Shrunk, placing: &Placing) -> Self {
        let measured = (0..SPAN * SPAN).map(|_| Default::default()).collect();
        Self { picture, projection: placing.projection(), pitches: placing.pitches(), measured }
    }

    /// Whether these cells could be a board, with at least a quarter of each in the picture.
    pub fn holds(&self, [from, to]: Block) -> bool {
        let ends = |axis: usize| [from[axis] as f64 + 0.75, to[axis] as f64 - 0.75];
        [from, to].iter().all(|&end| is_within([[-MARGIN; 2], [SPAN - MARGIN; 2]], end))
            && (0..2).all(|axis| (2..=MOST_SIDE).contains(&(to[axis] - from[axis])))
            && ends(0).iter().all(|&x| ends(1).iter().all(|&y| self.shows([0, 0], [x, y])))
    }

    /// A place in a cell goes from (0, 0) to (1, 1).
    pub fn point(&self, cell: Cell, place: Point) -> Point {
        self.projection.map([cell[0] as f64 + place[0], cell[1] as f64 + place[1]])
    }

    pub fn shows(&self, cell: Cell, place: Point) -> bool {
        self.picture.holds(self.point(cell, place))
    }

    /// Neighbouring steps overlap, so that it matters little just where an edge falls.
    pub fn colour(&self, cell: Cell, place: Point) -> [f32; 3] {
        let [width, height] = self.pitches;
        let share = 1.5 / STEPS as f64;
        self.picture.mean(self.point(cell, place), [share * width, share * height])
    }

    /// A quick sorting, into at most `states`.
    pub fn sorting(&self, block @ [from, to]: Block, states: Option<u8>) -> Sorting {
        let features = |cell: Cell| {
            let colour_at = |place| self.colour(cell, place).map(|part| part as u8);
            **self.measured[index(cell)]
                .features
                .get_or_init(|| Box::new(cells::features(6, &colour_at)))
        };
        let features: Vec<_> = cells_of(block).map(features).collect();
        Sorting::new(&features, (to[0] - from[0]) as usize, states, 1)
    }

    /// With the cell before it along an axis.
    pub fn domino(&self, cell: Cell, axis: usize) -> &Domino {
        self.measured[index(cell)].dominoes[axis].get_or_init(|| {
            let mut domino: Box<Domino> = Box::new([[0.0; _]; _]);
            for along in 1..STEPS {
                let colour = |step: usize| {
                    let place = [step as f64 / STEPS as f64 - 0.5, along as f64 / STEPS as f64];
                    self.colour(cell, [place[axis], place[1 - axis]])
                };
                let mut before = colour(0);
                for (step, parts) in domino.iter_mut().enumerate() {
                    let after = colour(step + 1);
                    parts.as_chunks_mut().0[along - 1] = edge(before, after);
                    before = after;
                }
            }
            domino
        })
    }
}

/// Its square grows no faster than the step, so that a faint edge still counts beside a strong one.
fn edge(before: [f32; 3], after: [f32; 3]) -> [f32; 3] {
    const NOISE: f32 = 3.0;
    let step: [f32; 3] = from_fn(|part| after[part] - before[part]);
    let size = (step.iter().map(|part| part * part).sum::<f32>() + NOISE * NOISE).sqrt();
    let scale = 1.0 / size.sqrt() / (1.0 + size / 60.0).sqrt().sqrt();
    from_fn(|part| step[part] * scale)
}

fn index([column, row]: Cell) -> usize {
    ((row + MARGIN) * SPAN + column + MARGIN) as usize
}
