//! Fast path: a plain two-state grid of any size, in time that follows the number of lights.
//!
//! Let T move a row one step left and one step right, and add the two. A row of presses acts on
//! its own lights as T + 1. Each row of presses is forced by the lights above it, so a chase from
//! top row x leaves F(h)(T + 1)·x + c in the bottom row. Here h is the height, c is what a chase
//! from an empty top row leaves, and F(n + 1) = t·F(n) + F(n − 1) from F(0) = 1.
//!
//! The same recurrence says that F(j)(T) turns the row 100…0 into the row with only place j set.
//! So rows of width w are the polynomials modulo M = F(w)(t), with T as multiplication by t, and
//! the task is G·x = c modulo M, where G = F(h)(t + 1). With g = gcd(G, M) = u·G, that can be done
//! exactly when g divides c, by x = u·c/g. The quiet top rows are the multiples of M/g.

use super::polynomial::Polynomial;
use super::reduction::{Reduction, Repair};
use super::vectors::{Needs, Presses, Witness};
use crate::bits::Bits;
use crate::dice::Dice;

/// One for each bit of a word.
const SIEVE_WITNESSES: usize = 64;

pub struct PlainGrid {
    rows: usize,
    columns: usize,
    /// g, u and M/g above.
    gcd: Polynomial,
    inverse: Polynomial,
    period: Polynomial,
    quiet_tops: Vec<Bits>,
    orders: Vec<u8>,
}

impl PlainGrid {
    pub fn new(rows: usize, columns: usize) -> Self {
        let modulus = fibonacci(columns, &[1]);
        let (gcd, inverse) = fibonacci(rows, &[0, 1]).extended_gcd(&modulus);
        let (period, _) = modulus.divided_by(&gcd);
        let nullity = gcd.degree().expect("the modulus is not zero");
        let shifted = |top: &Bits| Some(sideways(top, columns));
        let tops = std::iter::successors(Some(to_row(&period, columns)), shifted);
        let quiet_tops = tops.take(nullity).collect();
        Self { rows, columns, gcd, inverse, period, quiet_tops, orders: vec![2; nullity] }
    }

    /// Hands each row of presses to `visit`, and returns what is left in the bottom row.
    fn chase(
        &self,
        top: Bits,
        needed: Option<&[Bits]>,
        mut visit: impl FnMut(usize, &Bits),
    ) -> Bits {
        let (mut above, mut current) = (Bits::zero(self.columns), top);
        for row in 0..self.rows {
            visit(row, &current);
            add_sideways(&mut above, &current, self.columns);
            above ^= &current;
            if let Some(needed) = needed {
                above ^= &needed[row];
            }
            std::mem::swap(&mut above, &mut current);
        }
        current
    }

    fn play(&self, top: Bits, needed: Option<&[Bits]>) -> Presses {
        let mut presses = vec![0; self.rows * self.columns];
        self.chase(top, needed, |row, bits| {
            bits.unpack_into(&mut presses[row * self.columns..][..self.columns]);
        });
        presses.into()
    }

    /// The matrix is symmetric, so a quiet pattern is a witness if it shares an odd count with
    /// the chased board, which is all in the bottom row. A quiet pattern upside down is quiet.
    fn witness(&self, bottom: &Bits) -> Witness {
        let top = self.quiet_tops.iter().find(|top| top.shares_odd_count(bottom));
        let pattern = self.play(top.expect("an impossible board has a witness").clone(), None);
        Witness(pattern.raw.rchunks(self.columns).collect::<Vec<_>>().concat().into())
    }

    /// The lights, in order, that make up the counts of 64 witnesses, which are chased together.
    /// Any further witnesses are mixed into those at random, so a wrong light hardly ever passes.
    fn sieve(&self, bottom: &Bits) -> Vec<usize> {
        let (first, further) = self.quiet_tops.split_at(self.quiet_tops.len().min(SIEVE_WITNESSES));
        // A word for each light of a row, and a zero at either end.
        let (mut before, mut current) = (vec![0u64; self.columns + 2], vec![0; self.columns + 2]);
        let (mut counts, mut dice) = (0, Dice::new(1));
        for (bit, top) in first.iter().enumerate() {
            let mut top = top.clone();
            further.iter().filter(|_| dice.below(2) == 1).for_each(|other| top ^= other);
            counts |= u64::from(top.shares_odd_count(bottom)) << bit;
            for column in 0..self.columns {
                current[column + 1] |= u64::from(top.get(column)) << bit;
            }
        }
        let mut lights = Vec::new();
        for row in (0..self.rows).rev() {
            let passing = (0..self.columns).rev().filter(|column| current[column + 1] == counts);
            lights.extend(passing.map(|column| row * self.columns + column));
            for (next, near) in before[1..].iter_mut().zip(current.windows(3)) {
                *next ^= near[0] ^ near[1] ^ near[2];
            }
            std::mem::swap(&mut before, &mut current);
        }
        lights.reverse();
        lights
    }
}

