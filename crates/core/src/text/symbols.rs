//! Decides what each symbol means: a digit's own state, or one of dark and lit.

use crate::error::refuse;
use crate::{Error, ErrorKind, Result};

pub fn is_dark(symbol: char) -> bool {
    matches!(symbol, '0' | '.' | '-' | '_' | '~')
}

/// The different symbols met, in order. It stops growing once it is far past any board's.
#[derive(Debug, Clone, Default)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    pub fn with(&self, symbols: &[char]) -> Self {
        let mut alphabet = self.0.clone();
        for &symbol in symbols {
            if !alphabet.contains(&symbol) && alphabet.len() < 16 {
                alphabet.push(symbol);
            }
        }
        Self(alphabet)
    }

    pub fn contains(&self, symbol: char) -> bool {
        self.0.iter().any(|known| known.eq_ignore_ascii_case(&symbol))
    }

    pub fn could_be_a_board(&self) -> bool {
        self.are_digits() || self.in_one_case().0.len() <= 2
    }

    /// Digits, where one other dark symbol may stand in for 0.
    fn are_digits(&self) -> bool {
        self.0.iter().all(|&symbol| symbol.is_ascii_digit() || is_dark(symbol))
            && self.0.iter().filter(|&&symbol| is_dark(symbol)).count() <= 1
    }

    fn in_one_case(&self) -> Self {
        Self::default().with(&self.0.iter().map(char::to_ascii_lowercase).collect::<Vec<_>>())
    }
}

pub fn states(rows: &[&[char]], lit: Option<char>) -> Result<Vec<u8>> {
    let mut alphabet = Alphabet::default();
    for (index, row) in rows.iter().enumerate() {
        let wider = alphabet.with(row);
        if !wider.could_be_a_board() {
            let (row, found) = (index + 1, listed(&wider.0));
            refuse!(
                BadBoard,
                "By row {row} the board has {found}. Use digits, or just two symbols."
            );
        }
        alphabet = wider;
    }
    let symbols = rows.iter().flat_map(|row| row.iter().copied());
    let names_a_digit = alphabet.0.len() <= 2 && lit.is_some_and(|lit| alphabet.contains(lit));
    if alphabet.are_digits() && !names_a_digit {
        return Ok(symbols.map(|symbol| symbol.to_digit(10).unwrap_or(0) as u8).collect());
    }
    // `o` and `O` can be a board's two symbols. Otherwise case is just careless typing.
    let ignores_case = alphabet.0.len() != 2;
    let tidy = |symbol: char| if ignores_case { symbol.to_ascii_lowercase() } else { symbol };
    let pair = if ignores_case { alphabet.in_one_case() } else { alphabet };
    let lit = lit_symbol(&pair.0, lit.map(tidy))?;
    Ok(symbols.map(|symbol| u8::from(tidy(symbol) == lit)).collect())
}

fn lit_symbol(symbols: &[char], named: Option<char>) -> Result<char> {
    match (named, symbols) {
        (Some(lit), [_, _]) if !symbols.contains(&lit) => {
            refuse!(
                BadArgument,
                "The lit symbol is \"{lit}\", but the board has {}.",
                listed(symbols)
            )
        }
        (Some(lit), _) | (None, &[lit]) => Ok(lit),
        (None, &[a, b]) if is_dark(a) != is_dark(b) => Ok(if is_dark(a) { b } else { a }),
        _ => {
            let message = format!("The board has {}. Say which one is lit.", listed(symbols));
            Err(Error { symbols: symbols.try_into().ok(), ..ErrorKind::Ambiguous.because(message) })
        }
    }
}

fn listed(symbols: &[char]) -> String {
    let quoted: Vec<String> = symbols.iter().map(|symbol| format!("\"{symbol}\"")).collect();
    match quoted.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => quoted.concat(),
    }
}
