use lights_out_core::*;
use proptest::prelude::*;

use crate::support::*;

fn is_solvable(board: &Board) -> bool {
    solve(board, &mut WorkLimit(0)).solution().is_some()
}

#[test]
fn a_5x5_with_one_light_wrong_has_four_or_eight_corrections() {
    let solvable = board("5x5", "01110/10101/11011/10101/01110");
    assert_eq!(corrections(&solvable), []);
    for light in 0..25 {
        let mut cells = solvable.cells().to_vec();
        cells[light] ^= 1;
        let found = corrections(&Board::new(puzzle("5x5"), cells).unwrap());
        // No quiet pattern presses these five, so the board can still be done.
        let is_harmless = [6, 8, 12, 16, 18].contains(&light);
        assert_eq!(found.iter().any(|change| change.light == light), !is_harmless);
        assert!(is_harmless || [4, 8].contains(&found.len()));
    }
}

#[test]
fn a_large_grid_gives_its_wrong_light() {
    let mut cells = vec![0; 639 * 639];
    cells[1234] = 1;
    let found = corrections(&Board::new(puzzle("639x639"), cells).unwrap());
    assert!(found.iter().any(|change| (change.light, change.state) == (1234, 0)));
}

/// The first three have more witnesses than are chased together.
#[test]
fn large_boards_give_the_lights_that_every_quiet_pattern_takes_for_the_wrong_one() {
    for name in ["123x123", "159x159", "159x239", "79x79", "63x63-torus", "30x30-torus-mod3"] {
        let puzzle = puzzle(name);
        let (lights, states) = (puzzle.lights(), puzzle.states());
        let patterns = quiet_patterns(&puzzle).unwrap();
        for wrong in [0, 1234 % lights, lights / 2 + 7] {
            let mut cells = vec![0; lights];
            cells[wrong] = 1;
            let mut board = Board::new(puzzle.clone(), cells).unwrap();
            (0..lights).step_by(7).for_each(|button| board.press(button).unwrap());
            let works = |&(light, state): &(usize, u8)| {
                let step = states + state - board.cells()[light];
                patterns
                    .iter()
                    .all(|quiet| (quiet[wrong] + quiet[light] * step).is_multiple_of(states))
            };
            let all = (0..lights).flat_map(|light| (0..states).map(move |state| (light, state)));
            let is_impossible = !is_solvable(&board);
            let expected: Vec<_> = all.filter(|change| is_impossible && works(change)).collect();
            let found: Vec<_> = corrections(&board).iter().map(|it| (it.light, it.state)).collect();
            assert!(is_impossible || wrong > 0, "{name}");
            assert_eq!(found, expected, "{name}, light {wrong}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_corrections_are_all_the_changes_that_work(
        name in "([1-5]x[1-5](-torus)?(-king|-rook)?|hex2|2x2-switches:0\\.1,2\\.2\\.3)(-litonly|(-same)?-mod[2-9])",
        seed: [u8; 25],
    ) {
        let Ok(puzzle) = Puzzle::named(&name) else { return Ok(()) };
        let cells: Vec<u8> = seed[..puzzle.lights()].iter().map(|n| n % puzzle.states()).collect();
        let with = |light: usize, state| {
            let mut cells = cells.clone();
            cells[light] = state;
            Board::new(puzzle.clone(), cells).unwrap()
        };
        let board = with(0, cells[0]);
        let all = (0..cells.len()).flat_map(|light| (0..puzzle.states()).map(move |state| (light, state)));
        let expected: Vec<_> = all.filter(|&(light, state)| !is_solvable(&board) && is_solvable(&with(light, state))).collect();
        let found: Vec<_> = corrections(&board).iter().map(|change| (change.light, change.state)).collect();
        prop_assert_eq!(found, expected);
    }
}
