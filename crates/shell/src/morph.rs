//! Changes the document to match new HTML, leaving alone whatever is the same. Focus, scrolling,
//! typed text and running animations all live in the nodes that stay.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, Node};

use crate::dom;

/// Makes an element match the one in `html`.
pub fn element(element: &Element, html: &str) {
    update(element, &parse(html).first_child().unwrap_throw()).unwrap_throw();
}

/// Makes an element's contents match `html`. It is exported for the browser tests.
#[wasm_bindgen(js_name = morph)]
pub fn contents(element: &Element, html: &str) {
    children(element, &parse(html)).unwrap_throw();
}

/// Into a `div`, as Chromium's quick parser does not take a `template`.
fn parse(html: &str) -> Element {
    let holder: Element = dom::create("div");
    holder.set_inner_html(html);
    holder
}

/// Nodes with an id are matched by it, and the others by their order.
fn children(parent: &Node, wanted: &Node) -> Result<(), JsValue> {
    let mut present = parent.first_child();
    let mut next = wanted.first_child();
    while let Some(node) = next {
        next = node.next_sibling();
        if node.is_equal_node(present.as_ref()) {
            present = present.and_then(|same| same.next_sibling());
        } else if let Some(old) = counterpart(&node, present.clone()) {
            remove(parent, present, Some(&old))?;
            update(&old, &node)?;
            present = old.next_sibling();
        } else {
            parent.insert_before(&node, present.as_ref())?;
        }
    }
    remove(parent, present, None)
}

/// The node, from `first` on, that is to become `wanted`.
fn counterpart(wanted: &Node, first: Option<Node>) -> Option<Node> {
    let id = id_of(wanted);
    let is_wanted_later =
        |id: &JsValue| onwards(wanted.next_sibling()).any(|later| id_of(&later) == *id);
    let found = onwards(first).find(|old| {
        let old_id = id_of(old);
        old_id == id || id.is_falsy() && (old_id.is_falsy() || is_wanted_later(&old_id))
    })?;
    (id_of(&found) == id && raw(&found).name() == raw(wanted).name()).then_some(found)
}

fn onwards(first: Option<Node>) -> impl Iterator<Item = Node> {
    std::iter::successors(first, Node::next_sibling)
}

fn remove(parent: &Node, first: Option<Node>, end: Option<&Node>) -> Result<(), JsValue> {
    onwards(first)
        .take_while(|node| Some(node) != end)
        .try_for_each(|node| parent.remove_child(&node).map(drop))
}

fn update(node: &Node, wanted: &Node) -> Result<(), JsValue> {
    if node.node_type() != Node::ELEMENT_NODE {
        node.set_node_value(wanted.node_value().as_deref());
        return Ok(());
    }
    if let Some(input) = node.dyn_ref::<HtmlInputElement>() {
        state(input, wanted.unchecked_ref());
    }
    attributes(raw(node), raw(wanted));
    children(node, wanted)
}

/// Once clicked or typed in, an input no longer follows its attributes.
fn state(input: &HtmlInputElement, wanted: &HtmlInputElement) {
    input.set_checked(wanted.checked());
    let value = wanted.default_value();
    if input.default_value() != value && dom::document().active_element().as_ref() != Some(input) {
        input.set_value(&value);
    }
}

fn attributes(element: &Raw, wanted: &Raw) {
    for name in element.attribute_names() {
        // Whether a disclosure is open is the reader's choice.
        if wanted.attribute(&name).is_null() && name != "open" {
            element.remove_attribute(&name);
        }
    }
    for name in wanted.attribute_names() {
        let value = wanted.attribute(&name);
        if element.attribute(&name) != value {
            element.set_attribute(&name, &value);
        }
    }
}

/// Empty for an element without one, and undefined for text.
fn id_of(node: &Node) -> JsValue {
    raw(node).id()
}

fn raw(node: &Node) -> &Raw {
    node.unchecked_ref()
}

#[wasm_bindgen]
extern "C" {
    /// A node whose strings stay in JavaScript. Copying them to Rust and back was half the work.
    type Raw;
    #[wasm_bindgen(method, getter)]
    fn id(this: &Raw) -> JsValue;
    #[wasm_bindgen(method, getter, js_name = nodeName)]
    fn name(this: &Raw) -> JsValue;
    #[wasm_bindgen(method, js_name = getAttributeNames)]
    fn attribute_names(this: &Raw) -> Array;
    #[wasm_bindgen(method, js_name = getAttribute)]
    fn attribute(this: &Raw, name: &JsValue) -> JsValue;
    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_attribute(this: &Raw, name: &JsValue, value: &JsValue);
    #[wasm_bindgen(method, js_name = removeAttribute)]
    fn remove_attribute(this: &Raw, name: &JsValue);
}
