//! Every scene and every lesson, each shown once and checked there in every language: its layout,
//! its words and what axe-core finds.

use std::collections::BTreeSet;

use app::screens::Kind;
use test_driver::{Page, Scene};

use crate::{
    coach, first_visit_after,
    languages::{foreign_words, translations},
    survey::{EVERY_SIZE, SMALL_PHONE, Survey},
};

/// The scene in which the guide below the game is checked too.
const WITH_GUIDE: &str = "first-visit";
/// The scenes that axe-core checks on a laptop too. A wide window changes only the frame, which
/// all screens but the game share.
const AXE_ON_A_LAPTOP: [&str; 3] = [WITH_GUIDE, "capture", "review-move"];
/// The scenes that axe-core checks in every language. Translations share their markup.
const AXE_IN_TRANSLATION: [&str; 6] =
    [WITH_GUIDE, "lost", "preferences", "lesson-met", "puzzle-missed", "story-answer"];

/// Checks what is on show in each translation, on the smallest phone, and returns to English.
fn check_translations(page: &Page, survey: &mut Survey, moment: &str) {
    page.resize(SMALL_PHONE.0, SMALL_PHONE.1);
    let english = page.text("#screen");
    for tag in translations() {
        page.script("said.length = 0");
        page.switch_language(tag);
        survey.look(moment, &[SMALL_PHONE]);
        let foreign = foreign_words(page, tag);
        survey.report(moment, foreign.iter().map(|word| format!("{word:?} is not {tag}")));
        if AXE_IN_TRANSLATION.contains(&moment) {
            let faults = page.accessibility_faults();
            survey.report(moment, faults.iter().map(|fault| format!("{tag}, {fault}")));
        }
    }
    page.switch_language("en");
    assert_eq!(page.text("#screen"), english, "changing the language disturbed {moment}");
}

#[test]
fn every_scene_fits_is_translated_and_passes_axe_and_no_screen_lacks_a_scene() {
    let (page, server) = first_visit_after(Page::disable_service_worker);
    let (mut survey, mut classes) = (Survey::of(&page), BTreeSet::new());
    for scene in Scene::all(&page) {
        let name = &*scene.name;
        scene.show(&page, &server.url);
        if name != WITH_GUIDE {
            page.empty_guide();
        }
        classes
            .extend(page.eval::<Vec<String>>("[...document.getElementById('screen').classList]"));
        survey.look_with_large_text_too(name);
        let laptop = AXE_ON_A_LAPTOP.contains(&name).then_some((1366, 657));
        for (width, height) in laptop.into_iter().chain([(390, 664)]) {
            page.resize(width, height);
            let faults = page.accessibility_faults();
            survey.report(name, faults.iter().map(|fault| format!("at {width} px, {fault}")));
        }
        check_translations(&page, &mut survey, name);
        page.assert_clean();
    }
    survey.assert_faultless();
    let missed: Vec<_> = Kind::ALL.iter().filter(|kind| !classes.contains(kind.name())).collect();
    assert!(missed.is_empty(), "add a scene of {missed:?} to tools/test-driver/src/scenes.rs");
}

#[test]
fn every_lesson_fits_and_is_translated() {
    let (page, _server) = first_visit_after(Page::disable_service_worker);
    page.empty_guide();
    let mut survey = Survey::of(&page);
    coach::finish_lessons(&page, |page| {
        let feedback = if page.count("#feedback") > 0 { " answered" } else { "" };
        let moment = page.eval::<String>("location.hash.slice(2)") + feedback;
        survey.look(&moment, &EVERY_SIZE);
        check_translations(page, &mut survey, &moment);
    });
    survey.assert_faultless();
}
