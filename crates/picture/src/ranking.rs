//! Keeping the best of many guesses.

/// Those worth most, best first, without any that is the same as a better one.
pub fn best_few<T>(
    mut items: Vec<(T, f64)>,
    most: usize,
    is_same: &dyn Fn(&T, &T) -> bool,
) -> Vec<(T, f64)> {
    let mut few = Vec::new();
    while few.len() < most && !items.is_empty() {
        let better =
            |best: usize, next: usize| if items[next].1 > items[best].1 { next } else { best };
        let best = items.swap_remove((0..items.len()).fold(0, better));
        items.retain(|(other, _)| !is_same(&best.0, other));
        few.push(best);
    }
    few
}
