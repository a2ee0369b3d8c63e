//! An error's id and values, from which it can be worded in any language.

use std::fmt::{self, Display};

/// What is needed to word an [`Error`](crate::Error) in another language.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct ErrorDetail {
    /// A key of the crate's `src/error/errors.json`, such as `unknownPuzzle`.
    pub id: String,
    /// What goes into that sentence, by name.
    pub values: Vec<(&'static str, ErrorValue)>,
}

/// One of the values in an [`ErrorDetail`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorValue {
    /// A count, a place or a limit.
    Number(u64),
    /// Part of the input, cut short if it is long.
    Text(String),
    /// An identifier in camel case, such as `bruteForce`.
    Choice(String),
}

/// What can go into a sentence. It displays as the English has it.
pub trait Value: Display {
    fn held(&self) -> ErrorValue {
        ErrorValue::Text(self.to_string())
    }
}

impl Value for String {}
impl Value for str {}
impl Value for char {}

impl Value for usize {
    fn held(&self) -> ErrorValue {
        ErrorValue::Number(*self as u64)
    }
}

impl Value for u8 {
    fn held(&self) -> ErrorValue {
        ErrorValue::Number((*self).into())
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn held(&self) -> ErrorValue {
        T::held(self)
    }
}

/// One of a fixed few names, such as `brute-force`.
pub struct Choice(pub &'static str);

impl Display for Choice {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}

impl Value for Choice {
    fn held(&self) -> ErrorValue {
        let mut name = String::from(self.0);
        while let Some(dash) = name.find('-') {
            name.remove(dash);
            name[dash..=dash].make_ascii_uppercase();
        }
        ErrorValue::Choice(name)
    }
}
