//! Boards that look designed: symmetric plays from fixed seeds.

use lights_out_core::internals::{Dice, Place, Point, Shape, solved_by};
use lights_out_core::{Board, Deal, Outcome, Puzzle, Result, Unlimited, generate, solve};

const TRIES_PER_SYMMETRY: usize = 300;

type Motion = fn(Point) -> Point;
const ACROSS: Motion = |[x, y, z]| [-x, y, z];
const UPSIDE_DOWN: Motion = |[x, y, z]| [x, -y, z];
const DIAGONAL: Motion = |[x, y, z]| [y, x, z];
const OTHER_DIAGONAL: Motion = |[x, y, z]| [-y, -x, z];
const QUARTER_TURN: Motion = |[x, y, z]| [-y, x, z];

/// Levels take turns to start among the first four, and fall back on the later ones.
const SYMMETRIES: [&[Motion]; 6] = [
    &[ACROSS, DIAGONAL],
    &[QUARTER_TURN],
    &[DIAGONAL, OTHER_DIAGONAL],
    &[ACROSS, UPSIDE_DOWN],
    &[ACROSS],
    &[DIAGONAL],
];

/// A hexagon's points have three coordinates that sum to 0, and any swap of two is a mirror.
const HEXAGON_SYMMETRIES: [&[Motion]; 6] = [
    &[SIXTH_TURN],
    &[DIAGONAL, THIRD_TURN],
    &[DIAGONAL, HALF_TURN],
    &[THIRD_TURN],
    &[DIAGONAL],
    &[HALF_TURN],
];
const SIXTH_TURN: Motion = |[x, y, z]| [-y, -z, -x];
const THIRD_TURN: Motion = |[x, y, z]| [y, z, x];
const HALF_TURN: Motion = |[x, y, z]| [-x, -y, -z];

/// A board with this par that is new to its chapter. The level's number is its seed.
pub fn designed(
    puzzle: &Puzzle,
    par: usize,
    level: usize,
    is_new: impl Fn(&Board) -> bool,
) -> Result<Board> {
    let symmetries: &[&[Motion]] = match puzzle.shape() {
        Shape::Floor(_) => &[&[ACROSS]],
        Shape::Hexagon(_) => &HEXAGON_SYMMETRIES[level % 4..],
        _ => &SYMMETRIES[level % 4..],
    };
    let mut dice = Dice::new(level as u32);
    let symmetric = symmetries.iter().find_map(|motions| {
        let orbits = orbits(puzzle, motions);
        let mut boards =
            (0..TRIES_PER_SYMMETRY).map(|_| from_orbits(puzzle, &orbits, par, &mut dice));
        boards.find(|board| has_par(board, par) && is_new(board))
    });
    symmetric.map_or_else(|| generate(puzzle, Deal::Length(par), level as u32), Ok)
}

fn has_par(board: &Board, par: usize) -> bool {
    matches!(solve(board, &mut Unlimited), Outcome::Solvable(solution) if solution.length == par)
}

/// Presses whole orbits, in random order, while they fit in the par.
fn from_orbits(puzzle: &Puzzle, orbits: &[Vec<usize>], mut par: usize, dice: &mut Dice) -> Board {
    let mut presses = vec![0; puzzle.lights()];
    let slots = orbits.len() * usize::from(puzzle.states() - 1);
    for orbit in dice.choose(slots, slots).map(|slot| &orbits[slot % orbits.len()]) {
        if orbit.len() <= par {
            par -= orbit.len();
            orbit.iter().for_each(|&button| presses[button] += 1);
        }
    }
    solved_by(puzzle, &presses)
}

/// Groups the buttons that the motions carry onto each other.
fn orbits(puzzle: &Puzzle, motions: &[Motion]) -> Vec<Vec<usize>> {
    let points: Vec<Point> =
        (0..puzzle.lights()).map(|light| point_of(puzzle.shape(), light)).collect();
    let point = |button: usize| points[button];
    let mut rest: Vec<usize> = (0..puzzle.lights()).collect();
    let mut orbits = Vec::new();
    while let Some(first) = rest.pop() {
        let mut orbit = vec![first];
        while let Some(place) = rest.iter().position(|&button| {
            motions.iter().any(|motion| orbit.iter().any(|&b| motion(point(b)) == point(button)))
        }) {
            orbit.push(rest.remove(place));
        }
        orbits.push(orbit);
    }
    orbits
}

/// From the middle of the board.
fn point_of(shape: &Shape, light: usize) -> Point {
    let Place { row, column, .. } = shape.place(light);
    match (shape, shape.frame()) {
        (Shape::Cube(cube), _) => cube.point(light),
        (Shape::Hexagon(hexagon), _) => {
            let down = row as isize - (hexagon.side as isize - 1);
            let across =
                (hexagon.indent(row) + 2 * column) as isize - (hexagon.rows() as isize - 1);
            [(across - down) / 2, (-across - down) / 2, down]
        }
        (_, frame) => {
            let (rows, columns) =
                frame.map_or((1, shape.lights()), |grid| (grid.rows, grid.columns));
            [
                (2 * column + 1) as isize - columns as isize,
                (2 * row + 1) as isize - rows as isize,
                0,
            ]
        }
    }
}
