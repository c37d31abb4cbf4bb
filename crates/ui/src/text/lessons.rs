//! The lessons' words.

use app::model::{
    Orientation,
    lessons::{LessonId, STEPS, TaskId, Verdict},
};
use words::{Key, key, t};

use super::Wording;

macro_rules! lessons {
    ($($title:ident: $($($text:ident)+),+;)+) => {
        [$((key!($title), [$([$(key!($text)),+]),+])),+]
    };
}

/// Each lesson's title, and for each of its tasks what is said at the start, on a miss and on success.
const KEYS: [(Key, [[Key; 3]; STEPS]); LessonId::ALL.len()] = lessons! {
    lesson_sowing:
        lesson_sowing_1_prompt lesson_sowing_1_prompt lesson_sowing_1_praise,
        lesson_sowing_2_prompt lesson_sowing_2_nudge lesson_sowing_2_praise;
    lesson_extra_turn:
        lesson_extra_turn_1_prompt lesson_extra_turn_1_nudge lesson_extra_turn_1_praise,
        lesson_extra_turn_2_prompt lesson_extra_turn_2_nudge lesson_extra_turn_2_praise;
    lesson_capturing:
        lesson_capturing_1_prompt lesson_capturing_1_nudge lesson_capturing_1_praise,
        lesson_capturing_2_prompt lesson_capturing_2_nudge lesson_capturing_2_praise;
    lesson_going_round:
        lesson_going_round_1_prompt lesson_going_round_1_nudge lesson_going_round_1_praise,
        lesson_going_round_2_prompt lesson_going_round_2_nudge lesson_going_round_2_praise;
    lesson_sweep:
        lesson_sweep_1_prompt lesson_sweep_1_nudge lesson_sweep_1_praise,
        lesson_sweep_2_prompt lesson_sweep_2_nudge lesson_sweep_2_praise;
    lesson_chaining:
        lesson_chaining_1_prompt lesson_chaining_1_nudge lesson_chaining_1_praise,
        lesson_chaining_2_prompt lesson_chaining_2_nudge lesson_chaining_2_praise;
    lesson_chain_capture:
        lesson_chain_capture_1_prompt lesson_chain_capture_1_nudge lesson_chain_capture_1_praise,
        lesson_chain_capture_2_prompt lesson_chain_capture_2_nudge lesson_chain_capture_2_praise;
    lesson_defending:
        lesson_defending_1_prompt lesson_defending_1_nudge lesson_defending_1_praise,
        lesson_defending_2_prompt lesson_defending_2_nudge lesson_defending_2_praise;
    lesson_reply:
        lesson_reply_1_prompt lesson_reply_1_nudge lesson_reply_1_praise,
        lesson_reply_2_prompt lesson_reply_2_nudge lesson_reply_2_praise;
    lesson_chain_defence:
        lesson_chain_defence_1_prompt lesson_chain_defence_1_nudge lesson_chain_defence_1_praise,
        lesson_chain_defence_2_prompt lesson_chain_defence_2_nudge lesson_chain_defence_2_praise;
    lesson_bait:
        lesson_bait_1_prompt lesson_bait_1_nudge lesson_bait_1_praise,
        lesson_bait_2_prompt lesson_bait_2_nudge lesson_bait_2_praise;
    lesson_opening:
        lesson_opening_1_prompt lesson_opening_1_nudge lesson_opening_1_praise,
        lesson_opening_2_prompt lesson_opening_2_nudge lesson_opening_2_praise;
    lesson_setting_up:
        lesson_setting_up_1_prompt lesson_setting_up_1_nudge lesson_setting_up_1_praise,
        lesson_setting_up_2_prompt lesson_setting_up_2_nudge lesson_setting_up_2_praise;
    lesson_spare_moves:
        lesson_spare_moves_1_prompt lesson_spare_moves_1_nudge lesson_spare_moves_1_praise,
        lesson_spare_moves_2_prompt lesson_spare_moves_2_nudge lesson_spare_moves_2_praise;
    lesson_ending:
        lesson_ending_1_prompt lesson_ending_1_nudge lesson_ending_1_praise,
        lesson_ending_2_prompt lesson_ending_2_nudge lesson_ending_2_praise;
};

impl Wording<'_> {
    pub fn lesson_title(self, lesson: LessonId) -> String {
        self.get(KEYS[lesson.index()].0)
    }

    pub fn task_prompt(self, task: TaskId) -> String {
        // Only the first task says where things are.
        if task == TaskId::FIRST && self.orientation == Orientation::Upright {
            return t!(self, lesson_sowing_1_upright);
        }
        self.get(KEYS[task.lesson().index()].1[task.step()][0])
    }

    pub fn task_feedback(self, task: TaskId, verdict: Option<Verdict>) -> String {
        let [_, nudge, praise] = KEYS[task.lesson().index()].1[task.step()];
        match verdict {
            Some(Verdict::Met) => self.get(praise),
            Some(Verdict::Missed) => self.get(nudge),
            Some(Verdict::Shown) => {
                self.sentences(vec![self.get(praise), t!(self, lessons_your_go)])
            }
            None => t!(self, lessons_keep_going),
        }
    }
}
