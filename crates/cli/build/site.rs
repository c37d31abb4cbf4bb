//! The site's layout.
//!
//! All but the pages, the manifest and the service worker go in a folder named after the build's
//! contents. They can be cached for ever, and a page can only ever name files of its own build.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};
use words::build::{LANGUAGES, pack};

use crate::page;

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Stands for the build's folder in the files at the top of the site.
const FOLDER: &str = "ASSET_FOLDER";
/// Stands for the list of files to cache in the service worker.
const FILE_LIST: &str = r#"["FILE_LIST"]"#;
/// Stands for the list of languages other than English in the service worker.
const LANGUAGE_LIST: &str = r#"["LANGUAGE_LIST"]"#;

pub fn write(root: &Path, mut assets: Files, site: &Path) -> Result<()> {
    for entry in fs::read_dir(root.join("crates/ui/static"))? {
        let entry = entry?;
        assets.insert(entry.file_name().display().to_string(), fs::read(entry.path())?);
    }
    assets.insert("book.bin".into(), fs::read(root.join("crates/engine/book.bin"))?);
    assets.insert("puzzles.txt".into(), fs::read(root.join("crates/coach/puzzles.txt"))?);
    assets.insert("en.pack".into(), pack("en").context("en")?.into());
    assets.insert("style.css".into(), compact(&ui::document::stylesheet()).into());

    let page = |tag| pack(tag).and_then(|pack| page::html(FOLDER, tag, pack)).context(tag);
    let mut top = vec![("index.html".to_owned(), page("en")?)];
    for &tag in LANGUAGES {
        top.push((format!("{tag}.html"), page(tag)?));
        assets.insert(format!("{tag}.pack"), pack(tag).context(tag)?.into());
    }
    for name in ["sw.js", "manifest.webmanifest"] {
        top.push((name.to_owned(), String::from_utf8(assets.remove(name).context(name)?)?));
    }

    let mut hasher = DefaultHasher::new();
    (&top, &assets).hash(&mut hasher);
    let folder = format!("assets/{:016x}", hasher.finish());
    // Only those who use another language cache its pack, and only chats fetch the preview.
    let is_foreign = |name: &str| LANGUAGES.iter().any(|tag| name == format!("{tag}.pack"));
    let cached = assets.keys().filter(|name| !is_foreign(name) && *name != ui::document::PREVIEW);
    let cached: Vec<_> = cached.map(|name| format!("{folder}/{name}")).collect();

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&folder))?;
    for (name, contents) in assets {
        fs::write(site.join(&folder).join(name), contents)?;
    }
    for (name, text) in top {
        let text = text
            .replace(FOLDER, &folder)
            .replace(FILE_LIST, &format!("{cached:?}"))
            .replace(LANGUAGE_LIST, &format!("{LANGUAGES:?}"));
        fs::write(site.join(name), text)?;
    }
    Ok(())
}

/// A stylesheet without its comments and layout. The minifier would break nested container queries.
fn compact(css: &str) -> String {
    let code = css.split("*/").filter_map(|piece| piece.split("/*").next());
    let code = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let pairs =
        [(" {", "{"), ("{ ", "{"), ("; ", ";"), (": ", ":"), (", ", ","), (";}", "}"), ("} ", "}")];
    pairs.into_iter().fold(code, |code, (loose, tight)| code.replace(loose, tight))
}
