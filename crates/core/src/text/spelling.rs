//! How people and programs spell things: what is punctuation, and what else means a digit.

/// The symbols of one word. A decimal's point is no symbol, so the line must say if it has those.
pub fn symbols(word: &str, is_decimal: bool) -> impl Iterator<Item = char> {
    let word = if is_decimal { &word[..1] } else { spelled_state(word).unwrap_or(word) };
    word.chars().filter(|&c| !is_invisible(c)).map(narrowed)
}

/// Cuts the code from around `board = np.array([[…]], dtype=int)`.
pub fn without_code(line: &str) -> &str {
    let is_code = |text: &str| {
        let has_word =
            text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_lowercase));
        text.contains('=') || has_word && !text.contains(',') || text.trim_end().ends_with('(')
    };
    let opener = line
        .find("[[")
        .or_else(|| line.find(['[', '{']).filter(|&at| line[..at].contains(['=', '('])));
    let line = opener.filter(|&at| is_code(&line[..at])).map_or(line, |at| &line[at..]);
    line.rfind("]]").filter(|&at| is_code(&line[at..])).map_or(line, |at| &line[..at + 2])
}

pub fn is_punctuation(c: char) -> bool {
    let is_box_drawing = ('\u{2500}'..='\u{257f}').contains(&c);
    !c.is_ascii_alphanumeric()
        && (c.is_whitespace()
            || is_box_drawing
            || ",;/|[](){}\"'`“”‘’，、\u{feff}\u{200b}".contains(c))
}

/// East Asian keyboards type full-width digits and letters.
fn narrowed(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}

/// Variation selectors, which ride on emoji.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// `1.` or `1.0`, as NumPy and spreadsheets write them.
pub fn is_whole_decimal(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9', b'.', zeros @ ..] if zeros.iter().all(|&z| z == b'0'))
}

fn spelled_state(word: &str) -> Option<&'static str> {
    let spellings = [("true", "1"), ("false", "0"), ("on", "1"), ("off", "0")];
    spellings.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, state)| state)
}
