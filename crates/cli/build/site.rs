//! The site's layout.
//!
//! All but three files go in a folder named after the build's contents. They can be cached for
//! ever, and a page can only ever name files of its own build.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};

/// Contents by path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Stands for the build's folder in the files at the top of the site.
const FOLDER: &str = "ASSET_FOLDER";
/// Stands for the list of files to cache in the service worker.
const FILE_LIST: &str = r#"["FILE_LIST"]"#;

pub fn write(root: &Path, mut assets: Files, site: &Path) -> Result<()> {
    for entry in fs::read_dir(root.join("crates/web/static"))? {
        let entry = entry?;
        assets.insert(entry.file_name().display().to_string(), fs::read(entry.path())?);
    }
    assets.insert("book.bin".into(), fs::read(root.join("crates/engine/book.bin"))?);
    assets.insert("style.css".into(), web::document::stylesheet().into());

    let mut top = vec![("index.html", web::document::html(FOLDER))];
    for name in ["sw.js", "manifest.webmanifest"] {
        top.push((name, String::from_utf8(assets.remove(name).context(name)?)?));
    }

    let mut hasher = DefaultHasher::new();
    (&top, &assets).hash(&mut hasher);
    let folder = format!("assets/{:016x}", hasher.finish());
    let paths: Vec<_> = assets.keys().map(|name| format!("{folder}/{name}")).collect();

    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&folder))?;
    for (path, contents) in paths.iter().zip(assets.values()) {
        fs::write(site.join(path), contents)?;
    }
    for (name, text) in top {
        fs::write(
            site.join(name),
            text.replace(FOLDER, &folder).replace(FILE_LIST, &format!("{paths:?}")),
        )?;
    }
    Ok(())
}
