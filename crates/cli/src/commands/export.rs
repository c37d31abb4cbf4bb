//! `mancala export`: the page as static files.

use std::{borrow::Cow, fs, path::PathBuf};

use anyhow::{Context, Result};
use include_dir::File;
use url::Url;

use crate::{
    failure::Refused,
    output::{self, printable},
    site,
};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to; it is created if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The folder's public address. Some chats show the page's picture only if they are told it
    #[arg(long, value_parser = folder_url)]
    url: Option<Url>,
}

fn folder_url(text: &str) -> Result<Url, &'static str> {
    const EXPECTED: &str = "it must be a web address, such as https://example.org/mancala/";
    let mut url = Url::parse(text)
        .ok()
        .filter(|it| matches!(it.scheme(), "http" | "https"))
        .ok_or(EXPECTED)?;
    if !url.path().ends_with("/index.html") {
        url.path_segments_mut().map_err(|()| EXPECTED)?.pop_if_empty().push("");
    }
    Ok(url)
}

pub fn run(args: &Args) -> Result<()> {
    let name = printable(&args.folder);
    for file in site::files().filter(|file| !site::is_immutable(file)) {
        let path = args.folder.join(file.path());
        // An export to a full disk leaves empty files.
        let is_ours =
            || fs::read(&path).is_ok_and(|old| old.is_empty() || site::is_release_of(file, &old));
        if path.symlink_metadata().is_ok() && !is_ours() {
            let file = file.path().display();
            let cause =
                format!("it has its own {file}, which would be lost; export to a folder inside it");
            return Err(Refused::at(name, cause).into());
        }
    }
    for file in site::files() {
        let path = args.folder.join(file.path());
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(&path, contents(file, args.url.as_ref())))
            .with_context(|| format!("cannot write {}", printable(&path)))?;
    }
    Ok(output::line(format!("Wrote {} files to {name}", site::files().count()))?)
}

fn contents(file: &'static File, url: Option<&Url>) -> Cow<'static, [u8]> {
    let page = file.contents_utf8().filter(|_| site::is_page(file));
    match page.zip(url.and_then(|url| url.join(".").ok())) {
        Some((page, folder)) => ui::document::hosted_at(page, folder.as_str()).into_bytes().into(),
        None => file.contents().into(),
    }
}
