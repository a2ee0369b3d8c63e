//! The way from a picture to a grid of states.

use crate::find::{self, Care};
use crate::pixels::{Picture, Point};
use crate::projection::Placing;
use crate::{Refusal, Result, limits};

/// A larger grid is looked at more quickly.
const MOST_CELLS_WITH_CARE: usize = 1024;

/// What a caller knows about a picture before it is read.
#[derive(Debug, Clone, Default)]
pub struct PictureOptions {
    /// In pixels, at the board's outer edge: top left, top right, bottom right, bottom left.
    pub corners: Option<[[f64; 2]; 4]>,
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    /// Two by default.
    pub states: Option<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PictureReading {
    pub rows: usize,
    pub columns: usize,
    pub states: u8,
    /// Row by row. States go from the dullest colour to the brightest or most colourful.
    pub cells: Vec<u8>,
    pub corners: [[f64; 2]; 4],
    /// The lights that could hardly be told.
    pub doubtful: Vec<usize>,
}

pub fn read_picture(picture: &Picture, options: &PictureOptions) -> Result<PictureReading> {
    let states = options.states.unwrap_or(2);
    if !(2..=limits::STATES.into()).contains(&states) {
        return Err(Refusal::States);
    }
    let most = limits::SIDE;
    if [options.rows, options.columns].iter().flatten().any(|side| !(1..=most).contains(side)) {
        return Err(Refusal::GridSize);
    }
    let states = states as u8;
    let placing @ Placing { corners, rows, columns } = place(picture, options, states)?;
    let care = if rows * columns > MOST_CELLS_WITH_CARE { Care::Quick } else { Care::Thorough };
    let sorting = find::sorting(picture, &placing, care, states);
    let (cells, doubtful) = (sorting.states, sorting.doubtful);
    Ok(PictureReading { rows, columns, states, cells, corners, doubtful })
}

fn place(picture: &Picture, options: &PictureOptions, states: u8) -> Result<Placing> {
    // One kind more allows for a cell that is chosen, or has a hint on it.
    let kinds = states + 1;
    let PictureOptions { rows, columns, .. } = *options;
    let fits = |found: &Placing| {
        rows.is_none_or(|rows| rows == found.rows)
            && columns.is_none_or(|columns| columns == found.columns)
    };
    let found = match (options.corners, rows.zip(columns)) {
        (None, _) => find::board(picture, kinds, &fits),
        (Some(corners), Some((rows, columns))) => {
            Some(checked(Placing { corners, rows, columns })?)
        }
        (Some(corners), None) => {
            const SIDE: usize = 600;
            let inside = straighten(picture, corners, SIDE, SIDE)?;
            let fills = |found: &Placing| found.turns()[0] > 0.6 * (SIDE * SIDE) as f64;
            let found = find::board(&Picture::new(&inside, SIDE, SIDE)?, kinds, &|found| {
                fits(found) && fills(found)
            });
            found.map(|found| Placing { corners, ..found })
        }
    };
    found.ok_or(Refusal::NoGrid)
}

/// What lies within the corners, seen from straight ahead, as a picture's data.
pub fn straighten(
    picture: &Picture,
    corners: [Point; 4],
    width: usize,
    height: usize,
) -> Result<Vec<u8>> {
    Picture::check_size(width, height)?;
    let projection = checked(Placing { corners, rows: 1, columns: 1 })?.projection();
    let pixel = |at: usize| {
        let place = [
            ((at % width) as f64 + 0.5) / width as f64,
            ((at / width) as f64 + 0.5) / height as f64,
        ];
        let [red, green, blue] = picture.at(projection.map(place));
        [red, green, blue, u8::MAX]
    };
    Ok((0..width * height).flat_map(pixel).collect())
}

/// The middle of each cell of a board with these corners, row by row.
pub fn cell_centres(corners: [Point; 4], rows: usize, columns: usize) -> Result<Vec<Point>> {
    let projection = checked(Placing { corners, rows, columns })?.projection();
    let centre =
        |cell: usize| projection.map([cell % columns, cell / columns].map(|at| at as f64 + 0.5));
    Ok((0..rows.saturating_mul(columns).min(limits::SIDE.pow(2))).map(centre).collect())
}

fn checked(placing: Placing) -> Result<Placing> {
    if !placing.turns().iter().all(|turn| turn.is_finite() && *turn > 0.0) {
        return Err(Refusal::Corners);
    }
    Ok(placing)
}
