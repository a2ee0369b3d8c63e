//! The one error type, and the English of every error, which is in errors.json alone.
//!
//! That file is also what translators start from, so it has the sibling crates' sentences too.
//! A hole in a sentence is `{name}`. Of the rest of ICU, it can have only a `select` that spells a
//! [`Choice`].

mod detail;
mod kind;
mod why;

pub(crate) use detail::Choice;
pub use detail::{ErrorDetail, ErrorValue};
pub use kind::{Error, ErrorKind, Result};
pub use why::Why;

/// Returns early with an error: `refuse!(NoSuchLight, light, last = lights - 1)`. It does not
/// compile unless the values are just those that the sentence names, in its order.
#[doc(hidden)]
#[macro_export]
macro_rules! refuse {
    ($id:ident $(, $name:ident $(= $value:expr)?)*) => {{
        const GIVEN: &[u8] = concat!($(stringify!($name), ","),*).as_bytes();
        const _: () = assert!(matches!($crate::Why::$id.value_names().as_bytes(), GIVEN));
        return Err($crate::Why::$id.with(&[$(&$crate::refuse!(@value $name $(= $value)?)),*]));
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}
pub use refuse;

/// A user's text, cut short so that a message stays a sentence.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
