//! The one error type: a kind for programs and a sentence for people.

use std::fmt;

use super::detail::ErrorDetail;

/// What sort of thing went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ErrorKind {
    /// A name or a definition gives no puzzle.
    BadPuzzle,
    /// The lights or the goal do not fit the puzzle, or a text holds no board.
    BadBoard,
    /// Some other argument is wrong, such as a button that the puzzle lacks.
    BadArgument,
    /// The input can be read in more than one way.
    Ambiguous,
    /// The input is past one of the [`limits`](crate::limits).
    TooLarge,
    /// The request is well formed, but does not apply to this puzzle.
    Unsupported,
}

/// Why some input was refused. It displays as its English `message`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Error {
    /// For a program to act on.
    pub kind: ErrorKind,
    /// A sentence or two for a person, which name the cause.
    pub message: String,
    /// When a board has two symbols and either could be the lit one, the two.
    pub symbols: Option<[char; 2]>,
    /// When a line may be a row, or indents may be holes, the names of the puzzles that the text may
    /// be a board of. Any of them, as [`ReadOptions::puzzle`](crate::ReadOptions::puzzle), settles it.
    pub puzzles: Vec<String>,
    pub(crate) detail: Option<Box<ErrorDetail>>,
}

/// What each function that can refuse its input returns.
pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    /// Its id and values. A slip that only a program can make may have none.
    pub fn detail(&self) -> Option<ErrorDetail> {
        self.detail.as_deref().cloned()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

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

    /// An error with no [detail](Error::detail), for a slip that only a program can make.
    #[doc(hidden)]
    pub fn because(self, message: impl Into<String>) -> Error {
        Error {
            kind: self,
            message: message.into(),
            symbols: None,
            puzzles: Vec::new(),
            detail: None,
        }
    }
}
