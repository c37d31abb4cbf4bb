//! Reading and pressing what a tab draws. Things are found by message key, which must exist, so
//! that rewording cannot switch a test off. English is only ever asserted to be there.

use app::{
    GamesAction, Message,
    model::{Effect, GameSummary, Overlay, Standing},
    screens::{
        Kind, Section,
        play::{Action, Choice},
    },
};
use ui::{Drawn, Handler};
use words::{English, Locale, Words, build};

use crate::tab::Tab;

thread_local! {
    pub static ENGLISH: Words = language("en");
    pub static KEYS: Words = language("x-keys");
}

pub fn language(tag: &str) -> Words {
    let pack = build::pack(tag).unwrap().into();
    if tag == "en" { Words::from_pack(pack, English) } else { Words::from_pack(pack, Wordless) }
        .unwrap()
}

/// A locale for the made-up languages, whose lists have no "and".
struct Wordless;

impl Locale for Wordless {
    fn tag(&self) -> &'static str {
        "x-made-up"
    }

    fn plural(&self, n: i32) -> &'static str {
        English.plural(n)
    }

    fn number(&self, n: i32) -> String {
        English.number(n)
    }

    fn list(&self, items: &[String]) -> String {
        items.join(" + ")
    }

    fn date(&self, millis: u64) -> String {
        English.date(millis)
    }
}

/// How often a message is in text that was made in "x-keys".
#[track_caller]
pub fn count_key(text: &str, key: &str) -> usize {
    build::assert_key(key);
    ['⟧', '|'].iter().map(|end| text.matches(&format!("⟦{key}{end}")).count()).sum()
}

/// HTML's words, without its tags.
pub fn text_of(html: &str) -> String {
    html.split('<').filter_map(|piece| Some(piece.split_once('>')?.1)).collect()
}

/// A control's label, given the HTML from within its opening tag onwards.
fn label(rest: &str) -> &str {
    let ends = ["</button>", "</label>"].map(|end| rest.find(end));
    &rest[..ends.into_iter().flatten().min().unwrap_or(rest.len())]
}

/// The element with this id and all that is in it.
#[track_caller]
pub fn element<'a>(html: &'a str, id: &str) -> &'a str {
    let at = html.find(&format!(" id=\"{id}\"")).unwrap_or_else(|| panic!("no #{id} in {html}"));
    let html = &html[html[..at].rfind('<').unwrap()..];
    let name = html[1..].split(' ').next().unwrap();
    let mut depth = 0;
    for (at, _) in html.match_indices('<') {
        let tag = html[at + 1..].split([' ', '>']).next().unwrap();
        depth += i32::from(tag == name) - i32::from(tag.strip_prefix('/') == Some(name));
        if depth == 0 {
            return &html[..at + name.len() + "</>".len()];
        }
    }
    panic!("#{id} is not closed")
}

impl Tab {
    /// The page in "x-keys".
    pub fn drawn(&self) -> Drawn {
        KEYS.with(|keys| ui::draw(&self.app.view(), keys))
    }

    /// The page's text in "x-keys".
    pub fn keys(&self) -> String {
        text_of(&self.drawn().html())
    }

    /// The page in English.
    pub fn html(&self) -> String {
        ENGLISH.with(|english| ui::draw(&self.app.view(), english).html())
    }

    #[track_caller]
    pub fn has(&self, key: &str) -> bool {
        count_key(&self.keys(), key) > 0
    }

    #[track_caller]
    pub fn shows(&self, key: &str) {
        assert!(self.has(key), "no {key} in {}", self.keys());
    }

    #[track_caller]
    pub fn lacks(&self, key: &str) {
        assert!(!self.has(key), "{key} is in {}", self.keys());
    }

    /// Asserts that the page has this English.
    #[track_caller]
    pub fn reads(&self, sentence: &str) {
        let text = text_of(&self.html()).replace(['\u{2068}', '\u{2069}'], "");
        assert!(text.contains(sentence), "no {sentence:?} in {text}");
    }

    /// All that was said, with one item for each message that led to speech.
    pub fn speech(&self, words: &Words) -> Vec<String> {
        let spoken = self.told.iter().map(|output| ui::speech(output, words).join(" "));
        spoken.filter(|sentences| !sentences.is_empty()).collect()
    }

    pub fn last_said(&self) -> String {
        ENGLISH.with(|english| self.speech(english)).pop().unwrap()
    }

    pub fn last_said_keys(&self) -> String {
        KEYS.with(|keys| self.speech(keys)).pop().unwrap()
    }

    #[track_caller]
    pub fn has_said(&self, key: &str) -> bool {
        count_key(&KEYS.with(|keys| self.speech(keys)).concat(), key) > 0
    }

