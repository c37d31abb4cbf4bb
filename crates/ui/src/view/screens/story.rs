//! The review's story, a move at a time.

use app::{
    Message, SolverState,
    model::{Remark, lessons::LessonId},
    screens::story::{Action, Branch, Chapter, Panel, Point},
};
use coach::Explanation;
use maud::{Markup, html};
use words::{key, t};

use crate::pictures::Icon;
use crate::view::{Content, View, controls::Look};

impl Content for Panel {
    fn title(&self, view: &View) -> String {
        match place(self) {
            _ if self.is_alone => t!(view.wording, story_why),
            Some(at) if self.is_whole => {
                t!(view.wording, story_heading, number = at + 1, total = self.chapters.len())
            }
            _ => t!(view.wording, review),
        }
    }

    fn headline(&self, view: &View) -> Option<String> {
        let chapter = self.chapter.as_ref()?;
        Some(match (self.shown, &chapter.point) {
            (Some(Branch::Better), Point::Error(why)) => {
                t!(view.wording, story_instead, pit = why.better[0].origin())
            }
            (Some(_), _) => t!(view.wording, story_follows, pit = chapter.sowing.origin()),
            (None, _) => {
                t!(
                    view.wording,
                    story_headline,
                    number = chapter.index + 1,
                    title = view.chapter_title(chapter)
                )
            }
        })
    }

    fn messages(&self, view: &View) -> Markup {
        html! {
            @match &self.chapter {
                Some(chapter) => p #why { (view.wording.remarks(&chapter.remarks())) },
                None if view.model.solver == SolverState::Withheld => (view.working()),
                None if view.model.solver == SolverState::Idle || self.is_whole && !self.is_alone && self.chapters.is_empty() => {
                    p #why { (view.wording.remark(&Remark::NoStory)) }
                }
                None => (view.working()),
            }
        }
    }

    /// The main button leads through the chapter: the move, the better one, then a try.
    fn actions(&self, view: &View) -> Markup {
        let has_better = matches!(self.chapter, Some(Chapter { point: Point::Error(_), .. }));
        let (label, branch) = match self.shown {
            Some(Branch::Played) if has_better => (key!(story_show_better), Branch::Better),
            _ => (key!(review_show), Branch::Played),
        };
        let is_seen = self.shown.is_some() && branch == Branch::Played;
        let look = |is_main| {
            if self.chapter.is_some() { Look::primary_if(is_main) } else { Look::Unavailable }
        };
        let next = place(self).and_then(|at| self.chapters.get(at + 1)).or(self.chapters.first());
        let onward =
            next.filter(|it| self.chapter.as_ref().is_none_or(|now| now.index != it.index));
        html! {
            (view.action(Icon::EYE, label, look(!is_seen), Action::Show(branch).into()))
            (view.action(Icon::UNDO, key!(try_again), look(is_seen), Action::TryAgain.into()))
            @if self.is_alone { (view.action(Icon::DONE, key!(done), Look::Plain, Message::Back)) }
            @else {
                (view.action(Icon::NEXT, key!(next), Look::plain_if(onward.is_some()), Action::Open(onward.map_or(usize::MAX, |it| it.index)).into()))
                (view.action(Icon::REVIEW, key!(story_all_moves), Look::Plain, Action::AllMoves.into()))
            }
        }
    }

    fn more(&self, view: &View) -> Markup {
        html! {
            @if let Some(Chapter { point: Point::Error(why), .. }) = &self.chapter { (view.takeaway(why)) }
            @if !self.is_alone {
                nav #chapters .card aria-label=(t!(view.wording, story_chapters)) {
                    h2 { (t!(view.wording, story_chapters)) }
                    ol {
                        @for (at, chapter) in self.chapters.iter().enumerate() {
                            li {
                                button type="button" .move aria-current=(place(self) == Some(at)) data-on=(view.on(Action::Open(chapter.index).into())) {
                                    span .player { (t!(view.wording, story_move, number = chapter.index + 1)) " " }
                                    b { (view.chapter_title(chapter)) }
                                }
                            }
                        }
                    }
                    @if self.chapter.is_some() && !self.is_whole { (view.working()) }
                }
            }
        }
    }
}

impl View<'_> {
    fn chapter_title(&self, chapter: &Chapter) -> String {
        match &chapter.point {
            Point::Error(why) => self.wording.theme(why.theme),
            Point::Merit(_) => t!(self.wording, story_finest_title),
        }
    }

    /// What to do next time, and where to practise it.
    fn takeaway(&self, why: &Explanation) -> Markup {
        let (wording, theme) = (self.wording, why.theme);
        let title = wording.lesson_title(LessonId::teaching(theme));
        html! {
            section #takeaway .card {
                p { b { (t!(wording, story_next_time)) } " " (wording.remark(&Remark::Tip(theme))) }
                p .note { (wording.scores(why)) }
                div .row {
                    (self.link_saying(&t!(wording, theme_lesson, title), Action::Learn(theme).into()))
                    (self.link(key!(story_practise), Action::Practise(theme).into()))
                }
            }
        }
    }
}

/// Which of the story's chapters is on show.
fn place(panel: &Panel) -> Option<usize> {
    let index = panel.chapter.as_ref()?.index;
    panel.chapters.iter().position(|it| it.index == index)
}
