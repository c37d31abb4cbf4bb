//! Version 2: a game with an id.

use super::{
    LinkError,
    envelope::{self, Kind},
    fields::{self, Seating, digit_of},
};
use crate::{GameId, GameRecord, Opponent, Players, Strength};

/// No flag has a meaning yet. Each is free to announce a new field.
const NO_FLAGS: usize = 0;
/// This order is part of the format, so it only ever grows at the end.
const STRENGTHS: &[Strength] =
    &[Strength::Easy, Strength::Medium, Strength::Hard, Strength::Perfect];
/// The check digits have passed, so an unknown flag, opponent or strength is a later release's.
const UNKNOWN: LinkError = LinkError::NewerVersion(2);

pub(super) fn game_fragment(id: GameId, record: &GameRecord) -> String {
    let mut body = vec![NO_FLAGS];
    for digit in id.digits() {
        body.push(digit);
    }
    let opponent = record.settings().opponent;
    body.push(
        Seating { opponent, next_first: record.next.first, first: record.game.first() }.digit(),
    );
    if let Some(strength) = record.players.strength() {
        body.push(digit_of(STRENGTHS, &strength));
    }
    fields::push_moves(&mut body, &record.game);
    envelope::wrap(Kind::IdentifiedGame, &body)
}

pub(super) fn read_game(mut body: &[usize]) -> Result<GameRecord, LinkError> {
    if take_digit(&mut body)? != NO_FLAGS {
        return Err(UNKNOWN);
    }
    let (id, mut rest) = body.split_first_chunk().ok_or(LinkError::Damaged)?;
    let seating = Seating::read(take_digit(&mut rest)?).ok_or(UNKNOWN)?;
    let players = match seating.opponent {
        Opponent::Computer => {
            Players::Computer(*STRENGTHS.get(take_digit(&mut rest)?).ok_or(UNKNOWN)?)
        }
        Opponent::Friend => Players::Friends,
        Opponent::ByLink { seat } => Players::ByLink { seat },
    };
    let game = fields::replay(seating.first, rest).ok_or(LinkError::Damaged)?;
    let mut record = GameRecord::new(game, players);
    record.id = Some(GameId::from_digits(id));
    record.next.first = seating.next_first;
    Ok(record)
}

fn take_digit(digits: &mut &[usize]) -> Result<usize, LinkError> {
    digits.split_off_first().copied().ok_or(LinkError::Damaged)
}
