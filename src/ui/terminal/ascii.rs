//! The characters to show on a terminal that has only ASCII.

use crate::content::Definitions;

/// Borders and pictures are drawn with these, so a creature or ground that uses one as its symbol
/// must not decide its stand-in.
const RESERVED: &str = "─│┴╭╮╰╯▀▄█";

/// Each symbol of the content, with its ASCII glyph.
#[derive(Default)]
pub struct StandIns(Vec<(char, char)>);

impl StandIns {
    pub fn of(content: &Definitions) -> Self {
        let looks = (content.grounds.iter().map(|(_, def)| &def.look))
            .chain(content.items.iter().map(|(_, def)| &def.look))
            .chain(content.items.iter().flat_map(|(_, def)| &def.heaps).map(|(_, look)| look))
            .chain(content.creatures.iter().map(|(_, def)| &def.look));
        let pairs = looks.filter_map(|look| Some((look.symbol?.get(), look.glyph.get())));
        Self(
            pairs.filter(|&(symbol, _)| !symbol.is_ascii() && !RESERVED.contains(symbol)).collect(),
        )
    }

    pub fn get(&self, symbol: &str) -> char {
        let own = self.0.iter().find(|&&(it, _)| symbol.starts_with(it));
        own.map_or_else(|| nearest(symbol).into(), |&(_, glyph)| glyph)
    }
}

/// For borders, bars, punctuation and accented letters.
fn nearest(symbol: &str) -> u8 {
    match symbol.chars().next().unwrap_or(' ') {
        '│' | '┃' | '║' => b'|',
        '─' | '–' | '—' => b'-',
        '━' | '═' => b'=',
        '▀' | '“' | '”' => b'"',
        '▄' | '○' => b'o',
        '░' | '▁' | '·' | '…' => b'.',
        '\u{2500}'..='\u{257f}' => b'+',
        '\u{2580}'..='\u{259f}' | '■' => b'#',
        '‘' | '’' => b'\'',
        '×' => b'x',
        '•' | '◊' => b'*',
        '←' => b'<',
        '→' => b'>',
        '↑' => b'^',
        '↓' => b'v',
        // The accent is a character of its own, which follows.
        letter if letter.is_ascii() => letter as u8,
        letter @ ('\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}') if letter.is_alphabetic() => {
            deunicode::deunicode_char(letter).and_then(|it| it.bytes().next()).unwrap_or(b'?')
        }
        _ => b'?',
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    fn unknown_in(path: &Path) -> Vec<String> {
        let stem = path.file_stem().unwrap().to_string_lossy();
        if stem == "snapshots" || stem.ends_with("tests") {
            return Vec::new();
        } else if path.is_dir() {
            return fs::read_dir(path)
                .unwrap()
                .flat_map(|it| unknown_in(&it.unwrap().path()))
                .collect();
        }
        let name = path.display().to_string();
        let text = fs::read_to_string(path).unwrap();
        let shipped = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
        // Of a map, only the words in its header are drawn. Its glyphs stand for grounds.
        let words =
            |header: &str| header.replace("'\"'", "").split('"').skip(1).step_by(2).collect();
        let shipped: String = match shipped.split_once("\n---") {
            Some((header, _)) if name.ends_with(".map") => words(header),
            _ => shipped.to_owned(),
        };
        // A look's symbol has its own glyph to fall back on.
        let lines =
            shipped.lines().filter(|it| !it.trim().starts_with("//") && !it.contains("symbol: '"));
        let is_unknown = |c: &char| !c.is_ascii() && super::nearest(&c.to_string()) == b'?';
        lines.flat_map(str::chars).filter(is_unknown).map(|c| format!("{c} in {name}")).collect()
    }

    #[test]
    fn an_accented_letter_falls_back_to_its_plain_one() {
        let cells = ["ë", "É", "ñ", "ø", "Ł", "ç", "ệ", "ß", "e\u{301}", "夢"];
        assert_eq!(&cells.map(super::nearest), b"eEnoLcese?");
    }

    #[test]
    fn every_character_that_a_screen_can_draw_has_a_stand_in() {
        for folder in ["src/ui", "src/text", "content", "maps"] {
            let unknown = unknown_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
            assert!(unknown.is_empty(), "{unknown:?}");
        }
    }
}
