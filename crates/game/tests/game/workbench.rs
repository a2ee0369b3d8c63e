use lights_out_core::*;
use lights_out_game::*;
use proptest::prelude::*;

use crate::support::*;

/// The textbook's definitions, written apart from the engine's way of reaching them.
fn form_of(rows: &[&[u8]]) -> Form {
    let unknowns = rows[0].len() - 1;
    let start =
        |row: &&[u8]| row[..unknowns].iter().position(|&entry| entry != 0).unwrap_or(unknowns);
    let starts: Vec<usize> = rows.iter().map(start).collect();
    let is_lone_one =
        |&column: &usize| column == unknowns || rows.iter().map(|row| row[column]).sum::<u8>() == 1;
    if !starts.is_sorted_by(|a, b| a < b || (*a, *b) == (unknowns, unknowns)) {
        Form::Unreduced
    } else if starts.iter().all(is_lone_one) {
        Form::Reduced
    } else {
        Form::Echelon
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_route_ends_in_a_true_reading(
        name in r"([1-4]x[1-5]|hex2|merlin|1x3-buttons:0\.1,,1\.2\.2|2x2-switches:([0-3]\.[0-3],){0,5}0)(-same)?-mod[2357]",
        route in proptest::collection::vec((0..3, 0..20usize, 0..20usize, 1..7u8), 0..20),
        values: [u8; 4],
        seed: u32,
    ) {
        let puzzle = puzzle(&name);
        let lights = puzzle.lights();
        let board = generate(&puzzle, if seed.is_multiple_of(2) { Deal::Solvable } else { Deal::Lit(1) }, seed).unwrap();
        let mut bench = Workbench::new(&board).unwrap();
        let mut route = route.into_iter().map(|(kind, row, other, factor)| match kind {
            0 => RowOperation::Swap { row: row % lights, other: other % lights },
            1 => RowOperation::Add { row: row % lights, other: other % lights, factor },
            _ => RowOperation::Scale { row: row % lights, factor },
        });
        while let Some(operation) = route.next().or(bench.next_operation().map(|(next, _)| next)) {
            let _ = bench.apply(operation);
            prop_assert_eq!(bench.form(), form_of(&bench.rows().collect::<Vec<_>>()));
        }

        let reading = bench.reading(&values).unwrap();
        prop_assert_eq!(Some(reading.free.len()), analyze(&puzzle).nullity);
        prop_assert_eq!(reading.solution.is_some(), fewest(&board).is_some());
        for quiet in &reading.null_space {
            assert_finishes(&Board::finished(puzzle.clone()), &bench.presses(quiet));
        }
        match bench.contradiction() {
            Some(row) => drop(checked(&board, Outcome::Impossible { witness: bench.sources().nth(row).unwrap().into() })),
            None => {
                assert_finishes(&board, &bench.presses(&reading.solution.unwrap()));
                prop_assert!(bench.rows().eq(bench.fully_reduced()));
            }
        }
    }
}

#[test]
fn what_would_lose_an_equation_is_refused() {
    let mut bench = Workbench::new(&board("2x2", "1000")).unwrap();
    for operation in [
        RowOperation::Add { row: 1, other: 1, factor: 1 },
        RowOperation::Scale { row: 0, factor: 0 },
        RowOperation::Scale { row: 0, factor: 2 },
        RowOperation::Swap { row: 0, other: 4 },
    ] {
        assert_eq!(bench.apply(operation).unwrap_err().kind, ErrorKind::BadArgument);
    }
    for name in ["7x7", "2x2-mod4", "2x2-litonly"] {
        assert_eq!(Workbench::check(&puzzle(name)).unwrap_err().kind, ErrorKind::Unsupported);
    }
}
