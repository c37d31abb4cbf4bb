use test_driver::Page;

use crate::{first_visit, position};

#[track_caller]
fn assert_no_sideways_scroll(page: &Page, width: u32) {
    assert!(page.eval::<u32>("document.documentElement.scrollWidth") <= width, "at {width} px");
}

fn edge(page: &Page, selector: &str, edge: &str) -> f64 {
    page.eval(&format!("document.querySelector({selector:?}).getBoundingClientRect().{edge}"))
}

#[test]
fn a_phone_shows_the_turn_the_board_and_the_six_buttons_without_scrolling() {
    let (page, _server) = first_visit();
    for (width, height) in [(390, 664), (320, 568), (1280, 720)] {
        page.resize(width, height);
        assert!(edge(&page, "#status", "top") >= 0.0);
        assert!(edge(&page, "#six", "bottom") <= f64::from(height), "{width}×{height}");
    }
    assert!(edge(&page, "#log", "left") > edge(&page, "#board", "right"));
}

#[test]
fn the_board_fills_the_width_with_every_count_legible() {
    let (page, _server) = first_visit();
    page.follow(&position("13,0,0,0,0,1,10,2,2,2,2,2,2,12"));
    for (width, height, share) in [(320, 568, 0.95), (568, 320, 0.95), (1280, 720, 0.65)] {
        page.resize(width, height);
        assert_no_sideways_scroll(&page, width);
        assert!(edge(&page, "#board", "width") >= share * f64::from(width), "at {width} px");
        assert!(edge(&page, "#board", "height") < f64::from(height), "at {width} px");
        assert!(edge(&page, "#six button", "height") >= 44.0);
        let legible = "[...document.querySelectorAll('#board .count')]
            .every(count => parseFloat(getComputedStyle(count).fontSize) >= 14 && count.scrollWidth <= count.clientWidth)";
        assert!(page.eval::<bool>(legible), "at {width} px");
    }
}

#[test]
fn text_at_twice_the_size_does_not_scroll_sideways() {
    let (page, _server) = first_visit();
    page.script("document.documentElement.style.fontSize = '200%'");
    for width in [320, 1280] {
        page.resize(width, 720);
        assert_no_sideways_scroll(&page, width);
        let fit = "[...document.querySelectorAll('#game button:not(.cell)')].every(b => b.scrollWidth <= b.clientWidth)";
        assert!(page.eval::<bool>(fit), "at {width} px");
    }
}

/// The hollows and the stones are placed apart, so this holds them to each other.
pub fn assert_each_hollow_holds_its_count(page: &Page) {
    let misplaced: Vec<String> = page.eval(
        "[...document.querySelectorAll('.board .cell')].flatMap(cell => {
             document.getAnimations().forEach(flight => flight.finish());
             const bowl = cell.querySelector('.bowl').getBoundingClientRect();
             const inside = [...cell.closest('.board').querySelectorAll('.stone')].map(stone => stone.getBoundingClientRect())
                 .filter(s => s.left > bowl.left && s.right < bowl.right && s.top > bowl.top && s.bottom < bowl.bottom);
             return inside.length == cell.querySelector('.count').textContent ? [] : [`${inside.length} in ${cell.outerHTML}`];
         })",
    );
    assert!(misplaced.is_empty(), "{misplaced:#?}");
    assert_eq!(page.count(".board .cell"), 9 * 14);
}

#[test]
fn every_stone_lies_in_its_own_hollow_at_every_size() {
    let (page, _server) = first_visit();
    for counts in [
        "13,0,0,0,0,1,10,2,2,2,2,2,2,12",
        "1,0,0,0,0,0,0,0,0,0,0,0,47,0",
        "1,0,0,0,0,0,0,1,0,0,0,0,0,46",
    ] {
        page.follow(&position(counts));
        for (width, height) in [(320, 568), (568, 320), (700, 900), (1920, 1080)] {
            page.resize(width, height);
            assert_each_hollow_holds_its_count(&page);
        }
    }
}