impl Reduction for PlainGrid {
    fn solve(&self, needed: &Needs) -> Result<Presses, Witness> {
        let needed: Vec<Bits> = needed.raw.chunks(self.columns).map(Bits::pack).collect();
        let bottom = self.chase(Bits::zero(self.columns), Some(&needed), |_, _| {});
        let (quotient, remainder) = to_polynomial(&bottom, self.columns).divided_by(&self.gcd);
        if remainder.degree().is_some() {
            return Err(self.witness(&bottom));
        }
        // The least degree leaves the end of the top row unpressed, which fixes the solution.
        let (_, top) = quotient.times(&self.inverse).divided_by(&self.period);
        Ok(self.play(to_row(&top, self.columns), Some(&needed)))
    }

    fn repairs(&self, needed: &Needs) -> Vec<Repair> {
        let needed: Vec<Bits> = needed.raw.chunks(self.columns).map(Bits::pack).collect();
        let bottom = self.chase(Bits::zero(self.columns), Some(&needed), |_, _| {});
        let (_, wanted) = to_polynomial(&bottom, self.columns).divided_by(&self.gcd);
        if wanted.degree().is_none() {
            return Vec::new();
        }
        let mut lights = self.sieve(&bottom);
        if self.quiet_tops.len() > SIEVE_WITNESSES {
            // A light in column j, with i rows below it, adds F(i)(t + 1)·F(j)(t) to c.
            let down = fibonacci_remainders(self.rows, &[0, 1], &self.gcd);
            let across = fibonacci_remainders(self.columns, &[1], &self.gcd);
            lights.retain(|light| {
                let (below, column) = (self.rows - 1 - light / self.columns, light % self.columns);
                down[below].times(&across[column]).divided_by(&self.gcd).1 == wanted
            });
        }
        lights.into_iter().map(|light| Repair { light, steps: 1 << 1 }).collect()
    }

    fn orders(&self) -> &[u8] {
        &self.orders
    }

    fn quiet_pattern(&self, index: usize) -> Presses {
        self.play(self.quiet_tops[index].clone(), None)
    }
}

/// F(n) at the sum of the given powers of t.
fn fibonacci(n: usize, powers: &[usize]) -> Polynomial {
    let (mut previous, mut current) = (Polynomial::default(), Polynomial::one());
    for _ in 0..n {
        powers.iter().for_each(|&power| previous.add_shifted(&current, power));
        std::mem::swap(&mut previous, &mut current);
    }
    current
}

/// The same for each n below `count`, modulo `divisor`, which is no constant.
fn fibonacci_remainders(count: usize, powers: &[usize], divisor: &Polynomial) -> Vec<Polynomial> {
    let mut all = vec![Polynomial::default(), Polynomial::one()];
    for n in 1..count {
        let mut next = all[n - 1].clone();
        powers.iter().for_each(|&power| next.add_shifted(&all[n], power));
        all.push(next.divided_by(divisor).1);
    }
    all.split_off(1)
}

/// Sums F(j) over the set places j, by Clenshaw's recurrence.
fn to_polynomial(row: &Bits, columns: usize) -> Polynomial {
    let (mut previous, mut current) = (Polynomial::default(), Polynomial::default());
    let one = Polynomial::one();
    for place in (0..columns).rev() {
        previous.add_shifted(&current, 1);
        if row.get(place) {
            previous.add_shifted(&one, 0);
        }
        std::mem::swap(&mut previous, &mut current);
    }
    current
}

/// Applies the polynomial in T to the row 100…0, by Horner's rule.
fn to_row(polynomial: &Polynomial, columns: usize) -> Bits {
    polynomial.coefficients().fold(Bits::zero(columns), |row, coefficient| {
        let mut next = sideways(&row, columns);
        next.words[0] ^= u64::from(coefficient);
        next
    })
}

fn sideways(row: &Bits, columns: usize) -> Bits {
    let mut moved = Bits::zero(columns);
    add_sideways(&mut moved, row, columns);
    moved
}

/// Adds T·row to `sum`.
fn add_sideways(sum: &mut Bits, row: &Bits, columns: usize) {
    let (sum, row) = (&mut sum.words, &row.words);
    sum.iter_mut().zip(row).for_each(|(sum, word)| *sum ^= word << 1 ^ word >> 1);
    sum[1..].iter_mut().zip(row).for_each(|(sum, before)| *sum ^= before >> 63);
    sum.iter_mut().zip(&row[1..]).for_each(|(sum, after)| *sum ^= after << 63);
    sum[row.len() - 1] &= u64::MAX >> (row.len() * 64 - columns);
}
