//! The player's record.

use app::{model::lessons::LessonId, screens::play::Action};
use kalah::Players;
use maud::{Markup, html};
use words::{key, t};

use super::View;
use crate::pictures::face;

impl View<'_> {
    pub fn record(&self) -> Markup {
        let (wording, standing) = (self.wording, &self.model.standing);
        html! {
            details #record .card {
                summary { (t!(wording, record)) }
                @if !standing.tallies.is_empty() {
                    ul {
                        @for &(level, tally) in &standing.tallies {
                            li { (face(Players::Computer(level))) p { b { (wording.level(level)) } " " small { (wording.tally(tally)) } } }
                        }
                    }
                }
                p .note { (t!(wording, record_note)) }
                @if !standing.themes.is_empty() {
                    h2 { (t!(wording, record_themes)) }
                    ul {
                        @for &(theme, times) in &standing.themes {
                            @let title = wording.lesson_title(LessonId::teaching(theme));
                            li { p {
                                (t!(wording, record_theme, theme = wording.theme(theme), times)) " "
                                small { (self.link_saying(&t!(wording, theme_lesson, title), Action::Learn(theme).into())) }
                            } }
                        }
                    }
                }
                @if !standing.tallies.is_empty() { (self.link(key!(record_clear), Action::AskToClearRecord.into())) }
            }
        }
    }
}
