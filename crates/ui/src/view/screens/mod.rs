//! What each screen puts in the frame, and each section's icon and label.

mod analysis;
mod analysis_start;
mod editor;
mod explorer;
mod learn;
mod lesson;
mod play;
mod puzzle;
mod puzzles;
mod quiz;
mod repertoire;
mod retry;
mod review;
mod side_choice;
mod side_game;
mod story;
mod you;

use app::screens::{Panel, Section};
use words::{Key, key};

use super::Layout;
use crate::pictures::Icon;

pub fn content(panel: &Panel) -> Layout<'_> {
    Layout::Board(match panel {
        Panel::Play(panel) => panel,
        Panel::Lesson(panel) => panel,
        Panel::Quiz(panel) => panel,
        Panel::Explorer(panel) => panel,
        Panel::Puzzle(panel) => panel,
        Panel::Story(panel) => panel,
        Panel::Review(panel) => panel,
        Panel::Retry(panel) => panel,
        Panel::SideGame(panel) => panel,
        Panel::Analysis(panel) => panel,
        Panel::Editor(panel) => panel,
        Panel::Learn(panel) => return Layout::Page(panel),
        Panel::Repertoire(panel) => return Layout::Page(panel),
        Panel::Rules(panel) => return Layout::Page(panel),
        Panel::Puzzles(panel) => return Layout::Page(panel),
        Panel::AnalysisStart(panel) => return Layout::Page(panel),
        Panel::SideChoice(panel) => return Layout::Page(panel),
        Panel::You(panel) => return Layout::Page(panel),
    })
}

pub const fn section_look(section: Section) -> (Icon, Key) {
    match section {
        Section::Play => (Icon::PLAY, key!(play)),
        Section::Learn => (Icon::LEARN, key!(learn)),
        Section::Puzzles => (Icon::PUZZLE, key!(puzzles)),
        Section::Analysis => (Icon::ANALYSIS, key!(analysis)),
        Section::You => (Icon::PERSON, key!(you)),
    }
}
