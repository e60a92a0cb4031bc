//! What authors make and hand over, and what their files can say.

mod folders;
mod grids;
mod like;
mod mechanisms;
mod mistakes;
mod shipped;
mod title;
pub mod zips;

/// Two maps, of which neither says that it is the start.
pub const TWO_MAPS: [(&str, &str); 4] = [
    (
        "a/Maps/porch.map",
        "(legend: {'=': (ground: \"gate\", capabilities: [Gate(to: [(map: \"attic\")])])})\n---\n@.=",
    ),
    ("a/Maps/attic.map", "(legend: {'x': (capabilities: [Touch(effects: [Win])])})\n---\n@.x"),
    ("a/CONTENT/rules.ron", "(sight: 3)"),
    ("a/Tests/win.script", "expect map == porch\ngoto attic\ntravel\nmove e 2\nexpect event won"),
];
