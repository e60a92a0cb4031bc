//! `designborne new`.

use std::path::Path;

use super::Failure;
use super::export::write_new;
use super::output::{Output, quoted};
use crate::content::{Fault, capitalise};
use crate::tools::adventure::Adventure;

macro_rules! template {
    ($($path:literal),* $(,)?) => {
        [$(($path, include_str!(concat!("../../template/", $path)))),*]
    };
}

const FILES: &[(&str, &str)] = &template![
    "adventure.ron",
    "maps/yard.map",
    "maps/mill.map",
    "content/creatures.ron",
    "content/quests.ron",
    "content/talk.ron",
    "tests/win.script",
];
/// Stands in the template for the adventure's name.
const NAME: &str = "\"NAME\"";

pub fn run(folder: &Path) -> Result<(), Failure> {
    let mut entries = folder.read_dir().into_iter().flatten().flatten();
    // A folder that has only been put under version control is still empty.
    if entries.any(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        let fault = Fault::in_file(&folder.display().to_string(), "this folder is not empty");
        return Err(fault.with_help("name a new one").into());
    }
    std::fs::create_dir_all(folder).map_err(Failure::unwritable(folder))?;
    let name = capitalise(&Adventure::name_of(folder).replace(['_', '-'], " "));
    for (within, text) in FILES {
        let path = folder.join(within);
        let text = text.replace(NAME, &ron::to_string(&name).unwrap_or_default());
        write_new(&path, text.as_bytes()).map_err(Failure::unwritable(&path))?;
    }
    let folder = quoted(folder);
    let mut out = Output::new();
    out.line(format!("Made the adventure \"{name}\"."));
    out.line(format!("To play it:   designborne play {folder}"));
    out.line(format!("To check it:  designborne check {folder}"));
    out.line(format!("To test it:   designborne test {folder}"));
    out.finish()
}
