//! The game in progress: what just happened, and what to do next.

use app::{
    Message, SolverState,
    model::{GameResult, Preference, Switch, Target},
    screens::{
        Section,
        hint::Hint,
        play::{Action, Guard, Panel},
    },
};
use maud::{Markup, html};
use words::{Key, key, t};

use crate::view::{
    Content, View,
    controls::{Look, TEXT},
    ending::NextStep,
    log::LogOf,
};
use crate::{drawn::Handler, pictures::Icon};

impl Content for Panel {
    fn title(&self, _: &View) -> String {
        String::new()
    }

    fn headline(&self, view: &View) -> Option<String> {
        let is_raised =
            matches!(self.guard, Guard::Raised(_)) && view.model.table.in_flight.is_none();
        is_raised.then(|| t!(view.wording, warning_headline))
    }

    fn messages(&self, view: &View) -> Markup {
        let reason_to_send = reason_to_send(self, view);
        let is_settled = view.model.table.in_flight.is_none();
        let table = &view.model.table;
        let is_unplayed = view.model.table.line.sowings().is_empty();
        let result = table.result.filter(|_| reason_to_send.is_none());
        html! {
            @if self.hint.step != Hint::Hidden { (view.hint(&self.hint)) }
            @else if let Some(warning) = self.guard.warning().filter(|_| is_settled) {
                p #feedback {
                    (view.wording.remark(&warning.remark()))
                    @if let Guard::Heeded(_) = self.guard { " " (view.link(key!(warning_show_why), Action::ShowWhy.into())) }
                }
            }
            @else if let (Guard::Checking(_), true) = (&self.guard, is_settled) {
                (view.last_turns(1))
                p #checking .note { (t!(view.wording, warning_checking)) " " (view.link(key!(skip), Action::PlayOn.into())) }
            }
            @else if let Some(result) = result {
                @if let Some(moment) = &self.moment {
                    p #lesson { (view.wording.remark(moment)) " " (view.link(key!(story_try), Action::Review.into())) }
                } @else if view.model.solver == SolverState::Working && (result != GameResult::Won || table.seats.own_side().is_none()) {
                    p #working .note { (t!(view.wording, ending_looking)) }
                } @else {
                    p #lesson { @if self.is_flawless { (t!(view.wording, ending_flawless)) } @else { (view.ending_remark(result)) } }
                }
                div #other-games { (view.other_games(self.players, result)) }
            }
            @else if is_at_fair_start(table) { p #opening .note { (t!(view.wording, fair_start_note)) } }
            @else if !is_unplayed { (view.last_turns(if table.playable.is_empty() && self.players.link_seat().is_some() { 1 } else { 2 })) }
            @else if view.model.preferences.is_on(Switch::Welcome) && self.players.strength().is_some() {
                div #welcome {
                    p { b { (t!(view.wording, welcome_goal)) } " " (t!(view.wording, welcome)) }
                    (view.link(key!(welcome_accept), Message::Section(Section::Learn)))
                    (view.link(key!(welcome_decline), Message::Prefer(Preference::Switch(Switch::Welcome, false))))
                }
            }
            @else if self.hint.is_available { p #opening .note { (t!(view.wording, opening_help)) } }
            @if let Some(why) = reason_to_send { p #send-link .note { (view.wording.get(why)) } }
            @else if is_settled && self.players.link_seat().is_some_and(|seat| table.line.board().to_move() == Some(seat.other())) {
                p #send-link .note { (t!(view.wording, send_waiting)) " " (view.link(key!(send_again), Action::Share.into())) }
            }
        }
    }

    fn actions(&self, view: &View) -> Markup {
        if let (Guard::Raised(_), None) = (&self.guard, view.model.table.in_flight) {
            return html! {
                (view.action(Icon::UNDO, key!(warning_take_back), Look::Primary, Action::TakeBack.into()))
                (view.action(Icon::EYE, key!(warning_show_why), Look::Plain, Action::ShowWhy.into()))
                (view.action(Icon::PLAY, key!(retry_play_on), Look::Plain, Action::PlayOn.into()))
            };
        }
        let (result, must_send) = (view.model.table.result, reason_to_send(self, view).is_some());
        let has_hints = view.model.preferences.allows_help(self.players);
        let step = result.filter(|_| !must_send).map(|result| view.next_step(self.players, result));
        let look = |main| Look::primary_if(step == Some(main));
        html! {
            (view.action(Icon::UNDO, key!(undo), Look::plain_if(self.can_undo), Action::Undo.into()))
            @if must_send { (view.action(Icon::LINK, key!(send_link), Look::Primary, Action::Share.into())) }
            @else if result.is_some() { (view.action(Icon::REVIEW, key!(review), look(NextStep::Review), Action::Review.into())) }
            @else if has_hints { (view.hint_button(&self.hint, Action::Hint.into())) }
            @if result.is_some() { (view.action(Icon::AGAIN, key!(play_again), if must_send { Look::Unavailable } else { look(NextStep::PlayAgain) }, Action::PlayAgain.into())) }
            @else { (view.action(Icon::PLUS, key!(new_game), Look::Plain, Action::NewGame.into())) }
            @if let Some(NextStep::Challenge(level)) = step {
                @let label = t!(view.wording, ending_play, level = view.wording.level(level));
                (view.button_of(&html! { span { (label) } }, Look::Primary, Message::Challenge(level)))
            } @else if step.is_some() && self.players.strength().is_some() { (view.next_for_you(look(NextStep::ForYou))) }
        }
    }

    fn more(&self, view: &View) -> Markup {
        let load = Handler::Form(|field| Message::Load(field(TEXT)));
        html! {
            (view.hint_details(&self.hint))
            @if self.choice_waits { p #choice-waits .note { (t!(view.wording, choice_waits)) } }
            (view.log(LogOf::GameInProgress))
            section #keeping aria-label=(t!(view.wording, keep_and_share)) {
                div .row {
                    (view.button(key!(share), Action::Share.into()))
                    (view.button(key!(save), Action::Save.into()))
                    (view.button(key!(copy), Action::Copy.into()))
                    (view.button(key!(load), Message::PickFile))
                }
                @if view.model.is_all_stored { p #kept .note { (t!(view.wording, kept)) } }
            }
            details #paste .card {
                summary { (t!(view.wording, paste)) }
                (view.text_form(Some(Target::Pasted), key!(paste_field), key!(paste_submit), load))
            }
        }
    }
}

/// In a game by link, why it is time to send the link.
fn reason_to_send(panel: &Panel, view: &View) -> Option<Key> {
    let table = &view.model.table;
    let key = if table.result.is_some() { key!(send_result) } else { key!(send_turn) };
    (panel.is_unsent && table.in_flight.is_none()).then_some(key)
}

/// Whether a fair start is on the board, with at most the computer's turn after it.
fn is_at_fair_start(table: &app::TableView) -> bool {
    let mut since = table.line.sowings().iter().skip(table.given);
    table.given > 0
        && since
            .all(|it| table.seats == app::model::Seats::Computer && it.side() == kalah::Side::Top)
}
