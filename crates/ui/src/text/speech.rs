//! Events as announcements for a screen reader.

use app::{Output, model::Event};
use words::{Words, t};

use super::Voice;

/// What to say about one message's events, an announcement at a time.
pub fn speech(output: &Output, words: &Words) -> Vec<String> {
    let voice = Voice {
        words,
        seats: output.seats,
        names: &output.names,
        is_on_loopback: output.is_on_loopback,
    };
    let is_sequel = |event: &Event| matches!(event, Event::Turn(_) | Event::TaskJudged(..));
    let announcements = output.events.chunk_by(|_, next| is_sequel(next));
    announcements
        .map(|it| voice.sentences(it.iter().map(|it| say(voice, it)).collect()))
        .filter(|said| !said.is_empty())
        .collect()
}

fn say(voice: Voice, event: &Event) -> String {
    match event {
        Event::Sown(sowing) => voice.sowing(*sowing),
        Event::Cue(_) => String::new(),
        Event::Previewed(sowing) => t!(voice, as_sentence, headline = voice.preview(*sowing)),
        Event::Turn(board) => voice.turn_sentence(*board),
        Event::Undone(moves) => t!(voice, said_undone, moves),
        Event::NothingToUndo => t!(voice, said_nothing_to_undo),
        Event::NewGame => t!(voice, said_new_game),
        Event::FairStart(sowings) => {
            voice.sentences(vec![t!(voice, fair_start_note), voice.sowings(sowings)])
        }
        Event::ChoiceWaits => t!(voice, choice_waits),
        Event::BackInGame => t!(voice, said_back_in_game),
        Event::Overtaken => t!(voice, said_overtaken),
        Event::NotKept => t!(voice, not_kept),
        Event::SteppedBack => t!(voice, stepped_back),
        Event::Repeated(sowings) => voice.sowings(sowings),
        Event::SetUp(board) => voice.whole_board(*board),
        Event::Refused(obstacle) => voice.obstacle(*obstacle),
        Event::ThinkingLonger => t!(voice, thinking_longer),
        Event::NoHintNow => t!(voice, hint_none),
        Event::ReviewStarted => t!(voice, review_started),
        Event::Showing(first) => {
            t!(voice, as_sentence, headline = t!(voice, story_follows, pit = first.pit()))
        }
        Event::SideGameStarted => t!(voice, side_game_note),
        Event::TaskSet(task) => voice.task_prompt(*task),
        Event::TaskJudged(task, verdict) => voice.task_feedback(*task, *verdict),
        Event::Coach(remarks) => voice.remarks(remarks),
        Event::Noticed(notice) => voice.notice(notice),
    }
}
