//! Shell completions and the man page, both made from the command line's own definition.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use super::Failure;
use super::args::Cli;
use super::output::Output;

const CLOSING: &str = r#".SH ENVIRONMENT
.TP
.B DESIGNBORNE_HOME
Holds saves, recordings and config.ron, in place of the platform's data and config folders.
.TP
.B NO_COLOR
Turns colour off.
.SH "EXIT STATUS"
.TP
.B 0
Success.
.TP
.B 1
A refused command, a failed expect, or a fault that check found.
.TP
.B 2
Bad usage, or a file that cannot be read or parsed.
.TP
.B 101
A bug in the game.
"#;

pub fn completions(shell: Shell) -> Result<(), Failure> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    print(&script)
}

pub fn man_page() -> Result<(), Failure> {
    let mut page = Vec::new();
    write_page(&mut page).map_err(|error| Failure::Unusable(format!("error: {error}")))?;
    print(&page)
}

/// One page, with a part for each command, so that there is one file to install.
fn write_page(page: &mut Vec<u8>) -> io::Result<()> {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    writeln!(
        page,
        ".SH DESCRIPTION\nWith no command it opens the title screen. In play, ? is help."
    )?;
    for command in program.get_subcommands() {
        let man = Man::new(command.clone());
        let mut part = Vec::new();
        man.render_synopsis_section(&mut part)?;
        man.render_description_section(&mut part)?;
        man.render_options_section(&mut part)?;
        writeln!(page, ".SH {}", command.get_name().to_uppercase())?;
        for line in String::from_utf8_lossy(&part).lines() {
            writeln!(page, "{}", if line.starts_with(".SH") { ".PP" } else { line })?;
        }
    }
    page.write_all(CLOSING.as_bytes())
}

fn print(text: &[u8]) -> Result<(), Failure> {
    let mut output = Output::new();
    output.line(String::from_utf8_lossy(text).trim_end());
    output.finish()
}
