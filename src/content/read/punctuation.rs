//! Finds the structure of a RON text without parsing it.

/// The brackets and commas outside quotes and comments, with their offsets.
pub fn punctuation(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let bytes = text.as_bytes();
    let mut at = 0;
    let skip_to = |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |n| from + n);
    std::iter::from_fn(move || {
        while at < bytes.len() {
            match (bytes[at], bytes.get(at + 1)) {
                (mark @ (b'(' | b'[' | b'{' | b')' | b']' | b'}' | b','), _) => {
                    at += 1;
                    return Some((at - 1, mark));
                }
                (b'/', Some(b'/')) => at = skip_to(at, "\n"),
                (b'/', Some(b'*')) => at = skip_to(at, "*/") + 1,
                (quote @ (b'"' | b'\''), _) => {
                    at += 1;
                    while at < bytes.len() && bytes[at] != quote {
                        at += if bytes[at] == b'\\' { 2 } else { 1 };
                    }
                }
                _ => {}
            }
            at += 1;
        }
        None
    })
}
