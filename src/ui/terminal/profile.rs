//! What the environment says that the terminal can do.

use std::env;

use super::Depth;

/// These have true colour, and say so only in `COLORTERM`, which ssh and sudo do not pass on.
const TRUE_COLOUR_TERMINALS: [&str; 7] =
    ["alacritty", "contour", "foot", "ghostty", "kitty", "rio", "wezterm"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Profile {
    pub depth: Depth,
    /// Whether it shows more than ASCII.
    pub has_unicode: bool,
    /// GNU screen has none to speak of: while the mouse is on, it holds Esc until the next key.
    pub has_mouse: bool,
    /// It cannot move the cursor, so it can show only lines of text.
    pub is_dumb: bool,
}

impl Profile {
    pub fn detect() -> Self {
        let profile = Self::of(|name| env::var(name).unwrap_or_default());
        if cfg!(windows) {
            // Its console has both, and sets no variable to say so.
            let depth = if profile.depth == Depth::None { Depth::None } else { Depth::TrueColour };
            return Self { depth, has_unicode: true, ..profile };
        }
        profile
    }

    /// `variable` gives an empty string for one that is not set.
    fn of(variable: impl Fn(&str) -> String) -> Self {
        let is_set = |name| !variable(name).is_empty();
        let term = variable("TERM");
        let has_word = |word: &str| term.split(['-', '.', '+']).any(|it| it == word);
        // tmux may call itself "screen" too. Over ssh the two cannot be told apart, and what is
        // right for GNU screen does no harm in tmux.
        let is_gnu_screen = is_set("STY") || (has_word("screen") && !is_set("TMUX"));
        let is_dumb = matches!(&*term, "dumb" | "unknown");
        let is_dec = term.strip_prefix("vt").is_some_and(|it| it.starts_with(char::is_numeric));
        let has_true_colour = matches!(&*variable("COLORTERM"), "truecolor" | "24bit")
            || term.contains("-direct")
            || TRUE_COLOUR_TERMINALS.into_iter().any(has_word);
        let depth = if is_set("NO_COLOR") || is_dumb || is_dec || has_word("mono") {
            Depth::None
        } else if has_true_colour && !is_gnu_screen {
            Depth::TrueColour
        } else if has_true_colour || term.contains("256") || is_set("TMUX") {
            Depth::Palette256
        } else {
            Depth::Palette16
        };

        let locales = ["LC_ALL", "LC_CTYPE", "LANG"].map(&variable);
        let locale = locales.into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        let has_unicode = locale.to_lowercase().replace('-', "").contains("utf8");
        Self { depth, has_unicode, has_mouse: !is_gnu_screen, is_dumb }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn profile(environment: &str) -> Profile {
        Profile::of(|name| {
            let mut pairs = environment.split(' ').filter_map(|it| it.split_once('='));
            pairs.find(|pair| pair.0 == name).map_or("", |pair| pair.1).to_owned()
        })
    }

    #[test]
    fn each_terminal_gets_the_colours_that_it_has() {
        for (environment, depth) in [
            ("TERM=xterm-kitty", Depth::TrueColour),
            ("TERM=alacritty", Depth::TrueColour),
            ("TERM=foot-extra", Depth::TrueColour),
            ("TERM=xterm-ghostty", Depth::TrueColour),
            ("TERM=wezterm", Depth::TrueColour),
            ("TERM=xterm-direct256", Depth::TrueColour),
            ("TERM=vte-256color COLORTERM=truecolor", Depth::TrueColour),
            ("TERM=screen TMUX=1 COLORTERM=24bit", Depth::TrueColour),
            ("TERM=vte-256color", Depth::Palette256),
            ("TERM=screen TMUX=1", Depth::Palette256),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Depth::Palette256),
            ("TERM=xterm-256color STY=1 COLORTERM=truecolor", Depth::Palette256),
            ("TERM=screen.xterm-kitty", Depth::Palette256),
            ("TERM=screen", Depth::Palette16),
            ("TERM=vte", Depth::Palette16),
            ("TERM=linux", Depth::Palette16),
            ("TERM=vt100", Depth::None),
            ("TERM=xterm-mono", Depth::None),
            ("TERM=xterm-kitty NO_COLOR=1", Depth::None),
        ] {
            assert_eq!(profile(environment).depth, depth, "{environment}");
        }
    }

    #[test]
    fn the_first_locale_that_is_set_decides_on_unicode() {
        for environment in ["LANG=en_GB.UTF-8", "LANG=C LC_CTYPE=UTF-8", "LC_ALL= LANG=C.utf8"] {
            assert!(profile(environment).has_unicode, "{environment}");
        }
        for environment in ["", "LANG=de_DE.ISO-8859-1", "LC_ALL=C LANG=en_GB.UTF-8"] {
            assert!(!profile(environment).has_unicode, "{environment}");
        }
    }

    #[test]
    fn only_gnu_screen_goes_without_the_mouse() {
        for environment in ["TERM=screen STY=1 TMUX=1", "TERM=screen.xterm", "TERM=xterm STY=1"] {
            assert!(!profile(environment).has_mouse, "{environment}");
        }
        for environment in ["TERM=screen TMUX=1", "TERM=tmux-256color", "TERM=xterm"] {
            assert!(profile(environment).has_mouse, "{environment}");
        }
    }
}
