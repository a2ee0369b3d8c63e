//! Fast path: a puzzle in separate parts, whose solutions add up where they would have multiplied.
//!
//! Two quiet patterns are in one part if they share a button. What is chosen in one part then
//! changes no button of another, so the shortest solution is the shortest on each part, and the
//! parts' lower bounds add up too. Every solution presses alike the buttons that are in no part.

use std::ops::ControlFlow::{Break, Continue};

use super::patterns::Patterns;
use super::progress::{Budget, Flow, Search};
use super::work::CHEAP_WORK;
use crate::{Cutoff, Solution};

/// The parts take turns, so that a hard one keeps no other waiting. A turn starts its search afresh,
/// so each is this many times longer than the last, and little is done twice.
const TURN_GROWTH: u64 = 8;

#[derive(Default)]
struct Part {
    patterns: Vec<usize>,
    buttons: Vec<usize>,
    /// How far the part's best may be from its shortest.
    doubt: usize,
    is_finished: bool,
}

/// Continues only if the puzzle is in one part.
pub fn search_each(
    quiet: &Patterns,
    search: &mut Search,
    search_part: fn(&Patterns, &mut Search) -> Flow,
) -> Flow {
    let patterns = quiet.gather(usize::MAX, search, |pattern| pattern)?;
    let mut parts = split(&patterns, &search.best.presses);
    let mut unfinished = parts.len();
    if unfinished < 2 {
        return Continue(());
    }
    let mut doubt: usize = parts.iter().map(|part| part.doubt).sum();
    let mut turn_work = CHEAP_WORK;
    while unfinished > 0 {
        for part in parts.iter_mut().filter(|part| !part.is_finished) {
            let on_part = |whole: &[u8]| part.buttons.iter().map(|&b| whole[b]).collect::<Vec<_>>();
            let orders: Vec<u8> = part.patterns.iter().map(|&index| quiet.orders[index]).collect();
            let make = |index: usize| on_part(&patterns[part.patterns[index]]);
            let start = on_part(&search.best.presses);

            doubt -= part.doubt;
            let work_left = if unfinished == 1 { u64::MAX } else { turn_work };
            let mut turn = Turn {
                whole: search,
                buttons: &part.buttons,
                doubt,
                work_left,
                flow: Continue(()),
            };
            let mut own = Search::new(start.into(), &mut turn);
            own.best.lower_bound = own.best.length - part.doubt;
            let ending = search_part(
                &Patterns { states: quiet.states, orders: &orders, make: &make },
                &mut own,
            );
            let (best, work) = own.end();
            turn.allows_more(work, &best);
            turn.flow?;

            part.doubt = best.length - best.lower_bound;
            doubt += part.doubt;
            part.is_finished = ending != Break(Some(Cutoff::Budget));
            unfinished -= usize::from(part.is_finished);
        }
        turn_work = turn_work.saturating_mul(TURN_GROWTH);
    }
    Break(Some(Cutoff::Memory))
}

/// One part's budget, which passes its progress on to the search of the whole.
struct Turn<'a, 'b> {
    whole: &'a mut Search<'b>,
    buttons: &'a [usize],
    /// Of the other parts together.
    doubt: usize,
    work_left: u64,
    flow: Flow,
}

impl Budget for Turn<'_, '_> {
    fn allows_more(&mut self, work: u64, best: &Solution) -> bool {
        let whole = &mut self.whole.best;
        for (&button, &times) in self.buttons.iter().zip(&best.presses) {
            whole.length -= usize::from(std::mem::replace(&mut whole.presses[button], times));
        }
        whole.length += best.length;
        let bound = whole.length - self.doubt - (best.length - best.lower_bound);
        whole.lower_bound = whole.lower_bound.max(bound);
        if self.flow.is_continue() || whole.is_shortest() {
            self.flow = self.whole.spend(work);
        }
        self.work_left = self.work_left.saturating_sub(work);
        self.flow.is_continue() && self.work_left > 0
    }

    /// The whole puzzle's patterns are held meanwhile.
    fn memory(&self) -> usize {
        self.whole.memory / 4 * 3
    }
}

fn split(patterns: &[Vec<u8>], presses: &[u8]) -> Vec<Part> {
    let mut is_pattern_placed = vec![false; patterns.len()];
    let mut is_button_placed = vec![false; presses.len()];
    let mut parts = Vec::new();
    for first in 0..patterns.len() {
        if std::mem::replace(&mut is_pattern_placed[first], true) {
            continue;
        }
        let (mut part, mut waiting) = (Part::default(), vec![first]);
        let mut is_member = vec![false; patterns.len()];
        while let Some(index) = waiting.pop() {
            is_member[index] = true;
            for (button, &times) in patterns[index].iter().enumerate() {
                if times == 0 || std::mem::replace(&mut is_button_placed[button], true) {
                    continue;
                }
                part.buttons.push(button);
                part.doubt += usize::from(presses[button]);
                for (other, is_placed) in is_pattern_placed.iter_mut().enumerate() {
                    if !*is_placed && patterns[other][button] != 0 {
                        *is_placed = true;
                        waiting.push(other);
                    }
                }
            }
        }
        // The orders hold only for patterns that keep their sequence.
        part.patterns.extend((first..patterns.len()).filter(|&index| is_member[index]));
        parts.push(part);
    }
    parts
}
