//! Checks every message file, and writes the packs and the typed keys.

use std::{env, error::Error, fmt::Write, fs, path::Path};

use words_build::{Catalogue, Faults, Message};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=messages");
    let Some(english) = read("en", Catalogue::english)? else { return Ok(()) };
    let mut languages = vec![("en".to_owned(), english.clone())];
    for tag in translated_tags()? {
        let translation = read(&tag, |source| english.translation(&tag, source))?;
        languages.extend(translation.map(|catalogue| (tag, catalogue)));
    }
    let mut listed = String::new();
    for (tag, catalogue) in &languages {
        let name = own_name(catalogue).ok_or("guide-language-name must be plain text")?;
        write!(listed, "Language {{ tag: {tag:?}, name: {name:?} }},")?;
    }
    languages.extend([("x-pseudo".into(), english.pseudo()), ("x-keys".into(), english.keys())]);
    let packs: Vec<_> =
        (languages.iter()).map(|(tag, it)| (tag, it.pack(), it.pack_without_guide())).collect();

    let out = env::var("OUT_DIR")?;
    let write = |name: &str, text: String| fs::write(Path::new(&out).join(name), text);
    write("en.pack", english.pack_without_guide())?;
    write(
        "fingerprint.rs",
        format!("u32::from_be_bytes({:?})", english.fingerprint().to_be_bytes()),
    )?;
    write("messages.rs", types(english.messages())?)?;
    write("languages.rs", format!("&[{listed}]"))?;
    write("packs.rs", format!("&{packs:?}"))?;
    let keys = english.messages().iter().map(|it| (it.key(), it.arguments().len()));
    write("keys.rs", format!("&{:?}", keys.collect::<Vec<_>>()))?;
    Ok(())
}

/// Reports each fault to Cargo, which then fails the build.
fn read(
    tag: &str,
    compile: impl Fn(&str) -> std::result::Result<Catalogue, Faults>,
) -> Result<Option<Catalogue>> {
    let path = format!("messages/{tag}.ftl");
    let source = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    let report = |faults: &Faults| {
        faults.0.iter().for_each(|fault| println!("cargo::error={path}: {fault}"));
    };
    Ok(compile(&source).inspect_err(report).ok())
}

fn own_name(catalogue: &Catalogue) -> Option<String> {
    let name = catalogue.messages().iter().find(|it| it.key() == "guide-language-name");
    name.and_then(Message::fixed_text)
}

fn translated_tags() -> Result<Vec<String>> {
    let mut tags = Vec::new();
    for entry in fs::read_dir("messages")? {
        let name = entry?.file_name();
        let tag = name.to_str().and_then(|name| name.strip_suffix(".ftl"));
        tags.extend(tag.filter(|&tag| tag != "en").map(str::to_owned));
    }
    tags.sort();
    Ok(tags)
}

/// A struct for each message with a field for each argument, so that rustc checks every use.
fn types(messages: &[Message]) -> Result<String> {
    let rust_name = |name: &str| format!("r#{}", name.replace('-', "_"));
    let mut code = String::new();
    for (index, message) in messages.iter().enumerate() {
        let name = rust_name(message.key());
        let fields: Vec<_> = message.arguments().iter().map(|it| rust_name(it)).collect();
        writeln!(code, "message!({index}, {name}, {}, [{}]);", fields.len(), fields.join(", "))?;
    }
    Ok(code)
}
