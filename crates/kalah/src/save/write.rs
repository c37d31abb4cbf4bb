//! A saved game to JSON.

use serde::Serialize;
use serde_json::Serializer;

use super::{COMPUTER, FORMAT, FRIEND, RULES, VERSION, layout::Layout, next_opponent_word};
use crate::{Board, GameId, GameRecord, PlayerName, Players, Series, Side, stored_level};

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u64,
    rules: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
    first: &'a str,
    moves: Vec<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fair_start: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    followed: bool,
    board: Board,
    settings: Choices<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Choices<'a>>,
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    series: Option<Match<'a>>,
}

#[derive(Serialize)]
struct Match<'a> {
    names: [&'a str; 2],
    wins: [u16; 2],
}

/// The value of `settings` or of `next`.
#[derive(Serialize)]
struct Choices<'a> {
    opponent: &'a str,
    level: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    strength: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    link_seat: Option<&'a str>,
}

pub(super) fn json(record: &GameRecord) -> String {
    let GameRecord { id, game, players, next, series, fair_start } = record;
    let strength = record.strength();
    let level = stored_level::nearest(strength);
    let next_differs = (next.opponent, next.strength) != (players.kind(), strength);
    let opponent = match players {
        Players::Computer(_) => COMPUTER,
        Players::Friends | Players::Followed | Players::ByLink { .. } => FRIEND,
    };
    let file = File {
        format: FORMAT,
        version: VERSION,
        rules: RULES,
        id: id.as_ref().map(GameId::as_str),
        first: game.first().word(),
        moves: game.sowings().iter().map(|sowing| sowing.pit().number()).collect(),
        fair_start: Some(*fair_start).filter(|&moves| moves > 0),
        followed: *players == Players::Followed,
        board: game.board(),
        settings: Choices {
            opponent,
            level: level.word(),
            strength: (strength != level).then(|| strength.word()),
            first: Some(next.first.word()),
            link_seat: players.link_seat().map(Side::word),
        },
        next: next_differs.then(|| Choices {
            opponent: next_opponent_word(next.opponent),
            level: next.strength.word(),
            strength: None,
            first: None,
            link_seat: None,
        }),
        series: (*series != Series::default()).then(|| Match {
            names: series.names.each_ref().map(|name| name.as_ref().map_or("", PlayerName::as_str)),
            wins: series.wins,
        }),
    };
    let mut bytes = Vec::new();
    file.serialize(&mut Serializer::with_formatter(&mut bytes, Layout::default()))
        .expect("strings and numbers can always be written to memory");
    String::from_utf8(bytes).expect("JSON is UTF-8") + "\n"
}
