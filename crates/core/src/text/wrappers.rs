//! Takes off what is wrapped round a board: markup, quoting, comments and code.

use super::bullets;
use super::code;
use super::spelling::{has_prose, respelled, swapped, with_plain_digits, words};
use crate::Result;
use crate::error::refuse;

/// Room for a board of 256 by 256 with a light on each line, as indented JSON has it.
const MOST_LINES: usize = 200_000;
const LINE_ENDS: [&str; 7] = ["\r\n", "\r", "\u{2028}", "\\r\\n", "\\n", "<br>", "<br/>"];
const TAGS: [&str; 8] = ["code", "CODE", "quote", "QUOTE", "pre", "spoiler", "b", "i"];
const LATEX_LAYOUT: [&str; 6] = ["\\hline", "\\left", "\\right", "\\[", "\\]", "$"];

pub struct Unwrapped {
    /// One line for each line of the board.
    pub plain: String,
    /// As it was written, apart from its markup.
    pub written: String,
    /// Where in the plain text each written line starts.
    pub starts: Vec<usize>,
}

/// A text's lines as the reader counts them: without markup, which can end a line too.
pub fn lines_of(text: &str) -> Vec<String> {
    without_markup(text).lines().map(String::from).collect()
}

pub fn remove(text: &str) -> Result<Unwrapped> {
    let written = without_markup(text);
    let text = with_plain_digits(&written);
    if text.lines().count() > MOST_LINES {
        refuse!(BoardTextLines, most = MOST_LINES);
    }
    let is_quoted = text.contains('>') && !is_drawn_with_arrows(&text);
    let is_alone = !text.trim().contains('\n');
    let bullet = bullets::before_digits(&text)?;
    let (mut plain, mut starts) = (String::new(), Vec::new());
    for mut line in text.lines() {
        while is_quoted && let Some(rest) = line.trim_start().strip_prefix('>') {
            line = rest.strip_prefix(' ').unwrap_or(rest);
        }
        let line = without_comment(bullets::remove(line, bullet));
        let list = code::list_in(line)?;
        // A second named list may be a second board, as rows after an empty line may be.
        if !line.starts_with(list) && (list.starts_with("[[") || list.starts_with("{{")) {
            plain.push('\n');
        }
        starts.push(plain.len());
        plain += &respelled(list, is_alone);
        plain.push('\n');
    }
    Ok(Unwrapped { plain: code::with_whole_rows(&plain), written, starts })
}

fn without_markup(text: &str) -> String {
    let mut text = text.to_owned();
    for end in LINE_ENDS {
        text = swapped(text, end, "\n");
    }
    for name in TAGS {
        for (open, close) in [("[", "]"), ("<", ">")] {
            let end_tag = [open, "/", name, close].concat();
            if text.contains(&end_tag) {
                text = text.replace(&end_tag, "").replace(&[open, name, close].concat(), "");
            }
        }
    }
    if text.contains("\\begin") || text.contains('\\') && text.contains('&') {
        text = without_latex(&text);
    }
    text
}

fn without_latex(text: &str) -> String {
    let mut plain = String::new();
    for mut piece in text.replace("\\end", "\\begin").split("\\begin") {
        while piece.starts_with('{') {
            piece = piece.split_once("}").map_or("", |(_, after)| after);
        }
        plain.extend([piece, "\n"]);
    }
    for command in LATEX_LAYOUT {
        plain = plain.replace(command, "");
    }
    let plain = plain.replace("\\\\", "\n").replace("&", ",");
    plain.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join("\n")
}

/// Then a `>` at the start of a line is a light, and no sign of a quoted reply.
fn is_drawn_with_arrows(text: &str) -> bool {
    let mut has_arrows = false;
    for line in text.lines().filter(|line| !has_prose(line)) {
        if !words(line).all(|word| word.chars().all(|c| "^>v<.".contains(c))) {
            return false;
        }
        has_arrows |= line.strip_prefix("> ").unwrap_or(line).contains(['^', '>', 'v', '<']);
    }
    has_arrows
}

/// A `#` is also a light, so it starts a comment only before words or after a list.
fn without_comment(line: &str) -> &str {
    if let Some(fenced) = line.trim_start().strip_prefix("```")
        && !fenced.contains('`')
    {
        return fenced.trim_start_matches(|c: char| c.is_ascii_lowercase());
    }
    for mark in ["//", "/*", "% ", "# "] {
        if !line.contains(mark)
            || !line.contains(|c: char| c.is_alphabetic() || c == ']' || c == '}')
        {
            continue;
        }
        for (at, _) in line.match_indices(mark) {
            let (before, after) = (&line[..at], &line[at + mark.len()..]);
            let said = after.split('#').next().unwrap_or(after);
            let follows_list = before.trim_end_matches([',', ';', ' ']).ends_with([']', '}']);
            let stands_apart = before.is_empty() || before.ends_with([' ', '\t', ',', ';']);
            let is_words = stands_apart && has_prose(said) && !said.contains("]]");
            if is_words || follows_list && !said.contains('[') {
                return before;
            }
        }
    }
    line
}
