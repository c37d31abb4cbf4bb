//! The lessons. A test in `lessons.rs` holds their answers to the rules.

use crate::lessons::{Goal, Lesson, Task, Verdict};

const START: &str = "4,4,4,4,4,4,0,4,4,4,4,4,4,0";

pub const ALL_DONE: &str =
    "That is the whole game. Try Easy first, and ask for a hint whenever you like.";

pub const fn feedback(task: &Task, verdict: Option<Verdict>) -> &'static str {
    match verdict {
        Some(Verdict::Met) => task.praise,
        Some(Verdict::Missed) => task.nudge,
        None => "It is still your turn. Keep going.",
    }
}

pub const LESSONS: [Lesson; 7] = [
    Lesson {
        key: "lesson.sowing",
        title: "Sowing",
        tasks: &[
            Task {
                position: START,
                goal: Goal::Sow,
                prompt: "The bottom row is yours, and so is the big store on the right. Whoever stores more stones wins. Choose any of your pits.",
                nudge: "",
                praise: "That is sowing: all the stones leave the pit and drop one by one, counterclockwise.",
            },
            Task {
                position: "2,3,1,5,2,1,10,3,2,4,1,3,2,9",
                goal: Goal::LandIn(5),
                prompt: "Everything depends on where the last stone falls. Make it fall in your pit 5.",
                nudge: "Not that one. Add a pit’s number to its stones, and look for 5.",
                praise: "Yes. Pit 2 held 3 stones, and 2 + 3 is 5.",
            },
        ],
    },
    Lesson {
        key: "lesson.extra-turn",
        title: "The extra turn",
        tasks: &[
            Task {
                position: START,
                goal: Goal::ExtraTurns(1),
                prompt: "If your last stone falls in your store, you move again. Find the pit that does it.",
                nudge: "Not that one. Your store comes right after pit 6, like a pit 7.",
                praise: "Yes: 3 + 4 is 7, your store. This is also the best way to open a game.",
            },
            Task {
                position: "2,5,1,4,1,3,8,3,4,2,0,5,1,9",
                goal: Goal::ExtraTurns(1),
                prompt: "Once more, on a busier board. Earn an extra turn.",
                nudge: "Not that one. Look for a pit whose number and stones add up to 7.",
                praise: "Yes: 2 + 5 is 7. Check for this at the start of every turn.",
            },
        ],
    },
    Lesson {
        key: "lesson.chaining",
        title: "Chaining",
        tasks: &[
            Task {
                position: "3,0,2,1,2,1,15,2,3,1,4,2,2,10",
                goal: Goal::ExtraTurns(3),
                prompt: "An extra turn can earn another. Earn three in a row; the order matters.",
                nudge: "The chain broke. Start nearest your store, so that one sowing does not spoil the next.",
                praise: "Three stones for nothing, and it is still your turn.",
            },
            Task {
                position: "2,1,0,3,2,1,15,2,3,1,4,2,2,10",
                goal: Goal::ExtraTurns(5),
                prompt: "Now earn five extra turns in a row.",
                nudge: "The chain broke. Whenever pit 6 holds one stone, sow it first.",
                praise: "Five in a row. Always take the extra turn nearest your store first.",
            },
        ],
    },
    Lesson {
        key: "lesson.capturing",
        title: "Capturing",
        tasks: &[
            Task {
                position: "4,1,0,4,4,4,3,4,4,4,8,3,2,3",
                goal: Goal::Capture { at_least: 9 },
                prompt: "If your last stone falls in an empty pit of yours, it captures the stones facing it. Capture the pile of 8.",
                nudge: "No capture. Your empty pit 3 faces the 8: end there.",
                praise: "Nine to your store: the 8, and the stone that took them.",
            },
            Task {
                position: "1,0,2,3,0,2,14,3,7,1,2,2,1,10",
                goal: Goal::Capture { at_least: 8 },
                prompt: "There are two captures here. Make the bigger one.",
                nudge: "There is more to be had. Look at what faces each of your empty pits.",
                praise: "Eight stones. With nothing facing it, that last stone would simply have stayed.",
            },
        ],
    },
    Lesson {
        key: "lesson.defending",
        title: "Defending",
        tasks: &[
            Task {
                position: "1,2,1,0,6,0,14,1,0,3,4,4,3,9",
                goal: Goal::Defend,
                prompt: "The opponent captures too: their pit 1 ends in their empty pit 2, which faces your 6 stones. Leave them no capture.",
                nudge: "They can still capture. Move the stones that are in danger.",
                praise: "Safe. The simplest defence is to sow the pit under threat.",
            },
            Task {
                position: "1,1,3,1,1,4,13,1,0,1,0,4,3,15",
                goal: Goal::Defend,
                prompt: "Now your pits 3 and 5 are both under threat. Stop both captures with one move.",
                nudge: "They can still capture. Stones that you drop in their row change where their pits end.",
                praise: "Safe. Sowing into their row fills empty pits and spoils their count.",
            },
        ],
    },
    Lesson {
        key: "lesson.going-round",
        title: "Going round",
        tasks: &[
            Task {
                position: "2,3,1,2,10,1,7,3,2,3,2,2,2,8",
                goal: Goal::LandIn(2),
                prompt: "A big pile goes right round the board, passing over the opponent’s store. End in your own pit 2.",
                nudge: "Not that one. Only your biggest pile can come all the way round.",
                praise: "Yes. Your store gained a stone, and theirs got none.",
            },
            Task {
                position: "1,1,13,2,1,2,6,2,1,3,5,2,1,8",
                goal: Goal::Capture { at_least: 7 },
                prompt: "One lap is 13 stones. Use that to capture.",
                nudge: "No capture. A pit of exactly 13 ends in itself, just emptied.",
                praise: "Seven stones. A pit of exactly 13 always captures.",
            },
        ],
    },
    Lesson {
        key: "lesson.sweep",
        title: "The final sweep",
        tasks: &[
            Task {
                position: "0,1,0,2,0,3,18,0,0,0,2,0,0,22",
                goal: Goal::Win,
                prompt: "When either row is empty the game ends, and each side stores what is left in its own row. You are behind: win at once.",
                nudge: "The game goes on. Take the opponent’s last stones.",
                praise: "You captured 3 and swept 5 more, to win 26–22.",
            },
            Task {
                position: "1,0,0,0,0,3,21,0,0,0,0,0,1,22",
                goal: Goal::Win,
                prompt: "The opponent has one move left. Make sure that you win when they play it.",
                nudge: "That gave them stones to play with. Keep yours in your own row.",
                praise: "Yes. Their last move empties their row, and your 4 stones win it 25–23.",
            },
        ],
    },
];
