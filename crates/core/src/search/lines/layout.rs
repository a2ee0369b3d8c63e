//! How a play is held, so that a column of it fills whole registers.

use crate::modular;

/// One SIMD register.
pub const LANES: usize = 16;

/// The buttons column by column, with each column padded to whole registers.
pub struct Layout {
    pub states: u8,
    pub rows: usize,
    /// The room that a column takes.
    pub height: usize,
    pub columns: usize,
    pub place_of: Vec<usize>,
}

impl Layout {
    pub fn new(states: u8, buttons: usize, width: usize, is_turned: bool) -> Self {
        let turn = |row, column| if is_turned { (column, row) } else { (row, column) };
        let (rows, columns) = turn(buttons / width, width);
        let height = rows.next_multiple_of(LANES);
        let places = (0..buttons).map(|button| turn(button / width, button % width));
        let place_of = places.map(|(row, column)| column * height + row).collect();
        Self { states, rows, height, columns, place_of }
    }

    pub fn size(&self) -> usize {
        self.columns * self.height
    }

    pub fn spread(&self, presses: &[u8]) -> Vec<u8> {
        let mut play = vec![0; self.size()];
        self.place_of.iter().zip(presses).for_each(|(&place, &times)| play[place] = times);
        play
    }
}

/// Every sum of the vectors, each taken fewer times than its order. None if there are too many.
pub fn sums(
    vectors: &[(Vec<u8>, u8)],
    size: usize,
    states: u8,
    most: usize,
) -> Option<Vec<Vec<u8>>> {
    let mut all = vec![vec![0; size]];
    for (vector, order) in vectors {
        let count = all.len() * usize::from(*order);
        if count > most {
            return None;
        }
        for earlier in 0..count - all.len() {
            let mut sum = all[earlier].clone();
            modular::add(&mut sum, vector, states);
            all.push(sum);
        }
    }
    Some(all)
}
