//! Searches that are cut short, and boards past the usual sizes.

use lights_out_core::internals::solve_plainly;
use lights_out_core::*;

use crate::support::*;

/// Checks each report against the known minimum.
struct Watcher {
    minimum: usize,
    reports: Vec<(usize, usize)>,
}

impl Budget for Watcher {
    fn allows_more(&mut self, _: u64, best: &Solution) -> bool {
        assert!(best.lower_bound <= self.minimum && self.minimum <= best.length);
        self.reports.push((best.length, best.lower_bound));
        true
    }
}

#[test]
fn progress_closes_in_on_the_minimum_from_both_sides() {
    for side in [61, 64, 65] {
        let minimum = published("allLitFewest")[side - 1];
        let mut watcher = Watcher { minimum, reports: Vec::new() };
        solve(&all_lit(&format!("{side}x{side}")), &mut watcher);
        assert!(watcher.reports.len() > 1);
        assert!(watcher.reports.is_sorted_by(|a, b| a.0 >= b.0 && a.1 <= b.1));
    }
}

#[test]
fn a_spent_budget_still_gives_a_solution_and_a_bound() {
    let names =
        ["79x79", "123x123", "128x128", "639x639", "48x48-torus", "53x53-mod3", "39x39-mod4"];
    for name in names {
        let board = generate(&puzzle(name), Deal::Solvable, 1).unwrap();
        for work in [0, 30_000_000] {
            let outcome = solve(&board, &mut WorkLimit(work));
            let solution = checked(&board, outcome).unwrap();
            assert!(!solution.is_shortest() && solution.lower_bound > 0, "{name}");
            assert_eq!(solution.cutoff, Some(Cutoff::Budget), "{name}");
        }
    }
}

/// All the time in the world, but only this many bytes.
struct Cramped(usize);

impl Budget for Cramped {
    fn allows_more(&mut self, _: u64, _: &Solution) -> bool {
        true
    }

    fn memory(&self) -> usize {
        self.0
    }
}

#[test]
fn a_search_that_reaches_the_memory_cap_ends_and_says_so() {
    let board = generate(&puzzle("95x95"), Deal::Solvable, 1).unwrap();
    for bytes in [0, 1 << 12] {
        let outcome = solve(&board, &mut Cramped(bytes));
        let solution = checked(&board, outcome).unwrap();
        assert!(!solution.is_shortest());
        assert_eq!(solution.cutoff, Some(Cutoff::Memory));
    }
}

#[test]
fn easy_boards_are_proved_even_among_countless_solutions() {
    for name in ["123x123", "48x48-torus", "53x53-mod3"] {
        let mut board = Board::finished(puzzle(name));
        let side = puzzle(name).lights().isqrt();
        for button in [3, side - 2, 20 * side + 20] {
            (1..puzzle(name).states()).for_each(|_| board.press(button).unwrap());
        }
        let solution = checked(&board, solve(&board, &mut WorkLimit(1 << 30))).unwrap();
        assert_eq!((solution.length, solution.lower_bound), (3, 3), "{name}");
    }
}

#[test]
fn scores_past_sixteen_bits_do_not_overflow() {
    // The sparse board's best score is near the number of lights, 46,225.
    let puzzle = puzzle("215x215");
    assert!(analyze(&puzzle).nullity >= Some(10));
    for deal in [Deal::Presses(2000), Deal::Solvable] {
        let board = generate(&puzzle, deal, 1).unwrap();
        assert_eq!(fewest(&board), checked(&board, solve_plainly(&board)).map(|s| s.length));
    }
}

#[test]
fn a_million_lights_are_solved_or_proved_impossible() {
    assert!(fewest(&all_lit("1000x1000")).is_some());
    let mut corner = vec![0; 1004 * 1004];
    corner[0] = 1;
    assert_eq!(fewest(&Board::new(puzzle("1004x1004"), corner).unwrap()), None);
}

