//! The chase method on the Cube: chase upwards, read the top, press underneath, and chase again.

use super::step::{Action, Layer, Leftover};
use super::working::Working;
use crate::Board;
use crate::bits::{ones, pack_word};
use crate::puzzle::cube::Cube;

/// One bit for each light.
type Set = u64;

const CUBE: Cube = Cube::CLASSIC;
const PER_FACE: usize = 9;
const UP: usize = 0;
const DOWN: usize = 5;
/// Front, Right, Back and Left: once round the cube.
const SIDES: [usize; 4] = [2, 3, 4, 1];
/// Places on a face.
const CENTRE: usize = 4;
const CORNERS: Set = 0b101_000_101;
const EDGES: Set = 0b010_101_010;

/// A Down button, and the lights of the Up face that pressing it and chasing flips.
#[derive(Clone, Copy)]
struct Rule {
    button: usize,
    flips: Set,
}

pub fn work(working: &mut Working) {
    chase(working);
    let top = lit_on_top(&working.board);
    let mut left = top;
    let mut chosen = Vec::new();
    // Down edges flip no edge lights, so the second rule does not undo the first.
    for (buttons, lights) in [(CORNERS, EDGES), (EDGES, CORNERS)] {
        let rules: Vec<Rule> = ones(buttons).map(|place| rule(&working.board, place)).collect();
        let Some(fewest) = fewest_to_flip(&rules, left, lights) else { break };
        left ^= flipped_by(&fewest);
        chosen.extend(fewest);
    }
    if !chosen.is_empty() {
        let [edges, corners] = [EDGES, CORNERS].map(|lights| (top & lights).count_ones() as usize);
        working.note(Action::ReadTop { edges, corners }, ones(top).collect());
        for Rule { button, flips } in chosen {
            let corner = CORNERS >> (button % PER_FACE) & 1 == 1;
            let action = Action::PressUnder { corner, flips: ones(flips).collect() };
            working.press(action, vec![button], vec![button]);
        }
        chase(working);
    }
    let lit = pack_word(working.board.cells());
    let kinds = [(Leftover::Edges, EDGES), (Leftover::Corners, CORNERS), (Leftover::Sides, lit)];
    if let Some((left, lights)) = kinds.into_iter().find(|(_, lights)| lit & lights != 0) {
        working.note(Action::NoRule { left }, ones(lit & lights).collect());
    }
}

/// Clears each layer from the one above it, a face at a time. A corner of the Down or the Up face
/// touches two sides, and always goes with the side that has it on the left.
fn chase(working: &mut Working) {
    let centre = |face: usize| [(face * PER_FACE + CENTRE, face * PER_FACE + CENTRE)];
    clear(working, Layer::DownFace, DOWN, &centre(DOWN));
    for layer in [Layer::LowRing, Layer::MiddleRing, Layer::HighRing, Layer::UpEdge] {
        for side in SIDES {
            let at = |row: usize, column: usize| side * PER_FACE + 3 * row + column;
            let pairs: &[(usize, usize)] = match layer {
                Layer::LowRing => &[0, 1].map(|c| (touching(at(2, c), DOWN), at(2, c))),
                Layer::MiddleRing => &[0, 1, 2].map(|c| (at(2, c), at(1, c))),
                Layer::HighRing => &[0, 1, 2].map(|c| (at(1, c), at(0, c))),
                _ => &[0, 1].map(|c| (at(0, c), touching(at(0, c), UP))),
            };
            clear(working, layer.clone(), side, pairs);
        }
    }
    clear(working, Layer::UpCentre, UP, &centre(UP));
}

/// Each pair is a light, and the button that clears it.
fn clear(working: &mut Working, layer: Layer, face: usize, pairs: &[(usize, usize)]) {
    let lit = pairs.iter().copied().filter(|&(light, _)| working.board.cells()[light] == 1);
    let (lights, buttons): (Vec<usize>, Vec<usize>) = lit.unzip();
    if !buttons.is_empty() {
        working.press(Action::ChaseUp { layer, face }, buttons, lights);
    }
}

fn touching(light: usize, face: usize) -> usize {
    let found = CUBE.reach(light).into_iter().find(|other| other / PER_FACE == face);
    found.expect("the light is beside that face")
}

/// The Up face comes first, so its lights are its places.
fn lit_on_top(board: &Board) -> Set {
    pack_word(&board.cells()[..PER_FACE])
}

/// Found by experiment, on a dark board.
fn rule(board: &Board, place: usize) -> Rule {
    let button = DOWN * PER_FACE + place;
    let mut trial = Working::new(Board::finished(board.puzzle().clone()));
    trial.play(&[button]);
    chase(&mut trial);
    Rule { button, flips: lit_on_top(&trial.board) }
}

fn flipped_by(rules: &[Rule]) -> Set {
    rules.iter().fold(0, |flips, rule| flips ^ rule.flips)
}

/// The fewest rules that flip just what is `wanted`, among these `lights`.
fn fewest_to_flip(rules: &[Rule], wanted: Set, lights: Set) -> Option<Vec<Rule>> {
    (0..1 << rules.len())
        .map(|choice| ones(choice).map(|index| rules[index]).collect::<Vec<_>>())
        .filter(|chosen| (flipped_by(chosen) ^ wanted) & lights == 0)
        .min_by_key(Vec::len)
}
