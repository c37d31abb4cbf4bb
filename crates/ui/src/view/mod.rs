//! The view model as HTML.
//!
//! Every screen has the same frame: a bar, the board, a headline with some text, and a row of
//! actions. The board and the actions keep their places; only the text between them changes.

mod analysis;
mod bar;
mod controls;
mod editor;
mod ending;
mod graph;
mod hint;
mod lesson;
mod log;
mod play;
mod puzzle;
mod record;
mod retry;
mod review;
mod sheets;
mod stage;
mod status;
mod story;

use std::cell::RefCell;

use app::{
    ViewModel,
    model::{Overlay, PlayableRows, Seats, Switch},
    screens::Panel,
};
use maud::{Markup, PreEscaped, html};
use words::{Words, t};

use crate::{
    drawn::{Drawn, GAP, Part},
    text::Wording,
};

/// Draws the whole game.
pub fn draw(model: &ViewModel, words: &Words) -> Drawn {
    let view = View::new(model, words);
    let frame = view.page().into_string();
    Drawn { frame, ..view.drawn.into_inner() }
}

/// The same drawing as [`draw`] gives, at a fraction of the cost, if only the board has changed
/// since `earlier`.
pub fn draw_step(model: &ViewModel, words: &Words, earlier: &Drawn) -> Drawn {
    let view = View::new(model, words);
    // Handlers are numbered by their part, so the parts before the board must be counted.
    let before = earlier.parts.iter().take_while(|part| part.id != stage::FIRST_PART);
    view.drawn.borrow_mut().parts.extend(before.cloned());
    view.stage();
    let mut parts = view.drawn.into_inner().parts;
    parts.extend(earlier.parts.iter().skip(parts.len()).cloned());
    Drawn { parts, frame: earlier.frame.clone(), handlers: earlier.handlers.clone() }
}

/// What is being drawn, and the parts and handlers so far.
struct View<'a> {
    model: &'a ViewModel,
    wording: Wording<'a>,
    drawn: RefCell<Drawn>,
}

/// What a screen puts in the frame. Each piece is drawn only when its turn comes.
trait Content {
    /// The class of the screen, and its name in the bar. The game has its opponent's plate there.
    fn title(&self, view: &View) -> (&'static str, String);
    /// In place of whose turn it is.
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
    fn more(&self, view: &View) -> Markup;
}

impl<'a> View<'a> {
    fn new(model: &'a ViewModel, words: &'a Words) -> Self {
        let (seats, names) = (model.table.seats, &model.table.names);
        let wording = Wording { words, seats, names, is_on_loopback: model.is_on_loopback };
        Self { model, wording, drawn: RefCell::default() }
    }

    fn page(&self) -> Markup {
        let (content, steps): (&dyn Content, _) = match &self.model.panel {
            Panel::Play(panel) => (panel, None),
            Panel::Lesson(panel) => (panel, None),
            Panel::Puzzle(panel) => (panel, None),
            Panel::Story(panel) => (panel, Some("all")),
            Panel::Review(panel) => (panel, Some("all")),
            Panel::Retry(panel) => (panel, None),
            Panel::SideGame(panel) => (panel, None),
            Panel::Analysis(panel) => (panel, Some("off-board")),
            Panel::Editor(panel) => (panel, None),
        };
        let (class, title) = content.title(self);
        let sheet = self.model.overlay.filter(|it| Overlay::is_sheet(*it));
        html! {
            div #page inert[sheet.is_some()] { div #columns {
                div #screen .(class).both-rows[self.model.table.rows == PlayableRows::Both].facing[self.is_face_to_face()] data-steps=[steps] {
                    (self.part("bar", self.bar(&title)))
                    (self.part("tabs", self.tabs()))
                    @if self.is_face_to_face() { (self.part("far-seat", self.seat("far-seat", kalah::Side::Top))) }
                    (self.stage())

                    div #console {
                        @if let Some(figure) = content.figure(self) { (self.part("figure", html! { div #figure { (figure) } })) }
                        (self.part("status", self.status(content.headline(self))))
                        (self.part("messages", html! {
                            div #messages tabindex="0" role="group" aria-label=(t!(self.wording, messages)) { (self.notice()) (self.new_release()) (content.messages(self)) }
                        }))
                        (self.part("actions", html! { div #actions { (content.actions(self)) } }))
                    }
                }
                div #more { (self.part("panels", html! { div #panels { (content.more(self)) } })) }
            } }
            @if let Some(sheet) = sheet { (self.part("veil", self.sheet(sheet))) }
        }
    }

    fn is_face_to_face(&self) -> bool {
        let is_wanted = self.model.preferences.is_on(Switch::FaceToFace);
        is_wanted && self.model.beneath.is_none() && self.wording.seats == Seats::Friends
    }

    /// Sets the element with this id apart, to be redrawn on its own. Parts do not nest.
    fn part(&self, id: &'static str, element: Markup) -> PreEscaped<&'static str> {
        self.drawn.borrow_mut().parts.push(Part { id, html: element.into_string() });
        PreEscaped(GAP)
    }
}
