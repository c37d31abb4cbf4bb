//! The state as HTML. Views are plain functions, so they also run in tests and at build time.

mod analysis;
mod board;
mod controls;
mod graph;
mod hint;
mod log;
mod marks;
mod retry;
mod review;
mod settings;
mod stage;
mod stone_places;
mod study;

use std::cell::RefCell;

use maud::{Markup, html};

pub(crate) use board::before_and_after;
pub(crate) use stone_places::stone_places;

use crate::{
    app::{AnalysisStep, App, Effect, Message, Mode, Spot, StudyStep},
    text,
};

/// The game's HTML, and what its controls do.
#[derive(Clone, Debug, Default)]
pub struct Drawn {
    /// The contents of the game's element.
    pub html: String,
    /// Indexed by each control's `data-on`.
    pub handlers: Vec<Handler>,
}

/// What a control does.
#[derive(Clone, Debug)]
pub enum Handler {
    /// A click sends this message.
    Click(Message),
    /// A form sends the message made from the text of its fields, joined by commas.
    Text(fn(String) -> Message),
}

/// Draws the whole game.
pub fn draw(app: &App) -> Drawn {
    let view = View { app, handlers: RefCell::default() };
    let html = view.page().into_string();
    Drawn { html, handlers: view.handlers.into_inner() }
}

/// The state, and the handlers of the controls drawn so far.
struct View<'a> {
    app: &'a App,
    handlers: RefCell<Vec<Handler>>,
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
        let playing = matches!(self.app.mode, Mode::Play);
        html! {
            (self.header())
            div #columns .away[!playing] {
                div #main-column {
                    (self.stage())
                    @match &self.app.mode {
                        Mode::Play | Mode::SideGame(_) => (self.controls()),
                        Mode::Review(review) => { (self.review_controls(review)) (self.notice()) }
                        Mode::Analysis(analysis) => (self.analysis_controls(analysis)),
                        Mode::Study(_) | Mode::Retry(_) => (self.notice()),
                    }
                }
                div #side-column {
                    @match &self.app.mode {
                        Mode::Play => { (self.log()) (self.settings()) (self.recent_games()) }
                        Mode::Study(study) => (self.study(study)),
                        Mode::Review(review) => (self.review(review)),
                        Mode::Retry(retry) => (self.retry(retry)),
                        Mode::SideGame(_) => (self.side_game()),
                        Mode::Analysis(analysis) => (self.analysis(analysis)),
                    }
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

    /// The value of `data-on` for a control.
    fn handle(&self, handler: Handler) -> usize {
        let mut handlers = self.handlers.borrow_mut();
        handlers.push(handler);
        handlers.len() - 1
    }

    fn on(&self, message: Message) -> usize {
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
