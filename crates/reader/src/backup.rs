//! Everything on a device in one file, as described in `docs/formats.md`.

use kalah::LoadError;
use serde::{Serialize, Serializer};
use serde_json::Value;

use crate::Refusal;

pub const FORMAT: &str = "mancala-backup";
const VERSION: u64 = 1;

/// What a browser's storage held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    /// Values by key.
    pub entries: Vec<(String, String)>,
}

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u64,
    #[serde(serialize_with = "as_object")]
    storage: &'a [(String, String)],
}

fn as_object<S: Serializer>(entries: &[(String, String)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(entries.iter().map(|(key, value)| (key, value)))
}

impl Backup {
    /// The text of the file.
    #[expect(clippy::missing_panics_doc, reason = "strings and numbers always serialize")]
    pub fn to_json(&self) -> String {
        let file = File { format: FORMAT, version: VERSION, storage: &self.entries };
        serde_json::to_string_pretty(&file).expect("every key is a string") + "\n"
    }

    /// Reads JSON whose `format` is known to be a backup's.
    pub(crate) fn from_json(text: &str) -> Result<Self, Refusal> {
        // Mail and chat apps indent with no-break spaces, which JSON does not count as spacing.
        let spaced = |letter: char| if letter.is_whitespace() { ' ' } else { letter };
        let text: String = text.trim_start_matches('\u{feff}').chars().map(spaced).collect();
        let json: Value = serde_json::from_str(&text).map_err(|_| Refusal::DamagedBackup)?;
        match json.get("version").and_then(Value::as_u64) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => return Err(LoadError::NewerVersion(newer).into()),
            _ => return Err(Refusal::DamagedBackup),
        }
        let storage = json["storage"].as_object().ok_or(Refusal::DamagedBackup)?;
        let entries: Option<_> = storage
            .iter()
            .map(|(key, value)| Some((key.clone(), value.as_str()?.to_owned())))
            .collect();
        Ok(Self { entries: entries.ok_or(Refusal::DamagedBackup)? })
    }
}
