//! Recognising a game that arrives in a link or a file among those on this device.

use kalah::GameRecord;

use crate::model::{Identity, Slot};

/// How an arriving game relates to a known game. Where several fit, the first variant wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reception {
    Same,
    /// The link that was sent from the known game, which has no id to go by.
    JustSent,
    /// The known game, with more moves.
    Later,
    Earlier,
    /// The known game's id, with other moves.
    Diverged,
    /// The known game as the friend sees it, or against another level.
    OtherPlayers,
}

/// The known game that `arriving` is a version of, if there is one. `known` is newest first.
pub fn recognise<'a>(
    arriving: &GameRecord,
    known: impl Iterator<Item = (Slot, &'a GameRecord)>,
) -> Option<(Reception, Slot)> {
    let matches = known.filter_map(|(slot, old)| Some((compare(arriving, old)?, slot)));
    matches.min_by_key(|&(reception, _)| reception)
}

fn compare(new: &GameRecord, old: &GameRecord) -> Option<Reception> {
    let id = Identity::of(new).shared();
    if id != Identity::of(old).shared() || new.players.kind() != old.players.kind() {
        return None;
    }
    let (new_moves, old_moves) = (new.game.sowings(), old.game.sowings());
    let by_moves = match (new_moves.starts_with(old_moves), old_moves.starts_with(new_moves)) {
        _ if new.game.first() != old.game.first() => Reception::Diverged,
        (true, true) => Reception::Same,
        (true, false) => Reception::Later,
        (false, true) => Reception::Earlier,
        (false, false) => Reception::Diverged,
    };
    let (seat, has_same_players) = (new.players.link_seat(), new.players == old.players);
    if id.is_some() {
        return Some(if has_same_players { by_moves } else { Reception::OtherPlayers });
    }
    // Version 1 has no ids, so only the moves can tell. Games that open alike are told apart as
    // far as they can be: a reply adds the friend's moves and no others.
    let is_reply = || new_moves[old_moves.len()..].iter().all(|one| Some(one.side()) != seat);
    match by_moves {
        Reception::Same if has_same_players => Some(Reception::Same),
        _ if seat.is_none() || new_moves.is_empty() => None,
        Reception::Same => Some(Reception::JustSent),
        Reception::Later if has_same_players && is_reply() => Some(Reception::Later),
        // After the end, a game that opens alike is more likely a rematch.
        Reception::Earlier if old.game.board().winner().is_none() => Some(Reception::Earlier),
        _ => None,
    }
}
