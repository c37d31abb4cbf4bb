//! The site's layout.
//!
//! All but the page, the manifests and the service worker go in a folder named after the build's
//! contents. They can be cached for ever, and a page can only ever name files of its own build.
//! Beside each is a Brotli copy, `NAME.br`, for a server to send in its place.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};
use brotli::{BrotliCompress, enc::BrotliEncoderParams};
use words::Language;

use crate::{
    is_release,
    language::{ENGLISH_MANIFEST, LanguageFiles},
};

/// Each file's contents, by its path.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Stands for the build's folder in the files at the top of the site.
const FOLDER: &str = "ASSET_FOLDER";
/// Stands for the list of files to cache in the service worker.
const FILE_LIST: &str = r#"["FILE_LIST"]"#;
/// Stands for the files of the languages other than English in the service worker.
const LANGUAGE_FILES: &str = "{ LANGUAGE_FILES: [] }";
/// Stands for the languages' tags in `boot.js`.
const LANGUAGE_LIST: &str = r#"["LANGUAGE_LIST"]"#;

pub fn write(root: &Path, mut assets: Files, site: &Path) -> Result<()> {
    for entry in fs::read_dir(root.join("crates/ui/static"))? {
        let entry = entry?;
        assets.insert(entry.file_name().display().to_string(), fs::read(entry.path())?);
    }
    assets.insert("book.bin".into(), fs::read(root.join("crates/engine/book.bin"))?);
    assets.insert("puzzles.txt".into(), fs::read(root.join("crates/coach/puzzles.txt"))?);
    assets.insert("style.css".into(), ui::document::stylesheet().into());
    let mut take = |name| anyhow::Ok(String::from_utf8(assets.remove(name).context(name)?)?);
    let (boot, worker, manifest) = (take("boot.js")?, take("sw.js")?, take(ENGLISH_MANIFEST)?);
    let tags: Vec<_> = Language::tags().collect();
    assets.insert("boot.js".into(), boot.replace(LANGUAGE_LIST, &format!("{tags:?}")).into());

    let english = LanguageFiles::new("en")?.words;
    let page = ui::document::html(FOLDER, &english);
    let mut top = vec![("index.html".to_owned(), page), ("sw.js".to_owned(), worker)];
    let in_folder = |name: &String| format!("{FOLDER}/{name}");
    // The preview picture is for chat apps, so it is not cached for offline play.
    let common = assets.keys().filter(|&name| name != ui::document::PREVIEW);
    let mut cached: Vec<_> = common.map(in_folder).collect();
    let mut by_language = BTreeMap::new();
    for tag in Language::tags() {
        let language = LanguageFiles::new(tag)?;
        let words_file = format!("{tag}.json");
        by_language.insert(tag, [language.manifest_name(), in_folder(&words_file)]);
        top.push((language.manifest_name(), language.manifest(&manifest)));
        assets.insert(words_file, language.words_file()?.into());
    }
    // English is always cached, because every other language falls back on it.
    cached.extend(by_language.remove("en").context("en")?);

    let mut hasher = DefaultHasher::new();
    (&top, &assets).hash(&mut hasher);
    let folder = format!("assets/{:016x}", hasher.finish());
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&folder))?;
    for (name, contents) in assets {
        if !is_picture(&name) {
            fs::write(site.join(&folder).join(format!("{name}.br")), brotli(&contents)?)?;
        }
        fs::write(site.join(&folder).join(name), contents)?;
    }
    for (name, text) in top {
        let text = text
            .replace(FILE_LIST, &format!("{cached:?}"))
            .replace(LANGUAGE_FILES, &format!("{by_language:?}"))
            .replace(FOLDER, &folder);
        fs::write(site.join(name), text)?;
    }
    Ok(())
}

/// Pictures are compressed already.
fn is_picture(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|it| it == "png" || it == "jpg")
}

/// Brotli's best quality is a fifth smaller than gzip, but takes seconds, so no server can apply it
/// as it sends. A debug build does not wait for it.
fn brotli(mut contents: &[u8]) -> Result<Vec<u8>> {
    let quality = if is_release() { 11 } else { 2 };
    let mut compressed = Vec::new();
    BrotliCompress(
        &mut contents,
        &mut compressed,
        &BrotliEncoderParams { quality, ..Default::default() },
    )?;
    Ok(compressed)
}
