//! Version 2: a game with an id.

use super::{
    LinkError,
    envelope::{self, Kind},
    fields::{self, Seating},
};
use crate::{GameId, GameRecord, OpponentKind, Setup, Strength, base62::BASE};

/// This flag says that the digit after the id is the number of moves in a fair start. Other flags
/// are unassigned.
const FAIR_START: usize = 1;
/// The check digits have passed, so an unknown flag, opponent or strength is a later release's.
const UNKNOWN: LinkError = LinkError::NewerVersion(2);

pub(super) fn game_fragment(id: GameId, record: &GameRecord) -> String {
    let fair_start = usize::from(record.fair_start).min(record.game.sowings().len()).min(BASE - 1);
    let mut body = vec![if fair_start > 0 { FAIR_START } else { 0 }];
    body.extend(id.digits());
    body.extend((fair_start > 0).then_some(fair_start));
    body.push(Seating::digit(record));
    if let Some(strength) = record.players.strength() {
        body.push(strength_digit(strength));
    }
    fields::push_moves(&mut body, &record.game);
    envelope::wrap(Kind::IdentifiedGame, &body)
}

pub(super) fn read_game(mut body: &[usize]) -> Result<GameRecord, LinkError> {
    let flags = take_digit(&mut body)?;
    if flags > FAIR_START {
        return Err(UNKNOWN);
    }
    let (id, mut rest) = body.split_first_chunk().ok_or(LinkError::Damaged)?;
    let fair_start = if flags == FAIR_START { take_digit(&mut rest)? } else { 0 };
    let seating = Seating::read(take_digit(&mut rest)?).ok_or(UNKNOWN)?;
    let strength = match seating.opponent {
        OpponentKind::Computer => {
            let digit = take_digit(&mut rest)?;
            *Strength::ALL.iter().find(|&&it| strength_digit(it) == digit).ok_or(UNKNOWN)?
        }
        OpponentKind::Friend | OpponentKind::ByLink => Setup::default().strength,
    };
    let mut record = seating.record(strength, rest).ok_or(LinkError::Damaged)?;
    let fits = fair_start <= record.game.sowings().len() && (flags == 0) == (fair_start == 0);
    record.fair_start = fair_start.try_into().ok().filter(|_| fits).ok_or(LinkError::Damaged)?;
    record.id = Some(GameId::from_digits(id));
    Ok(record)
}

const fn strength_digit(strength: Strength) -> usize {
    match strength {
        Strength::Easy => 0,
        Strength::Medium => 1,
        Strength::Hard => 2,
        Strength::Perfect => 3,
        Strength::Novice => 4,
        Strength::Casual => 5,
        Strength::Steady => 6,
        Strength::Strong => 7,
        Strength::Expert => 8,
    }
}

fn take_digit(digits: &mut &[usize]) -> Result<usize, LinkError> {
    digits.split_off_first().copied().ok_or(LinkError::Damaged)
}
