//! A game's two plates, each with a player's name, score and turn, and the race between them.

use app::{
    Message,
    model::{Overlay, Target},
    screens::Panel,
};
use engine::Opponent;
use kalah::{Players, STONES, Side, Sowing, Strength};
use maud::{Markup, html};
use words::t;

use super::View;
use crate::{
    ids::element_id,
    pictures::{Icon, face},
};

const STONES_TO_WIN: u8 = STONES / 2 + 1;

impl View<'_> {
    /// Who is playing, if the screen is a game.
    pub fn players(&self) -> Option<Players> {
        match &self.model.panel {
            Panel::Play(panel) => Some(panel.players),
            Panel::SideGame(panel) => {
                let stand_in =
                    self.model.stand_in.filter(|_| Opponent::of(panel.level).needs_solver());
                Some(Players::Computer(stand_in.unwrap_or(panel.level)))
            }
            _ => None,
        }
    }

    /// In the game in progress, pressing the opponent's plate opens the choices.
    pub fn far_plate(&self) -> Markup {
        let Some(players) = self.players() else { return html! {} };
        let (wording, table) = (self.wording, &self.model.table);
        let far = table.near.other();
        let (name, detail) = match players {
            Players::Computer(level) => {
                let (rung, rungs) = (level as usize + 1, Strength::ALL.len());
                (html! { (wording.level(level)) }, t!(wording, plate_rung, rung, rungs))
            }
            _ if let Some(wins) = self.wins_of(far) => {
                (html! { (wording.name(far)) }, t!(wording, plate_wins, wins))
            }
            Players::Followed => (html! { (wording.name(far)) }, t!(wording, against_followed)),
            Players::Friends => (html! { (wording.name(far)) }, t!(wording, against_friend)),
            Players::ByLink { .. } => (html! { (wording.name(far)) }, t!(wording, plate_by_link)),
        };
        let is_choice = matches!(self.model.panel, Panel::Play(_));
        let who = html! { (face(players)) span .who { b { span { (name) } @if is_choice { (Icon::DOWN) } } " " small { (detail) } } };
        html! {
            div #far-plate .player-plate.lit[self.is_turn_of(far)] {
                @if is_choice {
                    button id=(element_id(Target::Plate)) type="button" aria-haspopup="dialog" data-on=(self.on(Message::Show(Overlay::Opponent))) {
                        span .unseen { (t!(wording, play_against)) " " } (who)
                    }
                } @else { (who) }
                (self.score(far))
            }
        }
    }

    /// The player's own plate, around the `headline`, with any `control` before the score.
    pub fn near_plate(&self, headline: &Markup, control: &Markup) -> Markup {
        let (table, near) = (&self.model.table, self.model.table.near);
        let board = table.seen.board();
        let [own, theirs] = [near, near.other()].map(|side| board.store(side));
        let who = self.wording.name(near);
        let goal = match STONES_TO_WIN.saturating_sub(own) {
            _ if let Some(wins) = self.wins_of(near) => {
                Some(t!(self.wording, plate_named_wins, who, wins))
            }
            _ if board.winner().is_some() => None,
            0 => Some(t!(self.wording, plate_safe, who)),
            _ if theirs >= STONES_TO_WIN => {
                Some(t!(self.wording, plate_safe, who = self.wording.name(near.other())))
            }
            stones => Some(t!(self.wording, plate_goal, who, stones)),
        };
        html! {
            div #near-plate .player-plate.lit[self.is_turn_of(near)] {
                span .face.own { (Icon::PERSON) }
                div .who { (headline) @if let (Some(goal), None) = (goal, table.pit_note) { small { (goal) } } }
                (control)
                (self.score(near))
            }
            // Each side's stones from its own end. Whoever passes the post in the middle has won.
            svg #race viewBox={ "0 0 " (STONES) " 1" } preserveAspectRatio="none" aria-hidden="true" {
                rect .near width=(own) height="1" {}
                rect .far x=(STONES - theirs) width=(theirs) height="1" {}
                path d={ "M" (STONES / 2) " 0v1" } {}
            }
        }
    }

    /// How the match stands, once anyone has won a game of it.
    pub fn match_score(&self) -> Option<[u16; 2]> {
        let Panel::Play(panel) = &self.model.panel else { return None };
        Some(panel.scores?[usize::from(self.model.table.result.is_some())])
            .filter(|it| *it != [0; 2])
    }

    fn wins_of(&self, side: Side) -> Option<u16> {
        Some(self.match_score()?[usize::from(side == Side::Top)])
    }

    /// Screen readers have the stores themselves.
    fn score(&self, side: Side) -> Markup {
        html! { b .score aria-hidden="true" { (self.model.table.seen.board().store(side)) } }
    }

    fn is_turn_of(&self, side: Side) -> bool {
        let table = &self.model.table;
        table.in_flight.map(Sowing::side).or(table.line.board().to_move()) == Some(side)
    }
}
