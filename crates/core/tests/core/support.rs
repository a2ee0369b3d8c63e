//! What the tests of this crate and of `lights-out-game` share.

use lights_out_core::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, from_value};

pub fn cases(name: &str) -> Value {
    let path = format!("{}/../../tests/cases/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

pub fn published(table: &str) -> Vec<usize> {
    serde_json::from_value(cases("published")[table]["values"].clone()).unwrap()
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn puzzle(name: &str) -> Puzzle {
    Puzzle::named(name).unwrap()
}

pub fn digits(text: &str) -> Vec<u8> {
    text.bytes().filter(u8::is_ascii_digit).map(|digit| digit - b'0').collect()
}

pub fn board(name: &str, cells: &str) -> Board {
    Board::new(puzzle(name), digits(cells)).unwrap()
}

pub fn all_lit(name: &str) -> Board {
    Board::new(puzzle(name), vec![1; puzzle(name).lights()]).unwrap()
}

pub fn board_of(case: &Value) -> Board {
    let board = board(case["puzzle"].as_str().unwrap(), case["cells"].as_str().unwrap());
    match case["goal"].as_str() {
        Some(goal) => board.with_goal(digits(goal)).unwrap(),
        None => board,
    }
}

pub fn fewest_of(case: &Value) -> Option<usize> {
    case["fewest"].as_u64().map(|fewest| fewest as usize)
}

pub fn assert_finishes(board: &Board, presses: &[u8]) {
    let mut played = board.clone();
    played.play(presses).unwrap();
    assert!(played.is_solved(), "the presses do not finish {:?}", board.puzzle());
}

/// Checks an answer against the rules alone.
pub fn checked(board: &Board, outcome: Outcome) -> Option<Solution> {
    let puzzle = board.puzzle();
    match outcome {
        Outcome::Solvable(solution) => {
            assert_finishes(board, &solution.presses);
            assert!(solution.presses.iter().all(|&times| times < puzzle.states()));
            assert_eq!(
                solution.length,
                solution.presses.iter().map(|&n| usize::from(n)).sum::<usize>()
            );
            assert!(solution.lower_bound <= solution.length);
            Some(solution)
        }
        Outcome::Impossible { witness } => {
            if puzzle.wants_all_same() {
                assert_eq!(dot(puzzle, &witness, &vec![1; puzzle.lights()]).unwrap(), 0);
            }
            for button in 0..puzzle.buttons() {
                let change: usize = puzzle.reach(button).iter().map(|&l| witness[l] as usize).sum();
                assert_eq!(change % usize::from(puzzle.states()), 0, "{puzzle:?}, button {button}");
            }
            assert_ne!(dot(puzzle, &witness, &board.needed()).unwrap(), 0);
            None
        }
    }
}

/// The proved shortest length, or `None` for a board that is proved impossible.
pub fn fewest(board: &Board) -> Option<usize> {
    let solution = checked(board, solve(board, &mut Unlimited))?;
    assert!(solution.is_shortest());
    Some(solution.length)
}

fn defined(rules: &Value) -> Puzzle {
    let lights = match rules["lights"].as_str() {
        Some(rows) => Lights::Rows(rows.into()),
        None => Lights::Count(rules["lights"].as_u64().unwrap() as usize),
    };
    let pressing = if let Ok(lists) = from_value(rules["buttons"].clone()) {
        Pressing::Buttons(lists)
    } else if let Ok(lists) = from_value(rules["switches"].clone()) {
        Pressing::Switches(lists)
    } else {
        Pressing::Moves(rules["moves"].as_str().unwrap_or("cross").parse().unwrap())
    };
    Puzzle::define(&lights, rules["states"].as_u64().unwrap_or(2) as usize, pressing).unwrap()
}

/// Each case of a puzzle with holes or presses of its own, with its puzzle's name filled in.
pub fn known_shapes() -> Vec<Value> {
    let mut all =
        [cases("shapes"), cases("brought")].map(|file| file.as_array().unwrap().clone()).concat();
    for case in all.iter_mut().filter(|case| case["define"].is_object()) {
        let options = case["options"].as_str().unwrap_or("");
        case["puzzle"] = format!("{}{options}", defined(&case["define"]).name()).into();
    }
    all
}

pub fn lit_only(name: &str) -> Puzzle {
    puzzle(&format!("{name}-litonly"))
}

pub fn assert_legal(board: &Board, plan: &Solution) {
    let order = plan.order.as_ref().expect("a lit-only plan has an order");
    let (mut played, mut presses) = (board.clone(), vec![0; board.cells().len()]);
    for &button in order {
        played.press(button).unwrap();
        presses[button] += 1;
    }
    assert!(played.is_solved(), "{board:?}");
    assert_eq!((&plan.presses, plan.length), (&presses, order.len()));
    assert!(plan.lower_bound <= plan.length);
}

/// As [`fewest`], for a lit-only board.
pub fn proved(board: &Board) -> Option<usize> {
    let outcome = solve(board, &mut Unlimited);
    let Some(plan) = outcome.solution() else { return checked(board, outcome).map(|_| 0) };
    assert_legal(board, plan);
    assert!(plan.is_shortest() && plan.cutoff.is_none());
    Some(plan.length)
}

pub fn small_puzzle() -> impl Strategy<Value = String> {
    let options =
        select(&["", "-torus", "-diagonal", "-knight", "-torus-knight", "-king", "-rook"][..]);
    let shape = prop_oneof![
        4 => (1..8, 1..8, options).prop_map(|(rows, columns, o)| format!("{rows}x{columns}{o}")),
        1 => select(&["cube2", "cube", "merlin", "petersen", "cycle9", "hex3"][..]).prop_map(String::from),
        1 => "wiring2x4:[0-9a-f]{16}",
        1 => "graph:([a-l][>-][a-l],){0,12}m",
        1 => "shape4x4:[1-9a-f]{4}(-king|-torus)?",
        1 => r"2x3-switches:(([0-5](\.[0-5]){0,4})?,){0,7}[0-5]",
        1 => r"2x3-buttons:(([0-5](\.[0-5]){0,4})?,){5}[0-5]",
    ];
    (shape, prop_oneof![Just(2), 2..10], select(&["", "", "-same"][..]))
        .prop_map(|(shape, states, same)| format!("{shape}-mod{states}{same}"))
}

pub fn has_at_most(puzzle: &Puzzle, solutions: u64) -> bool {
    analyze(puzzle).solutions.to_u64().is_some_and(|count| count <= solutions)
}
