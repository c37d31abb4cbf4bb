//! The keyboard.

use app::{
    Message,
    model::Arrow,
    screens::{KeySteps, editor},
};
use kalah::Pit;
use web_sys::KeyboardEvent;

use super::{TEXT_FIELDS, cell_of, is_in};
use crate::{dom, input_rules, send};

/// The code of a key that an input method has used. Safari has ended the composition by then.
const INPUT_METHOD_KEY: u32 = 229;

pub fn listen() {
    dom::on(&dom::document(), "keydown", |event: &KeyboardEvent| {
        if let Some(message) = message(event) {
            event.prevent_default();
            send(message);
        }
    });
}

fn message(event: &KeyboardEvent) -> Option<Message> {
    let key = event.key();
    // Enter clicks with every repeat. Space clicks on release, so it needs no such care.
    if key == "Enter" && event.repeat() && !is_in(event, "textarea") {
        event.prevent_default();
    }
    if event.ctrl_key() || event.alt_key() || event.meta_key() || event.is_composing() {
        return None;
    }
    if input_rules().has_sheet {
        let closes = key == "Escape" && !event.repeat() && event.key_code() != INPUT_METHOD_KEY;
        return closes.then_some(Message::Back);
    }
    if is_in(event, TEXT_FIELDS) {
        return None;
    }
    let arrow = match key.as_str() {
        "ArrowLeft" => Arrow::Left,
        "ArrowRight" => Arrow::Right,
        "ArrowUp" => Arrow::Up,
        "ArrowDown" => Arrow::Down,
        "Home" => Arrow::Home,
        "End" => Arrow::End,
        _ if input_rules().takes_counts => return count_key(event, &key).map(Message::from),
        _ => return digit(event, &key).and_then(Pit::new).map(Message::Digit),
    };
    let steps = input_rules().key_steps;
    let has_steps = steps != KeySteps::Nowhere;
    let is_step_here = steps == KeySteps::Everywhere && is_in(event, "#screen")
        || has_steps && matches!(arrow, Arrow::Home | Arrow::End);
    if let Some(from) = cell_of(event).filter(|_| is_in(event, ".board .pit") && !is_step_here) {
        return Some(Message::Arrow(from, arrow));
    }
    let is_free =
        !matches!(arrow, Arrow::Up | Arrow::Down) && !is_in(event, "[type=radio], #guide");
    (has_steps && is_free).then_some(Message::Step(arrow))
}

fn count_key(event: &KeyboardEvent, key: &str) -> Option<editor::Action> {
    match key {
        "+" => Some(editor::Action::Ten),
        "Backspace" => Some(editor::Action::Previous),
        _ => digit(event, key).map(editor::Action::Digit),
    }
}

fn digit(event: &KeyboardEvent, key: &str) -> Option<u8> {
    if event.repeat() || is_in(event, "#guide") && !is_board_in_view() {
        return None;
    }
    // On a French keyboard the digits themselves need Shift.
    let by_place =
        || event.code().strip_prefix("Digit").filter(|_| !event.shift_key())?.parse().ok();
    key.parse().ok().or_else(by_place)
}

/// Judged by the board's middle, as a sliver of the board above the rules does not show the game.
fn is_board_in_view() -> bool {
    dom::select("#board").is_some_and(|board| {
        let bounds = board.get_bounding_client_rect();
        let middle = bounds.top().midpoint(bounds.bottom());
        (0.0..f64::from(dom::root().client_height())).contains(&middle)
    })
}
