//! The Cube's bottom-up method. Presses on the Down face, and a choice at each of its corners,
//! force everything above them. So trying all of those finds every solution.

use super::step::{Action, Layer};
use super::working::Working;
use crate::bits::ones;
use crate::puzzle::cube::Cube;

/// One bit for each light, or each button.
type Set = u64;

#[derive(Clone, Copy)]
struct Candidate {
    lit: Set,
    presses: Set,
}

struct Tower {
    reach: Vec<Set>,
    /// From the Down face up.
    layers: [(Layer, Set); 6],
}

pub fn work(working: &mut Working) {
    let tower = Tower::new();
    let start = Candidate { lit: crate::bits::pack_word(working.board.cells()), presses: 0 };
    let down: Vec<usize> = ones(tower.layers[0].1).collect();
    let centre = down[down.len() / 2];
    let is_corner = |&light: &usize| tower.above(light, 0).count_ones() == 2;
    let corners: Vec<usize> = down.iter().copied().filter(is_corner).collect();
    let (choices, options) = (1 << down.len(), 1 << corners.len());

    let mut survivors = 0;
    let mut candidates = Vec::new();
    for choice in 0..choices {
        let base = ones(choice).fold(start, |candidate, place| tower.press(candidate, down[place]));
        // Nothing above the Down face reaches its centre.
        if base.lit >> centre & 1 == 0 {
            survivors += 1;
            candidates.extend((0..options).map(|option| tower.climb(base, &corners, option)));
        }
    }
    let tried = candidates.len() as u32;
    let solutions = candidates.iter().filter(|candidate| candidate.lit == 0).count() as u32;
    let (choices, options) = (choices as u32, options as u32);
    working.tried = Some(tried);
    working.note(Action::Survey { choices, survivors, options, tried, solutions }, down);

    // On an impossible board, follow the candidate that comes nearest.
    let best = candidates.iter().min_by_key(|c| (c.lit.count_ones(), c.presses.count_ones()));
    let presses = best.expect("half of the choices survive").presses;
    let mut cleared = 1 << centre;
    for (layer, buttons) in tower.layers {
        working.press(
            Action::Layer { layer },
            ones(presses & buttons).collect(),
            ones(cleared).collect(),
        );
        cleared = buttons;
    }
    working.note_if_stuck();
}

impl Tower {
    fn new() -> Self {
        let cube = Cube::CLASSIC;
        let all = 0..cube.lights();
        let set = |lights: &mut dyn Iterator<Item = usize>| lights.fold(0, |set, l| set | 1 << l);
        let at_depth = |y: isize| set(&mut all.clone().filter(|&light| cube.point(light)[1] == y));
        let up_centre: Set = 1 << cube.light_at([0, -3, 0]);
        Self {
            reach: all.clone().map(|button| set(&mut cube.reach(button).into_iter())).collect(),
            layers: [
                (Layer::DownFace, at_depth(3)),
                (Layer::LowRing, at_depth(2)),
                (Layer::MiddleRing, at_depth(0)),
                (Layer::HighRing, at_depth(-2)),
                (Layer::UpEdge, at_depth(-3) ^ up_centre),
                (Layer::UpCentre, up_centre),
            ],
        }
    }

    fn press(&self, candidate: Candidate, button: usize) -> Candidate {
        Candidate {
            lit: candidate.lit ^ self.reach[button],
            presses: candidate.presses ^ 1 << button,
        }
    }

    /// The buttons of the next layer that reach a light.
    fn above(&self, light: usize, layer: usize) -> Set {
        self.reach[light] & self.layers[layer + 1].1
    }

    /// A corner has two buttons above it. `option` says where the first is pressed, and then each
    /// light that is still on is cleared by the last button above it.
    fn climb(&self, mut candidate: Candidate, corners: &[usize], option: u64) -> Candidate {
        for place in ones(option) {
            candidate =
                self.press(candidate, self.above(corners[place], 0).trailing_zeros() as usize);
        }
        for layer in 0..self.layers.len() - 1 {
            for light in ones(self.layers[layer].1) {
                if let Some(button) = self.above(light, layer).checked_ilog2()
                    && candidate.lit >> light & 1 == 1
                {
                    candidate = self.press(candidate, button as usize);
                }
            }
        }
        candidate
    }
}
