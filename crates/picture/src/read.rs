//! The way from a picture to a grid of states.

use crate::find::{self, Found};
use crate::grid::{Grid, MOST_SIDE};
use crate::judge::judge;
use crate::pixels::{Picture, Point, Shrunk};
use crate::projection::{Cell, Placing, cells_of};
use crate::states::Sorting;
use crate::{Refusal, Result, cells, limits};

/// A grid that explains less of its edges than this may be no board, or be out of place.
const SURE_FIT: f64 = 0.6;
/// A larger grid is sorted more quickly.
const MOST_CELLS_WITH_CARE: usize = 1024;

/// What a caller knows about a picture before it is read.
#[derive(Debug, Clone, Default)]
pub struct PictureOptions {
    /// In pixels, at the board's outer edge: top left, top right, bottom right, bottom left.
    pub corners: Option<[[f64; 2]; 4]>,
    pub rows: Option<usize>,
    pub columns: Option<usize>,
    /// By default, as many as the picture shows.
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
    /// The lights whose state, or whose place on the board, is in doubt. With none, it is sure.
    pub doubtful: Vec<usize>,
}

pub fn read_picture(picture: &Picture, options: &PictureOptions) -> Result<PictureReading> {
    if options.states.is_some_and(|states| !(2..=limits::STATES.into()).contains(&states)) {
        return Err(Refusal::States);
    }
    let most = limits::SIDE;
    if [options.rows, options.columns].iter().flatten().any(|side| !(1..=most).contains(side)) {
        return Err(Refusal::GridSize);
    }
    let given = options.states.map(|states| states as u8);
    let shrunk = picture.shrunk(find::LONGEST_SIDE);
    let Found { placing, is_disputed } = place(picture, &shrunk, options)?;
    let Placing { corners, rows, columns } = placing;
    let grid = Grid::new(&shrunk, &placing);
    // Small cells are blurred in the smaller copy, and large ones may have a texture to be smoothed.
    let is_small = placing.pitches().iter().any(|&pitch| pitch < 8.0 * shrunk.scale);
    let (samples, starts) = if placing.count() > MOST_CELLS_WITH_CARE { (9, 2) } else { (12, 6) };
    let features = |cell| {
        cells::features(samples, &|place| match is_small {
            true => picture.at(grid.point(cell, place)),
            false => grid.colour(cell, place).map(|part| part as u8),
        })
    };
    let features: Vec<_> = cells_of(placing.block()).map(features).collect();
    let sorting = Sorting::new(&features, columns, given, starts);

    let judged = [[0, 0], [columns, rows].map(|side| MOST_SIDE.min(side as isize))];
    let expected = given.unwrap_or(2);
    let is_all_doubtful =
        judge(&grid, judged, given).fit < SURE_FIT || sorting.kinds < expected.into();
    let doubted = doubted_states(&sorting, expected);
    let is_doubtful = |&(light, cell): &(usize, Cell)| {
        is_all_doubtful
            || is_disputed[light]
            || sorting.is_doubtful[light]
            || doubted.contains(&sorting.states[light])
            || !grid.shows(cell, [0.5; 2])
    };
    let lights = cells_of(placing.block()).enumerate();
    let doubtful = lights.filter(is_doubtful).map(|(light, _)| light).collect();
    let states = expected.max(sorting.kinds as u8);
    Ok(PictureReading { rows, columns, states, cells: sorting.states, corners, doubtful })
}

/// A colour that one light has may be the pointer's, and the rarest of too many may be a hint's.
fn doubted_states(sorting: &Sorting, expected: u8) -> Vec<u8> {
    let size = |state: u8| (sorting.states.iter().filter(|&&other| other == state).count(), state);
    let sizes: Vec<_> = (0..sorting.kinds as u8).map(size).collect();
    let is_doubted = |size: &&(usize, u8)| {
        size.0 == 1 || sizes.iter().filter(|other| other > size).count() >= expected.into()
    };
    sizes.iter().filter(is_doubted).map(|&(_, state)| state).collect()
}

fn place(picture: &Picture, shrunk: &Shrunk, options: &PictureOptions) -> Result<Found> {
    let PictureOptions { rows, columns, .. } = *options;
    let fits = |found: &Placing| {
        rows.is_none_or(|rows| rows == found.rows)
            && columns.is_none_or(|columns| columns == found.columns)
    };
    let found = match (options.corners, rows.zip(columns)) {
        (None, _) => find::board(picture, shrunk, &fits),
        (Some(corners), Some((rows, columns))) => {
            let placing = checked(Placing { corners, rows, columns })?;
            Some(Found { placing, is_disputed: vec![false; placing.count()] })
        }
        (Some(corners), None) => {
            const SIDE: usize = 600;
            let inside = straighten(picture, corners, SIDE, SIDE)?;
            let inside = Picture::new(&inside, SIDE, SIDE)?;
            let fills = |found: &Placing| found.turns()[0] > 0.6 * (SIDE * SIDE) as f64;
            let found =
                find::board(&inside, &inside.shrunk(SIDE), &|found| fits(found) && fills(found));
            found.map(|found| Found { placing: Placing { corners, ..found.placing }, ..found })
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
