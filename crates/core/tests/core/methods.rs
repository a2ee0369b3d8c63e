use lights_out_core::internals::chase_table;
use lights_out_core::*;
use proptest::prelude::*;

use crate::support::*;

const LEVEL_ONE: &str = "01110/10101/11011/10101/01110";

fn actions(board: &Board, method: Method) -> Vec<Action> {
    explain(board, method).unwrap().steps.into_iter().map(|step| step.action).collect()
}

fn replay(board: &Board, explanation: &Explanation) -> Board {
    let mut board = board.clone();
    let buttons = explanation.steps.iter().flat_map(|step| &step.presses);
    buttons.for_each(|&button| board.press(button).unwrap());
    board
}

fn written(table: &[TableRow]) -> String {
    let row = |row: &[u8]| row.iter().map(u8::to_string).collect::<String>();
    table
        .iter()
        .map(|r| format!("{}>{}", row(&r.bottom), row(&r.top)))
        .collect::<Vec<_>>()
        .join(" ")
}

fn check_methods(file: &str) {
    for case in cases(file).as_array().unwrap() {
        let board = board_of(case);
        for method in Method::ALL.into_iter().filter(|method| method.check(board.puzzle()).is_ok())
        {
            let explanation = explain(&board, method).unwrap();
            if explanation.gave_up {
                assert_eq!((method, explanation.tried), (Method::BruteForce, Some(2_000_000)));
                assert!(explanation.presses.is_none() && fewest_of(case).is_none_or(|n| n > 3));
                continue;
            }
            assert_eq!(
                explanation.presses.is_some(),
                fewest_of(case).is_some(),
                "{method:?} {case}"
            );
            assert_eq!(replay(&board, &explanation).is_solved(), fewest_of(case).is_some());
            let Some(presses) = explanation.presses else {
                use Action::*;
                let last = &explanation.steps.last().unwrap().action;
                let shows_why = matches!(last, NotInTable { .. } | NoSumOfPlays { .. } | Stuck)
                    || matches!(last, Contradiction { .. } | Exhausted { .. } | NoRule { .. })
                    || matches!(last, Parity { count, .. } if count % 2 == 1);
                assert!(shows_why, "{last:?}");
                continue;
            };
            assert_finishes(&board, &presses);
            if matches!(method, Method::Basis | Method::BruteForce | Method::BottomUp) {
                assert_eq!(
                    Some(Solution::unproved(presses).length),
                    fewest_of(case),
                    "{method:?} {case}"
                );
            }
        }
    }
}

#[test]
fn methods_agree_with_the_classic_answers() {
    check_methods("classic");
}

#[test]
fn methods_agree_with_the_variant_answers() {
    check_methods("variants");
}

#[test]
fn the_derived_chase_table_is_the_one_players_know() {
    assert_eq!(
        written(&chase_table(&puzzle("5x5")).unwrap()),
        "00111>00010 01010>01001 01101>10000 10001>00011 10110>00001 11011>00100 11100>01000"
    );
}

#[test]
fn gather_finds_the_published_neutral_sets_and_table() {
    let actions = actions(&all_lit("5x5"), Method::Gather);
    let sets = vec![digits("01110"), digits("10101")];
    assert!(actions.contains(&Action::NeutralSets { sets, needed: 3 }));
    let table = actions.iter().find_map(|action| match action {
        Action::LookUp { table, .. } => Some(written(table)),
        _ => None,
    });
    assert_eq!(
        table.unwrap(),
        "11011>00100 11100>01000 00111>01100 01101>10000 10110>10100 10001>11000 01010>11100"
    );
}

#[test]
fn gather_stops_at_an_odd_count_and_points_at_a_witness() {
    for light in [0, 1, 2, 3, 5, 9, 14] {
        let board =
            Board::new(puzzle("5x5"), (0..25).map(|l| u8::from(l == light)).collect()).unwrap();
        let last = explain(&board, Method::Gather).unwrap().steps.pop().unwrap();
        assert!(matches!(last.action, Action::Parity { count, .. } if count % 2 == 1));
        assert!(last.focus.contains(&light));
        let pattern: Vec<u8> = (0..25).map(|l| u8::from(last.focus.contains(&l))).collect();
        assert_finishes(&Board::finished(puzzle("5x5")), &pattern);
    }
}

#[test]
fn basis_chases_the_published_plays() {
    let play = |presses, bottom| Play { presses: digits(presses), bottom: digits(bottom) };
    let plays = vec![
        play("01000/11100/00010/11011/00010", "11100"),
        play("00010/00111/01000/11011/01000", "00111"),
        play("11000/00100/10110/10101/00011", "10001"),
    ];
    assert!(actions(&all_lit("5x5"), Method::Basis).contains(&Action::KnownPlays { plays }));
}

#[test]
fn the_matrix_method_reads_off_rank_and_quiet_patterns() {
    for (board, expected) in [(board("5x5", LEVEL_ONE), 23), (all_lit("5x5-mod3"), 22)] {
        let Some(Action::ReadOff { rank, quiet, .. }) = actions(&board, Method::Matrix).pop()
        else {
            panic!("the board is solvable");
        };
        assert_eq!((rank, quiet.len()), (expected, 25 - expected));
        let dark = Board::finished(board.puzzle().clone());
        quiet.iter().for_each(|pattern| assert_finishes(&dark, pattern));
    }
}

#[test]
fn the_searches_count_their_candidates() {
    let survey =
        Action::Survey { choices: 512, survivors: 256, options: 16, tried: 4096, solutions: 64 };
    assert_eq!(actions(&all_lit("cube"), Method::BottomUp)[0], survey);
    let triples = Action::TryLength { length: 3, candidates: 2300, tried: 1 + 25 + 300 + 2300 };
    assert!(actions(&board("5x5", LEVEL_ONE), Method::BruteForce).contains(&triples));
    let exhausted = Action::Exhausted { tried: 6u32.pow(6) };
    assert_eq!(actions(&board("3x2-mod6", "10/00/00"), Method::BruteForce).pop(), Some(exhausted));
}

#[test]
fn a_method_that_does_not_apply_is_an_error() {
    for (name, method) in [
        ("cube2", Method::Chase),
        ("cube", Method::Gather),
        ("5x5-torus", Method::Gather),
        ("21x21", Method::Basis),
        ("5x5-mod4", Method::Matrix),
        ("11x10", Method::BruteForce),
        ("cube2", Method::BottomUp),
    ] {
        assert_eq!(explain(&all_lit(name), method).unwrap_err().kind, ErrorKind::Unsupported);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_cube_chase_finishes_just_the_solvable_boards(seed: u32) {
        for deal in [Deal::Solvable, Deal::Lit(27)] {
            let board = generate(&puzzle("cube"), deal, seed).unwrap();
            let explanation = explain(&board, Method::Chase).unwrap();
            let is_solvable = fewest(&board).is_some();
            prop_assert_eq!(replay(&board, &explanation).is_solved(), is_solvable);
            prop_assert_eq!(explanation.presses.is_some(), is_solvable);
            let last = explanation.steps.last().map(|step| &step.action);
            prop_assert_eq!(matches!(last, Some(Action::NoRule { .. })), !is_solvable);
            for Step { action, presses, focus } in &explanation.steps {
                let only_looks = matches!(action, Action::ReadTop { .. } | Action::NoRule { .. });
                prop_assert!(!focus.is_empty() && presses.is_empty() == only_looks);
            }
        }
    }
}
