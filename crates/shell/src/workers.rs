//! The page's side of its workers. A worker starts at its first request, and again after a failure.

use std::cell::RefCell;

use app::Message;
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Report, Request, Wire, WorkerKind};

use crate::{dom, send};

struct Running {
    worker: Worker,
    watchdog: Option<Timeout>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static WORKERS: [RefCell<Option<Running>>; 2] = const { [RefCell::new(None), RefCell::new(None)] };
}

fn with_worker<T>(kind: WorkerKind, action: impl FnOnce(&mut Option<Running>) -> T) -> T {
    WORKERS.with(|workers| action(&mut workers[kind as usize].borrow_mut()))
}

pub fn ask(kind: WorkerKind, request: Request) {
    let asked = with_worker(kind, |slot| {
        let running = match slot {
            Some(running) => running,
            None => slot.insert(start(kind)?),
        };
        running.worker.post_message(&Uint8Array::from(&request.to_bytes()[..]))
    });
    if asked.is_err() {
        fail(kind);
    }
}

/// Replaces the time after which the worker counts as dead.
pub fn watch(kind: WorkerKind, millis: Option<u32>) {
    with_worker(kind, |slot| {
        if let Some(running) = slot {
            running.watchdog = millis.map(|millis| Timeout::new(millis, move || fail(kind)));
        }
    });
}

fn start(kind: WorkerKind) -> Result<Running, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    options.set_name(kind.name());
    let worker = Worker::new_with_options(&dom::asset("worker.js"), &options)?;
    if kind == WorkerKind::Levels {
        worker.post_message(&wasm_bindgen::module())?;
    }
    let cancellable = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&worker, "message", move |event| hear(kind, event.unchecked_ref())),
        EventListener::new_with_options(&worker, "error", cancellable, move |event: &Event| {
            event.prevent_default();
            fail(kind);
        }),
    ];
    Ok(Running { worker, watchdog: None, _listeners: listeners })
}

fn hear(kind: WorkerKind, event: &MessageEvent) {
    match Report::from_bytes(&Uint8Array::new(&event.data()).to_vec()) {
        Some(report) => {
            // Wasm memory never shrinks, so the worker is stopped to free the memory that it holds.
            if let Report::NoMemory = report {
                stop(kind);
            }
            send(Message::Report(kind, report));
        }
        None => fail(kind),
    }
}

fn fail(kind: WorkerKind) {
    stop(kind);
    send(Message::WorkerFailed(kind));
}

/// For use after a panic, which may have left a worker's slot borrowed for good.
pub fn stop_all() {
    WORKERS.with(|slots| {
        for running in slots.iter().filter_map(|slot| slot.try_borrow_mut().ok()?.take()) {
            running.worker.terminate();
        }
    });
}

fn stop(kind: WorkerKind) {
    // Dropping `Running` cancels the watchdog and the listeners.
    if let Some(running) = with_worker(kind, Option::take) {
        running.worker.terminate();
    }
}
