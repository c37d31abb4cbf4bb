//! The rules, examples and answers below the game. They are drawn once, when the page is built.

use kalah::{Board, Pit, Side};
use maud::{Markup, html};

use super::play;
use crate::{app::Seats, view};

pub const TITLE: &str = "Mancala: play and learn Kalah";
pub const DESCRIPTION: &str = "Play Mancala (Kalah) against the computer or a friend, with lessons, hints and exact game review. Free, private and offline.";

const EXAMPLES: [(&str, &str, u8); 4] = [
    ("An extra turn", "4,4,4,4,4,1,3,4,4,4,4,4,1,3", 6),
    ("A capture", "4,1,0,4,4,4,3,4,4,4,8,3,2,3", 2),
    ("Going round", "2,3,1,2,10,1,7,3,2,3,2,2,2,8", 5),
    ("The final sweep", "0,0,0,0,0,1,20,2,2,2,2,2,2,15", 6),
];

const ANSWERS: [(&str, &str); 11] = [
    (
        "How do I play?",
        "Choose a pit in your row. Its stones drop one by one, counterclockwise, and any that reach your store are yours for good. Finish with more than 24 to win. The lessons teach it all in about five minutes.",
    ),
    (
        "When do I capture?",
        "When your last stone falls in an empty pit of your own row and the pit facing it holds stones. Those stones and yours go to your store, and your turn ends.",
    ),
    (
        "How strong is the computer?",
        "Easy looks one sowing ahead and plays at random a third of the time. Medium looks four sowings ahead, and Hard eight. All three can be beaten. Perfect plays moves that are proved to keep the best result. When it sows first it cannot be beaten; when you sow first you can beat it, but only by flawless play: one move that lets the win go, and it never comes back. In a game that it joins halfway it may not find a proof in time, and then it says so.",
    ),
    (
        "Can two people play?",
        "Yes. Under “Play against”, “A friend” shares this device: Player 1 has the bottom row and Player 2 the top. With “A friend by link” you each use your own device, and send a link after every turn.",
    ),
    (
        "Who starts?",
        "You choose, under “Sows first”. Before the first move the change is immediate; after that it waits for “New game”. Starting is an advantage: with perfect play on both sides, the first player wins by 8.",
    ),
    (
        "Is my game saved, and can I undo?",
        "The game is saved in this browser after every move, along with your last 20 games. “Save .json”, “Copy” and “Share” take it elsewhere. Against the computer, “Undo” goes back to just before your latest sowing; with a friend it takes back one sowing.",
    ),
    (
        "Why did I lose?",
        "Press “Review”. A solver judges each move as best, a slip (it costs stones) or a mistake (it changes the result), shows where the game turned, and lets you retry those moves. Every figure is proven; one that is not exact yet is marked as a bound, with “at least”, ≥ or ≤.",
    ),
    (
        "Does it work with a keyboard, or on a phone?",
        "Both, and with a screen reader: see the controls above. On a phone, add the page to your home screen. After one visit it works with no network.",
    ),
    (
        "Is anything sent anywhere?",
        "No. The page asks only for its own files, and has no accounts, adverts or tracking. A shared game travels in the part of the link that browsers never send to a server.",
    ),
    (
        "How does Kalah differ from Oware?",
        "Mancala is a family of games, and this one is Kalah. In Oware no stones are sown into the stores and there are no extra turns. You capture on the opponent’s side, when your last stone makes a pit hold two or three.",
    ),
    (
        "And from Congkak?",
        "Congkak usually has seven pits a side with seven stones in each. When the last stone falls in a pit that holds stones, you pick them all up and sow on, so one turn can make several laps.",
    ),
];

pub fn guide() -> Markup {
    html! {
        (rules())
        section .wide {
            h2 { "Four examples" }
            div .examples { @for (title, position, pit) in EXAMPLES { (example(title, position, pit)) } }
        }
        (advice())
        (controls())
        section .wide {
            h2 { "Questions and answers" }
            div .answers { @for (question, answer) in ANSWERS { div { h3 { (question) } p { (answer) } } } }
        }
    }
}

