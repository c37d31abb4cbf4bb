//! The player's record.

use app::{model::lessons::TaskId, screens::play::Action};
use kalah::Players;
use maud::{Markup, html};
use words::{key, t};

use super::View;
use crate::pictures::face;

impl View<'_> {
    pub fn record(&self) -> Markup {
        let (voice, standing) = (self.voice, &self.model.standing);
        html! {
            details #record .card {
                summary { (t!(voice, record)) }
                @if !standing.tallies.is_empty() {
                    ul {
                        @for &(level, tally) in &standing.tallies {
                            li { (face(Players::Computer(level))) p { b { (voice.level(level)) } " " small { (voice.tally(tally)) } } }
                        }
                    }
                }
                p .note { (t!(voice, record_note)) }
                @if !standing.themes.is_empty() {
                    h2 { (t!(voice, record_themes)) }
                    ul {
                        @for &(theme, times) in &standing.themes {
                            @let title = voice.lesson_title(TaskId::teaching(theme).lesson());
                            li { p {
                                (t!(voice, record_theme, theme = voice.theme(theme), times)) " "
                                small { (self.link_saying(&t!(voice, theme_lesson, title), Action::Learn(theme).into())) }
                            } }
                        }
                    }
                }
                @if !standing.tallies.is_empty() { (self.link(key!(record_clear), Action::AskToClearRecord.into())) }
            }
        }
    }
}
