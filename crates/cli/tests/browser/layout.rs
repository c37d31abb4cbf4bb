//! Where things are during a game, at every size. `every_screen.rs` checks the other screens.

use kalah::{Shared, Side};
use test_driver::{Input, Page};
use words::Language;

use crate::{
    CASUAL, first_visit, game, position,
    survey::{EVERY_SIZE, SMALL_PHONE, Survey},
};

#[test]
fn every_turn_of_a_game_fits_and_nothing_moves_between_them() {
    let (page, _server) = first_visit();
    page.empty_guide();
    let mut survey = Survey::of(&page);
    page.hover("#cell-2");
    page.script("document.getElementById('cell-2').focus({ focusVisible: true })");
    page.wait_for("#pit-note");
    survey.look_with_large_text_too("a preview");

    page.hover("#tools");
    page.script("document.activeElement.blur(); window.held = []; window.setTimeout = run => held.push(run)");
    page.sow(3, Input::NamedButton);
    survey.look_with_large_text_too("a sowing");
    page.hurry();
    page.script("held.forEach(run => run())");
    while page.await_turn() {
        let saved = page.stored();
        survey.look(&format!("move {}", saved.game.sowings().len()), &EVERY_SIZE);
        let legal = |&pit: &kalah::Pit| saved.game.clone().sow(pit).is_ok();
        page.sow(kalah::Pit::ALL.into_iter().find(legal).unwrap().number(), Input::NamedButton);
    }
    page.wait_for("#lesson");
    survey.look("the ending", &EVERY_SIZE);
    survey.assert_faultless();
}

#[test]
fn the_newest_turn_is_whole_in_every_language_with_or_without_a_notice() {
    // Both sides have long chains of extra turns, which make the longest sentences.
    const MOVES: &str = "13642643616365264632563";
    let (page, _server) = first_visit();
    page.empty_guide();
    let mut survey = Survey::of(&page);
    let phones = [SMALL_PHONE, (375, 667)];
    for tag in Language::tags() {
        page.switch_language(tag);
        for count in 1..=MOVES.len() {
            let record = game(&MOVES[..count], CASUAL);
            if record.game.board().to_move() == Some(Side::Bottom) {
                page.follow(&Shared::Game(record));
                page.await_turn();
                survey.look(&format!("move {count} under a notice"), &phones);
                page.script("document.querySelector('#notice .round').click()");
                survey.look(&format!("move {count}"), &phones);
            }
        }
    }
    survey.assert_faultless();
}

#[test]
fn the_survey_finds_faults_that_are_planted() {
    let (page, _server) = first_visit();
    page.empty_guide();
    let mut survey = Survey::of(&page);
    survey.look("before", &EVERY_SIZE);
    page.script(
        "const style = (selector, rules) => Object.assign(document.querySelector(selector).style, rules);
         style('#actions', { translate: '0 -3rem' });
         style('#sound', { translate: '100vw' });
         style('#messages', { maxHeight: '4px' });
         style('#plate small', { fontSize: '11px', width: '9px' });
         style('#status h2', { width: '9px' })",
    );
    survey.look("after", &EVERY_SIZE);
    survey.faults.retain(|_, moments| moments == &["after"]);
    for fault in ["overlaps", "cropped", "out of view", "scrolled", "broken", "11 px", "moved"] {
        assert!(survey.faults.keys().any(|found| found.contains(fault)), "{fault}");
    }
}

fn edge(page: &Page, selector: &str, edge: &str) -> f64 {
    page.eval(&format!("document.querySelector({selector:?}).getBoundingClientRect().{edge}"))
}

#[test]
fn the_board_fills_the_width_with_every_count_legible_and_growing_with_the_text() {
    let (page, _server) = first_visit();
    page.follow(&position("13,0,0,0,0,1,10,2,2,2,2,2,2,12"));
    let smallest_count = || -> f64 {
        page.eval("Math.min(...[...document.querySelectorAll('#board .count')].map(it => parseFloat(getComputedStyle(it).fontSize)))")
    };
    for (width, height, share) in [(320, 568, 0.95), (568, 320, 0.95), (1280, 720, 0.65)] {
        page.resize(width, height);
        assert!(edge(&page, "#board", "width") >= share * f64::from(width), "at {width} px");
        assert!(edge(&page, "#six button", "height") >= 44.0, "at {width} px");
        let usual = smallest_count();
        assert!(usual >= 14.0, "at {width} px");
        page.set_font_size(32);
        assert!(smallest_count() > 1.25 * usual, "at {width} px");
        let fit = "[...document.querySelectorAll('#more button')].every(b => b.scrollWidth <= b.clientWidth)";
        assert!(page.eval::<bool>(fit), "at {width} px");
        page.set_font_size(16);
    }
    assert!(edge(&page, "#log", "left") > edge(&page, "#board", "right"));
}

