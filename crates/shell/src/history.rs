//! The address bar, and the Back and Forward buttons.

use app::{Message, model::HistoryStep};
use wasm_bindgen::JsValue;
use web_sys::Event;

use crate::{dom, send};

/// A change of the fragment alone, such as a pasted link, is a `popstate` too.
pub fn listen() {
    dom::on(&dom::window(), "popstate", |_: &Event| send(current_entry()));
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

/// Browsers refuse a flood of changes. The page then goes on under a stale address.
pub fn change(step: &HistoryStep) {
    let _ = dom::window().history().and_then(|history| match step {
        HistoryStep::Push { depth, fragment } => {
            history.push_state_with_url(&JsValue::from(*depth), "", Some(&address(fragment)?))
        }
        HistoryStep::Replace { depth, fragment } => {
            history.replace_state_with_url(&JsValue::from(*depth), "", Some(&address(fragment)?))
        }
        HistoryStep::Back(steps) => history.go_with_delta(-i32::try_from(*steps).unwrap_or(1)),
    });
}

fn address(fragment: &str) -> Result<String, JsValue> {
    let mut address = dom::window().location().href()?;
    address.truncate(address.find('#').unwrap_or(address.len()));
    Ok(address + fragment)
}
