//! The state as HTML. Views are plain functions, so they also run in tests and at build time.

mod analysis;
mod board;
mod controls;
mod drawn;
mod graph;
mod hint;
mod log;
mod marks;
mod retry;
mod review;
mod settings;
mod stage;
mod stones;
mod study;

use std::cell::RefCell;

use maud::{Markup, PreEscaped, html};

pub(crate) use board::before_and_after;
pub use drawn::{Drawn, Handler, HandlerId, Part};
pub(crate) use stones::stone_styles;

use crate::{
    app::{AnalysisStep, App, Effect, Message, Mode, Spot, StudyStep},
    text,
};

/// Draws the whole game.
pub fn draw(app: &App) -> Drawn {
    let view = View { app, drawn: RefCell::default() };
    let frame = view.page().into_string();
    Drawn { frame, ..view.drawn.into_inner() }
}

/// The state, and the parts and handlers drawn so far.
struct View<'a> {
    app: &'a App,
    drawn: RefCell<Drawn>,
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Primary,
    Plain,
    Quiet,
    /// There, but with nothing to do now.
    Unavailable,
}

impl View<'_> {
    fn page(&self) -> Markup {
        html! {
            (self.header())
            div #columns .away[!matches!(self.app.mode, Mode::Play)] {
                div #main-column {
                    (self.stage())
                    (self.part("below", self.below()))
                }
                (self.side_column())
            }
        }
    }

    fn below(&self) -> Markup {
        html! {
            div #below {
                @match &self.app.mode {
                    Mode::Play | Mode::SideGame(_) => (self.controls()),
                    Mode::Review(review) => { (self.review_controls(review)) (self.notice()) }
                    Mode::Analysis(analysis) => (self.analysis_controls(analysis)),
                    Mode::Study(_) | Mode::Retry(_) => (self.notice()),
                }
            }
        }
    }

    fn side_column(&self) -> Markup {
        let part = |panels| self.part("panels", html! { div #panels { (panels) } });
        html! {
            div #side-column {
                @match &self.app.mode {
                    Mode::Play => {
                        (self.part("log", self.log()))
                        (self.part("settings", self.settings()))
                        (self.part("recent", self.recent_games()))
                    }
                    Mode::Study(study) => (part(self.study(study))),
                    Mode::Review(review) => (part(self.review(review))),
                    Mode::Retry(retry) => (part(self.retry(retry))),
                    Mode::SideGame(_) => (part(self.side_game())),
                    Mode::Analysis(analysis) => (part(self.analysis(analysis))),
                }
            }
        }
    }

    fn header(&self) -> Markup {
        html! {
            div #header {
                h1 { "Mancala" }
                nav aria-label="Learn" {
                    @if matches!(self.app.mode, Mode::Play) {
                        (self.button("Lessons", Look::Quiet, Message::Study(StudyStep::Begin)))
                        (self.button("Analysis", Look::Quiet, Message::Analysis(AnalysisStep::Open)))
                        (self.button("Rules", Look::Quiet, Message::ShowRules))
                    } @else {
                        (self.button("Back to game", Look::Plain, Message::Leave))
                    }
                }
            }
            @if self.app.new_release {
                div #release .card.row {
                    p { (text::notices::NEW_RELEASE) }
                    (self.button("Reload", Look::Primary, Effect::Reload.into()))
                }
            }
        }
    }

    /// Sets the element with this id apart, to be redrawn on its own. Parts do not nest.
    fn part(&self, id: &'static str, element: Markup) -> PreEscaped<&'static str> {
        self.drawn.borrow_mut().parts.push(Part { id, html: element.into_string() });
        PreEscaped(drawn::GAP)
    }

    /// The value of `data-on` for a control.
    fn handle(&self, handler: Handler) -> HandlerId {
        self.drawn.borrow_mut().add_handler(handler)
    }

    fn on(&self, message: Message) -> HandlerId {
        self.handle(Handler::Click(message))
    }

    /// An unavailable button keeps its place in the Tab order, so that focus is never lost.
    fn button(&self, label: &str, look: Look, message: Message) -> Markup {
        html! {
            button type="button" .primary[look == Look::Primary] .quiet[look == Look::Quiet]
                aria-disabled=[(look == Look::Unavailable).then_some("true")] data-on=(self.on(message)) { (label) }
        }
    }

    /// The frame of a mode's panel.
    fn panel(heading: &str, body: &Markup) -> Markup {
        html! {
            section #panel .card aria-labelledby=(Spot::Panel.id()) {
                h2 id=(Spot::Panel.id()) tabindex="-1" { (heading) }
                (body)
            }
        }
    }
}

impl Look {
    const fn plain_if(available: bool) -> Self {
        if available { Self::Plain } else { Self::Unavailable }
    }
}
