//! Arrows. Each runs in the lane between the rows, under the pits' numbers, so that it hides no stone.

use std::fmt::Write;

use app::model::{Mark, MarkKind, Orientation, Tone};
use kalah::{Cell, Side, Sowing};
use maud::{Markup, html};

use super::geometry::{LENGTH, along, on_screen, rotation, row as row_of};

/// From the middle of the lane to a row's track, and to where an arrow touches its pits.
const TRACK: i32 = 1;
const MOUTH: i32 = 20;
/// How wide a curve is.
const BEND: i32 = 8;
/// Where the tracks turn into each other.
const END: i32 = 74;

pub fn draw(marks: &[Mark], near: Side, orientation: Orientation) -> Markup {
    html! {
        svg .trails aria-hidden="true" {
            @for mark in marks {
                @if let MarkKind::Trail(sowing, tone) = mark.kind { (trail(sowing, tone, near, orientation)) }
            }
        }
    }
}

/// The line stretches with the field. Its two ends are drawn apart, so that they keep their shape.
fn trail(sowing: Sowing, tone: Tone, near: Side, orientation: Orientation) -> Markup {
    let (x, mut row) = (along(sowing.origin(), near), row_of(sowing.side(), near));
    let start = (x, row * MOUTH);
    let mut path =
        format!("M{x} {}Q{x} {lane} {} {lane}", start.1, x + row * BEND, lane = row * TRACK);
    let mut passes_store = false;
    for cell in sowing.path() {
        if row_of(cell.side(), near) != row {
            // Into the store if a stone fell there, and short of it if it was passed over.
            let tip = row * if passes_store { END + 2 * BEND } else { END + BEND / 2 };
            let (end, lane) = (row * END, row * TRACK);
            let _ = write!(path, "H{end}C{tip} {lane} {tip} {0} {end} {0}", -lane);
            row = -row;
        }
        passes_store = matches!(cell, Cell::Store(_));
    }
    let x = along(sowing.landing(), near);
    let (end, heading) = if passes_store {
        // The arrow stops at the store's rim, short of the stone that earned the turn.
        let x = x - row * BEND / 2;
        let _ = write!(path, "H{x}");
        ((x, row * TRACK), 90 - 90 * row)
    } else {
        let _ = write!(path, "H{}Q{x} {} {x} {}", x - row * BEND, row * TRACK, row * MOUTH);
        ((x, row * MOUTH), 90 * row)
    };
    let class = match tone {
        Tone::Plain => "plain",
        Tone::Good => "good",
        Tone::Bad => "bad",
    };
    let [width, height] = on_screen(orientation, [LENGTH, 2 * MOUTH]).map(i32::abs);
    let turned = |degrees: i32| format!("rotate({})", degrees + rotation(orientation));
    let at = |(along, athwart), shape: Markup| {
        let [x, y] = on_screen(orientation, [along, athwart]);
        let percent = |offset: i32, size: i32| {
            let permille = 500 + 1000 * offset / size;
            format!("{}.{}%", permille / 10, permille % 10)
        };
        html! { svg x=(percent(x, width)) y=(percent(y, height)) { (shape) } }
    };
    html! {
        g .(class) {
            svg viewBox={ (-width / 2) " " (-height / 2) " " (width) " " (height) } preserveAspectRatio="none" {
                g transform=(turned(0)) { path .casing d=(path) {} path .line d=(path) {} }
            }
            (at(start, html! { circle r="4.5" {} }))
            (at(end, html! { path .head d="M-5-7L8 0-5 7z" transform=(turned(heading)) {} }))
        }
    }
}
