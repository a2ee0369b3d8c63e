//! Puzzles that differ from pupil to pupil, and are alike in size and rank.

use lights_out_core::internals::{Dice, modular, refuse};
use lights_out_core::{Board, Deal, Puzzle, Result, generate, rank};

use crate::limits::OWN_PUZZLE_LIGHTS;

/// Fewer lights have too few graphs for a class.
const LEAST_LIGHTS: usize = 4;
const GRAPHS_TO_TRY: usize = 3000;
const DEALS_TO_TRY: usize = 20;

type Edge = (usize, usize);

/// A board of this par, on a graph with the lights, the states and the rank of `like`.
pub fn deal_on_own_puzzle(like: &Puzzle, par: usize, seed: u32) -> Result<Board> {
    let (lights, states, wanted) = (like.lights(), like.states(), rank(like));
    if !(LEAST_LIGHTS..=OWN_PUZZLE_LIGHTS).contains(&lights) || wanted.is_none() || !is_plain(like)
    {
        refuse!(OwnPuzzleUnfit, least = LEAST_LIGHTS, most = OWN_PUZZLE_LIGHTS);
    }
    let mut dice = Dice::new(seed);
    let dealt = (0..GRAPHS_TO_TRY)
        .map(|_| sparse_graph(lights, &mut dice))
        .filter(|edges| Some(rank_of_graph(edges, lights, states)) == wanted)
        .take(DEALS_TO_TRY)
        .find_map(|edges| generate(&puzzle_of(&edges, states).ok()?, Deal::Length(par), seed).ok());
    match dealt {
        Some(board) => Ok(board),
        None => refuse!(OwnPuzzlesTooFew),
    }
}

/// The same graph and board with the lights in another order: a new matrix, of the same rank and par.
pub fn renumbered(board: &Board, seed: u32) -> Result<Board> {
    let (puzzle, lights) = (board.puzzle(), board.puzzle().lights());
    let numbers: Vec<usize> = Dice::new(seed).choose(lights, lights).collect();
    let (mut edges, mut cells) = (Vec::new(), vec![0; lights]);
    for (light, &number) in numbers.iter().enumerate() {
        cells[number] = board.cells()[light];
        for &other in puzzle.reach(light).iter().filter(|&&other| other < light) {
            edges.push((number, numbers[other]));
        }
    }
    Board::new(puzzle_of(&edges, puzzle.states())?, cells)
}

/// Whether every light is a button that can always be pressed, and there is one goal.
pub fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.own_controls().is_none() && !puzzle.wants_all_same() && !puzzle.is_lit_only()
}

/// A tree, so that it is all one piece, and a few more edges.
fn sparse_graph(lights: usize, dice: &mut Dice) -> Vec<Edge> {
    let order: Vec<usize> = dice.choose(lights, lights).collect();
    let mut edges = Vec::with_capacity(2 * lights);
    for (place, &light) in order.iter().enumerate().skip(1) {
        edges.push((light, order[dice.below(place)]));
    }
    for _ in 0..=dice.below(lights / 2) {
        let (one, other) = (dice.below(lights), dice.below(lights));
        if one != other && !edges.contains(&(one, other)) && !edges.contains(&(other, one)) {
            edges.push((one, other));
        }
    }
    edges
}

/// A rare rank turns down thousands of graphs, which is too many to make a puzzle of each.
fn rank_of_graph(edges: &[Edge], lights: usize, states: u8) -> usize {
    let mut rows = [[0; OWN_PUZZLE_LIGHTS]; OWN_PUZZLE_LIGHTS];
    for (one, other) in edges.iter().copied().chain((0..lights).map(|light| (light, light))) {
        (rows[one][other], rows[other][one]) = (1, 1);
    }
    let mut rank = 0;
    for index in 0..lights {
        let pivot = rows[index];
        let Some(column) = pivot.iter().position(|&entry| entry > 0) else { continue };
        rank += 1;
        for row in &mut rows[index + 1..lights] {
            while row[column] > 0 {
                modular::add(row, &pivot, states);
            }
        }
    }
    rank
}

fn puzzle_of(edges: &[Edge], states: u8) -> Result<Puzzle> {
    let names: Vec<String> =
        edges.iter().map(|(one, other)| format!("{}-{}", one + 1, other + 1)).collect();
    Puzzle::named(&format!("graph:{}", names.join(",")))?.with_states(states.into())
}
