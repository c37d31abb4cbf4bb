//! Helpers for finding, focusing, scrolling and listening to elements.

use app::model::Target;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, FocusOptions, HtmlElement, HtmlTextAreaElement,
    ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

use crate::failure;

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// An element that the document always has.
pub fn element(id: &str) -> Element {
    document().get_element_by_id(id).unwrap_throw()
}

pub fn root() -> Element {
    document().document_element().unwrap_throw()
}

pub fn select(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok()?
}

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

/// Listens for as long as the page lives.
pub fn on<E: JsCast>(target: &EventTarget, name: &'static str, listener: impl FnMut(&E) + 'static) {
    listen(target, name, EventListenerPhase::Bubble, listener);
}

/// Listens to the whole document, ahead of every element in it.
pub fn before<E: JsCast>(name: &'static str, listener: impl FnMut(&E) + 'static) {
    listen(&document(), name, EventListenerPhase::Capture, listener);
}

fn listen<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    phase: EventListenerPhase,
    mut listener: impl FnMut(&E) + 'static,
) {
    let options = EventListenerOptions { phase, passive: false };
    let unless_failed = move |event: &Event| {
        if !failure::has_failed() {
            listener(event.unchecked_ref());
        }
    };
    EventListener::new_with_options(target, name, options, unless_failed).forget();
}

fn find(target: Target) -> Option<HtmlElement> {
    Some(document().get_element_by_id(&ui::element_id(target))?.unchecked_into())
}

/// Moves focus, selecting the text if the target is a text field.
pub fn focus(target: Target) {
    let Some(element) = find(target) else { return };
    let _ = element.focus();
    if let Some(field) = element.dyn_ref::<HtmlTextAreaElement>() {
        field.select();
    }
}

/// Moves focus without scrolling.
pub fn focus_quietly(target: Target) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = find(target).map(|element| element.focus_with_options(&options));
}

/// Scrolls no further than it takes to show the target.
pub fn scroll_to(target: Target) {
    match (target, find(target)) {
        (Target::Status, _) => window().scroll_to_with_x_and_y(0.0, 0.0),
        (Target::CurrentMove, Some(marker)) => scroll_list_to(&marker),
        (_, Some(element)) => {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
        (_, None) => {}
    }
}

/// `scrollIntoView` would move the page too, and the board out of sight.
fn scroll_list_to(marker: &Element) {
    let (Ok(Some(item)), Ok(Some(list))) = (marker.closest("li"), marker.closest(".moves")) else {
        return;
    };
    let (inner, outer) = (item.get_bounding_client_rect(), list.get_bounding_client_rect());
    let overhang = |start: f64, end: f64| match (start < 0.0, end > 0.0) {
        (true, _) => start.floor(),
        (_, true) => end.ceil(),
        _ => 0.0,
    };
    list.scroll_by_with_x_and_y(
        overhang(inner.left() - outer.left(), inner.right() - outer.right()),
        overhang(inner.top() - outer.top(), inner.bottom() - outer.bottom()),
    );
}

pub fn empty(field: Target) {
    if let Some(field) = find(field) {
        field.unchecked_ref::<HtmlTextAreaElement>().set_value("");
    }
}

/// The address of one of this build's files.
pub fn asset(name: &str) -> String {
    format!("{}/{name}", element("game").get_attribute("data-assets").unwrap_throw())
}

/// Whether `navigator` has this property. Browsers differ, and hide many on plain HTTP.
pub fn navigator_has(name: &str) -> bool {
    js_sys::Reflect::get(&window().navigator(), &name.into()).is_ok_and(|value| value.is_truthy())
}
