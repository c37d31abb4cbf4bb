//! `mancala export`: the page as static files.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};

use crate::{failure::Refused, input::printable, output, site};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to; it is created if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    if fs::read(args.folder.join("index.html")).is_ok_and(|page| !site::is_game_page(&page)) {
        let cause =
            "it has an index.html of its own, which would be lost; export to a folder inside it";
        return Err(Refused::at(printable(&args.folder), cause).into());
    }
    for file in site::files() {
        let path = args.folder.join(file.path());
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, file.contents()))
            .with_context(|| format!("cannot write {}", printable(&path)))?;
    }
    Ok(output::line(format!(
        "Wrote {} files to {}",
        site::files().count(),
        printable(&args.folder)
    ))?)
}
