//! Fills the table's sentences, and takes them apart again, since an [`Error`] has no room for more.

use std::fmt::{Display, Write};

use super::kind::Error;
use super::table::{KINDS, SENTENCES, WITH_SUBJECTS, Why};

/// What is needed to word an error in another language.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ErrorDetail {
    /// In camel case, such as `unknownPuzzle`.
    pub id: String,
    pub values: Vec<(&'static str, ErrorValue)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorValue {
    Number(u64),
    /// Part of the input, cut short if it is long.
    Text(String),
    /// An identifier in camel case, such as `bruteForce`.
    Choice(String),
}

impl Error {
    /// `None` if the message is not one of the crate's, or is of a slip that only a program can make.
    pub fn detail(&self) -> Option<ErrorDetail> {
        SENTENCES.iter().chain(WITH_SUBJECTS).find_map(|(id, sentence)| {
            let values = values_in(&self.message, sentence)?;
            Some(ErrorDetail { id: camel_case(id), values })
        })
    }
}

impl Why {
    pub fn error(self) -> Error {
        self.with(&[])
    }

    /// The values are in the order of the holes.
    #[inline(never)]
    pub fn with(self, values: &[&dyn Display]) -> Error {
        let (mut message, mut rest) = (String::new(), SENTENCES[self as usize].1);
        for value in values {
            let Some((before, _, after)) = first_hole(rest) else { break };
            let _ = write!(message, "{before}{value}");
            rest = after;
        }
        debug_assert!(first_hole(rest).is_none());
        KINDS[self as usize].because(message + rest)
    }

    pub const fn holes(self) -> usize {
        let (mut count, mut rest) = (0, SENTENCES[self as usize].1.as_bytes());
        while let [first, others @ ..] = rest {
            (count, rest) = (count + (*first == b'{') as usize, others);
        }
        count
    }
}

fn first_hole(sentence: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = sentence.split_once('{')?;
    let (hole, after) = rest.split_once('}')?;
    Some((before, hole, after))
}

/// Each hole takes all that it can, so a user's text may itself hold the words that follow it.
fn values_in(message: &str, sentence: &'static str) -> Option<Vec<(&'static str, ErrorValue)>> {
    let Some((before, hole, after)) = first_hole(sentence) else {
        return (message == sentence).then(Vec::new);
    };
    let message = message.strip_prefix(before)?;
    (0..=message.len()).rev().find_map(|end| {
        let (text, rest) = message.split_at_checked(end)?;
        let mut values = values_in(rest, after)?;
        let value = match hole.split_at_checked(1)? {
            ("#", name) => (name, ErrorValue::Number(text.parse().ok()?)),
            ("@", name) => (name, ErrorValue::Choice(camel_case(text))),
            _ => (hole, ErrorValue::Text(text.into())),
        };
        if values.iter().all(|(name, _)| *name != value.0) {
            values.insert(0, value);
        }
        Some(values)
    })
}

/// From `BruteForce` or `brute-force`.
fn camel_case(name: &str) -> String {
    let (mut camel, mut previous) = (String::new(), None);
    for c in name.chars() {
        match previous.replace(c) {
            _ if c == '-' => {}
            None => camel.push(c.to_ascii_lowercase()),
            Some('-') => camel.push(c.to_ascii_uppercase()),
            Some(_) => camel.push(c),
        }
    }
    camel
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;

    /// The message, with this as its first text, and the values that it was made from.
    fn filled(mut sentence: &'static str, text: &str) -> (String, Vec<(&'static str, ErrorValue)>) {
        let (mut message, mut values, mut text) = (String::new(), Vec::new(), Some(text));
        while let Some((before, hole, after)) = first_hole(sentence) {
            let number = hole.bytes().map(u64::from).sum();
            let (written, value) = match hole.split_at(1) {
                ("#", name) => (format!("{number}"), (name, ErrorValue::Number(number))),
                ("@", name) => ("one-two".into(), (name, ErrorValue::Choice("oneTwo".into()))),
                _ => {
                    let text = text.take().unwrap_or("é");
                    (text.to_owned(), (hole, ErrorValue::Text(text.into())))
                }
            };
            message.extend([before, &written]);
            values.retain(|other| *other != value);
            values.push(value);
            sentence = after;
        }
        (message + sentence, values)
    }

    #[test]
    fn every_sentence_gives_back_its_id_and_values_whatever_text_it_quotes() {
        let rows = || SENTENCES.iter().chain(WITH_SUBJECTS);
        let mut texts: Vec<String> = rows().map(|(_, sentence)| filled(sentence, "x").0).collect();
        texts.extend(["", "12", "\"", "{line}", "٣…"].map(String::from));
        for (id, sentence) in rows() {
            for text in &texts {
                let (message, values) = filled(sentence, text);
                let detail = ErrorKind::BadBoard.because(&message).detail();
                assert_eq!(detail, Some(ErrorDetail { id: camel_case(id), values }), "{message}");
            }
        }
    }

    #[test]
    fn another_message_has_no_detail() {
        for message in ["", "Oh dear.", "There is no switch here."] {
            assert_eq!(ErrorKind::BadArgument.because(message).detail(), None);
        }
    }
}
