//! What two labels say of which is the case, in English, Portuguese, Spanish, French and German.
//!
//! Labels come as [`super::spelling::words`] spells them: in lower case and without accents.

/// A case's words and a control's, which say so only against each other.
const OPPOSITES: [(&str, &str); 5] = [
    ("yes sim si oui ja", "no nao non nein"),
    ("y", "n"),
    (
        "true verdadeiro verdadero vrai wahr",
        "false falso faux falsch",
    ),
    (
        "+ pos positive positivo positiva positif positiv",
        "- neg negative negativo negativa negatif negativ",
    ),
    ("poor pobre pauvre", "good bom bueno bon"),
];

/// Words that mean a control, against anything else.
const CONTROLS: &str = "control controls controle controles temoin temoins kontrolle kontrollen \
    normal normals normale normales normais healthy saudavel sadio sano sana sain saine gesund \
    benign benigno benigna benin benigne gutartig alive vivo viva vivant vivante lebend lebendig \
    survived survivor survivors sobreviveu sobrevivente sobrevivio superviviente survecu \
    survivant uberlebt ueberlebt";

const NEGATIONS: &str = "not no non without nao sem sin pas sans nicht kein keine ohne";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|own| own == word)
}

/// Whether a word means a control, by itself or against its opposite.
fn is_control_word(word: &str) -> bool {
    is_among(word, CONTROLS) || OPPOSITES.iter().any(|pair| is_among(word, pair.1))
}

/// The position of the label that is the case. `None` if the labels do not say.
pub fn case_among([first, second]: [&str; 2]) -> Option<usize> {
    let longest = first.len().max(second.len());
    let pairs = [(first, second), (second, first)];
    // A label of some pages is no name of a class, and comparing its words would take long.
    let is_case =
        |&(case, control): &(&str, &str)| longest < 1000 && is_case_against(case, control);
    pairs.iter().position(is_case)
}

fn is_case_against(case: &str, control: &str) -> bool {
    let [case, control] = [case, control].map(|label| Vec::from_iter(label.split_whitespace()));
    // What both labels say, as in "good outcome" and "poor outcome", says nothing of either.
    let (only_case, only_control) = (without(&case, &control), without(&control, &case));
    if means_control(&case) || means_control(&only_case) {
        return false;
    }
    means_control(&control)
        || means_control(&only_control)
        || are_opposites(&only_case, &only_control)
        || is_denied(&case, &control)
}

fn without<'a>(words: &[&'a str], others: &[&str]) -> Vec<&'a str> {
    let is_own = |word: &&str| !others.contains(word);
    words.iter().copied().filter(is_own).collect()
}

fn means_control(words: &[&str]) -> bool {
    !words.is_empty() && words.iter().all(|word| is_among(word, CONTROLS))
}

fn are_opposites(case: &[&str], control: &[&str]) -> bool {
    let ([case], [control]) = (case, control) else {
        return false;
    };
    let holds_both = |pair: &(&str, &str)| is_among(case, pair.0) && is_among(control, pair.1);
    OPPOSITES.iter().any(holds_both)
}

/// Whether the second label is "not" the first, in separate words or, as "nonresponder", in one.
/// "Not good" and "not negative" are no controls.
fn is_denied(label: &[&str], denial: &[&str]) -> bool {
    let affirmed = denial.iter().filter(|word| !is_among(word, NEGATIONS));
    let in_words = denial.len() == label.len() + 1 && affirmed.eq(label);
    let joined = denial.concat();
    let prefix = joined.strip_suffix(&label.concat());
    let in_one_word = prefix.is_some_and(|prefix| is_among(prefix, NEGATIONS));
    (in_words || in_one_word) && !label.iter().any(|word| is_control_word(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_some_pairs_name_their_case() {
        assert_eq!(case_among(["good outcome", "poor outcome"]), Some(1));
        assert_eq!(case_among(["responder", "nonresponder"]), Some(0));
        assert_eq!(case_among(["not detected", "detected"]), Some(1));
        assert_eq!(case_among(["good", "not good"]), None);
        assert_eq!(case_among(["good", "bad"]), None);
    }
}
