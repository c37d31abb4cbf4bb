//! Pits' numbers as chips, in their owners' styles.

use kalah::{Cell, Side};
use maud::{Markup, PreEscaped, html};
use words::pits;

/// Draws the marked pits in finished HTML, as chips that light their pits on the board.
pub fn beside_board(html: Markup, near: Side) -> Markup {
    draw(html, near, true)
}

/// The same for the guide, whose chips are of no board on show.
pub fn in_guide(html: Markup) -> Markup {
    draw(html, Side::Bottom, false)
}

/// A pit's label as its chip alone. A screen reader still hears the words around it.
pub fn alone(label: &str) -> Markup {
    let Some((before, (side, pit), after)) = pits::split_first(label) else {
        return html! { (label) };
    };
    let unseen = |words: &str| html! { @if !words.is_empty() { span .unseen { (words) } } };
    html! { (unseen(before)) (pits::marked(side, pit)) (unseen(after)) }
}

fn draw(html: Markup, near: Side, lights: bool) -> Markup {
    let (mut drawn, mut rest, mut is_in_tag) = (String::new(), html.0.as_str(), false);
    while let Some((before, (side, pit), after)) = pits::split_first(rest) {
        // Text and attributes have their angle brackets escaped, so each one here is a tag's.
        is_in_tag = before.rfind(['<', '>']).map_or(is_in_tag, |at| before[at..].starts_with('<'));
        drawn.push_str(before);
        if is_in_tag {
            drawn.push_str(&pit.to_string());
        } else {
            let end = if side == near { "near" } else { "far" };
            let cell = lights.then(|| Cell::Pit(side, pit).index(Side::Bottom));
            drawn.push_str(&html! { span .chip.(end) data-lights=[cell] { (pit) } }.0);
        }
        rest = after;
    }
    if drawn.is_empty() { html } else { PreEscaped(drawn + rest) }
}

#[cfg(test)]
mod tests {
    use kalah::Pit;

    use super::*;

    #[test]
    fn a_pit_is_a_chip_in_text_and_a_digit_in_an_attribute() {
        let both = Side::BOTH.map(|side| pits::marked(side, Pit::ALL[2])).join(">");
        assert_eq!(
            beside_board(html! { p title=(both) { (both) } }, Side::Top).0,
            concat!(
                r#"<p title="3&gt;3"><span class="chip far" data-lights="2">3</span>&gt;"#,
                r#"<span class="chip near" data-lights="9">3</span></p>"#
            )
        );
    }
}
