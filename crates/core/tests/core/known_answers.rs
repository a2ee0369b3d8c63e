use lights_out_core::*;

use crate::support::*;

fn check_cases(file: &str) {
    for case in cases(file).as_array().unwrap() {
        let board = board_of(case);
        assert_eq!(fewest(&board), fewest_of(case), "{case}");
        if fewest_of(case).is_some() {
            assert_eq!(analyze(board.puzzle()).solutions.to_u64(), case["solutions"].as_u64());
        }
    }
}

#[test]
fn classic_boards() {
    check_cases("classic");
}

#[test]
fn variant_boards() {
    check_cases("variants");
}

#[test]
fn large_boards() {
    check_cases("large");
}

#[test]
fn all_lit_minima() {
    for (side, minimum) in (1..).zip(published("allLitFewest")) {
        assert_eq!(fewest(&all_lit(&format!("{side}x{side}"))), Some(minimum), "side {side}");
    }
}

#[test]
fn nullities() {
    let nullity = |name: String| analyze(&puzzle(&name)).nullity;
    for (table, option) in [("squareNullity", ""), ("torusNullity", "-torus")] {
        for (side, expected) in (1..).zip(published(table)) {
            assert_eq!(nullity(format!("{side}x{side}{option}")), Some(expected), "{table} {side}");
        }
    }
    for (size, expected) in (2..).zip([8, 6, 0, 8, 8, 8, 0]) {
        assert_eq!(nullity(format!("cube{size}")), Some(expected));
    }
    assert_eq!(nullity("5x5-mod4".into()), None);
}

#[test]
fn par_over_every_solvable_classic_board() {
    // The first 23 buttons are independent, so their Gray code visits each solvable board once.
    let mut board = Board::finished(puzzle("5x5"));
    let mut by_par = vec![0; 16];
    for step in 1..=1u32 << 23 {
        let Outcome::Solvable(solution) = solve(&board, &mut Unlimited) else { panic!() };
        by_par[solution.length] += 1;
        board.press(step.trailing_zeros() as usize).unwrap();
    }
    assert_eq!(by_par, published("classicByPar"));
}

#[test]
fn the_worked_example() {
    let n1 = "01110/10101/11011/10101/01110";
    let solutions = all_solutions(&board("5x5", n1)).unwrap();
    assert_eq!(solutions.len(), 4);
    assert_eq!(solutions[0], digits("00100/00000/10001/00000/00100"));

    let quiet = all_solutions(&Board::finished(puzzle("5x5"))).unwrap();
    assert!(quiet.contains(&digits(n1)));
    assert!(quiet.contains(&digits("10101/10101/00000/10101/10101")));
}
