//! Cuts the bytes that a terminal sends into keys, pastes, and replies that are thrown away.
//!
//! crossterm's own reader drops the keypad's centre key, takes a sequence that arrives in two parts
//! for Esc and letters, and spins once the terminal is gone.

use std::mem;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers};

use super::sequence::{key_or_mouse, old_mouse, typed_key};

const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const CTRL_Z: u8 = 0x1a;
const PASTE_ENDS: &[u8] = b"\x1b[201~";
/// Of a paste or a sequence, no more than this is kept.
const MAX_BYTES: usize = 4096;
/// Esc is also how every sequence begins, and only a pause tells them apart.
const ESC_PAUSE: Duration = Duration::from_millis(25);
/// For what may be a sequence, or Esc and a letter that the player is waiting to see obeyed.
const DOUBTFUL_PAUSE: Duration = Duration::from_millis(500);
/// After this, the end of a sequence or a paste is taken to be lost.
const BROKEN_PAUSE: Duration = Duration::from_secs(2);

/// What has begun and not yet ended.
#[derive(Default)]
enum State {
    #[default]
    Idle,
    /// Esc was given as a key, since nothing followed it in time.
    AfterEscapeKey,
    Escape,
    /// The first bytes of a character.
    Character {
        bytes: Vec<u8>,
        has_alt: bool,
    },
    /// Esc, and a byte that may open a sequence or a reply.
    Opener(u8),
    /// `ESC [` or `ESC O`, and the numbers so far.
    Sequence {
        opener: u8,
        middle: Vec<u8>,
    },
    /// `ESC [ [`, with which the Linux console begins F1 to F5.
    LinuxFunctionKey,
    OldMouse(Vec<u8>),
    Paste(Vec<u8>),
    /// An OSC, DCS or APC string: a late answer to something that another program asked.
    Reply,
    /// The first half of the `ESC \` that ends a reply.
    EscapeInReply,
}

#[derive(Default)]
pub struct Decoder {
    state: State,
    events: Vec<Event>,
}

impl Decoder {
    /// The events that these bytes complete. They are what one read gave.
    pub fn decode(&mut self, bytes: &[u8]) -> Vec<Event> {
        // Nobody types two bytes at once, so these are the rest of a sequence that was cut.
        if let (State::AfterEscapeKey, [b'[' | b']', _, ..]) = (&self.state, bytes) {
            self.state = State::Escape;
        }
        for &byte in bytes {
            let state = mem::take(&mut self.state);
            self.state = self.advance(state, byte);
        }
        mem::take(&mut self.events)
    }

    /// How long to wait for the rest of what has begun, if anything has.
    pub fn timeout(&self) -> Option<Duration> {
        match self.state {
            State::Idle | State::AfterEscapeKey => None,
            State::Escape => Some(ESC_PAUSE),
            State::Opener(b'[' | b']') => Some(BROKEN_PAUSE),
            State::Opener(_) | State::EscapeInReply => Some(DOUBTFUL_PAUSE),
            _ => Some(BROKEN_PAUSE),
        }
    }

    /// Stops waiting for the rest.
    pub fn give_up(&mut self) -> Vec<Event> {
        match mem::take(&mut self.state) {
            State::Escape | State::EscapeInReply => {
                self.press(KeyCode::Esc);
                self.state = State::AfterEscapeKey;
            }
            State::Opener(opener) => self.type_key(opener.into(), true),
            _ => {}
        }
        mem::take(&mut self.events)
    }

