//! Errors, and the table that they are made from.

mod detail;
mod kind;
mod table;

pub use detail::{ErrorDetail, ErrorValue};
pub use kind::{Error, ErrorKind, Result};
pub(crate) use table::Why;

/// Returns early with an error from the table, given a value for each of its holes in order.
macro_rules! refuse {
    ($id:ident $(, $value:expr)*) => {{
        use $crate::error::Why;
        const { assert!(Why::$id.holes() == <[&str]>::len(&[$(stringify!($value)),*])) };
        return Err(Why::$id.with(&[$(&$value),*]));
    }};
}
pub(crate) use refuse;

/// A user's text, cut short so that a message stays a sentence.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
