//! Words for hints and the analysis board. A figure that is only a bound always says so.

use engine::{
    Bounds, Outcome,
    coach::{Advice, Facts, Idea, Reason},
};
use kalah::{Board, Cell, Pit, PositionError, STONES, Side, Sowing};

use super::{Name, capitalised, listed, play};
use crate::app::Seats;

pub const NO_HINT_NOW: &str = "There is no move of yours to hint at now.";
pub const WORKING: &str = "Working it out…";
pub const UNAVAILABLE: &str = "The solver is not running, so nothing more can be proven.";
pub const STEPPED_BACK: &str = "Stepped back.";
pub const ANALYSIS_OVER: &str =
    "The game is over here. Step back to try other moves, or set up a position.";
pub const ANALYSIS_HELP: &str = "Sow for either side. Each pit shows the margin that it leads to for the player to move, with best play; ≥ and ≤ mark a bound that is still being narrowed.";
pub const EDITOR_HELP: &str = "Enter the stones in each pit and store, as they lie on the board.";
pub const NOTATION_LABEL: &str =
    "Or paste a position: the mover’s pits and store, then the other side’s";

/// What a margin means for its owner: "wins by 2", "at least draws".
pub fn result(bounds: Bounds) -> String {
    let (lower, upper) = (bounds.lower().get(), bounds.upper().get());
    let at_least = if bounds.exact().is_some() { "" } else { "at least " };
    match bounds.outcome() {
        Some(Outcome::Win) => format!("wins by {at_least}{lower}"),
        Some(Outcome::Draw) => "draws".to_owned(),
        Some(Outcome::Loss) => format!("loses by {at_least}{}", -upper),
        None if lower == 0 => "at least draws".to_owned(),
        None if upper == 0 => "at best draws".to_owned(),
        None => "is not proven yet".to_owned(),
    }
}

/// The same in a few characters: "+2", "≤−4".
pub fn figure(bounds: Bounds) -> String {
    let figure = match bounds.exact() {
        Some(margin) => margin.to_string(),
        None if bounds.lower().get() >= 0 => format!("≥{}", bounds.lower()),
        None if bounds.upper().get() <= 0 => format!("≤{}", bounds.upper()),
        None => "…".to_owned(),
    };
    figure.replace('-', "−")
}

/// A hint's first step. It needs only the rules, so it is there at once.
pub fn ideas(board: Board, seats: Seats) -> String {
    let whose = Name::of(board.mover(), seats).whose();
    let sentences: Vec<_> = Idea::all_in(board.position())
        .into_iter()
        .map(|idea| match idea {
            Idea::ExtraTurn => "An extra turn is there.".to_owned(),
            Idea::Capture => "There is a capture.".to_owned(),
            Idea::Threat => format!("One of {whose} pits is under threat."),
            Idea::End => "One move would end the game.".to_owned(),
        })
        .collect();
    if sentences.is_empty() {
        "There is no extra turn, capture or threat here.".to_owned()
    } else {
        sentences.join(" ")
    }
}

/// What kind of move the best one is, without its pit.
pub const fn nudge(advice: Advice) -> &'static str {
    match advice.reason {
        Some(Reason::OnlyMove) => "Only one pit can be sown.",
        Some(Reason::Captures(_)) => "The best move captures.",
        Some(Reason::Ends) => "The best move ends the game.",
        Some(Reason::ExtraTurnThenCapture { .. }) => {
            "The best move earns an extra turn, and a capture follows."
        }
        Some(Reason::ExtraTurn) => "The best move earns an extra turn.",
        Some(Reason::Defends(_)) => "The best move deals with the threat.",
        Some(Reason::Threatens(_)) => "The best move sets up a capture.",
        None => "The best move has no simple reason; its line shows what it leads to.",
    }
}

