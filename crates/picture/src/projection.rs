//! How a flat board looks from anywhere: a homography.

use crate::pixels::Point;

/// A column and a row.
pub type Cell = [isize; 2];
/// The cells from one up to, but without, the column and the row of another.
pub type Block = [Cell; 2];

#[derive(Clone, Copy)]
pub struct Projection([f64; 8]);

impl Projection {
    /// By least squares. `stiffness` holds back the perspective that a few points would suggest.
    pub fn fit(pairs: &[(Point, Point)], stiffness: f64) -> Self {
        let mut rows = [[0.0; 9]; 8];
        for &([x, y], [u, v]) in pairs {
            let equations = [
                [x, y, 1.0, 0.0, 0.0, 0.0, -x * u, -y * u, u],
                [0.0, 0.0, 0.0, x, y, 1.0, -x * v, -y * v, v],
            ];
            for equation in equations {
                for (row, factor) in rows.iter_mut().zip(equation) {
                    row.iter_mut().zip(equation).for_each(|(sum, entry)| *sum += factor * entry);
                }
            }
        }
        rows[6][6] += stiffness;
        rows[7][7] += stiffness;
        // The matrix is positive definite, so no rows need swapping.
        for column in 0..8 {
            let pivot = rows[column].map(|entry| entry / rows[column][column]);
            for row in &mut rows {
                let factor = row[column];
                row.iter_mut().zip(pivot).for_each(|(entry, part)| *entry -= factor * part);
            }
            rows[column] = pivot;
        }
        Self(rows.map(|row| row[8]))
    }

    pub fn map(&self, [x, y]: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        [a * x + b * y + c, d * x + e * y + f].map(|part| part / (g * x + h * y + 1.0))
    }

    /// What `map` takes to this point.
    pub fn unmap(&self, [u, v]: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.0;
        let [a, b, c, d, e, f] = [a - g * u, b - h * u, u - c, d - g * v, e - h * v, v - f];
        [c * e - b * f, a * f - c * d].map(|part| part / (a * e - b * d))
    }
}

/// Where a board lies in a picture.
#[derive(Clone, Copy)]
pub struct Placing {
    /// Top left, top right, bottom right, bottom left.
    pub corners: [Point; 4],
    pub rows: usize,
    pub columns: usize,
}

impl Placing {
    pub fn of(projection: &Projection, [[left, top], [right, bottom]]: Block) -> Self {
        let corners = [[left, top], [right, top], [right, bottom], [left, bottom]]
            .map(|corner| projection.map(corner.map(|at| at as f64)));
        Self { corners, rows: (bottom - top) as usize, columns: (right - left) as usize }
    }

    /// Its own cells, under its own projection.
    pub fn block(&self) -> Block {
        [[0, 0], [self.columns as isize, self.rows as isize]]
    }

    pub fn count(&self) -> usize {
        self.rows * self.columns
    }

    /// The mean width and height of a cell.
    pub fn pitches(&self) -> [f64; 2] {
        let [a, b, c, d] = self.corners;
        [
            (distance(a, b) + distance(d, c)) / (2 * self.columns) as f64,
            (distance(a, d) + distance(b, c)) / (2 * self.rows) as f64,
        ]
    }

    /// Whether it has as many cells as another, in the same place to within this share of a cell.
    pub fn is_like(&self, other: &Self, share: f64) -> bool {
        let mut pairs = self.corners.into_iter().zip(other.corners);
        (self.rows, self.columns) == (other.rows, other.columns)
            && pairs.all(|(one, other)| distance(one, other) < share * self.pitches()[0])
    }

    /// From columns and rows, counted from the top left corner, to pixels.
    pub fn projection(&self) -> Projection {
        let (right, down) = (self.columns as f64, self.rows as f64);
        let own = [[0.0, 0.0], [right, 0.0], [right, down], [0.0, down]];
        Projection::fit(&[0, 1, 2, 3].map(|corner| (own[corner], self.corners[corner])), 0.0)
    }

    /// Whether its cells are roughly square and upright, all over.
    pub fn is_plausible(&self) -> bool {
        let [a, b, c, d] = self.corners;
        let sides = [(a, b, 0), (d, c, 0), (a, d, 1), (b, c, 1)];
        let pitches = sides
            .map(|(from, to, axis)| distance(from, to) / [self.columns, self.rows][axis] as f64);
        let is_upright = |(from, to, axis): (Point, Point, usize)| {
            to[axis] - from[axis] > 0.85 * distance(from, to)
        };
        sides.into_iter().all(is_upright)
            && pitches.iter().all(|one| pitches.iter().all(|other| *one < 2.4 * other))
    }

    /// Twice the area of the triangle at each corner, which is negative where it turns the wrong way.
    pub fn turns(&self) -> [f64; 4] {
        [0, 1, 2, 3].map(|corner| {
            let [a, b, c] = [0, 1, 2].map(|next| self.corners[(corner + next) % 4]);
            (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
        })
    }
}

/// Row by row.
pub fn cells_of([from, to]: Block) -> impl Iterator<Item = Cell> {
    (from[1]..to[1]).flat_map(move |row| (from[0]..to[0]).map(move |column| [column, row]))
}

pub fn is_within([from, to]: Block, cell: Cell) -> bool {
    (0..2).all(|axis| (from[axis]..to[axis]).contains(&cell[axis]))
}

pub fn distance(one: Point, other: Point) -> f64 {
    ((one[0] - other[0]).powi(2) + (one[1] - other[1]).powi(2)).sqrt()
}