#[test]
fn hints_finish_boards_whose_shortest_is_costly() {
    for name in ["39x39", "24x24-torus", "19x19-mod4", "19x19-mod6"] {
        let mut board = generate(&puzzle(name), Deal::Solvable, 1).unwrap();
        assert!(matches!(hint(&board), Hint::Press { shortest: false, .. }), "{name}");
        follow_hints(&mut board);
    }
}

/// Returns how many it took. The count falls by one, or else to a proved shortest.
fn follow_hints(board: &mut Board) -> usize {
    let (mut expected, mut taken) = (None, 0);
    while let Hint::Press { button, remaining, shortest } = hint(board) {
        let due = expected.unwrap_or(remaining);
        assert!(remaining == due || shortest && remaining < due, "{:?}", board.puzzle());
        (expected, taken) = (Some(remaining - 1), taken + 1);
        board.press(button).unwrap();
    }
    assert!(board.is_solved() && expected.unwrap_or(0) == 0);
    taken
}

#[test]
fn hints_see_a_goal_that_is_five_presses_away() {
    let grids = ["39x39", "20x20-torus", "12x12-torus-mod3", "62x62-king-mod9", "32x32-king-same"];
    for puzzle in grids.into_iter().chain(["cube20", "12x12-torus-knight-mod9"]).map(puzzle) {
        for seed in 0..5 {
            let mut board = generate(&puzzle, Deal::Presses(5), seed).unwrap();
            assert!(follow_hints(&mut board) <= 5, "{puzzle:?}, seed {seed}");
        }
    }
}

fn solved_within(board: &Board, work: u64) -> Solution {
    checked(board, solve(board, &mut WorkLimit(work))).unwrap()
}

#[test]
fn trees_and_separate_parts_are_proved() {
    for case in cases("hard").as_array().unwrap() {
        let found = solved_within(&board_of(case), 1 << 28);
        assert_eq!(Some(found.length), fewest_of(case), "{}", case["name"]);
        assert!(found.is_shortest(), "{}", case["name"]);
    }
}

#[test]
fn a_hard_part_keeps_no_other_waiting() {
    let board = generate(&puzzle("48x48-torus-diagonal"), Deal::Presses(40), 1).unwrap();
    assert!(solved_within(&board, 1 << 28).length <= 40);
}

#[test]
fn a_hypercube_is_proved_however_it_is_numbered() {
    let links = (0..128).flat_map(|node| (0..7).map(move |bit| (node, node ^ 1 << bit)));
    let edge = |(a, b)| format!("{}-{}", a * 37 % 131, b * 37 % 131);
    let edges: Vec<_> = links.filter(|(a, b)| a < b).map(edge).collect();
    let board = generate(&puzzle(&format!("graph:{}", edges.join(","))), Deal::Solvable, 1);
    assert!(solved_within(&board.unwrap(), 1 << 30).is_shortest());
}

#[test]
fn a_planted_solution_is_found_beside_a_proof_that_cannot_finish() {
    for (name, presses) in [("79x79", 624), ("128x128", 1638), ("cube20", 600)] {
        let board = generate(&puzzle(name), Deal::Presses(presses), 1).unwrap();
        assert!(solved_within(&board, 1 << 28).length <= presses, "{name}");
    }
}

#[test]
fn a_narrow_king_with_holes_is_proved() {
    let narrow =
        board("shape3x11:bfffffff8-torus-king-same-mod6", "20054312342300543123423005431234");
    let outcome = solve(&narrow, &mut WorkLimit(1 << 28));
    assert_eq!(outcome.solution().map(|found| (found.length, found.lower_bound)), Some((20, 20)));
}

#[test]
fn kings_and_rooks_are_proved() {
    for case in cases("lines").as_array().unwrap() {
        let outcome = solve(&board_of(case), &mut WorkLimit(1 << 28));
        let solution = outcome.solution().unwrap();
        assert_eq!(
            (Some(solution.length), solution.is_shortest()),
            (fewest_of(case), true),
            "{case}"
        );
    }
}
