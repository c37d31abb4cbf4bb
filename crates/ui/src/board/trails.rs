//! Arrows. Each runs on the wood between the rows, so that it hides no stone.

use std::fmt::Write;

use app::model::{Mark, MarkKind, Tone};
use kalah::{Cell, Side, Sowing};
use maud::{Markup, html};

use super::geometry::{MIDDLE, SIZE, across, turn};

/// From the middle of the field to a row's lane, and to where an arrow touches its pits.
const LANE: i32 = 4;
const MOUTH: i32 = 20;
/// How wide a curve is.
const BEND: i32 = 10;
/// Where the lanes turn into each other.
const END: i32 = 74;

pub fn draw(marks: &[Mark], near: Side) -> Markup {
    html! {
        svg .trails aria-hidden="true" {
            @for mark in marks {
                @if let MarkKind::Trail(sowing, tone) = mark.kind { (trail(sowing, tone, near)) }
            }
        }
    }
}

/// The line stretches with the field. Its two ends are drawn apart, so that they keep their shape.
fn trail(sowing: Sowing, tone: Tone, near: Side) -> Markup {
    let (x, mut row) = (across(sowing.origin(), near), turn(sowing.side(), near));
    let start = (x, row * MOUTH);
    let mut path =
        format!("M{x} {}Q{x} {lane} {} {lane}", start.1, x + row * BEND, lane = row * LANE);
    let mut passes_store = false;
    for cell in sowing.path() {
        if turn(cell.side(), near) != row {
            // Into the store if a stone fell there, and short of it if it was passed over.
            let tip = row * if passes_store { END + 2 * BEND } else { END + BEND / 2 };
            let (end, lane) = (row * END, row * LANE);
            let _ = write!(path, "H{end}C{tip} {lane} {tip} {0} {end} {0}", -lane);
            row = -row;
        }
        passes_store = matches!(cell, Cell::Store(_));
    }
    let x = across(sowing.landing(), near);
    let (end, heading) = if passes_store {
        // The arrow stops at the store's rim, short of the stone that earned the turn.
        let x = x - row * BEND / 2;
        let _ = write!(path, "H{x}");
        ((x, row * LANE), 90 - 90 * row)
    } else {
        let _ = write!(path, "H{}Q{x} {} {x} {}", x - row * BEND, row * LANE, row * MOUTH);
        ((x, row * MOUTH), 90 * row)
    };
    let class = match tone {
        Tone::Past => "past",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    html! {
        g .(class) {
            svg viewBox={ (-MIDDLE) " " (-MIDDLE) " " (SIZE) " " (SIZE) } preserveAspectRatio="none" {
                path .casing d=(path) {} path .line d=(path) {}
            }
            (at(start, &html! { circle r="4.5" {} }))
            (at(end, &html! { path .head d="M-5-7L8 0-5 7z" transform={ "rotate(" (heading) ")" } {} }))
        }
    }
}

fn at((x, y): (i32, i32), shape: &Markup) -> Markup {
    let percent =
        |offset: i32| format!("{}.{}%", i32::midpoint(MIDDLE, offset), (MIDDLE + offset) % 2 * 5);
    html! { svg x=(percent(x)) y=(percent(y)) { (shape) } }
}
