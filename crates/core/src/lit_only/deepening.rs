//! The shortest lit-only solution, by iterative deepening.
//!
//! To try a length, take each ordinary solution as the buttons owed, and search depth first with
//! the detours that the length leaves room for. Each round gives every open length the same
//! allowance of work, so that a length which is hard to rule out does not hide a good solution.

use std::ops::ControlFlow::{self, Break, Continue};

use super::links::{Links, members, sums};
use crate::algebra::Needs;
use crate::bits::pack_word;
use crate::search::{self, Budget, WORK_BETWEEN_CHECKS};
use crate::{Board, Cutoff, Solution};

const FIRST_ALLOWANCE: u64 = 1 << 18;
/// For each button of a set that is split into groups, in the budget's units.
const WORK_PER_BUTTON: u64 = 6;
/// The table grows with the allowance, by a slot for this much work, up to 64 MiB.
const WORK_PER_SLOT: u64 = 1 << 8;
const MOST_SLOTS: u64 = 1 << 22;
/// With more quiet patterns, the ordinary search finds a short solution sooner than a walk does.
const MOST_PATTERNS_TO_WALK: usize = 16;
const ORDINARY_WORK: u64 = 1 << 27;

enum Stop {
    Found,
    AllowanceSpent,
    BudgetSpent,
}

/// These buttons cannot be paid off with fewer detours than this.
#[derive(Clone, Copy, Default)]
struct DeadEnd {
    owed: u64,
    fewest_detours: u32,
}

struct Deepening<'a> {
    links: &'a Links,
    budget: &'a mut dyn Budget,
    best: Solution,
    order: Vec<usize>,
    /// A newer entry takes an older one's slot, which costs only time.
    dead_ends: Vec<DeadEnd>,
    allowance: u64,
    unreported_work: u64,
    is_budget_spent: bool,
}

pub fn improve(board: &Board, links: &Links, start: Solution, budget: &mut dyn Budget) -> Solution {
    let mut search = Deepening {
        links,
        budget,
        best: start,
        order: Vec::new(),
        dead_ends: Vec::new(),
        allowance: ORDINARY_WORK,
        unreported_work: 0,
        is_budget_spent: false,
    };
    let lit = pack_word(board.cells());
    let solution = search.ordinary_solution(board).unwrap_or_else(|| links.solution(lit));
    let mut allowance = FIRST_ALLOWANCE;
    while !search.best.is_shortest() && !search.is_budget_spent {
        search.round(lit, solution, allowance);
        allowance = allowance.saturating_mul(4);
    }
    let cutoff = (!search.best.is_shortest()).then_some(Cutoff::Budget);
    Solution { cutoff, ..search.best }
}

