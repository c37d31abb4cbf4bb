//! Acting on what a screen says has happened.

use std::mem;

use kalah::Players;

use super::App;
use crate::{
    model::{Cue, Effect, Event, Notice, Preference},
    screens::{Happening, Input, News, Progress, Response},
};

impl App {
    /// Gives the top screen an input, and acts on its response.
    pub(super) fn give(&mut self, input: Input) {
        let response = self.stack.handle(input, self.sources.lend(&self.notices, &self.workers));
        self.apply(response);
    }

    pub(super) fn apply(&mut self, response: impl Into<Response>) {
        // Once stones are in the air, words wait, so that "Your turn" means a move will be accepted.
        let mut waits = false;
        for happening in response.into().into_happenings() {
            let (line, outbox) = (self.stack.top().table().line, &mut self.outbox);
            match happening {
                Happening::Sown => {
                    outbox.events.extend(line.sowings().last().copied().map(Event::Sown));
                    self.playback.show_move(line, outbox);
                    waits = true;
                }
                Happening::FairStartMade => {
                    outbox.events.push(Event::FairStart(line.sowings().to_vec()));
                    self.playback.show_all(line, outbox);
                    waits = true;
                }
                Happening::TurnRepeated => {
                    outbox.events.push(Event::Repeated(line.last_turn().to_vec()));
                    self.playback.repeat_turn(line, outbox);
                    waits = true;
                }
                Happening::Turn => self.tell(Event::Turn(line.board()), waits),
                Happening::Event(event) => self.tell(event, waits),
                Happening::Notice(notice) => {
                    self.notices.show(notice.clone(), outbox);
                    self.tell(Event::Noticed(notice), waits);
                }
                Happening::Ended(result) => self.playback.cue_at_end(Cue::Ending(result), outbox),
                Happening::BoardReplaced => self.playback.stop(),
                Happening::HintAsked => {
                    self.playback.finish(outbox);
                    self.notices.dismiss();
                    self.announced.clear();
                }
                Happening::CoachAsked => self.announced.clear(),
                Happening::PuzzlesWanted => self.sources.bank.request(outbox),
                Happening::NoticeDismissed => self.notices.dismiss(),
                Happening::Shared(fragment) => {
                    let url = format!("{}#{fragment}", self.device.address);
                    outbox.effects.push(Effect::Share { url, turn: None });
                    self.sending = None;
                }
                Happening::TurnShared(fragment, slot, turn) => {
                    let url = format!("{}#{fragment}", self.device.address);
                    outbox.effects.push(Effect::Share { url, turn: Some(turn) });
                    self.sending = Some(slot);
                }
                Happening::Unsent(slot, is_unsent) => self.sources.unsent().set(slot, is_unsent),
                Happening::WorthKeeping => self.ask_to_keep_storage(),
                Happening::Download(file) => {
                    outbox.effects.push(Effect::Download(file.clone()));
                    self.apply(Notice::Downloaded(file));
                }
                Happening::Effect(effect) => outbox.effects.push(effect),
                Happening::Preference(preference) => self.prefer(preference),
                Happening::Navigation(step) => self.navigation.push(step),
                Happening::Progress(progress) => self.note(progress),
                Happening::Study(study) => {
                    let response = self.study(study);
                    self.apply(response);
                }
            }
        }
    }

    pub(super) fn prefer(&mut self, preference: Preference) {
        if matches!(preference, Preference::LessonDone(_)) {
            self.ask_to_keep_storage();
        }
        if self.sources.prefer(preference.clone()) {
            self.set_speed();
            self.give(Input::Hear(News::Preferred(preference)));
        }
    }

    /// Asks once a visit, as some browsers put the question to the player.
    pub(super) fn ask_to_keep_storage(&mut self) {
        self.device.has_more_to_lose = true;
        if !mem::replace(&mut self.device.has_asked_to_keep, true) {
            self.outbox.effects.push(Effect::KeepStorage);
        }
    }

    fn tell(&mut self, event: Event, waits_for_stones: bool) {
        if waits_for_stones {
            self.playback.tell_at_end(event, &mut self.outbox);
        } else {
            self.outbox.events.push(event);
        }
    }

    fn note(&mut self, progress: Progress) {
        let records = &mut self.sources.records;
        match progress {
            Progress::GameEntered(id, level) => records.results.begin(id, level),
            Progress::Helped(id) => records.results.note_help(id),
            Progress::GameLeftOut(id) => records.results.leave_out(id),
            Progress::ThemesFound(id, themes) => {
                self.tallied.is_stale |= records.results.note_themes(id, &themes);
            }
            Progress::CostFound(id, stones) => {
                self.tallied.is_stale |= records.results.note_cost(id, stones);
            }
            Progress::Reviewed(id, left) => {
                let is_first_review = records.results.note_review(id);
                self.tallied.is_stale |= is_first_review;
                if let Some(opening) = left.filter(|_| is_first_review)
                    && let Some(stamp) = records.stamp(id, &self.stack.play.games().all())
                {
                    records.practice.note_departure(opening, stamp.date);
                }
            }
            Progress::OpeningTried { opening, is_known } => {
                records.practice.note_try(opening, is_known);
            }
            Progress::PracticeFinished(practice) => {
                records.practice.finish(practice);
                self.ask_to_keep_storage();
            }
            Progress::MistakeFound { players, id, position, best } => {
                let is_own = match players {
                    Players::Computer(_) => {
                        id.is_some_and(|id| records.results.was_played_here(id))
                    }
                    Players::ByLink { .. } | Players::Followed => id.is_some_and(|id| {
                        records.stamp(id, &self.stack.play.games().all()).is_some()
                    }),
                    Players::Friends => false,
                };
                if is_own {
                    records.progress.adopt(position, &best);
                }
            }
            Progress::PuzzleTried { id, grade, is_solved } => {
                records.progress.note(id, grade, is_solved);
                self.ask_to_keep_storage();
                self.give(Input::Hear(News::Puzzles));
            }
        }
    }
}
