//! JSON to a saved game. Keys are read one by one, so that a refusal can name the one at fault.

use serde_json::Value;

use super::{COMPUTER, Expected, FORMAT, FRIEND, LoadError, RULES, VERSION, next_opponent_word};
use crate::{
    Board, Cell, Game, GameId, GameRecord, OpponentKind, Pit, PlayerName, Players, Quoted, Setup,
    Side, Strength, stored_level,
};

const OPPONENTS: &[&str] = &[COMPUTER, FRIEND];
/// In the order of [`Side::BOTH`].
const SIDES: &[&str] = &[Side::Bottom.word(), Side::Top.word()];
/// In the order of [`stored_level::ALL`].
const LEVELS: &[&str] = &["easy", "medium", "hard", "perfect"];

pub(super) fn record(json: &Value) -> Result<GameRecord, LoadError> {
    if !json.is_object() {
        return Err(LoadError::NotAnObject);
    }
    let root = Field { path: String::new(), value: json };
    check_header(&root)?;
    let game = replay(root.get("first")?.side()?, &root.get("moves")?)?;
    check_board(&root.get("board")?, game.board())?;
    let (setup, link_seat) = match root.get("settings") {
        Ok(field) => settings(&field)?,
        Err(_) => (Setup::default(), None),
    };
    let mut record = GameRecord::with_setup(game, setup, link_seat.unwrap_or(Side::Bottom));

    // Version 1 allows unknown keys, so a malformed optional key may be another program's.
    record.id = json.get("id").and_then(Value::as_str).and_then(GameId::parse);
    let fair_start = json.get("fair_start").and_then(whole).and_then(|it| u8::try_from(it).ok());
    record.fair_start =
        fair_start.filter(|&it| record.game.sowings().len() >= it.into()).unwrap_or(0);
    if record.players == Players::Friends && json.get("followed") == Some(&Value::Bool(true)) {
        record.players = Players::Followed;
    }
    record.next = next_setup(json, record.next.first).unwrap_or(record.next);
    if let Some(series) = json.get("match") {
        let item = |key, side: usize| series.get(key)?.get(side);
        record.series.names = [0, 1].map(|side| PlayerName::new(item("names", side)?.as_str()?));
        let wins = |side| whole(item("wins", side)?)?.try_into().ok();
        record.series.wins = [0, 1].map(|side| wins(side).unwrap_or(0));
    }
    Ok(record)
}

fn next_setup(json: &Value, first: Side) -> Option<Setup> {
    let next = json.get("next")?;
    let (opponent, level) = (next.get("opponent")?, next.get("level")?);
    let kinds = [OpponentKind::Computer, OpponentKind::Friend, OpponentKind::ByLink];
    Some(Setup {
        opponent: *kinds.iter().find(|&&kind| is_word(opponent, next_opponent_word(kind)))?,
        strength: strength(level)?,
        first,
    })
}

fn strength(value: &Value) -> Option<Strength> {
    Strength::named(value.as_str()?.trim())
}

fn check_header(root: &Field) -> Result<(), LoadError> {
    let format = root.get("format")?;
    if !is_word(format.value, FORMAT) {
        return Err(LoadError::Format(quote(format.value)));
    }
    let version = root.get("version")?;
    match whole(version.value) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(LoadError::NewerVersion(newer)),
        _ => return Err(version.refusal(Expected::Version)),
    }
    let rules = root.get("rules")?;
    if !is_word(rules.value, RULES) {
        return Err(LoadError::Rules(quote(rules.value)));
    }
    Ok(())
}

fn replay(first: Side, moves: &Field) -> Result<Game, LoadError> {
    let mut game = Game::new(first);
    let moves = moves.value.as_array().ok_or_else(|| moves.refusal(Expected::PitList))?;
    for (number, value) in (1..).zip(moves) {
        let pit = whole(value).and_then(|pit| Pit::new(pit.try_into().ok()?));
        let pit = pit.ok_or_else(|| LoadError::NoSuchPit { number, found: quote_json(value) })?;
        game.sow(pit).map_err(|cause| LoadError::IllegalMove { number, cause })?;
    }
    Ok(game)
}

