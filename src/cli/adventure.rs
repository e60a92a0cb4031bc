//! Finds the adventure that the command line names.

use std::path::Path;

use clap::CommandFactory;

use super::args::Cli;
use crate::content::{Fault, LoadError, did_you_mean};
use crate::save::Home;
use crate::tools::adventure::Adventure;

/// A path, or else the name of an adventure in the data folder.
pub fn find(named: &Path) -> Result<Adventure, LoadError> {
    if named.exists() {
        return Adventure::open(named);
    }
    let home = Home::find();
    let written = named.to_string_lossy();
    let installed = home.adventures();
    let names = Vec::from_iter(installed.iter().map(|path| Adventure::name_of(path)));
    let is_meant = |name: &str| name.to_lowercase() == written.to_lowercase();
    if let Some(nth) = names.iter().position(|name| is_meant(name)) {
        return Adventure::open(&installed[nth]);
    }
    let mut opened = installed.iter().filter_map(|path| Adventure::open(path).ok());
    opened.find(|adventure| is_meant(&adventure.name())).ok_or_else(|| {
        let program = Cli::command();
        let commands = program.get_subcommands().map(|command| command.get_name());
        let nearest = did_you_mean(&written, names.iter().map(String::as_str).chain(commands));
        let usual =
            format!("name a folder or a zip, or put one in {}", home.adventures_folder().display());
        let fault =
            Fault::in_file(&written, &format!("there is no adventure or command \"{written}\""));
        fault.with_help(if nearest.is_empty() { usual } else { nearest }).into()
    })
}
