//! Games on their way in and out: files, pasted text, links and storage.

use std::fmt::Display;

use kalah::{Link, LinkError, LoadError, Opponent, SavedGame};

use super::{App, Effect, Export, Extra, FileFault, Message, Mode, Notice, Spot};
use crate::{
    shelf::{self, Change, News, Refused, Unreadable},
    text::{self, notices},
};

impl App {
    pub(super) fn load(&mut self, text: &str) {
        if Link::is_meant_by(text) {
            match Link::read(text) {
                Ok(link) => self.open_link(link),
                Err(cause) => return self.refuse_load(&cause),
            }
        } else {
            match SavedGame::from_json(text) {
                Ok(saved) => self.bring_in(saved, notices::LOADED),
                Err(cause) => return self.refuse_load(&cause),
            }
        }
        // Left there, the text would spoil the next paste.
        self.effects.push(Effect::Empty(Spot::Pasted));
    }

    pub(super) fn refuse_file(&mut self, fault: FileFault) {
        match fault {
            FileFault::TooLarge => self.refuse_load(&LoadError::TooLarge),
            FileFault::Unreadable => self.refuse_load(&notices::FILE_UNREADABLE),
        }
    }

    pub(super) fn open_fragment(&mut self, fragment: &str) {
        match Link::read(fragment) {
            Ok(link) => self.open_link(link),
            Err(LinkError::NoGame) => {}
            Err(cause) => self.refuse_load(&cause),
        }
    }

    fn refuse_load(&mut self, cause: &dyn Display) {
        self.notify(Notice::problem(notices::not_loaded(cause)));
    }

    fn open_link(&mut self, link: Link) {
        match link {
            Link::Game(saved) => self.open_game_link(saved),
            Link::Position(board) => self.analyse_board(board),
        }
    }

    fn open_game_link(&mut self, linked: SavedGame) {
        let by_link =
            |saved: &SavedGame| matches!(saved.settings.opponent, Opponent::ByLink { .. });
        let is_earlier = by_link(&linked)
            && by_link(&self.saved)
            && self.saved.game.sowings().starts_with(linked.game.sowings());
        let sent_from = self
            .recent
            .iter()
            .find(|recent| by_link(&linked) && for_recipient(&recent.saved) == linked);
        // A chat holds every link of a game, and the player's own would seat them on the wrong side.
        let notice = if linked == self.saved {
            Notice::news(notices::SAME_GAME)
        } else if linked == for_recipient(&self.saved) {
            Notice::news(notices::OWN_LINK)
                .with(Extra::Offer(notices::OTHER_SEAT, Message::Resume(linked)))
        } else if is_earlier {
            Notice::news(notices::EARLIER_TURN)
                .with(Extra::Offer(notices::OPEN_ANYWAY, Message::Resume(linked)))
        } else if let Some(recent) = sent_from {
            return self.resume(recent.saved.clone());
        } else {
            self.bring_in(linked, notices::LINK_OPENED);
            self.announce(text::play::last_turn(self.line(), self.seats()));
            return self.play_back_turn();
        };
        self.leave();
        self.notify(notice);
    }

    pub(super) fn resume(&mut self, saved: SavedGame) {
        self.bring_in(saved, notices::RESUMED);
        // The button that was pressed now stands for another game.
        self.effects.push(Effect::Focus(Spot::Status));
    }

    fn bring_in(&mut self, saved: SavedGame, headline: &str) {
        let before = self.saved.clone();
        let displaced = !before.game.sowings().is_empty() && !shelf::supersedes(&saved, &before);
        self.replace_game(saved);
        let text = notices::brought_in(headline, self.line(), self.seats());
        self.announce(text.clone());
        let way_back =
            displaced.then_some(Extra::Offer(notices::BACK_TO_EARLIER, Message::Resume(before)));
        self.notice = Some(Notice { extra: way_back, ..Notice::news(text) });
        self.effects.push(Effect::Reveal(Spot::Status));
    }

    pub(super) fn share(&mut self) {
        let link = match &self.mode {
            Mode::Analysis(analysis) => Link::Position(analysis.line.board()),
            _ => Link::Game(for_recipient(&self.saved)),
        };
        self.effects.push(Effect::Share(Export::Link(format!(
            "{}#{}",
            self.address,
            link.fragment()
        ))));
    }

    /// Whether the page's address means "this device", so that its links work nowhere else.
    pub(crate) fn is_on_loopback(&self) -> bool {
        let authority = self.address.split('/').nth(2).unwrap_or_default();
        let host = authority.split(':').next().unwrap_or_default();
        let numeric = host.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        host.rsplit('.').next() == Some("localhost")
            || (numeric && host.starts_with("127."))
            || authority.starts_with("[::1]")
    }

    pub(super) fn report_copied(&mut self, export: &Export) {
        self.notify(Notice::news(match export {
            Export::Json(_) => notices::JSON_COPIED.to_owned(),
            Export::Link(_) => notices::about_link(notices::LINK_COPIED, self.is_on_loopback()),
        }));
    }

    pub(super) fn report_shared(&mut self) {
        self.notify(Notice::news(notices::about_link(notices::LINK_SHARED, self.is_on_loopback())));
    }

    pub(super) fn offer_by_hand(&mut self, export: Export) {
        let (words, text) = match export {
            Export::Json(text) => (notices::COPY_BY_HAND.to_owned(), text),
            Export::Link(text) => {
                (notices::about_link(notices::COPY_BY_HAND, self.is_on_loopback()), text)
            }
        };
        self.notify(Notice::news(words).with(Extra::Text(text)));
        self.effects.push(Effect::Focus(Spot::NoticeText));
    }

    pub(super) fn report_unreadable(&mut self, Unreadable { text, cause }: Unreadable) {
        let save_it = Extra::Offer(notices::SAVE_UNREADABLE, Effect::Download(text).into());
        self.notify(Notice::problem(notices::unreadable(&cause)).with(save_it));
    }

    pub(super) fn ask_to_clear_recent(&mut self) {
        self.notify(
            Notice::problem(notices::CLEAR_QUESTION)
                .with(Extra::Offer(notices::CLEAR, Message::ClearRecent)),
        );
        self.effects.push(Effect::Focus(Spot::Notice));
    }

    pub(super) fn clear_recent(&mut self) {
        self.unkept.clear();
        self.effects.push(Effect::Store(Change::ClearRecent));
        self.notify(Notice::news(notices::CLEARED));
    }

    pub(super) fn hear_shelf(&mut self, news: News) {
        match news {
            News::Wrote(wrote) => {
                if self.kept.replace(wrote) != Some(Err(Refused)) && wrote.is_err() {
                    self.announce(notices::NOT_KEPT.to_owned());
                }
            }
            News::Recent(recent) => self.recent = recent,
            News::Dropped if self.saved.game.sowings().is_empty() => {}
            News::Dropped => self.store_progress(),
            // Moves that were never stored must not give way to another tab's.
            News::Overtaken(_) if self.kept == Some(Err(Refused)) => {
                self.effects.push(Effect::Store(Change::Replacement(self.saved.clone())));
            }
            News::Overtaken(saved) => {
                self.saved = saved;
                if matches!(self.mode, Mode::Play) {
                    self.interrupt();
                    self.notice = None;
                    self.announce_with_turn(notices::OVERTAKEN);
                }
            }
        }
    }
}

/// A game as its link gives it: in a game by link, from the other seat.
fn for_recipient(saved: &SavedGame) -> SavedGame {
    let mut saved = saved.clone();
    if let Opponent::ByLink { seat } = &mut saved.settings.opponent {
        *seat = seat.other();
    }
    saved
}
