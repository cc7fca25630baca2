//! Comparing text labels in the same way in every locale.

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::UnicodeNormalization;

/// A label without outer spaces or letter case, its accents in one form.
///
/// Bytes that are not UTF-8 stand for themselves, so they stay distinct.
pub fn fold(label: &[u8]) -> String {
    let characters = label.utf8_chunks().flat_map(|chunk| {
        let stray = chunk.invalid().iter().map(|&byte| char::from(byte));
        chunk.valid().chars().chain(stray)
    });
    let text: String = characters.nfd().collect();
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
    text.trim_matches(is_padding).to_lowercase()
}

/// Orders labels as a dictionary does, with `-` before `+`, so that the
/// negative of a usual pair comes first and is the control.
pub fn sort_key(label: &[u8]) -> impl Ord {
    let folded = fold(label);
    let letters = folded.chars().filter(|&c| !is_combining_mark(c));
    let letters = letters.map(|c| match c {
        '-' | '\u{2212}' | '\u{2013}' => '+',
        '+' => '-',
        other => other,
    });
    let lower_case_first: Vec<u8> = label.iter().map(|byte| !byte).collect();
    (letters.collect::<String>(), folded, lower_case_first)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_word_fold_together() {
        let spellings = ["não", " NÃO\u{a0}", "Na\u{303}o"].map(|text| fold(text.as_bytes()));
        assert!(spellings.iter().all(|folded| *folded == fold(b"N\xe3o")));
        assert_ne!(fold(b"nao"), spellings[0]);
    }

    #[test]
    fn the_negative_of_a_pair_sorts_first() {
        let pairs = [
            ("no", "Yes"),
            ("-", "+"),
            ("ER-", "ER+"),
            ("Não", "Sim"),
            ("élevé", "f"),
        ];
        for (first, second) in pairs {
            assert!(sort_key(first.as_bytes()) < sort_key(second.as_bytes()));
        }
    }
}