fn check_board(saved: &Field, board: Board) -> Result<(), LoadError> {
    for cell in Cell::all() {
        let row = saved.get(cell.side().word())?;
        let saved = match cell {
            Cell::Pit(_, pit) => {
                let pits = row.get("pits")?;
                let six = pits.value.as_array().filter(|counts| counts.len() == 6);
                six.and_then(|counts| whole(&counts[pit.index()]))
                    .ok_or_else(|| pits.refusal(Expected::SixCounts))?
            }
            Cell::Store(_) => {
                let store = row.get("store")?;
                whole(store.value).ok_or_else(|| store.refusal(Expected::Count))?
            }
        };
        let replayed = board.stones(cell);
        if saved != u64::from(replayed) {
            return Err(LoadError::BoardDiffers { cell, saved, replayed });
        }
    }
    Ok(())
}

/// The choices under `settings`, and the seat if the game is by link.
fn settings(field: &Field) -> Result<(Setup, Option<Side>), LoadError> {
    let kinds = [OpponentKind::Computer, OpponentKind::Friend];
    let kind = kinds[field.get("opponent")?.index_in(OPPONENTS)?];
    let (opponent, link_seat) = match (kind, field.get("link_seat")) {
        (OpponentKind::Friend, Ok(seat)) => (OpponentKind::ByLink, Some(seat.side()?)),
        _ => (kind, None),
    };
    let level = stored_level::ALL[field.get("level")?.index_in(LEVELS)?];
    // If `strength` and `level` disagree, someone has edited `level`, so `level` wins.
    let exact = field.value.get("strength").and_then(strength);
    let strength = exact.filter(|&exact| stored_level::nearest(exact) == level).unwrap_or(level);
    Ok((Setup { opponent, strength, first: field.get("first")?.side()? }, link_seat))
}

/// A value, and the dotted path of keys that led to it.
struct Field<'a> {
    path: String,
    value: &'a Value,
}

impl Field<'_> {
    fn get(&self, key: &str) -> Result<Self, LoadError> {
        let object = self.value.as_object().ok_or_else(|| self.refusal(Expected::Object))?;
        let path =
            if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) };
        match object.get(key) {
            Some(value) => Ok(Self { path, value }),
            None => Err(LoadError::Missing(path)),
        }
    }

    fn index_in(&self, words: &'static [&'static str]) -> Result<usize, LoadError> {
        let index = words.iter().position(|word| is_word(self.value, word));
        index.ok_or_else(|| self.refusal(Expected::OneOf(words)))
    }

    fn side(&self) -> Result<Side, LoadError> {
        Ok(Side::BOTH[self.index_in(SIDES)?])
    }

    fn refusal(&self, expected: Expected) -> LoadError {
        LoadError::Value { key: self.path.clone(), found: quote(self.value), expected }
    }
}

fn is_word(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
}

/// JSON has one kind of number, so a tool may well write 3 as 3.0.
#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "checked first")]
fn whole(value: &Value) -> Option<u64> {
    // Past this, a float's last digits are not those that were written.
    const FLOAT_LIMIT: f64 = 1e16;
    value.as_u64().or_else(|| {
        let float = value.as_f64()?;
        (float.is_sign_positive() && float < FLOAT_LIMIT && float.fract() == 0.0)
            .then_some(float as u64)
    })
}

fn quote(value: &Value) -> Quoted {
    value.as_str().map_or_else(|| quote_json(value), Quoted::new)
}

/// Quotes a value as JSON, so that a string where a number belongs shows its quotation marks.
fn quote_json(value: &Value) -> Quoted {
    Quoted::new(&value.to_string())
}
