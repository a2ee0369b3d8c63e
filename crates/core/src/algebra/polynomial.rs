//! Polynomials in t over GF(2), 64 coefficients to a word.

use crate::bits::ones;

/// The last word is never zero.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Polynomial(Vec<u64>);

impl Polynomial {
    pub fn one() -> Self {
        Self(vec![1])
    }

    /// `None` for the zero polynomial.
    pub fn degree(&self) -> Option<usize> {
        self.0.last().map(|top| (self.0.len() - 1) * 64 + top.ilog2() as usize)
    }

    /// From the highest down to the constant term.
    pub fn coefficients(&self) -> impl Iterator<Item = bool> {
        let terms = self.degree().map_or(0, |degree| degree + 1);
        (0..terms).rev().map(|power| self.0[power / 64] >> (power % 64) & 1 == 1)
    }

    /// Adds `other` times t to the power `shift`.
    pub fn add_shifted(&mut self, other: &Self, shift: usize) {
        let (skip, bits) = (shift / 64, shift % 64);
        self.0.resize(self.0.len().max(skip + other.0.len() + 1), 0);
        let mut carry = 0;
        for (word, &addend) in self.0[skip..].iter_mut().zip(&other.0) {
            *word ^= addend << bits | carry;
            carry = addend >> 1 >> (63 - bits);
        }
        self.0[skip + other.0.len()] ^= carry;
        while self.0.last() == Some(&0) {
            self.0.pop();
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::default();
        for (index, &word) in self.0.iter().enumerate() {
            ones(word).for_each(|bit| product.add_shifted(other, index * 64 + bit));
        }
        product
    }

    /// The quotient and the remainder. The divisor is not zero.
    pub fn divided_by(mut self, divisor: &Self) -> (Self, Self) {
        let (mut quotient, one) = (Self::default(), Self::one());
        while let Some(shift) = self.degree_above(divisor) {
            self.add_shifted(divisor, shift);
            quotient.add_shifted(&one, shift);
        }
        (quotient, self)
    }

    /// The greatest common divisor g, and a u with u·self = g modulo `modulus`.
    pub fn extended_gcd(self, modulus: &Self) -> (Self, Self) {
        let mut larger = (self, Self::one());
        let mut smaller = (modulus.clone(), Self::default());
        while smaller.0.degree().is_some() {
            while let Some(shift) = larger.0.degree_above(&smaller.0) {
                larger.0.add_shifted(&smaller.0, shift);
                larger.1.add_shifted(&smaller.1, shift);
            }
            std::mem::swap(&mut larger, &mut smaller);
        }
        larger
    }

    fn degree_above(&self, other: &Self) -> Option<usize> {
        self.degree()?.checked_sub(other.degree()?)
    }
}
