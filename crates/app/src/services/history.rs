//! Keeps the browser's history in step with the stack of screens: one entry for each.

use crate::{model::HistoryStep, routes::Route};

#[derive(Debug, Default)]
pub struct History {
    /// The fragments of the browser's entries, from the game's to the current one. Empty if the
    /// current entry is not one of ours yet.
    entries: Vec<String>,
    /// The browser has been asked to go back, and has not arrived.
    is_going_back: bool,
}

impl History {
    /// Whether a navigation is the one that was asked for, and so no news.
    pub fn was_expected(&mut self, fragment: &str, depth: Option<usize>) -> bool {
        let was_asked_for = std::mem::take(&mut self.is_going_back)
            && depth.is_some_and(|depth| self.entries.len().checked_sub(1) == Some(depth));
        if was_asked_for && let Some(current) = self.entries.last_mut() {
            // After a step forward, what the entries below held was only a guess.
            fragment.clone_into(current);
        }
        was_asked_for
    }

    /// Notes that the browser is at our entry for these routes.
    pub fn arrive_at(&mut self, routes: &[Route]) {
        self.entries = fragments(routes);
    }

    /// Notes that the browser is at an entry that a link or a typed address made.
    pub fn arrive_from_outside(&mut self) {
        self.entries.clear();
    }

    /// The steps that bring the browser to these routes.
    pub fn follow(&mut self, routes: &[Route]) -> Vec<HistoryStep> {
        let wanted = fragments(routes);
        if self.is_going_back {
            return Vec::new();
        }
        if let Some(extra @ 1..) = self.entries.len().checked_sub(wanted.len()) {
            self.entries.truncate(wanted.len());
            self.is_going_back = true;
            return vec![HistoryStep::Back(extra)];
        }
        // An entry below the current one can only be changed by going back to it.
        let current = self.entries.len().saturating_sub(1);
        if let Some(stale) = (0..current).find(|&depth| self.entries[depth] != wanted[depth]) {
            self.entries.truncate(stale + 1);
            self.is_going_back = true;
            return vec![HistoryStep::Back(current - stale)];
        }
        let mut steps = Vec::new();
        for (depth, fragment) in wanted.iter().cloned().enumerate().skip(current) {
            if depth > current {
                steps.push(HistoryStep::Push { depth, fragment });
            } else if self.entries.get(depth) != Some(&fragment) {
                steps.push(HistoryStep::Replace { depth, fragment });
            }
        }
        self.entries = wanted;
        steps
    }
}

fn fragments(routes: &[Route]) -> Vec<String> {
    let mut fragments = vec![String::new()];
    let mut address = "#".to_owned();
    for route in routes {
        address = format!("{address}/{}", route.segment());
        fragments.push(address.clone());
    }
    fragments
}
