//! Stand-ins for the screen's own furniture, on terminals that have only ASCII.

pub fn nearest(symbol: &str) -> u8 {
    match symbol {
        "│" => b'|',
        "─" => b'-',
        "╭" | "╮" | "╰" | "╯" | "┴" => b'+',
        "█" | "■" => b'#',
        "━" => b'=',
        "░" | "·" | "…" => b'.',
        "←" => b'<',
        "→" => b'>',
        "↑" => b'^',
        "↓" => b'v',
        _ => b'?',
    }
}
