//! Checking the layout of whatever the page shows. The measuring is in `layout.js`.

use std::collections::BTreeMap;

use test_driver::{Page, SIZES};

/// The smallest phone, upright.
pub const SMALL_PHONE: (u32, u32) = SIZES[0];
/// The sizes of the pictures, and the smallest phone on its side.
pub const EVERY_SIZE: [(u32, u32); 6] =
    [SIZES[0], SIZES[1], SIZES[2], SIZES[3], SIZES[4], (568, 320)];

/// Gathers faults, so that one run reports them all.
pub struct Survey<'a> {
    page: &'a Page,
    /// For each kind of screen, language and size: the first moment that showed it, and the boxes
    /// of the board and the actions then.
    places: BTreeMap<String, (String, Vec<i32>)>,
    /// Each fault, and the moments that had it.
    pub faults: BTreeMap<String, Vec<String>>,
}

impl<'a> Survey<'a> {
    pub fn of(page: &'a Page) -> Self {
        Self { page, places: BTreeMap::new(), faults: BTreeMap::new() }
    }

    /// Checks the page as it is now, at these sizes.
    pub fn look(&mut self, moment: &str, sizes: &[(u32, u32)]) {
        for &size in sizes {
            self.measure(moment, size, false);
        }
    }

    /// Checks the page at every size, with the usual text and with text twice as large.
    pub fn look_with_large_text_too(&mut self, moment: &str) {
        self.page.set_font_size(32);
        for size in EVERY_SIZE {
            self.measure(moment, size, true);
        }
        self.page.set_font_size(16);
        self.look(moment, &EVERY_SIZE);
    }

    fn measure(&mut self, moment: &str, (width, height): (u32, u32), is_text_large: bool) {
        self.page.resize(width, height);
        let (mut faults, screen, language, places): (Vec<String>, String, String, Vec<i32>) =
            self.page.eval(&format!(
                "[((width, height, mayScroll) => {{ {} }})({width}, {height}, {is_text_large}),
                  ['columns', 'screen'].map(id => document.getElementById(id)?.className).join(),
                  document.documentElement.lang,
                  [...document.querySelectorAll('#board, #actions')].map(it => it.getBoundingClientRect())
                      .flatMap(box => [box.x, box.y, box.width, box.height].map(Math.round))]",
                include_str!("layout.js"),
            ));
        let text = if is_text_large { " with large text" } else { "" };
        let setting = format!("{language} at {width}×{height}{text}");
        let (first, expected) = (self.places.entry(format!("{screen} {setting}")))
            .or_insert_with(|| (moment.to_owned(), places.clone()));
        if places != *expected {
            faults.push(format!("the board or the actions have moved since {first}"));
        }
        self.report(moment, faults.iter().map(|fault| format!("{setting}: {fault}")));
    }

    /// Adds faults that some other check has found.
    pub fn report(&mut self, moment: &str, faults: impl IntoIterator<Item = String>) {
        for fault in faults {
            self.faults.entry(fault).or_default().push(moment.into());
        }
    }

    #[track_caller]
    pub fn assert_faultless(self) {
        let lines: Vec<_> =
            self.faults.iter().map(|(fault, at)| format!("{fault} [{}]", at.join(", "))).collect();
        assert!(lines.is_empty(), "\n{}", lines.join("\n"));
    }
}
