//! The shell's `morph`, on HTML of the test's own.

use test_driver::{Page, Server};

use crate::first_visit;

/// A page with an element `stage`, whose contents `draw(html)` morphs.
fn stage(html: &str) -> (Page, Server) {
    let (page, server) = first_visit();
    page.script(&format!(
        "const {{ morph }} = await import(document.querySelector('[rel=modulepreload]').href);
         window.stage = document.body.appendChild(document.createElement('div'));
         window.draw = html => morph(stage, html);
         draw({html:?})"
    ));
    (page, server)
}

#[track_caller]
fn draw(page: &Page, html: &str) {
    assert_eq!(page.eval::<String>(&format!("(draw({html:?}), stage.innerHTML)")), html);
}

#[test]
fn focus_and_typed_text_outlast_changes_all_round_them() {
    let (page, _server) = stage(r#"<p>a</p><form id="f"><textarea id="t"></textarea></form>"#);
    page.fill("#t", "typed");
    draw(
        &page,
        r#"<h2>b</h2><p id="p">c</p><form id="f"><b>d</b><textarea id="t" rows="3"></textarea></form>"#,
    );
    draw(&page, r#"<form id="f"><textarea id="t"></textarea>e</form>"#);
    assert_eq!(page.eval::<String>("document.querySelector('#t:focus').value"), "typed");
}

#[test]
fn nodes_are_matched_by_id_and_otherwise_by_order() {
    let (page, _server) = stage(r#"<p id="a">1</p><p id="b">2</p><p>3</p><p id="c">4</p>"#);
    page.script("window.before = [...stage.children]");
    draw(&page, r#"<p id="new">0</p><p id="b">1</p><p>2</p><div id="c">3</div>"#);
    let origins: Vec<i8> = page.eval("[...stage.children].map(node => before.indexOf(node))");
    assert_eq!(origins, [-1, 1, 2, -1]);
}

#[test]
fn attributes_follow_the_html_but_a_disclosure_stays_open() {
    let (page, _server) =
        stage(r#"<details class="a" title="b"></details><input type="checkbox">"#);
    page.script("stage.firstChild.open = true; stage.lastChild.click()");
    page.script(
        r#"draw('<details class="c" lang="d"></details><input type="checkbox" name="e">')"#,
    );
    assert_eq!(
        page.eval::<String>("stage.firstChild.outerHTML"),
        r#"<details class="c" open="" lang="d"></details>"#
    );
    assert!(!page.eval::<bool>("stage.lastChild.checked"));
}

#[test]
fn any_order_of_children_becomes_any_other() {
    let (page, _server) = stage("");
    let (pairs, wrong): (usize, Vec<[String; 2]>) = page.eval(
        r#"(() => {
            const lists = (nodes, room) => ['', ...(room ? nodes : []).flatMap(node =>
                lists(nodes.filter(other => other !== node), room - 1).map(rest => node + rest))];
            const all = lists(['<p id="a">1</p>', '<p id="b"><i>2</i></p>', '<p>3</p>', '<b>4</b>', 'text'], 3);
            const pairs = all.flatMap(from => all.map(to => [from, to]));
            return [pairs.length, pairs.filter(([from, to]) => (stage.innerHTML = from, draw(to), stage.innerHTML !== to))];
        })()"#,
    );
    assert_eq!((pairs, wrong), (86 * 86, vec![]));
}
