//! Decides what each symbol means: a digit's own state, an arrow's, or one of dark and lit.

use super::alphabet::{Alphabet, BLACK, direction, is_dark};
use super::cells::Line;
use crate::error::{Why, refuse};
use crate::{Error, Result};

const WHITE: &str = "⬜⚪🤍";
/// Beside these, white is plainly the dark one.
const GLOWING: &str = "🟨🟡💛🟧🟠🟩🟢💡✅";

pub fn states(rows: &[Line], lit: Option<char>, count: u8) -> Result<Vec<u8>> {
    let mut alphabet = Alphabet::default();
    for (index, row) in rows.iter().enumerate() {
        alphabet = alphabet.with(row.alphabet.symbols());
        if !alphabet.could_be_a_board()
            && let [others @ .., last] = alphabet.symbols()
        {
            let others: Vec<String> = others.iter().map(|symbol| format!("\"{symbol}\"")).collect();
            refuse!(
                TooManySymbols,
                row = index + 1,
                line = row.excerpt(),
                symbols = others.join(", "),
                last
            );
        }
    }
    let names_a_symbol = alphabet.0.len() <= 2 && lit.is_some_and(|lit| alphabet.contains(lit));
    if alphabet.are_digits() && !names_a_symbol {
        return Ok(each(rows, &|symbol| symbol.to_digit(10).unwrap_or(0) as u8));
    }
    let must_be_arrows = count > 2 || alphabet.0.len() > 2 || matches!(alphabet.0[..], ['↑' | '⬆']);
    if alphabet.are_arrows() && must_be_arrows && !names_a_symbol {
        let is_diagonal = |&arrow: &char| direction(arrow).is_some_and(|eighths| eighths % 2 == 1);
        let needed = if count == 8 || alphabet.0.iter().any(is_diagonal) { 8 } else { 4 };
        if count != needed {
            refuse!(ArrowStates, needed);
        }
        return Ok(each(rows, &|arrow| direction(arrow).unwrap_or(0) * count / 8));
    }
    // `o` and `O` can be a board's two symbols. Otherwise case is just careless typing.
    let ignores_case = alphabet.0.len() != 2;
    let tidy = |symbol: char| if ignores_case { symbol.to_ascii_lowercase() } else { symbol };
    let pair = if ignores_case { alphabet.in_one_case() } else { alphabet };
    let lit = lit_symbol(&pair.0, lit.map(tidy))?;
    Ok(each(rows, &|symbol| u8::from(Some(tidy(symbol)) == lit)))
}

fn each(rows: &[Line], state_of: &dyn Fn(char) -> u8) -> Vec<u8> {
    let mut states = Vec::new();
    for row in rows {
        states.extend(row.cells.iter().map(|&cell| state_of(cell)));
    }
    states
}

/// `None` if the board's only symbol is a dark one.
fn lit_symbol(symbols: &[char], named: Option<char>) -> Result<Option<char>> {
    let is_darker = |dark: char, lit: char| {
        is_dark(dark) && !is_dark(lit)
            || BLACK.contains(dark) && !is_dark(lit) && !BLACK.contains(lit) && !WHITE.contains(lit)
            || WHITE.contains(dark) && GLOWING.contains(lit)
            || matches!([dark, lit].map(|c| c.to_ascii_lowercase()), ['f', 't'] | ['n', 'y'])
    };
    match (named, symbols) {
        (Some(lit), [a, b]) if !symbols.contains(&lit) => {
            refuse!(LitSymbolMissing, lit, first = a, second = b)
        }
        (Some(lit), _) => Ok(Some(lit)),
        (None, &[only]) if WHITE.contains(only) || "□○\u{fffd}".contains(only) => {
            refuse!(LoneSymbol, symbol = only)
        }
        (None, &[only]) => {
            Ok(Some(only).filter(|&only| !BLACK.contains(only) && !"fn".contains(only)))
        }
        (None, &[a, b]) if is_darker(a, b) => Ok(Some(b)),
        (None, &[a, b]) if is_darker(b, a) => Ok(Some(a)),
        (None, &[a, b]) => Err(Error { symbols: Some([a, b]), ..Why::WhichIsLit.with(&[&a, &b]) }),
        _ => refuse!(NoBoard),
    }
}
