//! Where things are, on every screen and at every size.

use std::collections::BTreeMap;

use test_driver::{Input, Page, SIZES, Scene};

use crate::{coach, first_visit, position};

/// The smallest phone, on its side.
const LOW: (u32, u32) = (568, 320);

/// Gathers faults, so that one run tells of them all.
pub struct Survey<'a> {
    page: &'a Page,
    sizes: Vec<(u32, u32)>,
    /// For each kind of screen and each size, where the board and the actions were first seen.
    places: BTreeMap<String, (String, Vec<i32>)>,
    faults: BTreeMap<String, Vec<String>>,
}

impl<'a> Survey<'a> {
    fn of(page: &'a Page) -> Self {
        page.stop_painting();
        Self::at(page, &[&SIZES[..], &[LOW]].concat())
    }

    /// Looks only at these sizes, and leaves the page painted for axe-core.
    pub fn at(page: &'a Page, sizes: &[(u32, u32)]) -> Self {
        Self { page, sizes: sizes.to_vec(), places: BTreeMap::new(), faults: BTreeMap::new() }
    }

    /// Looks at the page as it is now, at every size, with text of these percentages.
    pub fn look(&mut self, moment: &str, texts: &[u32]) {
        for &text in texts {
            self.page.set_font_size(16 * text / 100);
            for &(width, height) in &self.sizes {
                self.page.resize(width, height);
                let (mut faults, screen, places): (Vec<String>, String, Vec<i32>) = self.page.eval(&format!(
                    "[((width, height, mayScroll) => {{ {} }})({width}, {height}, {}),
                      document.getElementById('screen').className,
                      ['board', 'actions'].map(id => document.getElementById(id).getBoundingClientRect())
                          .flatMap(box => [box.x, box.y, box.width, box.height].map(Math.round))]",
                    include_str!("layout.js"),
                    text > 100,
                ));
                let size = format!("{width}×{height} at {text}%");
                let (first, expected) = (self.places.entry(format!("{screen} {size}")))
                    .or_insert_with(|| (moment.to_owned(), places.clone()));
                if places != *expected {
                    faults.push(format!("the board or the actions have moved since {first}"));
                }
                for fault in faults {
                    self.faults.entry(format!("{size}: {fault}")).or_default().push(moment.into());
                }
            }
        }
        self.page.set_font_size(16);
    }

    #[track_caller]
    pub fn assert_faultless(self) {
        let lines: Vec<_> =
            self.faults.iter().map(|(fault, at)| format!("{fault} [{}]", at.join(", "))).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}

#[test]
fn every_screen_fits_at_every_size_and_with_text_twice_as_large() {
    let (page, server) = first_visit();
    let mut survey = Survey::of(&page);
    for scene in Scene::ALL {
        scene.show(&page, &server.url);
        survey.look(scene.name, &[100, 200]);
    }
    survey.assert_faultless();
}

#[test]
fn every_turn_of_a_game_fits_and_nothing_moves_between_them() {
    let (page, _server) = first_visit();
    let mut survey = Survey::of(&page);
    page.hover("#cell-2");
    page.script("document.getElementById('cell-2').focus({ focusVisible: true })");
    page.wait_for("#pit-note");
    survey.look("a preview", &[100, 200]);

    page.hover("#tools");
    page.script("document.activeElement.blur(); window.held = []; window.setTimeout = run => held.push(run)");
    page.sow(3, Input::NamedButton);
    survey.look("a sowing", &[100, 200]);
    page.hurry();
    page.script("held.forEach(run => run())");
    while page.await_turn() {
        let saved = page.stored();
        survey.look(&format!("move {}", saved.game.sowings().len()), &[100]);
        let legal = |&pit: &kalah::Pit| saved.game.clone().sow(pit).is_ok();
        page.sow(kalah::Pit::ALL.into_iter().find(legal).unwrap().number(), Input::NamedButton);
    }
    page.wait_for("#lesson");
    survey.look("the ending", &[100]);
    survey.assert_faultless();
}

#[test]
fn every_lesson_fits() {
    let (page, _server) = first_visit();
    let mut survey = Survey::of(&page);
    coach::finish_courses(&page, coach::SCREEN_READER, 2, |page| {
        let feedback = if page.count("#feedback") > 0 { " answered" } else { "" };
        survey.look(&(page.eval::<String>("location.hash.slice(9)") + feedback), &[100]);
    });
    survey.assert_faultless();
}

#[test]
fn the_survey_finds_faults_that_are_planted() {
    let (page, _server) = first_visit();
    let mut survey = Survey::of(&page);
    survey.look("before", &[100]);
    page.script(
        "const style = (selector, rules) => Object.assign(document.querySelector(selector).style, rules);
         style('#actions', { translate: '0 -3rem' });
         style('#sound', { translate: '100vw' });
         style('#messages', { maxHeight: '4px' });
         style('#plate small', { fontSize: '11px', width: '9px' });
         style('#status h2', { width: '9px' })",
    );
    survey.look("after", &[100]);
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

/// The hollows and the stones are placed apart, so this holds them to each other.
#[track_caller]
pub fn assert_each_hollow_holds_its_count(page: &Page, when: &str) {
    page.finish_animations();
    // A stone's element is far larger than the stone, which is 1em across at its middle.
    let misplaced: Vec<String> = page.eval(
        r"[...document.querySelectorAll('.board .cell')].flatMap(cell => {
             const board = cell.closest('.board'), bowl = cell.getBoundingClientRect();
             const inside = [...board.querySelectorAll('.stone')].filter(stone => {
                 const box = stone.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                 const radius = parseFloat(getComputedStyle(stone).fontSize) / 2 * box.width / stone.offsetWidth - 1;
                 return x - radius > bowl.left && x + radius < bowl.right && y - radius > bowl.top && y + radius < bowl.bottom;
             });
             const end = cell.closest('.near, .far').matches('.near') ? 'near' : 'far';
             const count = [...board.querySelectorAll(`.rim.${end}:not(#six) .plate`)].find(plate => {
                 const box = plate.getBoundingClientRect(), middle = box.x + box.width / 2;
                 return middle > bowl.left && middle < bowl.right;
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
    page.stop_painting();
    for counts in CROWDED {
        page.follow(&position(counts));
        for (width, height) in SIZES.into_iter().chain([LOW, (1920, 1080)]) {
            page.resize(width, height);
            assert_each_hollow_holds_its_count(&page, &format!("{counts} at {width}×{height}"));
        }
    }
}
