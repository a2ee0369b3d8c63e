//! Every fast path against the plain solver, and the plain solver against outside oracles.

use std::collections::HashMap;

use gf2::BitStore;
use lights_out_core::internals::solve_plainly;
use lights_out_core::*;
use proptest::prelude::*;

use crate::support::*;

/// One board that is solvable, and one that need not be.
fn boards(puzzle: &Puzzle, seed: u32) -> [Board; 2] {
    [Deal::Solvable, Deal::Lit(puzzle.lights() / 2)]
        .map(|deal| generate(puzzle, deal, seed).unwrap())
}

fn assert_agrees_with_plain(name: &str, seed: u32) {
    let puzzle = puzzle(name);
    let sparse = generate(&puzzle, Deal::Presses(puzzle.buttons().div_ceil(20)), seed).unwrap();
    for board in boards(&puzzle, seed).into_iter().chain([sparse]) {
        let plain = checked(&board, solve_plainly(&board));
        assert_eq!(fewest(&board), plain.map(|solution| solution.length), "{name}, seed {seed}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_puzzles_agree_with_the_plain_solver(name in small_puzzle(), seed: u32) {
        prop_assume!(has_at_most(&puzzle(&name), 100_000));
        assert_agrees_with_plain(&name, seed);
    }

    #[test]
    fn polynomials_agree_with_the_plain_solver(rows in 1..40, columns in 1..140, seed: u32) {
        let name = format!("{rows}x{columns}");
        prop_assume!(has_at_most(&puzzle(&name), 1 << 14));
        assert_agrees_with_plain(&name, seed);
    }

    #[test]
    fn nullity_agrees_with_dense_elimination(name in small_puzzle()) {
        let puzzle = puzzle(name.split("-mod").next().unwrap());
        let (rows, lights, buttons) = (matrix(&puzzle).unwrap(), puzzle.lights(), puzzle.buttons());
        let mut dense = gf2::BitMatrix::<u64>::from_fn(lights, buttons, |i, j| rows[i][j] == 1);
        let rank = dense.to_echelon_form().count_ones();
        let pressable = (0..buttons).filter(|&button| puzzle.can_press(button)).count();
        prop_assert_eq!(analyze(&puzzle).nullity, Some(pressable - rank));
    }

    #[test]
    fn names_survive_a_round_trip(name in small_puzzle()) {
        // Puzzles are equal when their names are, so the rules are compared too.
        let places = |p: &Puzzle| Vec::from_iter((0..p.lights()).map(|light| p.shape().place(light)));
        let rules = |p: &Puzzle| (p.name().to_owned(), p.states(), places(p), matrix(p).unwrap());
        prop_assert_eq!(rules(&puzzle(puzzle(&name).name())), rules(&puzzle(&name)));
    }

    #[test]
    fn hints_count_down_to_the_goal(name in small_puzzle(), seed: u32) {
        prop_assume!(!has_at_most(&puzzle(&name), 1 << 22) || has_at_most(&puzzle(&name), 5000));
        let mut board = generate(&puzzle(&name), Deal::Solvable, seed).unwrap();
        let mut expected = None;
        while let Hint::Press { button, remaining, shortest } = hint(&board) {
            let due = expected.unwrap_or(remaining);
            prop_assert!(remaining == due || shortest && remaining < due);
            if shortest && expected.is_none() {
                prop_assert_eq!(Some(remaining), fewest(&board));
            }
            expected = Some(remaining - 1);
            board.press(button).unwrap();
        }
        prop_assert!(board.is_solved() && expected.unwrap_or(0) == 0);
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn the_transform_agrees_with_the_plain_solver(seed: u32) {
        for name in ["19x19", "9x9", "16x16", "23x23", "12x12-torus", "cube5"] {
            assert_agrees_with_plain(name, seed);
        }
    }

    #[test]
    fn the_two_halves_agree_with_the_plain_solver(seed: u32) {
        for name in ["23x47", "21x61", "43x61", "30x30"] {
            assert_agrees_with_plain(name, seed);
        }
    }
}

/// Breadth-first search over positions shares no idea with the solver.
fn assert_agrees_with_breadth_first_search(name: &str) {
    let puzzle = puzzle(name);
    let states = usize::from(puzzle.states());
    let pressable: Vec<usize> = (0..puzzle.buttons()).filter(|&b| puzzle.can_press(b)).collect();
    let total = states.pow(puzzle.lights() as u32);
    let numbered = |index: usize| {
        let digit = |light: usize| (index / states.pow(light as u32) % states) as u8;
        Board::new(puzzle.clone(), (0..puzzle.lights()).map(digit).collect()).unwrap()
    };
    let is_goal = |board: &Board| match puzzle.wants_all_same() {
        true => board.cells().windows(2).all(|pair| pair[0] == pair[1]),
        false => *board == Board::finished(puzzle.clone()),
    };
    let mut queue: Vec<Board> = (0..total).map(numbered).filter(is_goal).collect();
    let plays = queue.len() * states.pow(pressable.len() as u32);
    let mut distance: HashMap<_, _> = queue.iter().map(|goal| (goal.cells().to_vec(), 0)).collect();
    let mut next = 0;
    while let Some(from) = queue.get(next).cloned() {
        for &button in &pressable {
            let mut earlier = from.clone();
            (1..states).for_each(|_| earlier.press(button).unwrap());
            if !distance.contains_key(earlier.cells()) {
                distance.insert(earlier.cells().to_vec(), distance[from.cells()] + 1);
                queue.push(earlier);
            }
        }
        next += 1;
    }
    assert_eq!(
        analyze(&puzzle).solutions.to_u64(),
        Some((plays / distance.len()) as u64),
        "{name}"
    );
    for board in (0..total).map(numbered) {
        assert_eq!(fewest(&board), distance.get(board.cells()).copied(), "{board:?}");
    }
}

#[test]
fn every_board_of_tiny_puzzles_agrees_with_breadth_first_search() {
    let names = ["2x3", "merlin", "1x5-mod4", "3x2-mod6", "2x2-mod9", "1x4-torus-mod6", "1x5-mod8"];
    let wired =
        ["wiring2x2:ca60-mod4", "wiring2x2:c639-mod8", "cycle6-mod4", "graph:a>b,b>c,c-d-mod4"];
    let shaped = [
        "hex2",
        "hex2-same-mod3",
        "3x3-rook",
        "2x3-king-same-mod4",
        "shape3x3:f78-torus",
        "merlin-same",
    ];
    for name in [&names[..], &wired, &shaped].concat() {
        assert_agrees_with_breadth_first_search(name);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn every_board_of_tiny_machines_agrees_with_breadth_first_search(
        name in r"(1x3-switches:(([0-2](\.[0-2]){0,4})?,){0,7}|1x3-buttons:(([0-2](\.[0-2]){0,4})?,){2})[0-2](-same)?-mod[2-9]",
    ) {
        assert_agrees_with_breadth_first_search(&name);
    }

    /// Too many solutions to be cheap, so the bounds are used, with steps longer than one.
    #[test]
    fn a_bound_never_passes_the_shortest(
        name in r"1x4-switches:([0-3](\.[0-3]){1,6},){24}[0-3](-same)?-mod[4-9]",
        seed: u32,
    ) {
        struct Cramped;
        impl Budget for Cramped {
            fn allows_more(&mut self, _: u64, _: &Solution) -> bool { false }
            fn memory(&self) -> usize { 1 << 12 }
        }
        // Lights that nothing moves make the positions too many to search.
        let wide = puzzle(&name.replace("1x4", "1x40"));
        let board = generate(&puzzle(&name), Deal::Solvable, seed).unwrap();
        let cells = board.cells().iter().chain([&board.cells()[0]; 36]);
        let wide = Board::new(wide, cells.copied().collect()).unwrap();
        if let Some(found) = checked(&wide, solve(&wide, &mut Cramped)) {
            let pinned = Board::new(puzzle(&name.replace("1x4", "1x5")), wide.cells()[..5].to_vec()).unwrap();
            prop_assert!(Some(found.lower_bound) <= fewest(&pinned));
        }
    }
}
