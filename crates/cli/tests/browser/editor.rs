//! Setting up a position, on a phone.

use test_driver::{Key, Page, Server};

use crate::first_visit_after;

fn editor() -> (Page, Server) {
    let (page, server) = first_visit_after(|page| page.resize(390, 664));
    page.press("analysis");
    page.press("analysis-set-up");
    (page, server)
}

#[test]
fn a_position_is_set_up_by_its_pits_or_its_notation_and_back_leaves() {
    let (page, _server) = editor();
    page.key('5');
    assert!(page.text("#editor-help").ends_with("Total 49: 1 more than 48."));
    page.press("editor-submit");
    page.wait_for_text("#notice", "The counts total 49, not 48.");
    page.assert_accessible();
    page.click("#count-0");
    page.key('1');
    page.press("editor-submit");
    assert_eq!(page.counts(), "1,4,4,4,4,4,0,4,4,4,4,4,4,3");

    page.press("editor");
    page.fill("#notation textarea", "1, 0,0,0,0,2,26,0,0,0,0,3,0,16");
    page.press("editor-paste");
    page.wait_for_text("#other-pits", "Pit 6 wins by 10.");
    assert_eq!([page.text("#cell-0 .marks"), page.text("#cell-5 .marks")], ["+16", "+10"]);
    page.assert_accessible();

    page.back();
    page.wait_for("#plate");
    assert_eq!(page.counts(), crate::START);
    page.assert_clean();
}

#[test]
fn each_count_is_in_view_in_line_with_its_hollow_and_tab_goes_round_as_the_stones_do() {
    let (page, _server) = editor();
    page.tab_to("document.querySelector('#board button')");
    let mut places = Vec::new();
    for _ in 0..14 {
        let (name, hollow, is_in_view): (String, String, bool) = page.eval(
            "(field => {
                 const box = field.getBoundingClientRect(), x = box.x + box.width / 2;
                 const end = field.closest('.near') ? 'near' : 'far';
                 const pits = [...board.querySelectorAll(`.rows .${end} .cell`)];
                 if (end === 'far') pits.reverse();
                 const index = [...pits, board.querySelector(`.store.${end}`)].map(it => it.getBoundingClientRect())
                     .findIndex(it => Math.abs(it.x + it.width / 2 - x) < it.width / 8);
                 const hollow = `${end === 'far' ? 'top' : 'bottom'} ${index === 6 ? 'store' : `pit ${index + 1}`}`;
                 return [field.ariaLabel.toLowerCase().split(', ', 2).join(' '), hollow, scrollY === 0 && box.top >= 0 && box.bottom <= innerHeight];
             })(document.activeElement)",
        );
        assert_eq!((&name, is_in_view), (&hollow, true));
        places.push(name);
        page.key(Key::Tab);
    }
    // By the alphabet, "bottom" comes before "top" and "pit" before "store".
    assert!(places.is_sorted(), "{places:?}");
}