pub fn reason(reason: Option<Reason>, board: Board, seats: Seats) -> String {
    match reason {
        Some(Reason::OnlyMove) => "It is the only move.".to_owned(),
        Some(Reason::Captures(total)) => format!("It captures {total}."),
        Some(Reason::Ends) => "It ends the game.".to_owned(),
        Some(Reason::ExtraTurnThenCapture { pit, total }) => {
            format!("It earns an extra turn, and then pit {pit} captures {total}.")
        }
        Some(Reason::ExtraTurn) => "It earns an extra turn.".to_owned(),
        Some(Reason::Defends(pit)) => {
            format!("It stops the threat to {}.", play::place(Cell::Pit(board.mover(), pit), seats))
        }
        Some(Reason::Threatens(total)) => format!("It threatens to capture {total}."),
        None => "It has no simple reason; its line shows what it leads to.".to_owned(),
    }
}

/// A hint's second step, once there is anything proven to say.
pub fn advice(facts: &Facts, board: Board, seats: Seats) -> Option<String> {
    let position = board.position();
    if let Ok(Some(Advice { pit, bounds, reason: why })) = facts.best_advice(position) {
        let lost =
            if bounds.outcome() == Some(Outcome::Loss) { ", and no pit does better" } else { "" };
        return Some(format!("Pit {pit} {}{lost}. {}", result(bounds), reason(why, board, seats)));
    }
    Some(match facts.safe_advice(position).ok()? {
        Some(safe) if safe.bounds.outcome() == Some(Outcome::Win) => {
            format!("Pit {} wins. Looking for the widest win…", safe.pit)
        }
        Some(safe) => format!("Pit {} draws, and no pit does better.", safe.pit),
        None => "Every pit loses against best play. Looking for the closest…".to_owned(),
    })
}

/// "Pit 5 draws. Pit 6 wins by 2.", for the pits whose result is proven.
pub fn pit_values(facts: &Facts, board: Board, except: Option<Pit>) -> String {
    let pits = Pit::ALL.into_iter().filter(|&pit| Some(pit) != except);
    let values = pits.filter_map(|pit| {
        let bounds =
            facts.pit_bounds(board.position(), pit).filter(|bounds| bounds.outcome().is_some())?;
        Some(format!("Pit {pit} {}.", result(bounds)))
    });
    values.collect::<Vec<_>>().join(" ")
}

pub fn values_heading(board: Board, seats: Seats) -> String {
    board
        .to_move()
        .map(|side| format!("For {}:", Name::of(side, seats).within()))
        .unwrap_or_default()
}

/// "Best play from here: your pits 3 and 6, the computer’s pit 2…"
pub fn line(sowings: &[Sowing], seats: Seats) -> String {
    let told = |turn: &[Sowing]| {
        let pits = listed(turn.iter().map(|sowing| sowing.pit()));
        format!(
            "{} pit{} {pits}",
            Name::of(turn[0].side(), seats).whose(),
            if turn.len() > 1 { "s" } else { "" }
        )
    };
    let turns: Vec<_> = sowings.chunk_by(|one, next| one.side() == next.side()).map(told).collect();
    let is_over = sowings.last().is_some_and(|last| last.after().winner().is_some());
    format!(
        "Best play from here: {}{}",
        turns.join("; "),
        if is_over { ", and the game ends." } else { "…" }
    )
}

pub fn editor_total(total: u32) -> String {
    match total.cmp(&STONES.into()) {
        std::cmp::Ordering::Equal => format!("Total {total}."),
        std::cmp::Ordering::Less => {
            format!("Total {total}: {} short of {STONES}.", u32::from(STONES) - total)
        }
        std::cmp::Ordering::Greater => {
            format!("Total {total}: {} more than {STONES}.", total - u32::from(STONES))
        }
    }
}

/// The editor's fields are named after their cells, not counted.
pub fn field_fault(cause: &PositionError) -> String {
    if let PositionError::Count { place, text } = cause
        && let Some(cell) = Cell::all().find(|cell| cell.index(Side::Top) + 1 == *place)
    {
        return format!("the {cell} holds {text}, not a whole number from 0 to {STONES}");
    }
    cause.to_string()
}

pub fn not_a_position(cause: &str) -> String {
    format!("That is not a position. {}.", capitalised(cause))
}
