//! Finds the adventure and the files that the command line names.

use std::path::{Path, PathBuf};

use clap::CommandFactory;

use super::args::{Cli, WorldArgs};
use crate::content::{Content, ContentBuilder, Fault, LoadError, did_you_mean};
use crate::save::Home;
use crate::tools::adventure::Adventure;

impl WorldArgs {
    pub fn adventure(&self) -> Result<Option<Adventure>, LoadError> {
        self.adventure.as_deref().map(find).transpose()
    }

    /// The built-in files, with the adventure and the folders that the flags name laid over them.
    pub fn files(&self) -> Result<ContentBuilder, LoadError> {
        let builder = self.adventure()?.map_or_else(Content::builder, |it| it.content());
        let builder = self.maps.iter().fold(builder, ContentBuilder::maps_dir);
        Ok(self.content.iter().fold(builder, ContentBuilder::content_dir))
    }

    /// The same, starting on the map that `--map` names.
    pub fn builder(&self) -> Result<ContentBuilder, LoadError> {
        Ok(match &self.map {
            Some(map) => self.files()?.start(map),
            None => self.files()?,
        })
    }
}

/// A path, or else the name of an adventure in the data folder.
fn find(named: &Path) -> Result<Adventure, LoadError> {
    let path = locate(named);
    if path.exists() {
        return Adventure::open(path);
    }
    let home = Home::find();
    let written = named.to_string_lossy();
    let names = Vec::from_iter(home.adventures().iter().map(|path| Adventure::name_of(path)));
    let program = Cli::command();
    let commands = program.get_subcommands().map(|command| command.get_name());
    let nearest = did_you_mean(&written, names.iter().map(String::as_str).chain(commands));
    let usual =
        format!("name a folder or a zip, or put one in {}", home.adventures_folder().display());
    let fault =
        Fault::in_file(&written, &format!("there is no adventure or command \"{written}\""));
    Err(fault.with_help(if nearest.is_empty() { usual } else { nearest }).into())
}

/// The path itself, unless nothing is there and an adventure in the data folder has that name.
pub fn locate(named: &Path) -> PathBuf {
    if named.exists() {
        return named.to_owned();
    }
    let written = named.to_string_lossy().to_lowercase();
    let is_meant = |name: String| name.to_lowercase() == written;
    let has_title = |path: &&PathBuf| Adventure::open(path).is_ok_and(|it| is_meant(it.name()));
    let installed = Home::find().adventures();
    let by_file_name = installed.iter().find(|path| is_meant(Adventure::name_of(path)));
    let found = by_file_name.or_else(|| installed.iter().find(has_title));
    found.map_or(named, PathBuf::as_path).to_owned()
}
