//! Bits written in hex, high bit first, padded with zeros.

use crate::Result;
use crate::error::Why;

/// What the bits are of.
pub enum Hex {
    Board,
    Shape,
    Wiring,
}

pub fn hex_bits(hex: &str, count: usize, of: Hex) -> Result<Vec<u8>> {
    let (wrong_length, spare_bits) = match of {
        Hex::Board => (Why::BoardHexLength, Why::BoardHexSpare),
        Hex::Shape => (Why::ShapeHexLength, Why::ShapeHexSpare),
        Hex::Wiring => (Why::WiringHexLength, Why::WiringHexSpare),
    };
    let digits: Option<Vec<u32>> = hex.chars().map(|digit| digit.to_digit(16)).collect();
    let wanted = count.div_ceil(4);
    let Some(digits) = digits.filter(|digits| digits.len() == wanted) else {
        return Err(wrong_length.with(&[&wanted]));
    };
    let mut bits: Vec<u8> =
        digits.iter().flat_map(|digit| [3, 2, 1, 0].map(|bit| (digit >> bit & 1) as u8)).collect();
    if bits.split_off(count).contains(&1) {
        return Err(spare_bits.error());
    }
    Ok(bits)
}

pub fn in_hex(bits: &[bool]) -> String {
    let digit = |four: &[bool]| {
        four.iter().zip([8, 4, 2, 1]).map(|(&bit, worth)| u32::from(bit) * worth).sum()
    };
    bits.chunks(4).filter_map(|four| char::from_digit(digit(four), 16)).collect()
}
