//! A small world of the tests' own, with battles, conversations, a quest and an ending.

use std::sync::LazyLock;

use designborne::Content;
use designborne::testing::Launch;

use super::window::Window;

const WORLD: [(&str, &str); 7] = [
    ("creatures.ron", include_str!("../../moor/creatures.ron")),
    ("items.ron", include_str!("../../moor/items.ron")),
    ("portraits.ron", include_str!("../../moor/portraits.ron")),
    ("quests.ron", include_str!("../../moor/quests.ron")),
    ("scenes.ron", include_str!("../../moor/scenes.ron")),
    ("shops.ron", include_str!("../../moor/shops.ron")),
    ("talk.ron", include_str!("../../moor/talk.ron")),
];
const MOOR: &str = include_str!("../../moor/moor.map");

pub const THUGS: &str = "debug spawn thug 3 1 \n debug spawn thug 3 0";
pub const PARTY: &str = "debug set player.runes 9000 \n debug set player.charisma 100 \n repeat 2 hire \n \
                     debug give healing_vial 2 \n debug set player.hp 100";
pub const OX: &str = "debug spawn moor_ox 3 1";
pub const GROWN: &str = "debug spawn moor_ox 5 0 \n debug kill moor_ox \n \
                     debug spawn moor_ox 4 0 \n debug kill moor_ox";

/// A game that was saved after `setup`, and then loaded.
pub fn moor(setup: &str) -> Window {
    moor_with(setup, Launch::default(), "")
}

pub fn moor_with(setup: &str, flags: Launch, settings: &str) -> Window {
    static CONTENT: LazyLock<Content> = LazyLock::new(|| {
        let files =
            WORLD.iter().fold(Content::builder(), |it, (name, text)| it.content(name, text));
        files.map("moor", MOOR).start("moor").build().unwrap()
    });
    Window::loaded(&CONTENT, setup, flags, settings)
}
