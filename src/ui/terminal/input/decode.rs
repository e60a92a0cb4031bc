//! Turns the bytes that a terminal sends into events.
//!
//! crossterm's own reader drops the keypad's centre key, takes a sequence that arrives in two parts
//! for Esc and letters, and spins once the terminal is gone.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1b;
const PASTE_BEGINS: &[u8] = b"\x1b[200~";
const PASTE_ENDS: &[u8] = b"\x1b[201~";
/// Of a paste or a sequence, no more than this is kept.
const MAX_BYTES: usize = 4096;
/// Esc is also how every sequence begins, and only a pause tells them apart.
const ESC_PAUSE: Duration = Duration::from_millis(25);
/// After this, the end of a sequence or a paste is taken to be lost.
const BROKEN_PAUSE: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Decoder {
    /// What has come since the last event.
    bytes: Vec<u8>,
}

impl Decoder {
    pub fn feed(&mut self, byte: u8) -> Option<Event> {
        if self.bytes.starts_with(PASTE_BEGINS) {
            return self.feed_paste(byte);
        }
        // A new sequence cuts the last one short, and a broken character must not eat a key.
        let is_in_character = self.bytes.last().is_some_and(|last| !last.is_ascii());
        if byte == ESC && !self.bytes.is_empty() {
            let event = self.give_up();
            self.bytes.push(byte);
            return event;
        } else if is_in_character && byte.is_ascii() && !self.bytes.starts_with(b"\x1b[M") {
            self.bytes.clear();
        }
        self.bytes.truncate(MAX_BYTES);
        self.bytes.push(byte);
        let event = match self.bytes[..] {
            [ESC] | [ESC, b'[' | b'O'] | [ESC, b'[', b'['] => return None,
            [ESC, b'[', b'2', b'0', b'0', b'~'] => return None,
            [ESC, b'[', b'M', button, x, y] => {
                let [button, x, y] = [button, x, y].map(|it| u32::from(it.saturating_sub(32)));
                mouse(button & if button & 3 == 3 { !3 } else { !0 }, x, y, button & 3 == 3)
            }
            [ESC, b'[', b'M', ..] => return None,
            // The Linux console's F1 to F5.
            [ESC, b'[', b'[', last @ b'A'..=b'E'] => Some(plain(KeyCode::F(last - b'A' + 1))),
            [ESC, b'[' | b'O', .., b' '..=b'#' | b'%'..=b'?'] => return None,
            [ESC, opener @ (b'[' | b'O'), ref middle @ .., last] => sequence(opener, middle, last),
            [ESC, ref rest @ ..] | ref rest => match std::str::from_utf8(rest) {
                Err(error) if error.error_len().is_none() => return None,
                Err(_) => None,
                Ok(text) => text.chars().next().map(|typed| {
                    let mut key = typed_key(typed);
                    key.modifiers.set(KeyModifiers::ALT, self.bytes[0] == ESC);
                    Event::Key(key)
                }),
            },
        };
        self.bytes.clear();
        event
    }

    fn feed_paste(&mut self, byte: u8) -> Option<Event> {
        if self.bytes.len() > MAX_BYTES + PASTE_ENDS.len() {
            self.bytes.remove(MAX_BYTES);
        }
        self.bytes.push(byte);
        let text = self.bytes[PASTE_BEGINS.len()..].strip_suffix(PASTE_ENDS)?;
        let text = String::from_utf8_lossy(text).into_owned();
        self.bytes.clear();
        Some(Event::Paste(text))
    }

    /// How long to wait for the rest of what has begun, if anything has.
    pub fn patience(&self) -> Option<Duration> {
        match self.bytes[..] {
            [] => None,
            [ESC] => Some(ESC_PAUSE),
            // These may be Alt with a key.
            [ESC, _] => Some(4 * ESC_PAUSE),
            _ => Some(BROKEN_PAUSE),
        }
    }

