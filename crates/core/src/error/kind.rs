//! The one error type: a kind for programs and a sentence for people.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    BadPuzzle,
    BadBoard,
    BadArgument,
    /// The input can be read in more than one way.
    Ambiguous,
    /// The input is past one of the [`limits`](crate::limits).
    TooLarge,
    /// The request is well formed, but does not apply to this puzzle.
    Unsupported,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: ErrorKind,
    pub message: String,
    /// When a board has two symbols and either could be the lit one, the two.
    pub symbols: Option<[char; 2]>,
}

pub type Result<T> = std::result::Result<T, Error>;

impl ErrorKind {
    /// The name that JavaScript sees as `error.code`.
    pub fn code(self) -> &'static str {
        match self {
            Self::BadPuzzle => "bad-puzzle",
            Self::BadBoard => "bad-board",
            Self::BadArgument => "bad-argument",
            Self::Ambiguous => "ambiguous",
            Self::TooLarge => "too-large",
            Self::Unsupported => "unsupported",
        }
    }

    pub fn because(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into(), symbols: None }
    }
}
