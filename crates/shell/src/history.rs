//! The address bar, and the Back and Forward buttons.

use std::{cell::RefCell, collections::VecDeque};

use app::{Message, model::HistoryStep};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{Event, Url};

use crate::{dom, send};

const RETRY_MILLIS: u32 = 500;

thread_local! {
    /// The step that the browser has refused, followed by the steps asked for since.
    static WAITING: RefCell<VecDeque<HistoryStep>> = const { RefCell::new(VecDeque::new()) };
}

/// A change of the fragment alone, such as a pasted link, is a `popstate` too.
pub fn listen() {
    dom::on(&dom::window(), "popstate", |_: &Event| {
        // The waiting steps start from the entry that has just been left.
        WAITING.with_borrow_mut(VecDeque::clear);
        send(current_entry());
    });
}

/// Some apps encode a link's `#`, which leaves the game in the address's query.
pub fn mend_address() {
    if let Some(mended) =
        dom::window().location().href().ok().and_then(|it| reader::mend_address(&it))
    {
        let _ = dom::window()
            .history()
            .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&mended)));
    }
}

#[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "written from a usize")]
pub fn current_entry() -> Message {
    let state = dom::window().history().and_then(|history| history.state());
    // The first release's state was `true`, which is no depth.
    let depth = state.ok().and_then(|state| state.as_f64()).map(|depth| depth as usize);
    Message::Navigated { fragment: dom::window().location().hash().unwrap_or_default(), depth }
}

/// Browsers refuse a flood of changes for some seconds. Steps then wait their turn, because going
/// back over an entry that was never added would leave the site.
pub fn change(step: HistoryStep) {
    let is_first = WAITING.with_borrow_mut(|waiting| {
        let is_first = waiting.is_empty();
        match (waiting.back_mut(), step) {
            // Only an entry's last address matters, and the earlier ones would be another flood.
            (
                Some(HistoryStep::Replace { fragment, .. }),
                HistoryStep::Replace { fragment: newer, .. },
            ) => {
                *fragment = newer;
            }
            (_, step) => waiting.push_back(step),
        }
        is_first
    });
    if is_first {
        take_waiting_steps();
    }
}

fn take_waiting_steps() {
    while let Some(step) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        if !try_step(&step).unwrap_or(false) {
            WAITING.with_borrow_mut(|waiting| waiting.push_front(step));
            Timeout::new(RETRY_MILLIS, take_waiting_steps).forget();
            return;
        }
    }
}

/// Whether the browser took the step. Safari and Firefox refuse by throwing, Chromium in silence.
fn try_step(step: &HistoryStep) -> Result<bool, JsValue> {
    let history = dom::window().history()?;
    let (depth, address) = match step {
        HistoryStep::Push { depth, fragment } | HistoryStep::Replace { depth, fragment } => {
            (JsValue::from(*depth), Url::new(&address(fragment)?)?.href())
        }
        HistoryStep::Back(steps) => {
            return history.go_with_delta(-i32::try_from(*steps).unwrap_or(1)).map(|()| true);
        }
    };
    if matches!(step, HistoryStep::Push { .. }) {
        history.push_state_with_url(&depth, "", Some(&address))?;
    } else {
        history.replace_state_with_url(&depth, "", Some(&address))?;
    }
    Ok(history.state()? == depth && dom::window().location().href()? == address)
}

fn address(fragment: &str) -> Result<String, JsValue> {
    let mut address = dom::window().location().href()?;
    address.truncate(address.find('#').unwrap_or(address.len()));
    Ok(address + fragment)
}
