//! A match's score, and the sentence that goes with a turn by link.

use app::model::{Seats, SentTurn};
use kalah::Side;
use words::{Words, pits, t};

use super::Wording;

impl Wording<'_> {
    /// The player's own wins come first.
    pub fn match_score(self, [bottom, top]: [u16; 2]) -> String {
        let near = self.seats.own_side().unwrap_or(Side::Bottom);
        let (own, theirs) = if near == Side::Bottom { (bottom, top) } else { (top, bottom) };
        t!(
            self,
            match_score,
            first = self.name(near),
            second = self.name(near.other()),
            own,
            theirs
        )
    }
}

/// What the sender played and how the stores stand, in the sender's words. It names nobody.
pub fn sentence_to_send(SentTurn { line, sender }: &SentTurn, words: &Words) -> String {
    let (wording, board) = (Wording::plain(words, Seats::ByLink(*sender)), line.board());
    let turn =
        Some(line.last_turn()).filter(|turn| turn.first().is_some_and(|it| it.side() == *sender));
    let played = turn.map(|turn| {
        let (pits, count) = (wording.pits(*sender, turn.iter().map(|it| it.pit())), turn.len());
        let total = turn[count - 1].capture().map_or(0, |it| it.total);
        t!(words, send_played, pits, count, total)
    });
    let (own, theirs) = (board.store(*sender), board.store(sender.other()));
    let state = match board.to_move() {
        None => t!(words, send_over, own, theirs),
        Some(_) if line.sowings().is_empty() => t!(words, send_invitation),
        Some(_) => t!(words, send_score, own, theirs),
    };
    let is_theirs = board.to_move() == Some(sender.other());
    let turn = is_theirs.then(|| t!(words, send_your_turn));
    let said = [played, Some(state), turn].into_iter().flatten().collect();
    pits::plain(&t!(words, send_sentence, sentences = wording.sentences(said)))
}
