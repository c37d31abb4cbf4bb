//! Events as announcements for a screen reader.

use app::{
    Output,
    model::{Event, lessons::Verdict},
};
use words::{Words, pits, t};

use super::Wording;

/// What to say about one message's events, an announcement at a time.
pub fn speech(output: &Output, words: &Words) -> Vec<String> {
    let wording = Wording {
        words,
        seats: output.seats,
        names: &output.names,
        orientation: output.orientation,
        is_on_loopback: output.is_on_loopback,
    };
    let is_sequel = |event: &Event| {
        matches!(event, Event::Turn(_) | Event::MatchStands(_) | Event::TaskJudged(..))
    };
    let announcements = output.events.chunk_by(|_, next| is_sequel(next));
    announcements
        .map(|it| wording.sentences(it.iter().map(|it| say(wording, it)).collect()))
        .map(|said| pits::plain(&said))
        .filter(|said| !said.is_empty())
        .collect()
}

fn say(wording: Wording, event: &Event) -> String {
    match event {
        Event::Sown(sowing) => wording.sowing(*sowing),
        Event::Cue(_) => String::new(),
        Event::Previewed(sowing) => t!(wording, as_sentence, headline = wording.preview(*sowing)),
        Event::Turn(board) => wording.turn_sentence(*board),
        Event::Undone(moves) => t!(wording, said_undone, moves),
        Event::NothingToUndo => t!(wording, said_nothing_to_undo),
        Event::MatchStands(score) => {
            t!(wording, as_sentence, headline = wording.match_score(*score))
        }
        Event::NewGame => t!(wording, said_new_game),
        Event::FairStart(sowings) => {
            wording.sentences(vec![t!(wording, fair_start_note), wording.sowings(sowings)])
        }
        Event::ChoiceWaits => t!(wording, choice_waits),
        Event::BackInGame => t!(wording, said_back_in_game),
        Event::Overtaken => t!(wording, said_overtaken),
        Event::NotKept => t!(wording, not_kept),
        Event::SteppedBack => t!(wording, stepped_back),
        Event::Repeated(sowings) => wording.sowings(sowings),
        Event::SetUp(board) => wording.whole_board(*board),
        Event::CountAsked { entered, next } => {
            let entered = entered.map(|(cell, count)| {
                t!(wording, as_sentence, headline = wording.cell_name(cell, count.into()))
            });
            let next = t!(wording, editor_asks, who = wording.name(next.side()), place = *next);
            wording.sentences(vec![entered.unwrap_or_default(), next])
        }
        Event::Refused(obstacle) => wording.obstacle(*obstacle),
        Event::ThinkingLonger => t!(wording, thinking_longer),
        Event::NoHintNow => t!(wording, hint_none),
        Event::ReviewStarted => t!(wording, review_started),
        Event::Showing(first) => {
            t!(wording, as_sentence, headline = t!(wording, story_follows, pit = first.origin()))
        }
        Event::SideGameStarted => t!(wording, side_game_note),
        Event::TaskSet(task) => wording.task_prompt(*task),
        Event::TaskJudged(task, verdict) => {
            // On the page, colour says that the answer was right.
            let yes = (*verdict == Some(Verdict::Met)).then(|| t!(wording, quiz_yes));
            wording.sentences(vec![yes.unwrap_or_default(), wording.task_feedback(*task, *verdict)])
        }
        Event::Coach(remarks) => wording.remarks(remarks),
        Event::Noticed(notice) => wording.notice(notice),
    }
}
