//! Clicks, double taps and holds.
//!
//! The second tap of a double tap would hit whatever the first one brought under the finger, so it
//! is stopped here, before any control or the browser itself can act on it.
//!
//! Only pointer events are timed, as Safari may stamp a click by another clock.

use std::cell::{Cell, RefCell};

use app::Message;
use ui::Handler;
use web_sys::{Element, Event, PointerEvent};

use super::{TEXT_FIELDS, cell_of, closest, handler_of, is_in};
use crate::{dom, input_rules, send};

const DOUBLE_TAP_MILLIS: f64 = 500.0;
const DOUBLE_TAP_PIXELS: f64 = 30.0;
/// A touch this long was for the preview, and the browser may send no click for it.
const HOLD_MILLIS: f64 = 450.0;
const CONTROLS: &str = "[data-on], button, summary, label, a";
const PITS: &str = "button[data-cell]";

#[derive(Clone, Copy)]
struct Press {
    x: f64,
    y: f64,
    time: f64,
}

impl Press {
    fn of(event: &PointerEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into(), time: event.time_stamp() }
    }

    fn repeats(self, first: Self) -> bool {
        let (x, y) = (self.x - first.x, self.y - first.y);
        self.time - first.time < DOUBLE_TAP_MILLIS
            && x * x + y * y <= DOUBLE_TAP_PIXELS * DOUBLE_TAP_PIXELS
    }
}

/// A finger or pen that is on a pit, or on a pit's button.
struct Touch {
    pit: Element,
    pointer: i32,
    since: f64,
}

thread_local! {
    /// The press whose click is to come.
    static LATEST: Cell<Option<Press>> = const { Cell::new(None) };
    static IS_SWALLOWING: Cell<bool> = const { Cell::new(false) };
    /// The last press that worked a control.
    static ACCEPTED: Cell<Option<Press>> = const { Cell::new(None) };
    static TOUCH: RefCell<Option<Touch>> = const { RefCell::new(None) };
}

pub fn listen(game: &Element) {
    dom::before("pointerdown", down);
    dom::before("pointerup", up);
    dom::before("pointercancel", |_: &Event| TOUCH.set(None));
    dom::before("click", screen_click);
    // This is what moves focus and selects text.
    dom::before("mousedown", |event: &Event| {
        if IS_SWALLOWING.get() {
            event.prevent_default();
        }
    });
    dom::on(game, "contextmenu", |event: &Event| {
        if TOUCH.with_borrow(Option::is_some) {
            event.prevent_default();
        }
    });
    dom::on(game, "click", activate);
}

fn down(event: &PointerEvent) {
    let press = Press::of(event);
    let is_second = ACCEPTED.get().is_some_and(|first| press.repeats(first));
    IS_SWALLOWING.set(is_second);
    LATEST.set(Some(press));
    let pit = closest(event, PITS).filter(|_| !is_second && event.pointer_type() != "mouse");
    TOUCH.set(pit.map(|pit| Touch { pit, pointer: event.pointer_id(), since: press.time }));
}

#[expect(clippy::cast_possible_truncation, reason = "a place on the screen")]
fn up(event: &PointerEvent) {
    let release = Press::of(event);
    let Some(touch) = TOUCH.take() else { return };
    if touch.pointer != event.pointer_id() {
        return TOUCH.set(Some(touch));
    }
    if release.time - touch.since <= HOLD_MILLIS {
        return;
    }
    IS_SWALLOWING.set(true);
    // The event's target is where the touch began, wherever it has slid to.
    let beneath = dom::document().element_from_point(release.x as f32, release.y as f32);
    if !touch.pit.contains(beneath.as_deref()) {
        return;
    }
    match cell_of(event) {
        Some(kalah::Cell::Pit(side, pit)) if input_rules().has_previews && is_in(event, ".pit") => {
            send(Message::Held(side, pit));
        }
        _ => {
            ACCEPTED.set(Some(release));
            activate(event);
        }
    }
}

fn screen_click(event: &PointerEvent) {
    // A click with no count comes from a key or a screen reader, whatever was touched earlier.
    if event.detail() == 0 {
        return;
    }
    let press = LATEST.take();
    if IS_SWALLOWING.take() {
        event.prevent_default();
        event.stop_propagation();
    } else if press.is_some() && is_in(event, CONTROLS) && !is_in(event, TEXT_FIELDS) {
        // In text, a double click still selects a word.
        ACCEPTED.set(press);
    }
}

fn activate(event: &Event) {
    if let Some(Handler::Click(message)) = handler_of(event, "data-on") {
        send(message);
    }
}