    fn advance(&mut self, state: State, byte: u8) -> State {
        match (state, byte) {
            (State::Paste(text), _) => self.paste(text, byte),

            (State::Reply, ESC) => State::EscapeInReply,
            (State::Reply, BELL) | (State::EscapeInReply, b'\\') => State::Idle,
            // A reply that never ends must not keep the player from leaving.
            (State::Reply, CTRL_C | CTRL_Z) => self.begin(byte),
            (State::Reply, _) => State::Reply,

            (State::Escape | State::EscapeInReply, _) => self.after_escape(byte),
            (State::Opener(opener), _) => self.after_opener(opener, byte),
            (State::Sequence { opener, middle }, b' '..=b'~') => {
                self.sequence(opener, middle, byte)
            }
            (State::LinuxFunctionKey, b'A'..=b'E') => {
                self.press(KeyCode::F(byte - b'A' + 1));
                State::Idle
            }
            (State::OldMouse(mut report), b' '.. | 0) => {
                report.push(byte);
                let Ok(whole) = report[..].try_into() else { return State::OldMouse(report) };
                self.events.extend(old_mouse(whole));
                State::Idle
            }
            (State::Character { mut bytes, has_alt }, 0x80..=0xbf) => {
                bytes.push(byte);
                self.character(bytes, has_alt)
            }
            // Whatever had begun is broken, and must not eat a key.
            _ => self.begin(byte),
        }
    }

    fn begin(&mut self, byte: u8) -> State {
        if byte == ESC { State::Escape } else { self.character(vec![byte], false) }
    }

    fn after_escape(&mut self, byte: u8) -> State {
        match byte {
            b'[' | b'O' | b']' | b'P' | b'_' => State::Opener(byte),
            // Ctrl with Alt is never bound, so this is Esc and then a key, such as Ctrl-C.
            _ if byte == ESC || typed_key(byte.into()).modifiers == KeyModifiers::CONTROL => {
                self.press(KeyCode::Esc);
                self.begin(byte)
            }
            _ => self.character(vec![byte], true),
        }
    }

    /// The third byte tells a sequence or a reply from keys that came close together.
    fn after_opener(&mut self, opener: u8, byte: u8) -> State {
        match (opener, byte) {
            (b'[', b'[') => State::LinuxFunctionKey,
            (b'[', b'M') => State::OldMouse(Vec::new()),
            (b'[', b' '..=b'~') | (b'O', b'0'..=b'9' | b'A'..=b'Z' | b'j'..=b'y') => {
                self.sequence(opener, Vec::new(), byte)
            }
            (b']', b'0'..=b'9' | b'L' | b'l')
            | (b'P', b'0'..=b'9' | b'>' | b'!' | b'+' | b'$' | b'=')
            | (b'_', b'G') => State::Reply,
            _ => {
                self.type_key(opener.into(), true);
                self.begin(byte)
            }
        }
    }

    fn sequence(&mut self, opener: u8, mut middle: Vec<u8>, byte: u8) -> State {
        // rxvt ends a shifted key with `$`. In a terminal's replies, a letter follows it.
        let is_rxvt_key = byte == b'$' && middle.iter().all(u8::is_ascii_digit);
        if byte < b'@' && !is_rxvt_key {
            middle.truncate(MAX_BYTES);
            middle.push(byte);
            State::Sequence { opener, middle }
        } else if (opener, &middle[..], byte) == (b'[', b"200", b'~') {
            State::Paste(Vec::new())
        } else {
            self.events.extend(key_or_mouse(opener, &middle, byte));
            State::Idle
        }
    }

    fn paste(&mut self, mut text: Vec<u8>, byte: u8) -> State {
        if text.len() > MAX_BYTES + PASTE_ENDS.len() {
            text.remove(MAX_BYTES);
        }
        text.push(byte);
        let Some(whole) = text.strip_suffix(PASTE_ENDS) else { return State::Paste(text) };
        self.events.push(Event::Paste(String::from_utf8_lossy(whole).into_owned()));
        State::Idle
    }

    fn character(&mut self, bytes: Vec<u8>, has_alt: bool) -> State {
        match std::str::from_utf8(&bytes) {
            Ok(text) => text.chars().for_each(|typed| self.type_key(typed, has_alt)),
            Err(error) if error.error_len().is_none() => {
                return State::Character { bytes, has_alt };
            }
            Err(_) => {}
        }
        State::Idle
    }

