//! The one live region. Sentences queue, so that a screen reader meets each as a change of its own.

use std::{cell::RefCell, collections::VecDeque};

use gloo_timers::callback::Timeout;

use crate::dom;

/// The region is empty for this long first, so that a repeated sentence is a change too.
const GAP_MILLIS: u32 = 50;
const SHOWN_MILLIS: u32 = 200;

thread_local! {
    /// The sentence being announced, followed by those that wait.
    static QUEUE: RefCell<VecDeque<String>> = const { RefCell::new(VecDeque::new()) };
}

pub fn say(sentence: String) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(sentence));
    if QUEUE.with_borrow(VecDeque::len) == 1 {
        say_first();
    }
}

fn say_first() {
    let Some(sentence) = QUEUE.with_borrow(|queue| queue.front().cloned()) else { return };
    dom::element("live").set_text_content(None);
    Timeout::new(GAP_MILLIS, move || {
        dom::element("live").set_text_content(Some(&sentence));
        Timeout::new(SHOWN_MILLIS, || {
            QUEUE.with_borrow_mut(VecDeque::pop_front);
            say_first();
        })
        .forget();
    })
    .forget();
}