    /// Stops waiting for the rest.
    pub fn give_up(&mut self) -> Option<Event> {
        match std::mem::take(&mut self.bytes)[..] {
            [ESC] => Some(plain(KeyCode::Esc)),
            [ESC, key @ (b'[' | b'O')] => {
                Some(Event::Key(KeyEvent::new(KeyCode::Char(key.into()), KeyModifiers::ALT)))
            }
            _ => None,
        }
    }
}

fn plain(code: KeyCode) -> Event {
    Event::Key(code.into())
}

fn typed_key(typed: char) -> KeyEvent {
    let control = |code: u8| KeyEvent::new(KeyCode::Char(code.into()), KeyModifiers::CONTROL);
    match typed {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x08' | '\x7f' => KeyCode::Backspace.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\0' => control(b' '),
        '\x01'..='\x1a' => control(typed as u8 - 1 + b'a'),
        '\x1c'..='\x1f' => control(typed as u8 - 0x1c + b'4'),
        _ => KeyCode::Char(typed).into(),
    }
}

/// `ESC`, `[` or `O`, numbers parted by `;` and `:`, and one last byte.
fn sequence(opener: u8, middle: &[u8], last: u8) -> Option<Event> {
    let middle = std::str::from_utf8(middle).ok()?;
    let number = |nth, part| {
        middle.trim_start_matches('<').split(';').nth(nth)?.split(':').nth(part)?.parse().ok()
    };
    if middle.starts_with('<') && matches!(last, b'M' | b'm') {
        return mouse(number(0, 0)?, number(1, 0)?, number(2, 0)?, last == b'm');
    } else if middle.starts_with(['<', '=', '>', '?']) {
        return None;
    }
    let held: u32 = number(usize::from(opener == b'[' || middle.contains(';')), 0).unwrap_or(1);
    let mut modifiers = KeyModifiers::NONE;
    for (bit, modifier) in
        [(1, KeyModifiers::SHIFT), (2, KeyModifiers::ALT), (4, KeyModifiers::CONTROL)]
    {
        modifiers.set(modifier, held.saturating_sub(1) & bit != 0);
    }
    const ARROWS: [KeyCode; 4] = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left];
    let code = match (opener, last) {
        (_, b'A'..=b'D') => ARROWS[usize::from(last - b'A')],
        (_, b'E' | b'G') => KeyCode::KeypadBegin,
        (_, b'F') => KeyCode::End,
        (_, b'H') => KeyCode::Home,
        (_, b'P'..=b'S') => KeyCode::F(last - b'P' + 1),
        (_, b'Z') => KeyCode::BackTab,
        // The keypad in application mode.
        (b'O', b'M') => KeyCode::Enter,
        (b'O', b'j'..=b'y') => KeyCode::Char((last - b'j' + b'*').into()),
        // rxvt's ways of saying Shift.
        (b'[', b'a'..=b'd') => {
            modifiers = KeyModifiers::SHIFT;
            ARROWS[usize::from(last - b'a')]
        }
        (b'[', b'$') => {
            modifiers = KeyModifiers::SHIFT;
            numbered(number(0, 0)?)?
        }
        (b'[', b'~') if number(0, 0) == Some(27) => by_code_point(number(2, 0)?)?,
        (b'[', b'~') => numbered(number(0, 0)?)?,
        (b'[', b'u') => by_code_point(number(0, 1).or(number(0, 0))?)?,
        _ => return None,
    };
    let code = match code {
        KeyCode::Char(it) if modifiers == KeyModifiers::SHIFT => {
            KeyCode::Char(it.to_ascii_uppercase())
        }
        code => code,
    };
    let kind = if number(1, 1) == Some(3) { KeyEventKind::Release } else { KeyEventKind::Press };
    Some(Event::Key(KeyEvent::new_with_kind(code, modifiers, kind)))
}

fn numbered(number: u32) -> Option<KeyCode> {
    const FUNCTION_KEYS: [u32; 20] =
        [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => KeyCode::Home,
        2 => KeyCode::Insert,
        3 => KeyCode::Delete,
        4 | 8 => KeyCode::End,
        5 => KeyCode::PageUp,
        6 => KeyCode::PageDown,
        57427 => KeyCode::KeypadBegin,
        _ => KeyCode::F(FUNCTION_KEYS.iter().position(|&it| it == number)? as u8 + 1),
    })
}

