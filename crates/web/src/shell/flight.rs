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
    let before = if millis == 0 { Vec::new() } else { placed_stones() };
    redraw();
    // All are measured before any is animated, so that layout is worked out once.
    let moved: Vec<_> = before
        .iter()
        .filter(|was| !was.stone.is_connected())
        .filter_map(|was| {
            Some((was.centre, place(dom::document().get_element_by_id(&was.stone.id())?)))
        })
        .collect();
    for (from, Placed { stone, centre }) in moved {
        #[expect(clippy::cast_possible_truncation, reason = "distances on a screen, in pixels")]
        let [x, y] = [0, 1].map(|axis| (from[axis] - centre[axis]) as i32);
        let start = format!(r#"{{"translate":"{x}px {y}px","offset":0,"easing":"ease-in-out"}}"#);
        let keyframes = Array::of1(&JSON::parse(&start).unwrap_throw());
        stone.unchecked_into::<Animatable>().animate(&keyframes, millis);
    }
}

fn placed_stones() -> Vec<Placed> {
    let stones = dom::element("board").query_selector_all(".stone").unwrap_throw();
    (0..stones.length())
        .filter_map(|index| Some(place(stones.item(index)?.unchecked_into())))
        .collect()
}

fn place(stone: Element) -> Placed {
    let (board, own) =
        (dom::element("board").get_bounding_client_rect(), stone.get_bounding_client_rect());
    let centre =
        [own.x() + own.width() / 2.0 - board.x(), own.y() + own.height() / 2.0 - board.y()];
    Placed { stone, centre }
}
