//! Changes the document to match new HTML, leaving alone whatever is the same. Focus, scrolling,
//! typed text and running animations all live in the nodes that stay.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, HtmlTemplateElement, Node};

use crate::dom;

pub fn into(root: &Element, html: &str) {
    let template: HtmlTemplateElement = dom::create("template");
    template.set_inner_html(html);
    children(root, &template.content()).unwrap_throw();
}

/// Nodes with an id are matched by it, and the others by their order.
fn children(parent: &Node, wanted: &Node) -> Result<(), JsValue> {
    let wanted = identified_children(wanted);
    let mut present = identified_children(parent);
    for (_, gone) in present
        .extract_if(.., |(id, _)| !id.is_empty() && wanted.iter().all(|(kept, _)| kept != id))
    {
        parent.remove_child(&gone)?;
    }
    let mut present = &present[..];
    for (id, node) in &wanted {
        let reach = if id.is_empty() { 1 } else { present.len() };
        let alike =
            |(old_id, old): &(String, Node)| old_id == id && old.node_name() == node.node_name();
        if let Some(index) = present.iter().take(reach).position(alike) {
            remove(parent, &present[..index])?;
            update(&present[index].1, node)?;
            present = &present[index + 1..];
        } else {
            parent.insert_before(node, present.first().map(|(_, next)| next))?;
        }
    }
    remove(parent, present)
}

fn identified_children(parent: &Node) -> Vec<(String, Node)> {
    std::iter::successors(parent.first_child(), Node::next_sibling)
        .map(|node| (node.dyn_ref().map(Element::id).unwrap_or_default(), node))
        .collect()
}

fn remove(parent: &Node, nodes: &[(String, Node)]) -> Result<(), JsValue> {
    nodes.iter().try_for_each(|(_, node)| parent.remove_child(node).map(drop))
}

fn update(node: &Node, wanted: &Node) -> Result<(), JsValue> {
    if node.is_equal_node(Some(wanted)) {
        return Ok(());
    }
    let Some(element) = node.dyn_ref::<Element>() else {
        node.set_node_value(wanted.node_value().as_deref());
        return Ok(());
    };
    attributes(element, wanted.unchecked_ref())?;
    children(node, wanted)
}

fn attributes(element: &Element, wanted: &Element) -> Result<(), JsValue> {
    let names = |element: &Element| {
        element.get_attribute_names().into_iter().filter_map(|name| name.as_string())
    };
    // Whether a disclosure is open is the reader's choice.
    for name in names(element).filter(|name| name != "open" && !wanted.has_attribute(name)) {
        element.remove_attribute(&name)?;
    }
    for name in names(wanted) {
        let value = wanted.get_attribute(&name);
        if element.get_attribute(&name) != value {
            element.set_attribute(&name, &value.unwrap_or_default())?;
        }
    }
    // Once clicked, an input no longer follows its attribute.
    if let Some(input) = element.dyn_ref::<HtmlInputElement>() {
        input.set_checked(wanted.has_attribute("checked"));
    }
    Ok(())
}
