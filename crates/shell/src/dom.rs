//! Short ways to the document.

use app::model::Target;
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, EventTarget, FocusOptions, HtmlElement, HtmlTextAreaElement,
    ScrollIntoViewOptions, ScrollLogicalPosition, Window,
};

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

pub fn create<T: JsCast>(tag: &str) -> T {
    document().create_element(tag).unwrap_throw().unchecked_into()
}

/// Listens for as long as the page lives.
pub fn on<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    mut listener: impl FnMut(&E) + 'static,
) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, move |event: &Event| {
        listener(event.unchecked_ref());
    })
    .forget();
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
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(target) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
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
