//! The view model as HTML.
//!
//! Every screen with a board has the same frame: a bar, the board, a headline with some text, and a row of
//! actions. The board and the actions keep their places; only the text between them changes.

mod alerts;
mod bar;
mod controls;
mod ending;
mod far_seat;
mod graph;
mod hint;
mod ladder;
mod lines;
mod log;
mod plates;
mod screens;
mod sheets;
mod stage;
mod status;
mod trend;

use std::cell::RefCell;

use app::{
    ViewModel,
    model::{PlayableRows, Seats, Switch},
    screens::Kind,
};
use maud::{Markup, PreEscaped, html};
use words::{Words, t};

use crate::{
    chips,
    drawn::{Drawn, GAP, InputRules, Part},
    text::Wording,
};

/// Draws the whole game.
pub fn draw(model: &ViewModel, words: &Words) -> Drawn {
    let view = View::new(model, words);
    let frame = view.page().into_string();
    let input = InputRules {
        key_steps: model.key_steps,
        has_previews: model.table.has_previews,
        has_sheet: model.overlay.is_some(),
        takes_counts: model.screen() == Kind::Editor && model.preferences.is_on(Switch::Shortcuts),
    };
    let has_guide = matches!(model.screen(), Kind::Play | Kind::Rules);
    Drawn { frame, input, has_guide, ..view.drawn.into_inner() }
}

/// What is being drawn, and the parts and handlers so far.
struct View<'a> {
    model: &'a ViewModel,
    wording: Wording<'a>,
    drawn: RefCell<Drawn>,
}

/// The two kinds of screen.
enum Layout<'a> {
    Board(&'a dyn Content),
    Page(&'a dyn Page),
}

/// A screen with no board, whose body scrolls between the bar and the tabs.
trait Page {
    fn title(&self, view: &View) -> String;
    fn body(&self, view: &View) -> Markup;
}

/// What a screen with a board puts in the frame. The pieces are drawn in the order of the page.
trait Content {
    /// The screen's name in the bar. The game has its opponent's plate there instead.
    fn title(&self, view: &View) -> String;
    /// A headline to show instead of whose turn it is.
    fn headline(&self, _view: &View) -> Option<String> {
        None
    }
    fn messages(&self, view: &View) -> Markup;
    /// A picture between the board and the text.
    fn figure(&self, _view: &View) -> Option<Markup> {
        None
    }
    fn actions(&self, view: &View) -> Markup;
    /// What is beside the board on a wide screen, and further down on a phone.
    fn more(&self, _view: &View) -> Markup {
        Markup::default()
    }
}

impl<'a> View<'a> {
    fn new(model: &'a ViewModel, words: &'a Words) -> Self {
        let (seats, names) = (model.table.seats, &model.table.names);
        let (orientation, is_on_loopback) = (model.table.orientation, model.is_on_loopback);
        let wording = Wording { words, seats, names, orientation, is_on_loopback };
        Self { model, wording, drawn: RefCell::default() }
    }

    fn page(&self) -> Markup {
        let sheet = self.model.overlay;
        html! {
            div #page inert[sheet.is_some()] aria-busy=[self.model.is_busy.then_some("true")] {
                @match screens::content(&self.model.panel) {
                    Layout::Board(content) => (self.around_board(content)),
                    Layout::Page(page) => (self.without_board(page)),
                }
            }
            @if let Some(sheet) = sheet { (self.part("veil", self.sheet(sheet))) }
        }
    }

    fn without_board(&self, page: &dyn Page) -> Markup {
        html! {
            div #screen .(self.model.screen().name()).boardless {
                (self.part("bar", self.bar(&page.title(self), false)))
                (self.part("tabs", self.tabs()))
                (self.part("alerts", html! { div #alerts { (self.alerts()) } }))
                (self.part("body", html! { div #body .scrolls { (page.body(self)) } }))
            }
        }
    }

    fn around_board(&self, content: &dyn Content) -> Markup {
        let (model, is_game) = (self.model, self.players().is_some());
        html! {
            div #columns .(model.table.orientation).with-plates[is_game] {
                div #screen .(model.screen().name()).both-rows[model.table.rows == PlayableRows::Both].facing[self.is_face_to_face()] {
                    (self.part("bar", self.bar(&content.title(self), true)))
                    (self.part("tabs", self.tabs()))
                    div #table {
                        @if self.is_face_to_face() { (self.part("far-seat", self.far_seat())) }
                        (self.stage())
                    }
                    @if let Some(figure) = content.figure(self) { (self.part("figure", html! { div #figure { (figure) } })) }
                    (self.part("status", self.status(content.headline(self))))
                    (self.part("messages", html! {
                        div #messages .scrolls tabindex="0" role="group" aria-label=(t!(self.wording, messages)) { (self.alerts()) (content.messages(self)) }
                    }))
                    (self.part("actions", html! { div #actions { (content.actions(self)) } }))
                }
                div #more .scrolls { (self.part("panels", html! { div #panels { (content.more(self)) } })) }
            }
        }
    }

    fn is_face_to_face(&self) -> bool {
        let is_wanted = self.model.preferences.is_on(Switch::FaceToFace);
        is_wanted && self.model.beneath().is_none() && self.wording.seats == Seats::Friends
    }

    /// Sets the element with this id apart, to be redrawn on its own. Parts do not nest.
    fn part(&self, id: &'static str, element: Markup) -> PreEscaped<&'static str> {
        let html = chips::beside_board(element, self.model.table.near).into_string();
        self.drawn.borrow_mut().parts.push(Part { id, html });
        PreEscaped(GAP)
    }
}