    fn type_key(&mut self, typed: char, has_alt: bool) {
        let mut key = typed_key(typed);
        key.modifiers.set(KeyModifiers::ALT, has_alt);
        self.events.push(Event::Key(key));
    }

    fn press(&mut self, code: KeyCode) {
        self.events.push(Event::Key(code.into()));
    }
}

#[cfg(test)]
mod tests {
    use super::super::Input;
    use super::*;

    fn names(bytes: &[u8]) -> String {
        names_with_pauses(&[bytes], Duration::ZERO)
    }

    /// What is heard if each part is followed by a `pause`, and the last by silence.
    fn names_with_pauses(parts: &[&[u8]], pause: Duration) -> String {
        let mut decoder = Decoder::default();
        let mut events = Vec::new();
        for part in parts {
            events.extend(decoder.decode(part));
            if decoder.timeout().is_some_and(|timeout| timeout <= pause) {
                events.extend(decoder.give_up());
            }
        }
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

    const REPLIES: [&str; 9] = [
        "\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\",
        "\x1b]10;rgb:ffff/ffff/ffff\x07",
        "\x1b]lé title\x1b\\",
        "\x1bP>|tmux 3.3a\x1b\\",
        "\x1bP1+r524742=38\x1b\\",
        "\x1b_Gi=1;OK\x1b\\",
        "\x1b[?2026;2$y",
        "\x1b[12;40R",
        "\x1b[1;1R",
    ];

    #[test]
    fn a_terminals_reply_is_no_key() {
        for reply in REPLIES {
            assert_eq!(names(format!("i{reply}g").as_bytes()), "i g", "{reply:?}");
        }
        assert_eq!(names(b"\x1b]11;never ends\x1b[A\x1bP1never ends\x03"), "Up Interrupt");
    }

    #[test]
    fn a_pause_inside_a_sequence_changes_nothing() {
        let keys =
            ["\x1b[B", "\x1b[1;2A", "\x1bOP", "\x1b[[A", "\x1b[<0;3;2M", "\x1b[200~l\x1b[201~"];
        for whole in keys.into_iter().chain(REPLIES).map(str::as_bytes) {
            for cut in 2..whole.len() {
                let parts = [&whole[..cut], &whole[cut..]];
                let heard = names_with_pauses(&parts, Duration::from_millis(400));
                assert_eq!(heard, names(whole), "{parts:?}");
            }
        }
    }

    #[test]
    fn a_sequence_cut_after_its_first_byte_types_no_letters() {
        let pause = Duration::from_millis(400);
        assert_eq!(names_with_pauses(&[b"\x1b", b"[B"], pause), "Esc Down");
        assert_eq!(names_with_pauses(&[b"\x1b", b"]11;rgb:0/0/0\x07"], pause), "Esc");
        assert_eq!(names_with_pauses(&[b"\x1b", b"[", b"B"], pause), "Esc [ B");
    }

    #[test]
    fn keys_that_only_begin_like_a_sequence_are_all_heard() {
        for (bytes, expected) in [
            ("\x1b\r\x1by\x1bé", "Alt+Enter Alt+y Alt+é"),
            ("\x1b\x03", "Esc Interrupt"),
            ("\x1bOa\x1bPip", "Alt+O a Alt+P i p"),
            ("\x1b[\r\x1b]", "Alt+[ Enter Alt+]"),
        ] {
            assert_eq!(names(bytes.as_bytes()), expected, "{bytes:?}");
        }
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(4),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn a_key_is_understood_after_any_noise(noise in "[\x1b\\[\\]P_GO<;:0-9Mmu~$é]{0,40}") {
            let heard = names(format!("{noise}{}\x1b[A", "\x1b[201~").as_bytes());
            proptest::prop_assert!(heard.ends_with("Up"), "{heard}");
        }
    }
}
