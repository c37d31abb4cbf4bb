//! The view model as HTML.

mod analysis;
mod controls;
mod editor;
mod graph;
mod hint;
mod lesson;
mod log;
mod play;
mod retry;
mod review;
mod settings;
mod stage;

use std::cell::RefCell;

use app::{
    Message, ViewModel,
    model::Overlay,
    screens::{Panel, play::Action},
};
use controls::Look;
use maud::{Markup, PreEscaped, html};
use words::{Words, key, t};

use crate::{
    drawn::{Drawn, GAP, Part},
    text::Voice,
};

/// Draws the whole game.
pub fn draw(model: &ViewModel, words: &Words) -> Drawn {
    let voice = Voice { words, seats: model.table.seats, is_on_loopback: model.is_on_loopback };
    let view = View { model, voice, drawn: RefCell::default() };
    let frame = view.page().into_string();
    Drawn { frame, ..view.drawn.into_inner() }
}

/// What is being drawn, and the parts and handlers so far.
struct View<'a> {
    model: &'a ViewModel,
    voice: Voice<'a>,
    drawn: RefCell<Drawn>,
}

impl View<'_> {
    fn page(&self) -> Markup {
        let panels = |panels| self.part("panels", html! { div #panels { (panels) } });
        html! {
            (self.header())
            div #columns .away[self.model.beneath.is_some()] {
                div #main-column {
                    (self.stage())
                    (self.part("below", html! { div #below { (self.below()) } }))
                }
                div #side-column {
                    @match &self.model.panel {
                        Panel::Play(panel) => (self.play_side(panel)),
                        Panel::Lesson(panel) => (panels(self.lesson(*panel))),
                        Panel::Review(panel) => (panels(self.review(panel))),
                        Panel::Retry(panel) => (panels(self.retry(panel))),
                        Panel::SideGame(panel) => (panels(self.side_game(panel))),
                        Panel::Analysis(panel) => (panels(self.analysis(panel))),
                        Panel::Editor(panel) => (panels(self.editor(*panel))),
                    }
                }
            }
        }
    }

    fn below(&self) -> Markup {
        match &self.model.panel {
            Panel::Play(panel) => self.play_controls(panel),
            Panel::SideGame(panel) => self.side_game_controls(panel),
            Panel::Review(panel) => self.review_controls(panel),
            Panel::Analysis(panel) => self.analysis_controls(panel),
            Panel::Lesson(_) | Panel::Retry(_) => self.notice(),
            Panel::Editor(_) => html! {},
        }
    }

    fn header(&self) -> Markup {
        html! {
            div #header {
                h1 { (t!(self.voice, app_name)) }
                nav aria-label=(t!(self.voice, navigation)) {
                    @if self.model.beneath.is_none() {
                        (self.button(key!(lessons), Look::Quiet, Action::Learn.into()))
                        (self.button(key!(analysis), Look::Quiet, Action::Analyse.into()))
                        (self.button(key!(rules), Look::Quiet, Message::Show(Overlay::Rules)))
                    } @else {
                        (self.button(key!(back_to_game), Look::Plain, Message::Home))
                    }
                }
            }
            @if self.model.has_new_release {
                div #release .card.row {
                    p { (t!(self.voice, new_release)) }
                    (self.button(key!(reload), Look::Primary, Message::Reload))
                }
            }
        }
    }

    /// Sets the element with this id apart, to be redrawn on its own. Parts do not nest.
    fn part(&self, id: &'static str, element: Markup) -> PreEscaped<&'static str> {
        self.drawn.borrow_mut().parts.push(Part { id, html: element.into_string() });
        PreEscaped(GAP)
    }
}
