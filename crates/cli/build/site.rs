//! The site's layout.
//!
//! All but the page, the manifests and the service worker go in a folder named after the build's
//! contents. They can be cached for ever, and a page can only ever name files of its own build.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Error, Result};
use words::{
    Language,
    build::{Extent, pack},
};

use crate::language::{ENGLISH_MANIFEST, LanguageFiles, TEXT_PATTERN};

/// Contents by path.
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
    assets.insert("style.css".into(), compact(&ui::document::stylesheet()).into());
    let mut take = |name| anyhow::Ok(String::from_utf8(assets.remove(name).context(name)?)?);
    let (boot, worker, manifest) = (take("boot.js")?, take("sw.js")?, take(ENGLISH_MANIFEST)?);
    assets.insert("boot.js".into(), filled_boot(&boot)?.into());

    let english = LanguageFiles::new("en")?.words;
    let page = ui::document::html(FOLDER, &english);
    let mut top = vec![("index.html".to_owned(), page), ("sw.js".to_owned(), worker)];
    let in_folder = |name: &String| format!("{FOLDER}/{name}");
    // Only chats fetch the preview.
    let common = assets.keys().filter(|&name| name != ui::document::PREVIEW);
    let mut cached: Vec<_> = common.map(in_folder).collect();
    let mut by_language = BTreeMap::new();
    for tag in Language::tags() {
        let language = LanguageFiles::new(tag)?;
        let [first, rest] = ["json", "pack"].map(|kind| format!("{tag}.{kind}"));
        by_language.insert(tag, [language.manifest_name(), in_folder(&first), in_folder(&rest)]);
        top.push((language.manifest_name(), language.manifest(&manifest)));
        assets.insert(first, language.first_file(&english)?.into());
        assets.insert(rest, pack(tag, Extent::RunTime).context(tag)?.into());
    }
    // Every other language falls back on English.
    cached.extend(by_language.remove("en").context("en")?);

    let mut hasher = DefaultHasher::new();
    (&top, &assets).hash(&mut hasher);
    let folder = format!("assets/{:016x}", hasher.finish());
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    fs::create_dir_all(site.join(&folder))?;
    for (name, contents) in assets {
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

/// The first paint waits for this script, so it is minified too.
fn filled_boot(script: &str) -> Result<String> {
    let tags: Vec<_> = Language::tags().collect();
    let script = minifier::js::minify(script).map_err(Error::msg)?.to_string();
    Ok(script.replace(LANGUAGE_LIST, &format!("{tags:?}")).replace("TEXT_PATTERN", TEXT_PATTERN))
}

/// A stylesheet without its comments and layout. The minifier would break nested container queries.
fn compact(css: &str) -> String {
    let code = css.split("*/").filter_map(|piece| piece.split("/*").next());
    let code = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    let spaces = [(" {", "{"), ("{ ", "{"), ("; ", ";"), (": ", ":"), (", ", ","), ("} ", "}")];
    let zeroes = [(" 0.", " ."), (":0.", ":."), ("(0.", "(."), ("-0.", "-.")];
    let pairs = spaces.into_iter().chain([(" }", "}"), (";}", "}"), (" > ", ">")]).chain(zeroes);
    pairs.fold(code, |code, (loose, tight)| code.replace(loose, tight))
}
