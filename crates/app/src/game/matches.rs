//! A match: two players and their games, at a table or by link. Nothing about it is stored but the
//! games themselves, whose ids say which match they are of, so its score cannot go astray.

use kalah::{GameId, GameRecord, PlayerName, Players, Side, Winner};

use crate::{
    model::{Identity, Names, has_begun},
    storage::{archive::ArchivedGames, games::Listed},
};

pub struct Match {
    /// The game whose match this is.
    game: GameRecord,
    /// The other games with ids of this match, in order. At a table, other people may have played some.
    others: Vec<GameRecord>,
}

impl Match {
    /// `None` unless friends play the game.
    pub fn of(game: &GameRecord, at_hand: &[Listed], archived: &ArchivedGames) -> Option<Self> {
        is_of_friends(game).then_some(())?;
        let mut others = Vec::new();
        if let Some(id) = Identity::of(game).shared() {
            let slots = archived
                .in_match(id)
                .filter(|&slot| at_hand.iter().all(|it| it.stamp.slot != slot));
            let known =
                at_hand.iter().map(|it| it.record).filter(|it| is_in_match(it, id)).cloned();
            for other in known.chain(slots.filter_map(|slot| Some(archived.get(slot)?.1))) {
                let place = others.partition_point(|it| round(it) < round(&other));
                let is_new = other.id != game.id
                    && others.get(place).is_none_or(|it: &GameRecord| it.id != other.id);
                if is_new && other.players == game.players && has_begun(&other) {
                    others.insert(place, other);
                }
            }
        }
        Some(Self { game: game.clone(), others })
    }

    /// Whether earlier games of the match may be in the archive.
    pub fn may_be_archived(game: &GameRecord, at_hand: &[Listed]) -> bool {
        let id = Identity::of(game).shared().filter(|_| is_of_friends(game));
        id.is_some_and(|id| {
            let is_earlier =
                |it: &&Listed| is_in_match(it.record, id) && round(it.record) < id.round();
            at_hand.iter().filter(is_earlier).count() < id.round()
        })
    }

    /// The games that each side's player has won. This game's own result counts only if `is_seen`.
    pub fn score(&self, is_seen: bool) -> [u16; 2] {
        self.score_of(self.games(), is_seen)
    }

    /// The score before this game, for a save that will be opened without the others.
    pub fn score_before(&self) -> [u16; 2] {
        self.score_of(self.games().filter(|it| round(it) <= round(&self.game)), false)
    }

    /// The latest game of the run of finished ones that begins with this one, and the game after that
    /// if it has begun.
    pub fn latest(&self) -> (&GameRecord, Option<&GameRecord>) {
        let mut latest = &self.game;
        loop {
            match self.with_id(latest.id.map(GameId::next_in_match)) {
                Some(next) if next.game.board().winner().is_some() => latest = next,
                next => return (latest, next),
            }
        }
    }

    /// The first id after this game's that no game has; `None` if this game has no id.
    pub fn free_id(&self) -> Option<GameId> {
        let first = Identity::of(&self.game).shared()?.next_in_match();
        let ids = std::iter::successors(Some(first), |id| Some(id.next_in_match()));
        ids.take(self.others.len() + 1).find(|&id| self.with_id(Some(id)).is_none())
    }

    /// The names that were given last.
    pub fn names(&self) -> Option<&Names> {
        self.games().map(|it| &it.series.names).filter(|it| **it != [None, None]).last()
    }

    fn with_id(&self, id: Option<GameId>) -> Option<&GameRecord> {
        self.others.iter().find(|it| it.id == id)
    }

    fn games(&self) -> impl Iterator<Item = &GameRecord> {
        let (earlier, later) =
            self.others.split_at(self.others.partition_point(|it| round(it) < round(&self.game)));
        earlier.iter().chain([&self.game]).chain(later)
    }

    fn score_of<'a>(&self, games: impl Iterator<Item = &'a GameRecord>, is_seen: bool) -> [u16; 2] {
        let mut score = [0_u16; 2];
        for game in games {
            let Some(seats) = self.seats_in(game) else { continue };
            for (wins, seat) in score.iter_mut().zip(seats) {
                let has_won = game.game.board().winner() == Some(Winner::Side(seat))
                    && (is_seen || game.id != self.game.id);
                // A game from a save brings the score of the games before it, which may not be here.
                let before = game.series.wins[usize::from(seat == Side::Top)];
                *wins = before.max(*wins).saturating_add(has_won.into());
            }
        }
        score
    }

    /// Where this game's bottom and top players sat in another; `None` if other people played that.
    fn seats_in(&self, other: &GameRecord) -> Option<[Side; 2]> {
        if self.game.players != Players::Friends {
            return Some(Side::BOTH);
        }
        let (names, [bottom, top]) = (self.game.series.names.each_ref(), &other.series.names);
        let kept = likeness(names, [bottom, top]);
        let swapped = likeness(names, [top, bottom]).filter(|&it| it > kept.unwrap_or(0));
        swapped.map(|_| [Side::Top, Side::Bottom]).or(kept.map(|_| Side::BOTH))
    }
}

/// How many of two names are as they were; `None` if they are another pair's. A name that is given,
/// cleared, shortened or lengthened is the same person's. So is one that is respelled, if the other stays.
fn likeness(names: [&Option<PlayerName>; 2], old: [&Option<PlayerName>; 2]) -> Option<usize> {
    let lower =
        |name: &Option<PlayerName>| name.as_ref().map_or("", PlayerName::as_str).to_lowercase();
    let pairs = [0, 1].map(|side| (lower(names[side]), lower(old[side])));
    let same = pairs.iter().filter(|(name, old)| !name.is_empty() && name == old).count();
    let is_same_person = |(name, old): &(String, String)| {
        name.starts_with(old)
            || old.starts_with(name)
            || same > 0 && name.chars().next() == old.chars().next()
    };
    pairs.iter().all(is_same_person).then_some(same)
}

fn is_of_friends(game: &GameRecord) -> bool {
    matches!(game.players, Players::Friends | Players::ByLink { .. })
}

fn is_in_match(game: &GameRecord, id: GameId) -> bool {
    Identity::of(game).shared().is_some_and(|it| it.first_of_match() == id.first_of_match())
}

fn round(game: &GameRecord) -> usize {
    game.id.map_or(0, GameId::round)
}
