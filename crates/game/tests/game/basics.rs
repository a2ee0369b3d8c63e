//! Each idea is played as a person would play it, with no solver.

use std::collections::HashSet;

use lights_out_core::internals::chase_table;
use lights_out_game::*;

use crate::support::*;

/// One bit for each light, or for each button.
type Bits = u32;

const MIRRORS: [fn(usize) -> usize; 3] =
    [|i| i / 5 * 5 + 4 - i % 5, |i| (4 - i / 5) * 5 + i % 5, |i| i % 5 * 5 + i / 5];
const QUIET: [&str; 3] = [
    "11011/00000/11011/00000/11011",
    "10101/10101/00000/10101/10101",
    "01110/10101/11011/10101/01110",
];

fn bits(counts: &[u8]) -> Bits {
    counts.iter().rev().fold(0, |bits, &count| bits << 1 | Bits::from(count % 2))
}

fn each(bits: Bits) -> impl Iterator<Item = usize> {
    (0..25).filter(move |index| bits >> index & 1 == 1)
}

fn cross(button: usize) -> Bits {
    let is_near =
        |light: &usize| (light / 5).abs_diff(button / 5) + (light % 5).abs_diff(button % 5) <= 1;
    (0..25).filter(is_near).map(|light| 1 << light).sum()
}

fn after(lit: Bits, presses: Bits) -> Bits {
    each(presses).fold(lit, |lit, button| lit ^ cross(button))
}

/// The presses made by taking the choice that darkens the most, while one darkens any.
fn darken(lit: Bits, choices: impl Fn(Bits) -> Vec<Bits>) -> Vec<usize> {
    let best = choices(lit).into_iter().min_by_key(|&choice| after(lit, choice).count_ones());
    match best.filter(|&best| after(lit, best).count_ones() < lit.count_ones()) {
        Some(best) => each(best).chain(darken(after(lit, best), choices)).collect(),
        None => Vec::new(),
    }
}

fn whole_crosses(lit: Bits) -> Vec<usize> {
    darken(lit, |lit| (0..25).filter(|&b| lit & cross(b) == cross(b)).map(|b| 1 << b).collect())
}

fn chase(lit: Bits, top: Bits) -> Bits {
    (0..20).fold(top, |presses, light| presses | (after(lit, presses) >> light & 1) << (light + 5))
}

fn played_by(idea: Idea, lit: Bits, given: Bits) -> Vec<usize> {
    match idea {
        Idea::Edges => whole_crosses(lit),
        // Two crosses of the opening's last board share a light.
        Idea::Cross | Idea::Overlap => darken(lit, |_| (0..25).map(|button| 1 << button).collect()),
        Idea::Twice => each(given).collect(),
        Idea::Symmetry => {
            let is_mirror = |twin: &&fn(usize) -> usize| each(lit).all(|i| lit >> twin(i) & 1 == 1);
            let twin = MIRRORS.iter().find(is_mirror).unwrap();
            darken(lit, |_| (0..25).map(|button| 1 << button | 1 << twin(button)).collect())
        }
        Idea::Chase => each(chase(lit, 0)).collect(),
        Idea::TopRow => {
            let bottom = after(lit, chase(lit, 0)) >> 20;
            let table = chase_table(&puzzle("5x5")).unwrap();
            let row = table.iter().find(|row| bits(&row.bottom) == bottom).unwrap();
            each(chase(lit, bits(&row.top))).collect()
        }
        Idea::Quiet => {
            assert_eq!(after(lit, given), 0);
            let others = QUIET.map(|pattern| given ^ bits(&digits(pattern)));
            each(others.into_iter().min_by_key(|presses| presses.count_ones()).unwrap()).collect()
        }
        _ => panic!("{idea:?} is not an idea for 5×5"),
    }
}

/// Whether always leaving the fewest lights can win, however its ties are broken.
fn can_greed_win(start: Bits) -> bool {
    let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
    while let Some(lit) = waiting.pop() {
        let next: Vec<Bits> = (0..25).map(|button| lit ^ cross(button)).collect();
        let fewest = next.iter().map(|lit| lit.count_ones()).min();
        waiting.extend(
            next.iter().filter(|lit| Some(lit.count_ones()) == fewest && seen.insert(**lit)),
        );
    }
    seen.contains(&0)
}

fn taught() -> impl Iterator<Item = (usize, Idea, Bits, Vec<u8>, usize)> {
    let levels = Chapter::BASICS.teaching().zip(Chapter::BASICS.levels().unwrap()).zip(1..);
    levels.map(|(((idea, given), (board, par)), level)| {
        (level, idea, bits(board.cells()), given, par)
    })
}

#[test]
fn each_idea_wins_its_levels_on_par() {
    assert_eq!(taught().count(), Chapter::BASICS.count);
    for (level, idea, lit, given, par) in taught() {
        let presses = played_by(idea, lit, bits(&given));
        let left = presses.iter().fold(lit, |lit, &button| lit ^ cross(button));
        assert_eq!((left, presses.len()), (0, par), "level {level}");
    }
}

#[test]
fn what_came_before_is_not_enough() {
    for (level, idea, lit, given, par) in taught() {
        let is_needed = match idea {
            Idea::Overlap => whole_crosses(lit).iter().fold(lit, |lit, &b| lit ^ cross(b)) != 0,
            Idea::Twice => given.iter().any(|&times| times > 1),
            Idea::Chase => !can_greed_win(lit),
            Idea::TopRow => !can_greed_win(lit) && after(lit, chase(lit, 0)) != 0,
            Idea::Quiet => !can_greed_win(lit) && each(bits(&given)).count() > par,
            _ => continue,
        };
        assert!(is_needed, "level {level}");
    }
    assert!(can_greed_win(cross(6) ^ cross(18)));
}

#[test]
fn the_introduction_is_the_first_three_levels() {
    let opening = Chapter::named("first").unwrap().levels().unwrap();
    assert_eq!(opening, Chapter::BASICS.levels().unwrap()[..3]);
    let released: [&[usize]; 3] = [&[12], &[0, 18], &[6, 8, 22]];
    for ((board, _), presses) in opening.iter().zip(released) {
        assert_eq!(bits(board.cells()), presses.iter().fold(0, |lit, &button| lit ^ cross(button)));
    }
}
