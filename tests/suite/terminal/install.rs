//! The commands in `docs/install.md`.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

#[test]
fn the_completions_and_the_man_page_install_in_a_fresh_home() {
    let page = include_str!("../../../docs/install.md");
    let blocks = page.split("```sh\n").skip(1).filter_map(|it| it.split("```").next());
    let commands: String = blocks.filter(|block| !block.contains("cargo install")).collect();
    let home = tempfile::tempdir().unwrap();
    let programs = Path::new(env!("CARGO_BIN_EXE_designborne")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-ec", &commands]).env("HOME", home.path()).env("PATH", path);
    assert!(shell.status().unwrap().success());
    for file in ["bash-completion/completions/designborne", "man/man1/designborne.1"] {
        let text = fs::read_to_string(home.path().join(".local/share").join(file)).unwrap();
        assert!(text.contains("replay"), "{file}");
    }
}
