//! JSON to a saved game. Keys are read one by one, so that a refusal can name the one at fault.

use serde_json::Value;

use super::{FORMAT, LoadError, RULES, SavedGame, VERSION};
use crate::{Board, Cell, Game, Level, Opponent, Pit, Quoted, Settings, Side};

pub(super) fn saved_game(json: &Value) -> Result<SavedGame, LoadError> {
    if !json.is_object() {
        return Err(LoadError::NotAnObject);
    }
    let root = Field { path: String::new(), value: json };
    check_header(&root)?;
    let game = replay(root.get("first")?.side()?, &root.get("moves")?)?;
    check_board(&root.get("board")?, game.board())?;
    let settings = match root.get("settings") {
        Ok(field) => settings(&field)?,
        Err(_) => Settings::default(),
    };
    Ok(SavedGame { game, settings })
}

fn check_header(root: &Field) -> Result<(), LoadError> {
    let format = root.get("format")?;
    if !format.is(FORMAT) {
        return Err(LoadError::Format(quote(format.value)));
    }
    let version = root.get("version")?;
    match whole(version.value) {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(LoadError::NewerVersion(newer)),
        _ => return Err(version.must_be(&format!("the number {VERSION}, without quotes"))),
    }
    let rules = root.get("rules")?;
    if !rules.is(RULES) {
        return Err(LoadError::Rules(quote(rules.value)));
    }
    Ok(())
}

fn replay(first: Side, moves: &Field) -> Result<Game, LoadError> {
    let mut game = Game::new(first);
    let moves = moves.value.as_array().ok_or_else(|| moves.must_be("a list of pit numbers"))?;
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
                    .ok_or_else(|| pits.must_be("a list of six whole numbers"))?
            }
            Cell::Store(_) => {
                let store = row.get("store")?;
                whole(store.value).ok_or_else(|| store.must_be("a whole number, without quotes"))?
            }
        };
        let replayed = board.stones(cell);
        if saved != u64::from(replayed) {
            return Err(LoadError::BoardDiffers { cell, saved, replayed });
        }
    }
    Ok(())
}

fn settings(field: &Field) -> Result<Settings, LoadError> {
    let opponents = [("computer", Opponent::Computer), ("friend", Opponent::Friend)];
    let levels: Vec<_> = Level::ALL.iter().map(|&level| (level.word(), level)).collect();
    let opponent = match (field.get("opponent")?.one_of(&opponents)?, field.get("link_seat")) {
        (Opponent::Friend, Ok(seat)) => Opponent::ByLink { seat: seat.side()? },
        (opponent, _) => opponent,
    };
    Ok(Settings {
        opponent,
        level: field.get("level")?.one_of(&levels)?,
        first: field.get("first")?.side()?,
    })
}

/// A value, and the dotted path of keys that led to it.
struct Field<'a> {
    path: String,
    value: &'a Value,
}

impl Field<'_> {
    fn get(&self, key: &str) -> Result<Self, LoadError> {
        let object = self.value.as_object().ok_or_else(|| self.must_be("an object in braces"))?;
        let path =
            if self.path.is_empty() { key.to_owned() } else { format!("{}.{key}", self.path) };
        match object.get(key) {
            Some(value) => Ok(Self { path, value }),
            None => Err(LoadError::Missing(path)),
        }
    }

    fn is(&self, word: &str) -> bool {
        self.value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
    }

    fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, LoadError> {
        let chosen = choices.iter().find(|(word, _)| self.is(word));
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
            self.must_be(&words.join(" or "))
        })
    }

    fn side(&self) -> Result<Side, LoadError> {
        self.one_of(&Side::BOTH.map(|side| (side.word(), side)))
    }

    fn must_be(&self, expected: &str) -> LoadError {
        LoadError::Value {
            key: self.path.clone(),
            found: quote(self.value),
            expected: expected.to_owned(),
        }
    }
}

/// JSON has one kind of number, so a tool may well write 3 as 3.0.
fn whole(value: &Value) -> Option<u64> {
    let text = value.as_number()?.to_string();
    text.strip_suffix(".0").unwrap_or(&text).parse().ok()
}

fn quote(value: &Value) -> Quoted {
    value.as_str().map_or_else(|| quote_json(value), Quoted::new)
}

/// Keeps a string's own quotes, which are the fault where a number belongs.
fn quote_json(value: &Value) -> Quoted {
    Quoted::new(&value.to_string())
}