impl Deepening<'_> {
    /// A short one to start from, where they are many. Its bound holds for lit-only solutions too.
    fn ordinary_solution(&mut self, board: &Board) -> Option<u64> {
        if self.links.quiet.len() <= MOST_PATTERNS_TO_WALK || self.best.is_shortest() {
            return None;
        }
        let start = board.some_solution().ok()?;
        let found = search::shortest(board.puzzle(), Needs::from_ref(board.cells()), start, self);
        self.best.lower_bound = self.best.lower_bound.max(found.lower_bound);
        Some(pack_word(&found.presses))
    }

    fn round(&mut self, lit: u64, solution: u64, allowance: u64) {
        let room = (self.budget.memory() / size_of::<DeadEnd>()).max(1);
        let slots = room.min((allowance / WORK_PER_SLOT).min(MOST_SLOTS) as usize);
        if slots > self.dead_ends.len() {
            self.dead_ends.clear();
            self.dead_ends.resize(slots, DeadEnd::default());
        }
        let mut length = self.best.lower_bound;
        while length < self.best.length {
            self.allowance = allowance;
            self.order.clear();
            match self.try_length(lit, solution, length as u32) {
                Continue(()) => self.best.lower_bound = length + 1,
                Break(Stop::Found) => {
                    let buttons = self.links.reach.len();
                    self.best =
                        Solution::ordered(buttons, self.order.clone(), self.best.lower_bound);
                }
                Break(Stop::AllowanceSpent) => {}
                Break(Stop::BudgetSpent) => return,
            }
            length += 1;
        }
    }

    /// Continues if no solution has this many presses or fewer.
    fn try_length(&mut self, lit: u64, solution: u64, length: u32) -> ControlFlow<Stop> {
        for owed in sums(solution, &self.links.quiet) {
            self.spend(WORK_PER_BUTTON)?;
            if let Some(spare) = length.checked_sub(owed.count_ones()) {
                let odd_groups = self.odd_groups(owed)?;
                self.pay_off(lit, owed, odd_groups, spare / 2)?;
            }
        }
        Continue(())
    }

    /// Continues if it cannot be done with this many detours or fewer.
    fn pay_off(&mut self, lit: u64, owed: u64, odd_groups: u32, detours: u32) -> ControlFlow<Stop> {
        if owed == 0 {
            return Break(Stop::Found);
        }
        let slot = self.slot(owed);
        let known = self.dead_ends[slot];
        if detours < self.links.fewest_detours(odd_groups)
            || known.owed == owed && detours < known.fewest_detours
        {
            return Continue(());
        }
        // The number of detours has the parity of the odd groups.
        let detours = detours - (detours + odd_groups) % 2;
        // Without detours, groups do not affect each other, so they can be paid off in turn.
        let choices = if detours == 0 { lit & self.links.first_group(owed).0 } else { lit };
        let is_detour = |button: usize| u32::from(owed >> button & 1 == 0);

        // Presses that leave fewer odd groups come first.
        let (mut by_promise, mut odd_after) = ([0u64; 8], [0u8; 64]);
        for button in members(choices) {
            let odd = self.odd_groups(owed ^ 1 << button)?;
            let rank = (odd + is_detour(button) + 4).saturating_sub(odd_groups).min(7);
            by_promise[rank as usize] |= 1 << button;
            odd_after[button] = odd as u8;
        }
        for button in by_promise.into_iter().flat_map(members) {
            self.order.push(button);
            let (lit, owed) = (lit ^ self.links.reach[button], owed ^ 1 << button);
            self.pay_off(lit, owed, odd_after[button].into(), detours - is_detour(button))?;
            self.order.pop();
        }
        self.dead_ends[slot] = DeadEnd { owed, fewest_detours: detours + 2 };
        Continue(())
    }

    fn odd_groups(&mut self, owed: u64) -> ControlFlow<Stop, u32> {
        self.spend(WORK_PER_BUTTON * u64::from(owed.count_ones()))?;
        Continue(self.links.odd_groups(owed))
    }

    /// Multiplying by 2^64 over the golden ratio spreads similar sets over the high bits.
    fn slot(&self, owed: u64) -> usize {
        let hash = owed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        ((hash * self.dead_ends.len() as u64) >> 32) as usize
    }

    fn spend(&mut self, work: u64) -> ControlFlow<Stop> {
        self.unreported_work += work;
        if self.unreported_work >= WORK_BETWEEN_CHECKS && !self.is_budget_spent {
            let work = std::mem::take(&mut self.unreported_work);
            self.is_budget_spent = !self.budget.allows_more(work, &self.best);
        }
        self.allowance = self.allowance.saturating_sub(work);
        match (self.is_budget_spent, self.allowance) {
            (true, _) => Break(Stop::BudgetSpent),
            (false, 0) => Break(Stop::AllowanceSpent),
            _ => Continue(()),
        }
    }
}

/// The ordinary search's solutions may not be legal, so the caller's budget never sees them.
impl Budget for Deepening<'_> {
    fn allows_more(&mut self, work: u64, _: &Solution) -> bool {
        self.spend(work).is_continue()
    }

    fn memory(&self) -> usize {
        self.budget.memory()
    }
}
