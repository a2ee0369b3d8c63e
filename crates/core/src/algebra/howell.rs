//! Elimination mod k that is right when k is not prime: the Howell form.
//!
//! Two things change from a field. A pivot may not divide an entry below it, so rows are combined
//! as in Euclid's algorithm. And a pivot p that is not 1 vanishes when its row is taken k/p times,
//! so that multiple joins the rows still to be reduced. Then every combination that starts with
//! j zeros is a combination of the rows that do, and so a greedy pass decides membership.

use crate::modular;

/// The span of some vectors. Each row is a sum followed by the recipe that makes it.
pub struct Howell {
    length: usize,
    count: usize,
    modulus: u8,
    pivots: Vec<Pivot>,
}

struct Pivot {
    column: usize,
    /// Zero before `column`, and a divisor of the modulus there.
    row: Vec<u8>,
}

impl Howell {
    pub fn new(vectors: &[Vec<u8>], length: usize, modulus: u8) -> Self {
        let count = vectors.len();
        let with_recipe = |(index, vector): (usize, &Vec<u8>)| {
            vector.iter().copied().chain((0..count).map(|i| u8::from(i == index))).collect()
        };
        let mut rows: Vec<Vec<u8>> = vectors.iter().enumerate().map(with_recipe).collect();
        let pivots =
            (0..length + count).filter_map(|column| clear_column(&mut rows, column, modulus));
        Self { length, count, modulus, pivots: pivots.collect() }
    }

    /// The lexicographically first recipe for `target`, if there is any.
    pub fn recipe(&self, target: &[u8]) -> Option<Vec<u8>> {
        let mut row = modular::difference(&vec![0; self.length], target, self.modulus);
        row.resize(self.length + self.count, 0);
        for Pivot { column, row: pivot } in &self.pivots {
            let factor = modular::negative(row[*column] / pivot[*column], self.modulus);
            modular::add_multiple(&mut row[*column..], &pivot[*column..], factor, self.modulus);
        }
        let recipe = row.split_off(self.length);
        row.iter().all(|&entry| entry == 0).then_some(recipe)
    }

    /// Vectors that span it, each after the place of its first entry.
    pub fn basis(&self) -> impl Iterator<Item = (usize, &[u8])> {
        let sums = self.pivots.iter().filter(|pivot| pivot.column < self.length);
        sums.map(|pivot| (pivot.column, &pivot.row[..self.length]))
    }

    /// The basic recipes for zero, each with its order.
    pub fn kernel(&self) -> impl Iterator<Item = (&[u8], u8)> {
        let zero_sums = self.pivots.iter().filter(|pivot| pivot.column >= self.length);
        zero_sums.map(|pivot| (&pivot.row[self.length..], self.modulus / pivot.row[pivot.column]))
    }
}

/// Takes out a pivot row for the column, and leaves the other rows zero there.
fn clear_column(rows: &mut Vec<Vec<u8>>, column: usize, modulus: u8) -> Option<Pivot> {
    let first = rows.iter().position(|row| row[column] != 0)?;
    let mut pivot = normalised(&rows.swap_remove(first), column, modulus);
    let mut multiples = multiples_of(&pivot[column..], modulus);
    for row in rows.iter_mut() {
        while row[column] != 0 {
            let factor = modular::negative(row[column] / pivot[column], modulus);
            modular::add(&mut row[column..], &multiples[usize::from(factor)], modulus);
            if row[column] != 0 {
                // The remainder is a smaller pivot.
                let smaller = normalised(row, column, modulus);
                *row = std::mem::replace(&mut pivot, smaller);
                multiples = multiples_of(&pivot[column..], modulus);
            }
        }
    }
    if pivot[column] > 1 {
        rows.push(modular::multiple(&pivot, modulus / pivot[column], modulus));
    }
    Some(Pivot { column, row: pivot })
}

/// Scales a row by the unit that makes its leading entry least, and so a divisor of the modulus.
fn normalised(row: &[u8], column: usize, modulus: u8) -> Vec<u8> {
    let units = (1..modulus).filter(|&unit| modular::inverse(unit, modulus).is_some());
    let unit = units.min_by_key(|unit| unit * row[column] % modulus);
    modular::multiple(row, unit.expect("1 is a unit"), modulus)
}

fn multiples_of(row: &[u8], modulus: u8) -> Vec<Vec<u8>> {
    (0..modulus).map(|factor| modular::multiple(row, factor, modulus)).collect()
}
