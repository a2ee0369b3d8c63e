use std::collections::VecDeque;

use lights_out_core::*;
use proptest::prelude::*;

use crate::support::*;

const LARGE: [&str; 8] =
    ["6x6", "8x8", "cube", "hex5", "path64", "8x8-king", "7x7-rook", "8x8-diagonal"];

fn breadth_first(board: &Board) -> Option<usize> {
    let puzzle = board.puzzle();
    let start = board.cells().iter().rfold(0, |word, &cell| word << 1 | usize::from(cell));
    let mut distances = vec![None; 1 << puzzle.lights()];
    distances[start] = Some(0);
    let mut waiting = VecDeque::from([start]);
    while let Some(lit) = waiting.pop_front() {
        for button in (0..puzzle.lights()).filter(|button| lit >> button & 1 == 1) {
            let next = puzzle.reach(button).iter().fold(lit, |word, light| word ^ 1 << light);
            if distances[next].is_none() {
                distances[next] = distances[lit].map(|distance| distance + 1);
                waiting.push_back(next);
            }
        }
    }
    distances[0]
}

fn follow_hints(mut board: Board) -> usize {
    let Hint::Press { remaining: length, .. } = hint(&board) else { return 0 };
    for expected in (1..=length).rev() {
        let Hint::Press { button, remaining, .. } = hint(&board) else { panic!("{board:?}") };
        assert_eq!(remaining, expected, "{board:?}");
        board.press(button).unwrap();
    }
    assert_eq!(hint(&board), Hint::Solved);
    length
}

fn graphs(nodes: std::ops::Range<usize>) -> impl Strategy<Value = Puzzle> {
    nodes.prop_flat_map(|nodes| {
        prop::collection::vec((0..nodes, 0..nodes), 0..4 * nodes).prop_map(move |edges| {
            let lone = (0..nodes).map(|node| node.to_string());
            let items: Vec<_> = edges.iter().map(|(a, b)| format!("{a}-{b}")).chain(lone).collect();
            lit_only(&format!("graph:{}-mod2", items.join(",")))
        })
    })
}

#[test]
fn known_boards_are_solved_and_hinted_in_the_fewest_presses() {
    for case in cases("lit-only").as_array().unwrap() {
        let board = board_of(case);
        assert_eq!(proved(&board), fewest_of(case), "{case}");
        assert!(!matches!(hint(&board), Hint::Press { shortest: false, .. }));
        assert_eq!(follow_hints(board), fewest_of(case).unwrap_or(0), "{case}");
    }
}

#[test]
fn the_first_release_s_way_to_an_order_still_gives_it() {
    let start = board("3x3-litonly", "011/010/000");
    let (outcome, cutoff) = solve_in_order(&start, &mut Unlimited);
    assert_legal(&start, outcome.plan().unwrap());
    assert_eq!((outcome.plan().unwrap().length, cutoff), (10, None));
}

#[test]
fn names_are_canonical_and_read_back() {
    for (given, name) in [
        ("4X4-LitOnly-torus", "4x4-torus-litonly"),
        ("graph:a-b,b-c-litonly", "graph:a-b,b-c-litonly"),
        ("graph:a-litonly", "graph:a-litonly"),
        ("graph:a-litonly-litonly", "graph:a-litonly-litonly"),
        ("graph:a-mod2-litonly", "graph:a-mod2-litonly"),
        ("graph:litonly-c,a-b", "graph:a-b,litonly-c"),
        ("graph:same-litonly,a-b", "graph:litonly-same,a-b"),
    ] {
        assert_eq!((puzzle(given).name(), puzzle(name).name()), (name, name));
    }
    assert!(!puzzle("graph:a-litonly").is_lit_only());
}

#[test]
fn what_lit_only_cannot_do_is_refused() {
    let defined = |pressing| Puzzle::define(&Lights::Count(2), 2, pressing).unwrap();
    let switches = defined(Pressing::Switches(vec![vec![0], vec![1]]));
    let swapped = defined(Pressing::Buttons(vec![vec![1], vec![0]]));
    let names = ["5x5-mod3", "5x5-same", "merlin", "graph:a>b", "graph:a-b-same", "5x5-litonly"];
    for name in names.into_iter().chain([switches.name(), swapped.name()]) {
        let error = Puzzle::named(&format!("{name}-litonly")).unwrap_err();
        assert_eq!(error.kind, ErrorKind::BadPuzzle, "{name}");
    }
    assert_eq!(Puzzle::named("5x13-litonly").unwrap_err().kind, ErrorKind::TooLarge);

    let mut board = board("2x2-litonly", "10/00");
    assert_eq!(board.press(1).unwrap_err().kind, ErrorKind::BadArgument);
    assert_eq!(all_solutions(&board).unwrap_err().kind, ErrorKind::Unsupported);
    assert!(Method::ALL.iter().all(|&method| explain(&board, method).is_err()));
    assert_eq!(board.with_goal(vec![1; 4]).unwrap_err().kind, ErrorKind::BadBoard);
}

#[test]
fn large_boards_are_solved_with_no_budget_and_by_hints() {
    for name in LARGE {
        let board = generate(&lit_only(name), Deal::Solvable, 1).unwrap();
        let outcome = solve(&board, &mut WorkLimit(0));
        let plan = outcome.solution().unwrap();
        assert_legal(&board, plan);
        assert_eq!(plan.cutoff.is_none(), plan.is_shortest());
        assert!(follow_hints(board) >= plan.length);
    }
}

#[test]
fn deals_have_lit_only_lengths() {
    for (name, length) in [("3x3", 10), ("4x4-torus", 16), ("5x5", 17), ("cube", 18), ("8x8", 30)] {
        let board = generate(&lit_only(name), Deal::Length(length), 1).unwrap();
        assert_eq!(proved(&board), Some(length));
    }
    for seed in 0..10 {
        assert_eq!(proved(&generate(&lit_only("6x6"), Deal::Presses(12), seed).unwrap()), Some(12));
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn small_graphs_match_breadth_first_search(puzzle in graphs(1..12), seed: u32) {
        for deal in [Deal::Solvable, Deal::Lit(puzzle.lights() / 2)] {
            let board = generate(&puzzle, deal, seed).unwrap();
            prop_assert_eq!(proved(&board), breadth_first(&board));
        }
    }

    #[test]
    fn hints_finish_larger_graphs(puzzle in graphs(17..40), seed: u32) {
        follow_hints(generate(&puzzle, Deal::Solvable, seed).unwrap());
    }
}
