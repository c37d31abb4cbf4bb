//! The review's story, a move at a time.

use app::{
    Message, SolverState,
    model::{Attempt, Remark, lessons::LessonId},
    screens::story::{Action, Branch, Chapter, Panel, Stage},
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
        if self.stage == Stage::Summary {
            return Some(t!(view.wording, story_summary));
        }
        let chapter = self.chapter.as_ref()?;
        Some(match (self.stage, chapter.error(), self.shown) {
            (Stage::Answer, Some(_), Some((Branch::Played, _))) => {
                t!(view.wording, story_follows, pit = chapter.sowing.origin())
            }
            (Stage::Answer, Some(why), _) => view.wording.advice(why),
            (_, Some(_), _) => t!(view.wording, story_ask),
            (_, None, _) => t!(view.wording, story_finest_title),
        })
    }

    fn messages(&self, view: &View) -> Markup {
        let remarks = view.wording.remarks(&self.remarks);
        html! {
            @match (&self.chapter, self.stage, self.attempt) {
                _ if self.remarks.is_empty() || view.model.solver == SolverState::Withheld => (view.working()),
                (Some(chapter), Stage::Answer, _) => (answer(self, chapter, view)),
                (_, Stage::Summary, _) => (summary(self, view)),
                (_, _, Some(attempt)) => p #feedback .met[attempt.is_right() || attempt == Attempt::SoFar] { (remarks) },
                (_, _, None) => p #task { (remarks) },
            }
        }
    }

    /// Each button keeps its place through a moment, so that a verdict never takes the focus away.
    fn actions(&self, view: &View) -> Markup {
        let action =
            |icon, label, look, action: Action| view.action(icon, label, look, action.into());
        let all_moves =
            || action(Icon::REVIEW, key!(story_all_moves), Look::Plain, Action::AllMoves);
        if self.stage == Stage::Summary {
            return html! {
                (all_moves())
                @if let Some(theme) = self.chapters.first().and_then(Chapter::theme) {
                    (action(Icon::PUZZLE, key!(story_practise), Look::Plain, Action::Practise(theme)))
                }
                (view.next_for_you(Look::Primary))
            };
        }
        let (chapter, is_answer) = (self.chapter.as_ref(), self.stage == Stage::Answer);
        let look =
            |is_main| if chapter.is_some() { Look::primary_if(is_main) } else { Look::Unavailable };
        let is_right = self.attempt.is_some_and(Attempt::is_right);
        let is_wrong = self.attempt.is_some_and(|it| !it.is_right() && it != Attempt::SoFar);
        let onward = match place(self).map_or(self.chapters.first(), |at| self.chapters.get(at + 1))
        {
            Some(next) => Some(Action::Open(next.index)),
            None => self.is_whole.then_some(Action::Go(Stage::Summary)),
        };
        let branch = match self.shown {
            Some((branch, _)) => branch,
            None if chapter.is_some_and(|it| it.error().is_some()) => Branch::Better,
            None => Branch::Played,
        };
        html! {
            @if is_answer {
                (action(Icon::PLAY, key!(review_show), Look::plain_if(chapter.is_some_and(|it| !it.line(branch).is_empty())), Action::Show(branch)))
                (action(Icon::UNDO, key!(try_again), look(false), Action::Retry))
            } @else {
                @if self.is_tried { (action(Icon::UNDO, key!(try_again), look(is_wrong), Action::Go(self.stage))) }
                @else { (action(Icon::HINT, key!(hint), look(false), Action::Go(Stage::Nudge))) }
                (action(Icon::EYE, if is_right { key!(story_see_why) } else { key!(retry_reveal) }, look(is_right), Action::Go(Stage::Answer)))
            }
            @if self.is_alone { (view.action(Icon::DONE, key!(done), Look::Primary, Message::Back)) }
            @else {
                (action(Icon::NEXT, key!(next), onward.map_or(Look::Unavailable, |_| look(is_answer)), onward.unwrap_or(Action::Open(usize::MAX))))
                (all_moves())
            }
        }
    }

    fn more(&self, view: &View) -> Markup {
        html! {
            @if let Some(why) = self.chapter.as_ref().and_then(Chapter::error).filter(|_| self.stage == Stage::Answer) { (view.takeaway(why)) }
            @if !self.is_alone {
                nav #chapters .card aria-label=(t!(view.wording, story_chapters)) {
                    h2 { (t!(view.wording, story_chapters)) }
                    ol {
                        @for (at, chapter) in self.chapters.iter().enumerate() {
                            li {
                                button type="button" .move aria-current=(place(self) == Some(at)) data-on=(view.on(Action::Open(chapter.index).into())) {
                                    span .player { (t!(view.wording, story_move, number = chapter.index + 1)) " " }
                                    b { @if chapter.error().is_some() { (t!(view.wording, story_ask)) } @else { (t!(view.wording, story_finest_title)) } }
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

fn summary(panel: &Panel, view: &View) -> Markup {
    html! {
        div #summary {
            @for (at, remark) in panel.remarks.iter().enumerate() {
                p .further[at > 0] {
                    (view.wording.remark(remark))
                    @if let Remark::Followed(followed) = remark && let Some(opening) = followed.left() {
                        " " (view.link(key!(story_see_opening), Action::Explore(opening).into()))
                    }
                }
            }
        }
    }
}

/// The reason, the two lines, and what to do next time.
fn answer(panel: &Panel, chapter: &Chapter, view: &View) -> Markup {
    let (wording, why) = (view.wording, chapter.error());
    let praise = || panel.remarks.iter().map(|it| wording.remark(it)).collect();
    let mut further = why.map_or_else(praise, |why| wording.why_in_brief(why));
    let reason = further.remove(0);
    html! {
        p #why { (reason) " " span .further { (wording.sentences(further)) } }
        div #lines {
            @for branch in [Branch::Better, Branch::Played] {
                (view.line_row(&chapter.line(branch), branch, panel.shown.filter(|it| it.0 == branch).map(|it| it.1)))
            }
            @if let Some(why) = why.filter(|it| it.can_be_shown()) {
                (view.payoff_board(why))
                p #tip { b { (t!(wording, story_next_time)) } " " (wording.remark(&Remark::Tip(why.theme))) }
            }
        }
    }
}

impl View<'_> {
    /// Where the two pits lead, and where to practise the difference.
    fn takeaway(&self, why: &Explanation) -> Markup {
        let (wording, theme) = (self.wording, why.theme);
        let title = wording.lesson_title(LessonId::teaching(theme));
        html! {
            section #takeaway .card {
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
