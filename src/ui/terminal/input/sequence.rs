//! What a whole character or escape sequence means.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

pub fn typed_key(typed: char) -> KeyEvent {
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
pub fn key_or_mouse(opener: u8, middle: &[u8], last: u8) -> Option<Event> {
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
    let is_modified_key = number(0, 0) == Some(1) && (2..=8).contains(&held);
    const ARROWS: [KeyCode; 4] = [KeyCode::Up, KeyCode::Down, KeyCode::Right, KeyCode::Left];
    let code = match (opener, last) {
        (_, b'A'..=b'D') => ARROWS[usize::from(last - b'A')],
        (_, b'E' | b'G') => KeyCode::KeypadBegin,
        (_, b'F') => KeyCode::End,
        (_, b'H') => KeyCode::Home,
        // A report of the cursor's place ends as F3 does.
        (b'[', b'R') if !middle.is_empty() && !is_modified_key => return None,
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

/// The report of terminals that lack the SGR form: three bytes, each with 32 added.
pub fn old_mouse(report: [u8; 3]) -> Option<Event> {
    let [button, x, y] = report.map(|it| u32::from(it.saturating_sub(32)));
    let is_release = button & 3 == 3;
    mouse(if is_release { button & !3 } else { button }, x, y, is_release)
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
    let column = cell(x)?;
    let row = cell(y)?;
    Some(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
}
