//! The end of a game: a card over the pits, which are all empty by then, and what to do next.

use app::{
    Message,
    model::{Feat, GameResult},
    screens::{Kind, Panel, play::Action},
};
use kalah::{Players, Side, Strength};
use maud::{Markup, html};
use words::{key, t};

use super::View;
use crate::pictures::face;

const CONFETTI: usize = 21;
/// A loss by no more than this many stones is close.
const CLOSE_MARGIN: u8 = 4;

/// The one thing that an ending puts first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NextStep {
    Challenge(Strength),
    /// What Learn advises.
    ForYou,
    PlayAgain,
    Review,
}

impl View<'_> {
    /// Nothing on the card can be pressed, as it appears under the finger that hurried the last sowing.
    pub fn ending(&self) -> Markup {
        let (table, wording) = (&self.model.table, self.wording);
        let (Some(result), Some(players)) = (table.result, self.players()) else { return html! {} };
        let (board, feat) =
            (table.line.board(), self.model.feat.filter(|_| self.model.screen() == Kind::Play));
        let verdict = match players.strength().zip(feat) {
            Some((level, _)) => t!(wording, ending_beaten, level = wording.level(level)),
            None => wording.verdict(board),
        };
        let is_first = feat == Some(Feat::FirstWin);
        let [near, far] = [table.near, table.near.other()].map(|side| board.store(side));
        html! {
            div #ending .won[result == GameResult::Won].first[is_first] {
                @if is_first { div .confetti { @for _ in 0..CONFETTI { i {} } } }
                div .card {
                    (face(players))
                    p .verdict { (verdict) }
                    // Each store's stones in a row, from its own end. The longer row passes the middle.
                    div .tally aria-hidden="true" {
                        b { (near) }
                        span .pips {
                            @for (class, stones) in [("near", near), ("far", far)] { span .(class) { @for _ in 0..stones { i {} } } }
                        }
                        b { (far) }
                    }
                    @if let Some(score) = self.match_score() { p .remark { (wording.match_score(score)) } }
                    @if is_first { p .remark { (t!(wording, ending_first)) } }
                }
            }
        }
    }

    pub fn next_step(&self, players: Players, result: GameResult) -> NextStep {
        // Whoever has taken up the path is led along it, and anyone else up the ladder.
        let is_learning = !self.model.preferences.lessons_done.is_empty();
        match (result, stronger(players)) {
            (GameResult::Won, _) if is_learning && players.strength().is_some() => NextStep::ForYou,
            (GameResult::Won, Some(level)) => NextStep::Challenge(level),
            (GameResult::Lost, _)
                if players.strength().is_some()
                    && !self.was_flawless()
                    && self.margin() > CLOSE_MARGIN =>
            {
                NextStep::Review
            }
            _ => NextStep::PlayAgain,
        }
    }

    /// A word on how the game went, where the coach has none.
    pub fn ending_remark(&self, result: GameResult) -> String {
        match (result, self.margin()) {
            (GameResult::Won, stones) => t!(self.wording, ending_win, stones),
            (GameResult::Drawn, _) => t!(self.wording, ending_draw),
            (GameResult::Lost, stones @ ..=CLOSE_MARGIN) => {
                t!(self.wording, ending_close_loss, stones)
            }
            (GameResult::Lost, _) => t!(self.wording, ending_loss),
        }
    }

    /// Other games that would suit the player now, besides the [`NextStep`].
    pub fn other_games(&self, players: Players, result: GameResult) -> Markup {
        let (table, level) = (&self.model.table, players.strength());
        let had_the_edge = table.line.start().mover() == Side::Bottom;
        let weaker = level.and_then(|level| Strength::ALL.get((level as usize).checked_sub(1)?));
        let next_step = self.next_step(players, result);
        html! {
            @match (next_step, stronger(players)) {
                (NextStep::ForYou, Some(level)) => {
                    (self.link_saying(&t!(self.wording, ending_play, level = self.wording.level(level)), Message::Challenge(level)))
                }
                (NextStep::Challenge(_), _) => (self.link(key!(next_for_you), Message::NextForYou)),
                _ => {}
            }
            @if players == Players::Friends && self.match_score().is_some() { (self.link(key!(reset_match), Action::ResetMatch.into())) }
            @if players.link_seat().is_some() { (self.link(key!(send_link), Action::Share.into())) }
            @else if table.given > 0 { (self.link(key!(rematch), Action::Rematch.into())) }
            @else if level.is_some() && result == GameResult::Won && had_the_edge {
                (self.link(key!(ending_go_second), Action::GoSecond.into()))
                (self.link(key!(ending_fair_start), Action::StartFair.into()))
            }
            @else if level.is_some() && result == GameResult::Lost && self.was_flawless() { (self.link(key!(ending_fair_start), Action::StartFair.into())) }
            @else if let (NextStep::Review, Some(&level)) = (next_step, weaker) {
                (self.link_saying(&t!(self.wording, ending_next, level = self.wording.level(level)), Message::Challenge(level)))
            }
        }
    }

    fn was_flawless(&self) -> bool {
        matches!(&self.model.panel, Panel::Play(panel) if panel.is_flawless)
    }

    fn margin(&self) -> u8 {
        let board = self.model.table.line.board();
        board.store(Side::Bottom).abs_diff(board.store(Side::Top))
    }
}

fn stronger(players: Players) -> Option<Strength> {
    Strength::ALL.get(players.strength()? as usize + 1).copied()
}
