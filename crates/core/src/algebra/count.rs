//! How many solutions there are, which can run to thousands of digits.

use std::fmt;

const PRIMES: [u8; 4] = [2, 3, 5, 7];

/// A number of solutions, which can run to thousands of digits. It displays in full.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Count {
    exponents: [u32; PRIMES.len()],
}

impl Count {
    pub(crate) fn product(factors: &[u8]) -> Self {
        let mut exponents = [0; PRIMES.len()];
        for mut factor in factors.iter().copied() {
            for (prime, exponent) in PRIMES.into_iter().zip(&mut exponents) {
                while factor % prime == 0 {
                    factor /= prime;
                    *exponent += 1;
                }
            }
        }
        Self { exponents }
    }

    /// Pairs of a prime and its exponent.
    pub fn powers(self) -> impl Iterator<Item = (u8, u32)> {
        PRIMES.into_iter().zip(self.exponents)
    }

    /// The number, if it fits.
    pub fn to_u64(self) -> Option<u64> {
        self.powers().try_fold(1u64, |product, (prime, exponent)| {
            product.checked_mul(u64::from(prime).checked_pow(exponent)?)
        })
    }

    pub(crate) fn saturating(self) -> u64 {
        self.to_u64().unwrap_or(u64::MAX)
    }
}

/// In decimal, in full.
impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut lowest_first = vec![1];
        for prime in self.powers().flat_map(|(prime, times)| (0..times).map(move |_| prime)) {
            let mut carry = 0;
            for digit in &mut lowest_first {
                let product = *digit * prime + carry;
                (*digit, carry) = (product % 10, product / 10);
            }
            lowest_first.extend((carry > 0).then_some(carry));
        }
        lowest_first.iter().rev().try_for_each(|digit| write!(out, "{digit}"))
    }
}
