//! The walk through the columns from some first one on.

use std::ops::ControlFlow::Continue;

use super::layout::{Layout, sums};
use super::options::{Lanes, Options};
use crate::algebra::Howell;
use crate::modular;
use crate::search::progress::{Flow, Search};

/// In one column.
const MOST_CHOICES: usize = 729;

/// Is given a play that beats the mark, its rows' costs and their least total. Gives the next mark.
pub type Visit<'a> = dyn FnMut(&[u8], &[Lanes], usize, &mut Search) -> Flow<usize> + 'a;

pub struct Tail<'a> {
    layout: &'a Layout,
    options: &'a Options,
    first: usize,
    /// For each column, what can be added without changing those before it, apart from options.
    choices: Vec<Vec<Vec<u8>>>,
}

/// The walk's place in one column.
#[derive(Clone)]
struct Level {
    /// Without this column's choice.
    play: Vec<u8>,
    /// Of the columns before it.
    costs: Vec<Lanes>,
    /// The choices left to try, each after its cost.
    left: Vec<(usize, usize)>,
}

impl<'a> Tail<'a> {
    pub fn new(
        layout: &'a Layout,
        quiet: &[Vec<u8>],
        options: &'a Options,
        first: usize,
    ) -> Option<Self> {
        let (states, size) = (layout.states, layout.size());
        let span = |plays: &[Vec<u8>]| {
            let mut plays = plays.to_vec();
            plays.iter_mut().for_each(|play| play[..first * layout.height].fill(0));
            Howell::new(&plays, size, states)
        };
        // The least that the options can add at each place, with none before it.
        let mut stride = vec![states; size];
        span(&options.basis).basis().for_each(|(lead, play)| stride[lead] = play[lead]);
        let mut steps = vec![Vec::new(); layout.columns];
        for (lead, play) in span(&[quiet, &options.basis].concat()).basis() {
            steps[lead / layout.height].push((play.to_vec(), stride[lead] / play[lead]));
        }
        let choices = steps.iter().map(|steps| sums(steps, size, states, MOST_CHOICES));
        Some(Self { layout, options, first, choices: choices.collect::<Option<_>>()? })
    }

    pub fn work(&self) -> u64 {
        let counts = self.choices.iter().map(|choices| choices.len() as u64);
        counts.fold(self.options.column_work(), u64::saturating_mul).min(u64::MAX - 1)
    }

    /// `least_from` has the least that each later column can cost, with those after it.
    pub fn walk(
        &self,
        start: &[u8],
        least_from: &[usize],
        mut to_beat: usize,
        search: &mut Search,
        visit: &mut Visit,
    ) -> Flow {
        let Self { layout, options, .. } = *self;
        let level = Level { play: start.to_vec(), costs: options.no_costs(), left: Vec::new() };
        let mut levels = vec![level; layout.columns + 1];
        let (mut column, mut is_new) = (self.first, true);
        loop {
            let [level, next, ..] = &mut levels[column..] else { unreachable!("a level is spare") };
            let choices = &self.choices[column];
            let mut cost_of = |choice: &[u8]| {
                options.add_column(column, [&level.play, choice], &level.costs, &mut next.costs)
            };
            let is_promising =
                |&(cost, _): &(usize, usize)| cost + least_from[column + 1] < to_beat;
            if std::mem::take(&mut is_new) {
                let costs = choices.iter().map(|choice| cost_of(choice));
                level.left.clear();
                level.left.extend(costs.zip(0..).filter(is_promising));
                search.spend((choices.len() as u64 + 2) * options.column_work())?;
            }
            let cheapest = (0..level.left.len()).min_by_key(|&at| level.left[at].0);
            let cheapest = cheapest.map(|at| level.left.swap_remove(at));
            let Some((cost, choice)) = cheapest.filter(is_promising) else {
                if column == self.first {
                    return Continue(());
                }
                column -= 1;
                continue;
            };
            cost_of(&choices[choice]);
            next.play.copy_from_slice(&level.play);
            modular::add(&mut next.play, &choices[choice], layout.states);
            if column + 1 == layout.columns {
                to_beat = visit(&next.play, &next.costs, cost, search)?;
            } else {
                (column, is_new) = (column + 1, true);
            }
        }
    }
}