fn rules() -> Markup {
    html! {
        section {
            h2 #rules tabindex="-1" { "The rules" }
            ol {
                li { b { "The board." } " Each side has six pits, numbered in sowing order, and a store after pit 6. Every pit starts with 4 stones: 48 in all." }
                li { b { "Sowing." } " Empty one of your pits and drop its stones one at a time, counterclockwise, into the pits of both rows and your own store. Pass over the other store." }
                li { b { "An extra turn." } " If the last stone falls in your store, move again, as often as it happens." }
                li { b { "A capture." } " If the last stone falls in an empty pit of yours and there are stones facing it, it and they go to your store. With nothing facing it, it stays." }
                li { b { "The end." } " As soon as either row is empty, each side sweeps the stones left in its own row into its own store. The fuller store wins; 24–24 is a draw." }
            }
        }
        section {
            h2 { "Where will the last stone land?" }
            p { "Add the pit’s number to its stones." }
            ul {
                li { b { "Up to 6:" } " your own pit with that number." }
                li { b { "7:" } " your store, and you move again." }
                li { b { "8 to 13:" } " the other row. Subtract 7 for the pit’s number." }
                li { b { "14 or more:" } " it has gone round. Subtract 13 and read again." }
            }
            p { "Facing pits add up to 7: your pit 2 faces their pit 5. A pit of exactly 13 ends in itself, and always captures." }
        }
    }
}

fn example(title: &str, position: &str, pit: u8) -> Markup {
    let before = Board::new(position.parse().expect("an example is a position"), Side::Bottom);
    let sowing = Pit::new(pit).and_then(|pit| before.sow(pit).ok()).expect("an example is legal");
    let (after, seats) = (sowing.after(), Seats::Lesson);
    let stores = Side::BOTH.map(|side| match (before.store(side), after.store(side)) {
        (was, is) if was == is => format!("stays at {was}"),
        (was, is) => format!("goes from {was} to {is}"),
    });
    html! {
        div {
            h3 { (title) }
            p {
                (play::sowing(sowing, seats))
                " Your store " (stores[0]) "; the other " (stores[1]) ". "
                (play::turn(after, seats)) "."
            }
            (view::before_and_after(sowing))
        }
    }
}

fn advice() -> Markup {
    html! {
        section {
            h2 { "First advice" }
            ul {
                li { "If you start, sow pit 3. It earns an extra turn, and no opening is better." }
                li { "Take extra turns nearest your store first, so that one does not spoil the next." }
                li { "Before you sow, look for empty pits in the other row, and at what of yours faces them." }
                li { "Late in the game, keep stones in your own row: the sweep makes them yours." }
            }
        }
        section {
            h2 { "The usual mistakes" }
            ul {
                li { b { "Sowing into the other store." } " It is always passed over." }
                li { b { "Capturing against an empty pit." } " With nothing facing it, your last stone stays where it fell." }
                li { b { "Giving the swept stones to the empty side." } " They belong to the side whose row they are in." }
            }
        }
    }
}

fn controls() -> Markup {
    html! {
        section {
            h2 { "The controls" }
            ul {
                li { b { "Sow" } " with a click or tap on a pit, or on its button below the board." }
                li { b { "Preview" } " where the last stone would land: hover over a pit, focus it, or press and hold it." }
                li { b { "Labels" } " on the board show the last turn: the pit sown, where its last stone fell, and what was taken. “Repeat last turn” shows and says it again." }
                li { b { "“Hint”" } " gives the idea first, then the pit. “Analysis” shows what every pit is worth, in this game or in any position that you set up." }
                li { b { "“Save .json” and “Copy”" } " take the game out of the page, and “Share” makes a link to it. “Load .json” and “Paste a saved game” bring one in." }
            }
        }
        section {
            h2 { "Keyboard and screen readers" }
            ul {
                li { "The board is one " kbd { "Tab" } " stop. The arrow keys move around it, and " kbd { "Enter" } " or " kbd { "Space" } " sows." }
                li { "The keys " kbd { "1" } " to " kbd { "6" } " sow that pit. They can be switched off in the settings." }
                li { "A screen reader in reading mode keeps digits and arrows for itself, so those shortcuts need focus mode. The six buttons work in any mode, and are enough for a whole game." }
                li { "Every move is announced, and the whole board is given as a sentence just after it." }
            }
        }
    }
}
