//! Stones in flight. The views only say where each stone is; this draws the way from where it was.

use js_sys::{Array, JSON};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::dom;

#[wasm_bindgen]
extern "C" {
    /// `web-sys` has `Element.animate` only as an unstable API.
    type Animatable;
    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, millis: u32);
}

struct Placed {
    stone: Element,
    /// Its centre, from the board's corner, so that scrolling moves nothing.
    centre: [f64; 2],
}

/// Redraws, then flies each stone that was put elsewhere to its new place, taking `millis`.
pub fn around(millis: u32, redraw: impl FnOnce()) {
    if millis == 0 || dom::document().hidden() {
        return redraw();
    }
    let stones = dom::element("board").query_selector_all(".stone").unwrap_throw();
    let before = place(
        (0..stones.length())
            .filter_map(|index| Some(stones.item(index)?.unchecked_into()))
            .collect(),
    );
    redraw();
    let moved: Vec<_> = before.into_iter().filter(|was| !was.stone.is_connected()).collect();
    // The next frame has to lay the page out anyway; doing it now would make this task a long one.
    let _ = dom::window().request_animation_frame(
        Closure::once_into_js(move || fly(&moved, millis)).unchecked_ref(),
    );
}

fn fly(moved: &[Placed], millis: u32) {
    let found = moved
        .iter()
        .filter_map(|was| Some((was.centre, dom::document().get_element_by_id(&was.stone.id())?)));
    let (from, moved): (Vec<_>, _) = found.unzip();
    for (from, Placed { stone, centre }) in from.into_iter().zip(place(moved)) {
        #[expect(clippy::cast_possible_truncation, reason = "distances on a screen, in pixels")]
        let [x, y] = [0, 1].map(|axis| (from[axis] - centre[axis]) as i32);
        let start = format!(r#"{{"translate":"{x}px {y}px","offset":0,"easing":"ease-in-out"}}"#);
        let keyframes = Array::of1(&JSON::parse(&start).unwrap_throw());
        stone.unchecked_into::<Animatable>().animate(&keyframes, millis);
    }
}

/// Measures stones together, so that layout is worked out at most once.
fn place(stones: Vec<Element>) -> Vec<Placed> {
    if stones.is_empty() {
        return Vec::new();
    }
    let board = dom::element("board").get_bounding_client_rect();
    let corner = [board.x(), board.y()];
    let place = |stone: Element| {
        let own = stone.get_bounding_client_rect();
        Placed {
            stone,
            centre: [
                own.x() + own.width() / 2.0 - corner[0],
                own.y() + own.height() / 2.0 - corner[1],
            ],
        }
    };
    stones.into_iter().map(place).collect()
}