/// As the kitty keyboard protocol names keys, should another program have left it on.
fn by_code_point(point: u32) -> Option<KeyCode> {
    use KeyCode::*;
    const KEYPAD: [KeyCode; 11] =
        [Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete, KeypadBegin];
    match point {
        57399..=57408 => char::from_digit(point - 57399, 10).map(Char),
        57414 => Some(Enter),
        57417..=57427 => Some(KEYPAD[point as usize - 57417]),
        57344..=63743 => None,
        _ => char::from_u32(point).map(|typed| typed_key(typed).code),
    }
}

/// `x` and `y` count from 1.
fn mouse(code: u32, x: u32, y: u32, is_release: bool) -> Option<Event> {
    const MODIFIERS: u32 = 4 | 8 | 16;
    let kind = match (code & !MODIFIERS, is_release) {
        (0, false) => MouseEventKind::Down(MouseButton::Left),
        (0, true) => MouseEventKind::Up(MouseButton::Left),
        (2, false) => MouseEventKind::Down(MouseButton::Right),
        (32, false) => MouseEventKind::Drag(MouseButton::Left),
        (64, false) => MouseEventKind::ScrollUp,
        (65, false) => MouseEventKind::ScrollDown,
        _ => return None,
    };
    let cell = |it: u32| u16::try_from(it.checked_sub(1)?).ok();
    let (column, row) = (cell(x)?, cell(y)?);
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}

#[cfg(test)]
mod tests {
    use super::super::Input;
    use super::*;

    fn names(bytes: &[u8]) -> String {
        let mut decoder = Decoder::default();
        let mut events: Vec<_> = bytes.iter().filter_map(|&byte| decoder.feed(byte)).collect();
        events.extend(decoder.give_up());
        let name = |input| match input {
            Input::Key(key) => key.pointer.map_or(key.chord().to_string(), |it| {
                format!("{:?}@{},{}", it.gesture, it.at.x, it.at.y)
            }),
            other => format!("{other:?}"),
        };
        events.into_iter().filter_map(Input::of).map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_terminal_is_understood() {
        for (bytes, expected) in [
            ("\x1b[E\x1bOE\x1b[G\x1b[57427u\x1bOu", "Centre Centre Centre Centre 5"),
            ("\x1b[H\x1bOH\x1b[1~\x1b[7~\x1b[4~\x1b[5~", "Home Home Home Home End PgUp"),
            ("\x1b[1;2A\x1b[a\x1bO2A\x1b[7$", "Shift+Up Shift+Up Shift+Up Shift+Home"),
            ("\x1bOP\x1b[[A\x1b[11~\x1b[21~\x1b1", "F1 F1 F1 F10 Alt+1"),
            ("\x1b[108;1:1u\x1b[108;1:3u\x1b[1;1:3C\x1b[27;7;62~", "l >"),
            ("é€\x1b\x1b[A\x1b", "é € Esc Up Esc"),
            ("\x1b[<0;3;2M\x1b[<32;4;2M\x1b[<0;4;2m", "LeftClick@2,1 Drag@3,1 Release@3,1"),
            ("\x1b[M\"!!\x1b[<65;1;1M\x1b[<35;9;9M\x1b[<0;0;0M", "RightClick@0,0 WheelDown@0,0"),
            ("\x1b[200~l\x1b[A\x03\x1b[201~g", "Paste(\"l\\u{1b}[A\\u{3}\") g"),
            ("\x1b[?62;4c\x1b[I\x1b[999zg", "g"),
        ] {
            assert_eq!(names(bytes.as_bytes()), expected, "{bytes:?}");
        }
        assert_eq!(names(b"\xc3g\xffi"), "g i");
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(4),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn a_key_is_understood_after_any_noise(noise in "[\x1b\\[O<;:0-9Mmu~$é]{0,40}") {
            let heard = names(format!("{noise}{}\x1b[A", "\x1b[201~").as_bytes());
            proptest::prop_assert!(heard.ends_with("Up"), "{heard}");
        }
    }
}
