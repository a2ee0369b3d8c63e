//! Puzzles that differ from pupil to pupil, and are alike in size and rank.

use crate::dice::Dice;
use crate::error::refuse;
use crate::limits::OWN_PUZZLE_LIGHTS;
use crate::{Board, Deal, Puzzle, Result, generate, rank};

/// Fewer lights have too few graphs for a class.
const LEAST_LIGHTS: usize = 4;
const GRAPHS_TO_TRY: usize = 3000;
const DEALS_TO_TRY: usize = 20;

/// A board of this par, on a graph with the lights, the states and the rank of `like`.
pub fn deal_on_own_puzzle(like: &Puzzle, par: usize, seed: u32) -> Result<Board> {
    let (lights, wanted) = (like.lights(), rank(like));
    if !(LEAST_LIGHTS..=OWN_PUZZLE_LIGHTS).contains(&lights) || wanted.is_none() || !is_plain(like)
    {
        refuse!(OwnPuzzleUnfit, LEAST_LIGHTS, OWN_PUZZLE_LIGHTS);
    }
    let mut dice = Dice::new(seed);
    let dealt = (0..GRAPHS_TO_TRY)
        .filter_map(|_| sparse_graph(lights, like.states(), &mut dice).ok())
        .filter(|puzzle| rank(puzzle) == wanted)
        .take(DEALS_TO_TRY)
        .find_map(|puzzle| generate(&puzzle, Deal::Length(par), seed).ok());
    match dealt {
        Some(board) => Ok(board),
        None => refuse!(OwnPuzzlesTooFew),
    }
}

/// Whether every light is a button that can always be pressed, and there is one goal.
pub fn is_plain(puzzle: &Puzzle) -> bool {
    puzzle.own_controls().is_none() && !puzzle.wants_all_same() && !puzzle.is_lit_only()
}

/// A tree, so that it is all one piece, and a few more edges.
fn sparse_graph(lights: usize, states: u8, dice: &mut Dice) -> Result<Puzzle> {
    let order: Vec<usize> = dice.choose(lights, lights).collect();
    let mut edges = Vec::new();
    for (place, &light) in order.iter().enumerate().skip(1) {
        edges.push((light, order[dice.below(place)]));
    }
    for _ in 0..=dice.below(lights / 2) {
        let (one, other) = (dice.below(lights), dice.below(lights));
        if one != other && !edges.contains(&(one, other)) && !edges.contains(&(other, one)) {
            edges.push((one, other));
        }
    }
    let names: Vec<String> =
        edges.iter().map(|(one, other)| format!("{}-{}", one + 1, other + 1)).collect();
    Puzzle::named(&format!("graph:{}", names.join(",")))?.with_states(states.into())
}
