//! The lessons' words.

use app::model::lessons::{LESSONS, TaskId, Verdict};
use words::{Key, key, t};

use super::Voice;

/// Each lesson's title, and for each of its tasks what is said at the start, on a miss and on success.
const KEYS: [(Key, &[[Key; 3]]); LESSONS.len()] = [
    (
        key!(lesson_sowing),
        &[
            [
                key!(lesson_sowing_1_prompt),
                key!(lesson_sowing_1_prompt),
                key!(lesson_sowing_1_praise),
            ],
            [
                key!(lesson_sowing_2_prompt),
                key!(lesson_sowing_2_nudge),
                key!(lesson_sowing_2_praise),
            ],
        ],
    ),
    (
        key!(lesson_extra_turn),
        &[
            [
                key!(lesson_extra_turn_1_prompt),
                key!(lesson_extra_turn_1_nudge),
                key!(lesson_extra_turn_1_praise),
            ],
            [
                key!(lesson_extra_turn_2_prompt),
                key!(lesson_extra_turn_2_nudge),
                key!(lesson_extra_turn_2_praise),
            ],
        ],
    ),
    (
        key!(lesson_chaining),
        &[
            [
                key!(lesson_chaining_1_prompt),
                key!(lesson_chaining_1_nudge),
                key!(lesson_chaining_1_praise),
            ],
            [
                key!(lesson_chaining_2_prompt),
                key!(lesson_chaining_2_nudge),
                key!(lesson_chaining_2_praise),
            ],
        ],
    ),
    (
        key!(lesson_capturing),
        &[
            [
                key!(lesson_capturing_1_prompt),
                key!(lesson_capturing_1_nudge),
                key!(lesson_capturing_1_praise),
            ],
            [
                key!(lesson_capturing_2_prompt),
                key!(lesson_capturing_2_nudge),
                key!(lesson_capturing_2_praise),
            ],
        ],
    ),
    (
        key!(lesson_defending),
        &[
            [
                key!(lesson_defending_1_prompt),
                key!(lesson_defending_1_nudge),
                key!(lesson_defending_1_praise),
            ],
            [
                key!(lesson_defending_2_prompt),
                key!(lesson_defending_2_nudge),
                key!(lesson_defending_2_praise),
            ],
        ],
    ),
    (
        key!(lesson_going_round),
        &[
            [
                key!(lesson_going_round_1_prompt),
                key!(lesson_going_round_1_nudge),
                key!(lesson_going_round_1_praise),
            ],
            [
                key!(lesson_going_round_2_prompt),
                key!(lesson_going_round_2_nudge),
                key!(lesson_going_round_2_praise),
            ],
        ],
    ),
    (
        key!(lesson_sweep),
        &[
            [key!(lesson_sweep_1_prompt), key!(lesson_sweep_1_nudge), key!(lesson_sweep_1_praise)],
            [key!(lesson_sweep_2_prompt), key!(lesson_sweep_2_nudge), key!(lesson_sweep_2_praise)],
        ],
    ),
];

impl Voice<'_> {
    pub fn lesson_title(self, lesson: usize) -> String {
        self.get(KEYS[lesson].0)
    }

    pub fn task_prompt(self, task: TaskId) -> String {
        self.get(KEYS[task.lesson()].1[task.step()][0])
    }

    pub fn task_feedback(self, task: TaskId, verdict: Option<Verdict>) -> String {
        let [_, nudge, praise] = KEYS[task.lesson()].1[task.step()];
        match verdict {
            Some(Verdict::Met) => self.get(praise),
            Some(Verdict::Missed) => self.get(nudge),
            None => t!(self, lessons_keep_going),
        }
    }
}
