//! A double tap on every kind of control, in every scene. The page's side is `double_taps.js`.

use test_driver::{Page, Scene};

use crate::{
    first_visit_after,
    input::{Hand, Point},
};

/// Shows a scene with its disclosures open, and freezes the page.
fn show_frozen(page: &Page, scene: &Scene, url: &str) {
    // Presses in a sheet change the preferences, and with them perhaps the language.
    if page.count("#sheet") > 0 {
        Scene::named("first-visit").show(page, url);
    }
    page.script("await thaw()");
    scene.show(page, url);
    page.script(
        "freeze(); document.querySelectorAll('#game details').forEach(it => it.open = true)",
    );
}

#[test]
fn a_double_tap_on_any_control_of_any_screen_does_what_its_first_tap_did() {
    let (page, server) = first_visit_after(|page| {
        page.disable_service_worker();
        page.emulate("prefers-reduced-motion", "reduce");
        page.resize(900, 700);
        page.before_each_load(&format!("{{ {} }}", include_str!("double_taps.js")));
    });
    let (mut tried, mut seconds) = (Vec::new(), 0.0);
    for scene in Scene::all(&page) {
        let name = &scene.name;
        show_frozen(&page, &scene, &server.url);
        assert_eq!(page.count("#notice.problem"), 0, "{name}");
        // A control that several scenes share is tried in the first.
        let mut kinds: Vec<String> = page.eval("[...controls().keys()]");
        kinds.retain(|kind| !tried.contains(kind));
        for kind in &kinds {
            let aim = || page.eval::<Option<Point>>(&format!("aim({kind:?})"));
            // Most controls leave the others in place, so the scene is shown again only if needed.
            let point = aim().or_else(|| {
                show_frozen(&page, &scene, &server.url);
                aim()
            });
            let [x, y] = point.unwrap_or_else(|| {
                panic!("{kind} is out of reach in {name}: {}", page.text("#screen"))
            });
            // A new hand, as a press dated before the page's load crashes Chromium.
            let hand = Hand::on(&page);
            seconds += 1.0;
            hand.click([x, y], seconds);
            hand.click([x + 3.0, y + 2.0], seconds + 0.2);
            let [once, twice]: [String; 2] = page.eval("[beforeLastPress, state()]");
            assert_eq!(once, twice, "{kind} in {name}");
        }
        tried.extend(kinds);
    }
    assert!(tried.len() > 60, "{tried:#?}");
}
