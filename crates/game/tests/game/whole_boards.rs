//! Texts that bring their own presses and goal.

use lights_out_core::*;
use lights_out_game::*;
use proptest::prelude::*;

use crate::support::*;

/// Pastes over a board whose rules and goal must not be inherited.
fn pasted(text: &str) -> Result<Board> {
    Ok(paste(&all_lit("2x2-torus-same-mod3"), text, None, None)?.0)
}

#[test]
fn a_flip_id_is_found_in_a_link_or_a_sentence() {
    for text in [
        "https://example.org/flip.html#2x2:edb7,8",
        "https://example.org/flip.html#2x2%3Aedb7%2c8",
        "<https://example.org/flip.html#2x2c:edb7,8>",
        "Stuck on this: 2x2:edb7,8 a bad one. Note: no hints, please!",
        "2x2:ed\nb7,8.",
    ] {
        assert_eq!(pasted(text), Ok(board("2x2", "10/00")), "{text}");
    }
    assert_eq!(pasted("2x1:d,4"), Ok(board("wiring1x2:d", "01")));
    for text in ["2x2:edb7,80", "2x2:edb7,8 or 2x2:edb7,4"] {
        assert!(pasted(text).is_err(), "{text}");
    }
}

#[test]
fn a_machine_is_a_goal_and_its_switches() {
    let machine = board("1x3-switches:0.1,2,0.2", "000").with_goal(digits("101"));
    for text in ["[#.#] (0,1) (2) (0,2) {3,5,4}\n", "Mine:\n[#.#](0, 1)(2)\n(0, 2)"] {
        assert_eq!(pasted(text), machine, "{text}");
    }
}

#[test]
fn a_title_that_gives_a_size_is_no_saved_board() {
    for text in ["Puzzle: 2x3\n101\n011", "puzzle: 3x2\n101\n011", "Puzzle: hard\n101\n011"] {
        assert_eq!(pasted(text), Ok(board("2x3-torus-same-mod3", "101/011")), "{text}");
    }
    assert!(pasted("puzzle: cube\n101\n011").is_err());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn saved_boards_come_back_whole(
        name in "([1-6]x[1-6](-king|-torus)?|cube[23]|hex[1-4]|shape3x4:[1-9a-f][0-9a-f]{2}|merlin|cycle5|graph:oslo-rome,rome>İzmir,x|1x3-switches:0[.]1,2[.]2|1x2-buttons:0[.]1,|wiring1x2:d)(-same)?(-mod[2-9])?",
        states in prop::collection::vec(0..9u8, 108),
        has_goal: bool,
    ) {
        let puzzle = puzzle(&name);
        let mut states = states.iter().map(|state| state % puzzle.states());
        let mut pattern = || states.by_ref().take(puzzle.lights()).collect::<Vec<u8>>();
        let mut board = Board::new(puzzle.clone(), pattern()).unwrap();
        if has_goal && !puzzle.wants_all_same() {
            board = board.with_goal(pattern()).unwrap();
        }
        let text = print_whole(&board);
        prop_assert_eq!(read(&text, &ReadOptions::default()), Ok(board.clone()));
        prop_assert_eq!(pasted(&text.replace('\n', "\r\n")), Ok(board));
    }
}