/// Stones are not children of their hollows, so only measuring shows that each lies in the right one.
#[track_caller]
pub fn assert_each_hollow_holds_its_count(page: &Page, when: &str) {
    page.finish_animations();
    // A stone's element is far larger than the stone, which is 1em across at its middle.
    let misplaced: Vec<String> = page.eval(
        r"(document.querySelectorAll('#guide details').forEach(it => it.open = true), [...document.querySelectorAll('.board .cell')]).filter(it => it.checkVisibility()).flatMap(cell => {
             const board = cell.closest('.board'), bowl = cell.getBoundingClientRect();
             const inside = [...board.querySelectorAll('.stone')].filter(stone => {
                 const box = stone.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                 const radius = parseFloat(getComputedStyle(stone).fontSize) / 2 * box.width / stone.offsetWidth - 1;
                 return x - radius > bowl.left && x + radius < bowl.right && y - radius > bowl.top && y + radius < bowl.bottom;
             });
             const end = cell.closest('.near, .far').matches('.near') ? 'near' : 'far';
             const count = [...board.querySelectorAll(`.rim.${end}:not(#six) .plate`)].find(plate => {
                 const box = plate.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                 return board.matches('.upright') ? y > bowl.top && y < bowl.bottom : x > bowl.left && x < bowl.right;
             })?.querySelector('.count').textContent;
             return inside.length == count ? [] : [`${inside.length} for ${count} in ${end} ${cell.id || cell.className} of #${board.closest('[id]').id}`];
         })",
    );
    assert!(misplaced.is_empty(), "{when}: {misplaced:#?}");
    assert_eq!(page.count(".board .cell"), 9 * 14);
}

/// Positions with full pits and full stores.
pub const CROWDED: [&str; 3] = [
    "13,0,0,0,0,1,10,2,2,2,2,2,2,12",
    "1,0,0,0,0,0,0,0,0,0,0,0,47,0",
    "1,0,0,0,0,0,0,1,0,0,0,0,0,46",
];

#[test]
fn every_stone_lies_in_its_own_hollow_at_every_size() {
    let (page, _server) = first_visit();
    assert_each_hollow_holds_its_count(&page, "the examples");
    for (index, counts) in CROWDED.repeat(2).into_iter().enumerate() {
        if index == CROWDED.len() {
            page.click("#upright");
        }
        page.follow(&position(counts));
        for (width, height) in EVERY_SIZE.into_iter().chain([(1920, 1080)]) {
            page.resize(width, height);
            assert_each_hollow_holds_its_count(&page, &format!("{counts} at {width}×{height}"));
        }
    }
}

#[test]
fn pits_keep_their_proportions_and_six_stones_lie_apart_either_way_up() {
    let (page, _server) = first_visit();
    page.follow(&position("6,5,4,3,2,1,3,6,5,4,3,2,1,3"));
    for _ in ["across", "upright"] {
        // At 568×320 the board must fill the width, which leaves its pits flatter.
        for (width, height) in test_driver::SIZES.into_iter().chain([(390, 844), (1920, 1080)]) {
            page.resize(width, height);
            page.finish_animations();
            let [ratio, closest, button]: [f64; 3] = page.eval(
                "(() => {
                     const pit = document.getElementById('cell-0').getBoundingClientRect();
                     const stones = [...document.querySelectorAll('#board .stone:not(.stored)')];
                     const boxes = stones.map(it => it.getBoundingClientRect());
                     const gaps = boxes.flatMap((a, at) => boxes.slice(0, at).map(b => Math.hypot(a.x - b.x, a.y - b.y)));
                     return [Math.max(pit.width / pit.height, pit.height / pit.width),
                         Math.min(...gaps) / parseFloat(getComputedStyle(stones[0]).fontSize),
                         document.querySelector('#six button').getBoundingClientRect().height];
                 })()",
            );
            assert!(
                ratio <= 2.02 && closest >= 1.0 && button >= 44.0,
                "{width}×{height}: {ratio}, {closest}, {button}"
            );
        }
        page.click("#upright");
    }
}

#[test]
fn the_actions_are_in_view_in_short_windows_and_with_larger_text() {
    let (page, _server) = first_visit();
    for (width, height, font) in [(320, 454, 16), (750, 290, 16), (390, 720, 24)] {
        page.set_font_size(font);
        page.resize(width, height);
        assert!(edge(&page, "#actions", "bottom") <= f64::from(height), "{width}×{height}");
    }
}

#[test]
fn everything_keeps_clear_of_the_notch_of_a_phone_held_sideways() {
    let (page, _server) = first_visit();
    page.resize(844, 390);
    let insets = serde_json::json!({ "insets": { "left": 59, "right": 59, "bottom": 21 } });
    page.cdp("Emulation.setSafeAreaInsetsOverride", insets);
    page.click("#preferences");
    for id in ["stage", "messages", "actions", "panels", "rules", "guide", "sheet"] {
        let [left, right]: [f64; 2] = page.eval(&format!(
            "(box => [box.left, box.right])(document.getElementById({id:?}).getBoundingClientRect())"
        ));
        assert!(left >= 59.0 && right <= 844.0 - 59.0, "{id} spans {left} to {right}");
    }
}
