//! Each general method, on puzzles too small to choose it, against a walk over every solution.

use std::ops::ControlFlow::{Break, Continue};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::choose::search_among;
use super::descent::Descent;
use super::elimination;
use super::information::InformationSets;
use super::lines::Lines;
use super::parts;
use super::patterns::Patterns;
use super::progress::{Flow, Search, Unlimited};
use super::shallow;
use super::tables;
use super::walk;
use crate::algebra::Needs;
use crate::bits::Bits;
use crate::dice::Dice;
use crate::{Puzzle, Solution, modular};

type Method<'a> = &'a dyn Fn(&Puzzle, &Needs, &Patterns, &mut Search) -> Flow;

const SHAPES: &str = concat!(
    r"graph:([a-n][>-][a-n],){0,14}o|[1-6]x[1-6](-torus)?(-diagonal|-king|-knight|-rook)?",
    r"|2x4-switches:(([0-7](\.[0-7]){0,3})?,){5,15}[0-7]",
    r"|2x4-switches:([0-3](\.[0-3]){0,3},[4-7](\.[4-7]){0,3},){3,7}[0-7]",
    r"|2x3-buttons:(([0-5](\.[0-5]){0,4})?,){5}[0-5]",
);

fn names(states: &str) -> impl Strategy<Value = String> + use<> {
    proptest::string::string_regex(&format!("({SHAPES})-mod{states}(-same)?")).unwrap()
}

/// What the board that these presses finish needs.
fn needs_of(puzzle: &Puzzle, presses: &[u8]) -> Vec<u8> {
    let mut needed = vec![0; puzzle.lights()];
    for button in modular::listed(presses) {
        puzzle.reach(button).iter().for_each(|&l| needed[l] = (needed[l] + 1) % puzzle.states());
    }
    needed
}

/// Whatever the method ends with must be a solution, and its bound must not pass the shortest.
fn check(name: &str, seed: u32, method: Method) -> Result<(), TestCaseError> {
    let (puzzle, mut dice) = (Puzzle::named(name).unwrap(), Dice::new(seed));
    let (states, reduction) = (puzzle.states(), puzzle.reduction());
    prop_assume!((2..20_000).contains(&reduction.solutions().saturating()));
    let presses: Vec<u8> = (0..puzzle.buttons()).map(|_| dice.below(states.into()) as u8).collect();
    let needed = needs_of(&puzzle, &presses);
    let is_finished = |needed: &[u8]| {
        let goal = if puzzle.wants_all_same() { needed[0] } else { 0 };
        needed.iter().all(|&need| need == goal)
    };
    // `solve` starts no search on a finished board.
    prop_assume!(!is_finished(&needed));
    let make = |index| reduction.quiet_pattern(index).into();
    let quiet = Patterns { states, orders: reduction.orders(), make: &make };
    let run = |method: Method| -> Solution {
        let (needed, mut budget) = (Needs::from_ref(&needed), Unlimited);
        let mut search = Search::new(reduction.solve(needed).unwrap(), &mut budget);
        let ending = method(&puzzle, needed, &quiet, &mut search);
        assert!(ending != Break(None) || search.best.is_shortest());
        search.end().0
    };
    let fewest = run(&|_, _, quiet, search| walk::compare_all(quiet, search)).length;
    let found = run(method);
    prop_assert!(found.lower_bound <= fewest && fewest <= found.length);
    prop_assert_eq!(found.length, modular::sum(&found.presses));
    prop_assert!(modular::listed(&found.presses).iter().all(|&button| puzzle.can_press(button)));
    let left = modular::difference(&needed, &needs_of(&puzzle, &found.presses), states);
    prop_assert!(is_finished(&left));
    Ok(())
}

fn packed(quiet: &Patterns) -> Vec<Bits> {
    (0..quiet.orders.len()).map(|index| Bits::pack(&(quiet.make)(index))).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 400,
        max_global_rejects: 10_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn elimination_agrees(name in names("(2|[2-9])"), seed: u32) {
        check(&name, seed, &|puzzle, needed, _, search| {
            elimination::search_all(puzzle, needed, u64::MAX, search)
        })?;
    }

    #[test]
    fn parts_agree(name in names("(2|[2-9])"), seed: u32) {
        check(&name, seed, &|_, _, quiet, search| {
            parts::search_each(quiet, search, |part, search| search_among(part, None, search))
        })?;
    }

    #[test]
    fn lines_agree(name in "[1-7]x[1-7](-torus)?(-king|-rook|-knight|)-mod[2-9](-same)?", seed: u32) {
        check(&name, seed, &|puzzle, _, quiet, search| {
            let columns = puzzle.shape().frame().unwrap().columns;
            let Some(lines) = Lines::new(quiet, columns, search)? else { return Continue(()) };
            lines.search_all(search)
        })?;
    }

    #[test]
    fn the_tables_agree(name in names("[3-9]"), seed: u32) {
        check(&name, seed, &|_, _, quiet, search| tables::compare_all(quiet, search))?;
    }

    #[test]
    fn information_sets_agree(name in names("2"), seed: u32) {
        check(&name, seed, &|_, _, quiet, search| {
            let ending = InformationSets::new(&packed(quiet), search).run(u64::MAX, search);
            assert_eq!(ending, Break(None));
            ending
        })?;
    }

    #[test]
    fn the_shallow_search_agrees(name in names("(2|[2-9])"), seed: u32) {
        check(&name, seed, &|puzzle, needed, _, search| shallow::settle(puzzle, needed, search))?;
    }

    #[test]
    fn the_descent_finds_only_solutions(name in names("(2|[2-9])"), seed: u32) {
        check(&name, seed, &|_, _, quiet, search| match quiet.states {
            2 => Descent::two_state(&packed(quiet), search).run(10_000, search),
            _ => Descent::modular(quiet, search)?.run(10_000, search),
        })?;
    }
}