    /// Clicks the first control whose label is this message.
    #[track_caller]
    pub fn press(&mut self, key: &str) {
        build::assert_key(key);
        let drawn = self.drawn();
        let html = drawn.html();
        // All that is behind a sheet is inert.
        let html = if html.contains(" id=\"veil\"") { element(&html, "sheet") } else { &html };
        let controls = html.split("data-on=\"").skip(1).filter_map(|rest| rest.split_once('"'));
        let mut labelled = controls.filter(|(_, rest)| count_key(label(rest), key) > 0);
        let Some(message) = labelled.find_map(|(id, _)| match drawn.handler(id)? {
            Handler::Click(message) => Some(message.clone()),
            Handler::Form(_) => None,
        }) else {
            panic!("no control is labelled {key} in {}", self.keys())
        };
        self.send(message);
    }

    /// The messages that a click on the page can send.
    pub fn clicks(&self) -> Vec<Message> {
        let clicks = self.drawn().handlers.into_iter().filter_map(|(_, handler)| match handler {
            Handler::Click(message) => Some(message),
            Handler::Form(_) => None,
        });
        clicks.collect()
    }

    /// Clicks the control that sends this message, which must be on the page.
    #[track_caller]
    pub fn click(&mut self, message: impl Into<Message>) {
        let message = message.into();
        assert!(self.clicks().contains(&message), "nothing sends {message:?} in {}", self.keys());
        self.send(message);
    }

    /// Opens a sheet by its button, does something there, and closes it if it is still open.
    #[track_caller]
    pub fn in_sheet(&mut self, sheet: Overlay, act: impl FnOnce(&mut Self)) {
        self.click(Message::Show(sheet));
        act(self);
        if self.app.view().overlay.is_some() {
            self.press("close");
        }
        self.finish_going_back();
    }

    /// Does something under You, and goes back to the game if that is still on show.
    #[track_caller]
    pub fn in_you<T>(&mut self, act: impl FnOnce(&mut Self) -> T) -> T {
        while self.screen() != Kind::You {
            self.click(Message::Section(Section::You));
        }
        let result = act(self);
        if self.screen() == Kind::You {
            self.click(Message::Section(Section::Play));
        }
        self.finish_going_back();
        result
    }

    /// The listed games, but for the one on the board.
    pub fn other_games(&mut self) -> Vec<GameSummary> {
        let games = self.in_you(|tab| tab.app.view().games.unwrap());
        games.listed.into_iter().filter(|it| it.slot != games.current).collect()
    }

    /// Opens or resumes one of the [`other_games`](Self::other_games).
    pub fn resume(&mut self, index: usize) {
        let slot = self.other_games()[index].slot;
        self.in_you(|tab| tab.send(Message::Games(GamesAction::Resume(slot))));
    }

    /// Opens the Analysis tab with nothing kept, and takes one of its ways in.
    #[track_caller]
    pub fn analyse(&mut self, key: &str) {
        self.click(Message::Section(Section::Analysis));
        self.press(key);
    }

    pub fn clear_games(&mut self) {
        self.in_you(|tab| {
            tab.press("games-clear");
            tab.accept();
        });
    }

    pub fn standing(&mut self) -> Standing {
        self.in_you(|tab| tab.app.view().standing)
    }

    pub fn tallies(&mut self) -> Vec<(kalah::Strength, app::model::Tally)> {
        self.standing().played().map(|(level, rung)| (level, rung.all)).collect()
    }

    pub fn backup(&mut self) -> String {
        self.in_you(|tab| tab.press("everything-save"));
        self.downloaded()
    }

    /// The text of the file that was saved last.
    pub fn downloaded(&self) -> String {
        let mut files = self.done.iter().rev().filter_map(|effect| match effect {
            Effect::Download(file) => Some(file.text.to_string()),
            _ => None,
        });
        files.next().expect("nothing was saved")
    }

    /// Presses the control with this label in the opponent's sheet.
    #[track_caller]
    pub fn choose(&mut self, key: &str) {
        self.in_sheet(Overlay::Opponent, |tab| tab.press(key));
    }

    #[track_caller]
    pub fn pick(&mut self, choice: Choice) {
        self.in_sheet(Overlay::Opponent, |tab| tab.click(Action::Choose(choice)));
    }

    /// Types in the form with this id, whose fields then hold what `field` gives for their names.
    #[track_caller]
    pub fn type_in(&mut self, id: &str, field: &dyn Fn(&str) -> String) {
        let drawn = self.drawn();
        let html = drawn.html();
        let handler = element(&html, id).split_once("data-input=\"").unwrap().1;
        let Some(Handler::Form(read)) = drawn.handler(handler.split('"').next().unwrap()) else {
            panic!("#{id} is not a form")
        };
        self.send(read(field));
    }

    /// The English text of the element with this id.
    #[track_caller]
    pub fn text_in(&self, id: &str) -> String {
        text_of(element(&self.html(), id))
    }

    /// Clicks what the notice offers.
    #[track_caller]
    pub fn accept(&mut self) {
        self.click(Message::Accept(self.notice().and_then(|it| it.offer()).expect("no offer")));
    }
}
