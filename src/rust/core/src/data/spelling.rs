//! Comparing text labels in the same way in every locale.

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::UnicodeNormalization;

use crate::memory::Result;

/// A label without outer spaces or letter case, its accents in one form.
///
/// Bytes that are not UTF-8 stand for themselves, so they stay distinct.
pub fn fold(label: &[u8]) -> Result<String> {
    let characters = label.utf8_chunks().flat_map(|chunk| {
        let stray = chunk.invalid().iter().map(|&byte| char::from(byte));
        chunk.valid().chars().chain(stray)
    });
    let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}';
    let letters = characters.skip_while(|&c| is_padding(c)).nfd();
    let one_sigma = |c| if c == 'ς' { 'σ' } else { c };
    let mut folded = text(letters.flat_map(char::to_lowercase).map(one_sigma))?;
    folded.truncate(folded.trim_end_matches(is_padding).len());
    Ok(folded)
}

/// A label's words without accents, one space apart. A sign at its end is a word.
pub fn words(label: &[u8]) -> Result<String> {
    let folded = fold(label)?;
    let is_break = |c: char| !c.is_alphanumeric() && !is_combining_mark(c);
    let sign = match folded.trim_end_matches([')', ']']).chars().next_back() {
        Some('+') => "+",
        Some(c) if is_minus(c) => "-",
        _ => "",
    };
    let words = folded
        .split(is_break)
        .chain([sign])
        .filter(|word| !word.is_empty());
    let letters = words
        .flat_map(|word| " ".chars().chain(word.chars()))
        .skip(1);
    text(letters.filter(|&c| !is_combining_mark(c)))
}

/// Orders labels as a dictionary does, with `-` before `+`, so that the
/// negative of a usual pair comes first and is the control.
pub fn sort_key(label: &[u8]) -> Result<impl Ord + '_> {
    let folded = fold(label)?;
    let letters = folded.chars().filter(|&c| !is_combining_mark(c));
    let letters = text(letters.map(|c| match c {
        '+' => '-',
        c if is_minus(c) => '+',
        other => other,
    }))?;
    // Of two spellings, that in lower case comes first.
    Ok((letters, folded, std::cmp::Reverse(label)))
}

fn is_minus(c: char) -> bool {
    matches!(c, '-' | '\u{2212}' | '\u{2013}')
}

fn text(characters: impl Iterator<Item = char>) -> Result<String> {
    let mut text = String::new();
    for character in characters {
        text.try_reserve(character.len_utf8())?;
        text.push(character);
    }
    Ok(text)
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
    fn words_have_no_accents_or_punctuation() {
        let found = [" Não-detectado ", "ER(+)", "\u{2212}", ".pred_Bad"]
            .map(|text| words(text.as_bytes()).unwrap());
        assert_eq!(found, ["nao detectado", "er +", "-", "pred bad"]);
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
            assert!(sort_key(first.as_bytes()).unwrap() < sort_key(second.as_bytes()).unwrap());
        }
    }
}
