//! A pupil's tries at one task, and which of their answers stands.

use super::grade::Grade;
use super::question::Question;

/// What these rules need to know of an answer.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attempt {
    /// How many moves it has, if it is a game.
    pub presses: Option<usize>,
    /// Its number or its proof, in any form that is the same for the same guess.
    pub guess: Option<String>,
    /// The guesses made, with this one.
    pub tries: usize,
}

/// What a pupil has to show for a task.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standing {
    pub grade: Option<Grade>,
    /// A course system may have had room for the grade alone.
    pub answer: Option<Attempt>,
}

impl Standing {
    /// A better grade wins, and then an answer wins over a bare grade.
    pub fn outranks(&self, other: &Self) -> bool {
        let worth = |standing: &Self| {
            let grade = match standing.grade {
                None => 0,
                Some(Grade::Wrong) => 1,
                Some(Grade::Close) => 2,
                Some(Grade::Right) => 3,
            };
            (grade, standing.answer.is_some())
        };
        worth(self) > worth(other)
    }
}

/// How often a task may be answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tries {
    pub question: Question,
    /// The teacher's limit, which holds only where answers are guesses.
    pub most: Option<usize>,
}

impl Tries {
    /// `None` where there is no limit.
    pub fn left(self, standing: &Standing) -> Option<usize> {
        let most = match self.question {
            // With two choices, a second answer is no answer.
            Question::Possible => 1,
            question => self.most.filter(|_| question.takes_guesses())?,
        };
        let used = standing.answer.as_ref().map(|answer| answer.tries);
        Some(most.saturating_sub(used.unwrap_or(standing.grade.is_some().into())))
    }

    /// Whether no other answer could take the place of the one that stands.
    pub fn is_final(self, standing: &Standing) -> bool {
        standing.grade == Some(Grade::Right) || self.left(standing) == Some(0)
    }

    /// Which try the given answer is, if it takes the place of the one that stands. The same guess
    /// again costs nothing, and a solution that was too long gives way to none that is longer.
    pub fn taking(self, standing: &Standing, given: &Attempt) -> Option<usize> {
        let (held, is_guess) = (standing.answer.as_ref(), self.question.takes_guesses());
        let is_repeat =
            is_guess && given.guess.as_ref() == held.and_then(|held| held.guess.as_ref());
        let is_longer = standing.grade == Some(Grade::Close)
            && held.and_then(|held| held.presses).is_some_and(|held| given.presses > Some(held));
        let earlier = held.filter(|_| is_guess).map_or(0, |held| held.tries);
        (!self.is_final(standing) && !is_repeat && !is_longer).then(|| earlier.saturating_add(1))
    }
}
