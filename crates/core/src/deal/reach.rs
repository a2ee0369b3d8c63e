//! Proofs that no board of a puzzle is as long as was asked, which end a hopeless search.

use rustc_hash::FxHashSet;

use crate::{Board, Puzzle, analyze, quiet_pattern};

/// For one number of a length or a position, in the search's units.
const ENTRY_WORK: u64 = 8;

/// Whether this much work proves that every solvable board takes fewer presses.
pub fn is_out_of_reach(puzzle: &Puzzle, length: usize, work: u64) -> bool {
    let entries = (work / ENTRY_WORK) as usize;
    every_play_has_a_shorter(puzzle, length, entries)
        .or_else(|| Some(longest_of_all_positions(puzzle, entries)? < length))
        .unwrap_or(false)
}

/// A play plus each quiet pattern gives all the solutions of one board. This builds plays a button
/// at a time, as the lengths of those solutions so far, and keeps any whose lengths could all get
/// to `length`.
fn every_play_has_a_shorter(puzzle: &Puzzle, length: usize, entries: usize) -> Option<bool> {
    let count = usize::try_from(analyze(puzzle).solutions.to_u64()?).ok()?;
    let mut entries = entries.checked_sub(count.checked_mul(puzzle.buttons())?)?;
    if puzzle.is_lit_only() {
        return None;
    }
    let patterns: Vec<Vec<u8>> = (0..count).map(|index| quiet_pattern(puzzle, index)).collect();
    let (states, most) = (puzzle.states(), usize::from(puzzle.states() - 1));
    let (mut in_patterns, mut others) = (Vec::new(), 0);
    for button in (0..puzzle.buttons()).filter(|&button| puzzle.can_press(button)) {
        match patterns.iter().any(|pattern| pattern[button] > 0) {
            true => in_patterns.push(button),
            false => others += 1,
        }
    }
    // All of a board's solutions agree on the other buttons, so those may as well be pressed most.
    let length = length.saturating_sub(others * most);
    let presses = |button: usize, times: u8| {
        patterns.iter().map(move |pattern| usize::from((pattern[button] + times) % states))
    };
    let most_of = |&button: &usize| (0..states).map(|times| presses(button, times).sum()).max();
    let most_in_all: usize = in_patterns.iter().filter_map::<usize, _>(most_of).sum();

    let mut plays = FxHashSet::from_iter([vec![0; count]]);
    for (done, &button) in in_patterns.iter().enumerate() {
        entries = entries.checked_sub(plays.len() * usize::from(states) * count)?;
        let to_come = (in_patterns.len() - done - 1) * most;
        let is_hopeful = |lengths: &Vec<usize>| {
            lengths.iter().all(|so_far| so_far + to_come >= length)
                && lengths.iter().map(|&so_far| so_far.max(length)).sum::<usize>() <= most_in_all
        };
        let longer = plays.iter().flat_map(|lengths| {
            (0..states).map(move |times| {
                presses(button, times).zip(lengths).map(|(more, so_far)| so_far + more).collect()
            })
        });
        plays = longer.filter(is_hopeful).collect();
    }
    Some(plays.iter().all(|lengths| lengths.iter().any(|&solution| solution < length)))
}

/// Takes presses back from the finished board, a layer at a time, until no position is new.
/// For "all the same" it may say too much, since another finished board may be nearer.
fn longest_of_all_positions(puzzle: &Puzzle, entries: usize) -> Option<usize> {
    let states = usize::from(puzzle.states());
    let positions = states.checked_pow(puzzle.lights().try_into().ok()?)?;
    entries.checked_sub(positions.checked_mul(puzzle.buttons() * puzzle.lights())?)?;
    let mut seen = vec![false; positions];
    let mut is_new = |board: &Board| {
        let number = board.cells().iter().fold(0, |sum, &cell| sum * states + usize::from(cell));
        !std::mem::replace(&mut seen[number], true)
    };
    let mut layer = vec![Board::finished(puzzle.clone())];
    is_new(&layer[0]);
    (0..).find(|_| {
        for mut board in std::mem::take(&mut layer) {
            for button in 0..puzzle.buttons() {
                board.advance(button, puzzle.states() - 1);
                let can_come_back = !puzzle.is_lit_only() || board.cells()[button] > 0;
                if can_come_back && is_new(&board) {
                    layer.push(board.clone());
                }
                board.advance(button, 1);
            }
        }
        layer.is_empty()
    })
}
