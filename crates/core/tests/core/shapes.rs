//! Puzzles whose buttons are not simply their lights.

use lights_out_core::ErrorKind::*;
use lights_out_core::*;
use serde_json::Value;

use crate::support::*;

#[test]
fn known_presses_and_shortest_solutions() {
    for case in known_shapes() {
        let board = board_of(&case);
        let reach = |button: usize| {
            let mut lights = board.puzzle().reach(button).into_owned();
            lights.sort_unstable();
            lights
        };
        let effects: Vec<_> = (0..board.puzzle().buttons()).map(reach).collect();
        assert_eq!(Value::from(effects), case["effects"], "{case}");
        assert_eq!(fewest(&board), fewest_of(&case), "{case}");
    }
}

#[test]
fn known_puzzles_are_explained_and_printed() {
    for case in known_shapes() {
        let board = board_of(&case);
        let puzzle = board.puzzle();
        for method in
            [Method::Matrix, Method::BruteForce].into_iter().filter(|m| m.check(puzzle).is_ok())
        {
            let explanation = explain(&board, method).unwrap();
            assert!(
                explanation.gave_up || explanation.presses.is_some() == fewest_of(&case).is_some(),
                "{case}"
            );
            explanation.presses.inspect(|presses| assert_finishes(&board, presses));
        }
        let options = ReadOptions { puzzle: Some(puzzle.clone()), ..ReadOptions::default() };
        assert_eq!(read(&print(&board), &options).unwrap().cells(), board.cells());
    }
}

#[test]
fn the_same_rules_have_one_name() {
    let rows = |rows: &str| Lights::Rows(rows.into());
    let name =
        |lights: Lights, pressing| Puzzle::define(&lights, 2, pressing).unwrap().name().to_owned();
    assert_eq!(name(rows("XXX/XXX"), Pressing::Moves(Moves::King)), "2x3-king");
    assert_eq!(name(rows("X.X\nXXX"), Pressing::Moves(Moves::Cross)), "shape2x3:bc");
    assert_eq!(
        name(Lights::Count(3), Pressing::Buttons(vec![vec![1, 0], vec![2, 1, 0], vec![1, 2]])),
        "1x3"
    );
    assert_eq!(
        name(Lights::Count(2), Pressing::Switches(vec![vec![1, 0, 1], vec![]])),
        "1x2-switches:0.1.1,"
    );
    for (typed, canonical) in [
        ("3x3-MOD4-same-king", "3x3-king-same-mod4"),
        ("shape2x2:f-rook", "2x2-rook"),
        ("graph:b>a,c-b,c>b", "graph:b>a,b-c"),
        ("graph:İstanbul-Ankara", "graph:ankara-istanbul"),
    ] {
        assert_eq!(puzzle(typed).name(), canonical);
    }
}

#[test]
fn a_node_can_be_called_same() {
    for (name, lights, wants_all_same) in [
        ("graph:a-same", 2, false),
        ("graph:a-b,b-same", 3, false),
        ("graph:a-b,same-c", 4, false),
        ("graph:a-b-same", 2, true),
        ("graph:a-b,c-same", 3, true),
        ("graph:a-same-same", 2, true),
        ("graph:a-same,c-mod2-same", 3, true),
    ] {
        let found = puzzle(name);
        assert_eq!(
            (found.name(), found.lights(), found.wants_all_same()),
            (name, lights, wants_all_same)
        );
    }
}

#[test]
fn bad_rules_are_refused() {
    for name in [
        "hex0",
        "hex3-king",
        "shape2x2:0",
        "1x2-buttons:0",
        "1x2-switches:2",
        "1x2-switches:a",
        "2x2-king-switches:0",
        "2x2-same-same",
    ] {
        assert_eq!(Puzzle::named(name).unwrap_err().kind, BadPuzzle, "{name}");
    }
    for name in ["hex75", "33x32-rook", "shape65x64:0", "33x32-switches:0", "129x128-same"] {
        assert_eq!(Puzzle::named(name).unwrap_err().kind, TooLarge, "{name}");
    }
    assert_eq!(puzzle("hex74").shape().largest_size(false), 74);
    assert_eq!(board("1x2-buttons:0.1,", "00").press(1).unwrap_err().kind, BadArgument);
    assert_eq!(board("1x2-same", "01").with_goal(vec![1, 1]).unwrap_err().kind, BadBoard);
}

#[test]
fn many_switches_on_few_lights_are_proved() {
    let switch =
        |number: usize| (0..12).filter(|light| (number * 2731) >> light & 1 == 1).collect();
    let switches = Pressing::Switches((1..200).map(switch).collect());
    let puzzle = Puzzle::define(&Lights::Count(12), 2, switches).unwrap();
    let board = generate(&puzzle, Deal::Solvable, 1).unwrap();
    let by_brute_force = (0..199).flat_map(|a| (0..199).map(move |b| (a, b))).any(|(a, b)| {
        let mut pressed = board.clone();
        pressed.press(a).and(pressed.press(b)).is_ok() && pressed.is_solved()
    });
    assert_eq!(fewest(&board) == Some(2), by_brute_force);
}
