//! Everything on a device in one file, as described in `docs/formats.md`.

use std::collections::BTreeMap;

use kalah::{LoadError, MAX_SAVE_BYTES};
use serde::{Deserialize, Serialize, Serializer};

use crate::Refusal;

/// The most bytes that a backup may have. Anything else may have [`MAX_SAVE_BYTES`].
pub const MAX_BACKUP_BYTES: usize = 64_000_000;

const FORMAT: &str = "mancala-backup";
const VERSION: u64 = 2;
/// How every key of the page's storage begins.
const KEY_PREFIX: &str = "mancala.";
const NEXT_LINE_OF_A_PAGE: &str = "\\nmancala.";
/// JSON's quotation mark, and what word processors make of it.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// What a browser's storage held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Values by key.
    pub entries: Vec<(String, String)>,
    /// The pages of the archive. Version 1 has none.
    pub pages: Vec<String>,
}

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u64,
    #[serde(serialize_with = "as_object")]
    storage: &'a [(String, String)],
    archive: &'a [String],
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Deserialize)]
struct Body {
    format: String,
    version: u64,
    storage: BTreeMap<String, String>,
    archive: Option<Vec<String>>,
}

fn as_object<S: Serializer>(entries: &[(String, String)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

impl Backup {
    /// The text of the file.
    #[expect(clippy::missing_panics_doc, reason = "strings and numbers always serialize")]
    pub fn to_json(&self) -> String {
        let Self { entries: storage, pages: archive } = self;
        let file = File { format: FORMAT, version: VERSION, storage, archive };
        serde_json::to_string_pretty(&file).expect("every key is a string") + "\n"
    }

    /// Reads a text that [`is_meant`] as a backup. What stands around its braces is passed over.
    pub(crate) fn from_json(text: &str) -> Result<Self, Refusal> {
        let braces = text.find('{').zip(text.rfind('}'));
        let json = braces.and_then(|(open, close)| text.get(open..=close));
        let json = json.ok_or(Refusal::DamagedBackup)?;
        match Self::parse(json) {
            // Mail and chat apps indent with no-break spaces, which JSON does not count as spacing.
            // An intact file is not respaced, because a name may hold such a space.
            Err(Refusal::DamagedBackup) => Self::parse(&json.replace(char::is_whitespace, " ")),
            read => read,
        }
    }

    fn parse(json: &str) -> Result<Self, Refusal> {
        if let Ok(Body { format, version, storage, archive }) = serde_json::from_str(json)
            && format == FORMAT
            && matches!((version, &archive), (1, _) | (VERSION, Some(_)))
        {
            let (entries, pages) = (storage.into_iter().collect(), archive.unwrap_or_default());
            return Ok(Self { entries, pages });
        }
        // A newer release may lay out all but the header differently.
        Err(match serde_json::from_str(json) {
            Ok(Header { format, version }) if format == FORMAT && version > VERSION => {
                LoadError::NewerVersion(version).into()
            }
            _ => Refusal::DamagedBackup,
        })
    }
}

/// Whether a text has a backup's `format` or one of its keys. Any sizeable piece of a backup does,
/// and must not be searched for links, since keys and values hold them.
pub fn is_meant(text: &str) -> bool {
    let text = &text[..text.floor_char_boundary(MAX_SAVE_BYTES)];
    let names_format = text.match_indices(FORMAT).any(|(start, _)| {
        text[..start].trim_end_matches(|it: char| !it.is_alphanumeric()).ends_with("format")
    });
    names_format
        || text.contains(NEXT_LINE_OF_A_PAGE)
        || text.split(KEY_PREFIX).zip(text.split(KEY_PREFIX).skip(1)).any(|(before, after)| {
            let is_name = |it: char| it.is_ascii_alphanumeric() || ".-_".contains(it);
            let after_key = after.trim_start_matches(is_name).strip_prefix(QUOTES);
            before.ends_with(QUOTES) && after_key.is_some_and(|it| it.starts_with(':'))
        })
}

/// The refusal of a text of more than [`MAX_BACKUP_BYTES`], which names the limit for its kind.
/// `start` need only be the first [`MAX_SAVE_BYTES`] of the text.
pub fn too_large(start: &str) -> Refusal {
    if is_meant(start) { Refusal::BackupTooLarge } else { LoadError::TooLarge.into() }
}
