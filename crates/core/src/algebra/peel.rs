//! Chasing, for any wiring: an order in which lights force buttons.
//!
//! A light with one undecided button left forces that button. When no light is like that, a
//! button is declared a seed, to be solved for later. On a grid there are about as many seeds as
//! lights in a row, so what is left for elimination is tiny.

#[derive(Debug, Clone, Copy)]
pub struct Forced {
    pub light: usize,
    pub button: usize,
}

pub struct Peeling {
    pub seeds: Vec<usize>,
    pub forced: Vec<Forced>,
    /// The lights that force nothing. They are as many as the seeds, and they test them.
    pub leftover: Vec<usize>,
}

pub fn peel(reach: &[Vec<usize>], movers: &[Vec<usize>]) -> Peeling {
    let lights = reach.len();
    let mut undecided: Vec<usize> = movers.iter().map(Vec::len).collect();
    let mut decided = vec![false; lights];
    let mut ready: Vec<usize> = (0..lights).filter(|&light| undecided[light] == 1).collect();
    let mut has_forced = vec![false; lights];
    let (mut seeds, mut forced) = (Vec::new(), Vec::new());

    while seeds.len() + forced.len() < lights {
        let forcing = std::iter::from_fn(|| ready.pop()).find(|&light| undecided[light] == 1);
        // Otherwise work on the light that is nearest to forcing a button.
        let nearest = || (0..lights).filter(|&l| undecided[l] > 0).min_by_key(|&l| undecided[l]);
        let button = match forcing.or_else(nearest) {
            Some(light) => movers[light].iter().copied().find(|&button| !decided[button]),
            None => decided.iter().position(|&decided| !decided),
        };
        let button = button.expect("a button is still undecided");
        match forcing {
            Some(light) => {
                has_forced[light] = true;
                forced.push(Forced { light, button });
            }
            None => seeds.push(button),
        }
        decided[button] = true;
        for &light in &reach[button] {
            undecided[light] -= 1;
            if undecided[light] == 1 {
                ready.push(light);
            }
        }
    }
    Peeling { seeds, forced, leftover: (0..lights).filter(|&light| !has_forced[light]).collect() }
}
