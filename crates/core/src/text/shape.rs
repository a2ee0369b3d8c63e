//! Finds the puzzle that the rows make or fit.

use super::cells::{Line, alphabet_of, usual_width};
use super::options::ReadOptions;
use super::spelling::has_prose;
use crate::error::{Why, refuse};
use crate::puzzle::Shape;
use crate::puzzle::cube::{Cube, FACES};
use crate::{Error, Puzzle, Result};

/// How the order of the text relates to the order of the lights.
pub enum Order {
    Same,
    Net { size: usize },
}

pub fn fit(rows: &[Line], options: &ReadOptions) -> Result<(Puzzle, Order)> {
    let widths: Vec<usize> = rows.iter().map(|row| row.cells.len()).collect();
    let known = options.known();
    if let Some(size) = net_size(&widths) {
        let puzzle = match (known, &options.puzzle) {
            (Some(known), _) if matches!(known.shape(), Shape::Cube(cube) if cube.size == size) => {
                known.clone()
            }
            (_, Some(puzzle)) => {
                return Err(misfit(Found::Net(size), puzzle));
            }
            _ => options.puzzle_on(Shape::Cube(Cube { size }))?,
        };
        return Ok((puzzle, Order::Net { size }));
    }
    if options.puzzle.is_none()
        && let Some(Shape::Hexagon(_)) = known.map(Puzzle::shape)
        && let Some(hexagon) = hexagon_of(&widths)
    {
        return Ok((options.puzzle_on(hexagon)?, Order::Same));
    }
    let (height, width) = size(rows, &widths, options)?;
    if let Some(known) = known.filter(|known| fits(known, height, width, options.puzzle.is_some()))
    {
        return Ok((known.clone(), Order::Same));
    }
    if let Some(puzzle) = &options.puzzle {
        return Err(misfit(Found::Rows(height, width), puzzle));
    }
    let (count, side) = (height * width, (height * width).isqrt());
    let is_one_line = height == 1 || width == 1 && options.expects((side, side));
    // Numbers that are no states are a worse fault than a doubtful size.
    let alphabet = alphabet_of(rows);
    let has_states = !alphabet.are_digits() || options.could_be_lights(&alphabet);
    if has_states && is_one_line && side > 1 && side * side == count {
        refuse!(SquareOrLine, count, side, height, width);
    }
    if has_states && height == 1 && width == Cube::CLASSIC.lights() {
        refuse!(CubeOrLine, width);
    }
    Ok((options.puzzle_on(Shape::Grid(options.grid(height, width)))?, Order::Same))
}

/// The hexagon whose rows have these widths.
pub fn hexagon_of(widths: &[usize]) -> Option<Shape> {
    let hexagon = Puzzle::named(&format!("hex{}", widths[0])).ok()?;
    (hexagon.shape().line_lengths() == widths).then(|| hexagon.shape().clone())
}

/// Rows and columns. The width that most rows have is taken as right.
fn size(rows: &[Line], widths: &[usize], options: &ReadOptions) -> Result<(usize, usize)> {
    let usual = usual_width(widths, |_| 1).unwrap_or(0);
    if widths.iter().all(|&width| width == usual) {
        return Ok((widths.len(), usual));
    }
    if let Some(puzzle) = &options.puzzle {
        match puzzle.shape() {
            Shape::Floor(_) => refuse!(OtherShapeForHoles, lights = puzzle.lights()),
            Shape::Hexagon(_) => refuse!(OtherShapeForHexagon, lights = puzzle.lights()),
            _ => {}
        }
    }
    let odd = widths.iter().position(|&width| width != usual).unwrap_or(0);
    let (row, width) = (odd + 1, widths[odd]);
    let is_text = |line: &&Line| {
        let is_rule = line.is_ruled() && line.cells.len().abs_diff(usual) > 1;
        has_prose(line.source.text)
            || line.source.text.contains('=')
            || line.is_stroke() && (is_rule || line.follows_empty_line)
    };
    if let Some(line) = rows.iter().filter(|line| line.cells.len() != usual).find(is_text) {
        refuse!(LineIsNoRow, line = line.excerpt(), usual);
    }
    // Pairs of numbers are more likely places than rows.
    let alphabet = alphabet_of(rows);
    let are_most_usual = 2 * widths.iter().filter(|&&width| width == usual).count() > rows.len();
    let has_rows = are_most_usual && (usual > 2 || !alphabet.are_digits());
    if !has_rows && !options.could_be_lights(&alphabet) {
        refuse!(NoGrid);
    }
    let line = rows[odd].excerpt();
    if width == 1 {
        refuse!(RowOfOneLight, row, usual, line);
    }
    refuse!(RowLength, row, width, usual, line)
}

fn fits(puzzle: &Puzzle, height: usize, width: usize, is_demanded: bool) -> bool {
    height * width == puzzle.lights()
        && match puzzle.shape() {
            _ if height == 1 => true,
            Shape::Cube(cube) => {
                [FACES, FACES * cube.size].contains(&height) || width == 1 && is_demanded
            }
            Shape::Graph(_) => is_demanded || width == 1,
            Shape::Floor(_) | Shape::Hexagon(_) => is_demanded && width == 1,
            shape => shape.frame().is_some_and(|frame| {
                frame.rows == height || width == 1 && (frame.rows == 1 || is_demanded)
            }),
        }
}

enum Found {
    Net(usize),
    Rows(usize, usize),
}

fn misfit(found: Found, puzzle: &Puzzle) -> Error {
    use Why::*;
    let lights = puzzle.lights();
    // A sentence that needs only one of the puzzle's two numbers leaves the other.
    let ([net, row, rows], first, second) = match (puzzle.shape(), puzzle.shape().frame()) {
        (Shape::Cube(cube), _) => ([NetForCube, RowForCube, RowsForCube], cube.size.pow(2), 0),
        (Shape::Graph(_), _) => ([NetForGraph, RowForGraph, RowsForGraph], lights, 0),
        (Shape::Floor(_), _) => ([NetForHoles, RowForHoles, RowsForHoles], lights, 0),
        (_, Some(frame)) => ([NetForGrid, RowForGrid, RowsForGrid], frame.rows, frame.columns),
        (_, None) => ([NetForHexagon, RowForHexagon, RowsForHexagon], lights, 0),
    };
    match found {
        Found::Net(size) => net.with(&[&size, &first, &second]),
        Found::Rows(1, width) => row.with(&[&width, &first, &second]),
        Found::Rows(height, width) => rows.with(&[&height, &width, &first, &second]),
    }
}

/// The size of the cube whose net has rows of these widths.
pub fn net_size(widths: &[usize]) -> Option<usize> {
    let size = widths.len() / 3;
    let width = |row: usize| if row / size == 1 { 4 * size } else { size };
    let is_net = size >= 2 && widths.len() == 3 * size;
    (is_net && widths.iter().enumerate().all(|(row, &found)| found == width(row))).then_some(size)
}

impl Order {
    pub fn arrange(&self, mut states: Vec<u8>) -> Vec<u8> {
        if let &Self::Net { size } = self {
            // The four side faces are written side by side, a row of each at a time.
            let band = &mut states[size * size..5 * size * size];
            let written = band.to_vec();
            for (index, part) in written.chunks(size).enumerate() {
                let (row, face) = (index / 4, index % 4);
                band[(face * size + row) * size..][..size].copy_from_slice(part);
            }
        }
        states
    }
}
