//! Everything on a device in one file, as described in `docs/formats.md`.

use kalah::LoadError;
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

impl Backup {
    /// The text of the file.
    pub fn to_json(&self) -> String {
        let mut json = format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \"storage\": {{"
        );
        let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
        for (index, (key, value)) in self.entries.iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            json.extend([comma, "\n    ", &quoted(key), ": ", &quoted(value)]);
        }
        json + "\n  }\n}\n"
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
        let mut entries = Vec::new();
        for (key, value) in
            json.get("storage").and_then(Value::as_object).ok_or(Refusal::DamagedBackup)?
        {
            entries.push((key.clone(), value.as_str().ok_or(Refusal::DamagedBackup)?.to_owned()));
        }
        Ok(Self { entries })
    }
}
