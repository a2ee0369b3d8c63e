//! How people and programs spell things: what is punctuation, and what else means a digit.

use std::borrow::Cow;

/// The cell of an empty field or box.
pub const BLANK: char = ' ';

const SPELLINGS: [(char, &[&str]); 3] = [
    ('1', &["true", "on", "yes", "lit", "wahr", "vrai"]),
    ('0', &["false", "off", "no", "dark", "unlit", "falsch", "faux"]),
    (BLANK, &["nan", "na", "null", "none"]),
];

pub fn is_punctuation(c: char) -> bool {
    match c {
        ' ' | '\t'..='\r' | ',' | ';' | '/' | '|' | '"' | '\'' | '`' => true,
        '[' | ']' | '(' | ')' | '{' | '}' => true,
        '\0'..='\x7f' => false,
        // Box drawing, and the pieces of tall brackets.
        '\u{2500}'..='\u{257f}' | '\u{239b}'..='\u{23ad}' => true,
        _ => c.is_whitespace() || "“”‘’，、；\u{feff}\u{200b}".contains(c),
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_punctuation).filter(|word| !word.is_empty())
}

/// Two different letters meet in no row of lights, except in the name of a state.
pub fn has_prose(text: &str) -> bool {
    let differ = |pair: &[u8]| {
        pair.iter().all(u8::is_ascii_alphabetic) && !pair[0].eq_ignore_ascii_case(&pair[1])
    };
    words(text).any(|word| word.as_bytes().windows(2).any(differ) && spelled(word).is_none())
}

/// The one cell that a word such as `true` stands for.
pub fn spelled(word: &str) -> Option<char> {
    let is_word = |name: &&str| name.eq_ignore_ascii_case(word);
    SPELLINGS.iter().find(|(_, names)| names.iter().any(is_word)).map(|&(cell, _)| cell)
}

/// Text copied from a right-to-left page has invisible marks in it.
pub fn without_direction_marks(text: &str) -> Cow<'_, str> {
    respelled_by(text, |c| match c {
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ => Some(c),
    })
}

/// Arabic-Indic, Persian and full-width digits, and the signs between them, as ASCII has them.
pub fn with_plain_digits(text: &str) -> Cow<'_, str> {
    respelled_by(text, |c| match c {
        '\u{660}'..='\u{669}' | '\u{6f0}'..='\u{6f9}' | '０'..='９' => {
            char::from_digit(u32::from(c) % 16, 10)
        }
        '\u{60c}' | '，' | '、' => Some(','),
        '\u{61b}' | '；' => Some(';'),
        '\u{66b}' => Some('.'),
        '\u{3000}' => Some(' '),
        '／' => Some('/'),
        _ => Some(c),
    })
}

fn respelled_by(text: &str, respell: fn(char) -> Option<char>) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.chars().filter_map(respell).collect() }
}

/// `None` for what only rides on an emoji: a variation, a keycap or a skin tone.
fn plain_symbol(c: char) -> Option<char> {
    match c {
        '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '🏻'..='🏿' => None,
        // East Asian keyboards type full-width letters and signs.
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0),
        _ => Some(c),
    }
}

/// `1.`, `1.0` or `1.00e+00`, as NumPy and spreadsheets write them.
pub fn is_whole_decimal(word: &str, point: u8) -> bool {
    let mantissa = word.strip_suffix("e+00").or(word.strip_suffix("E+00"));
    let word = mantissa.unwrap_or(word);
    mantissa.is_some_and(|digit| digit.len() == 1)
        || matches!(word.as_bytes(), [b'0'..=b'9', second, zeros @ ..]
        if *second == point && zeros.iter().all(|&zero| zero == b'0'))
}

/// Respells what would otherwise be split as punctuation: `N/A`, an empty box, and the decimal
/// commas of `1,0;0,0`. On a line by itself, that is two rows.
pub fn respelled(line: &str, is_alone: bool) -> String {
    let mut fields = line.split([';', '\t', ' ', '"']);
    let has_decimal_commas = line.matches(",0").nth(1).is_some()
        && fields
            .all(|field| field.len() > 2 && is_whole_decimal(field, b',') || !field.contains(','));
    if has_decimal_commas && !is_alone {
        return line.replace(",", ".");
    }
    let mut line = respelled_by(line, plain_symbol).into_owned();
    line = swapped(line, "N/A", "NA");
    // Three quotes start a long string.
    line = swapped(swapped(line, "\"\"\"", "`"), "'''", "`");
    for (open, close) in [("[", "]"), ("(", ")"), ("\"", "\""), ("'", "'")] {
        let (mut named, mut rest) = (String::new(), line.as_str());
        while rest.contains(open)
            && let Some((before, inside)) = rest.split_once(open)
            && let Some((inside, after)) = inside.split_once(close)
        {
            // A longer string of spaces may be a whole row.
            let is_empty = inside.trim().is_empty() && (inside.len() < 2 || open != close);
            let inside = if is_empty { "none" } else { inside };
            named.extend([before, open, inside, close]);
            rest = after;
        }
        line = named + rest;
    }
    line
}

/// Like `replace`, but does not copy a large text for nothing.
pub fn swapped(text: String, old: &str, new: &str) -> String {
    if text.contains(old) { text.replace(old, new) } else { text }
}
