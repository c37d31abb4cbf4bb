//! The page's side of its workers. One is started by its first request, and again after it fails.

use std::cell::RefCell;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web::app::Message;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};
use worker::{Job, Report, Request, Wire, WorkerKind};

use crate::{dom, send};

/// A busy worker reports several times a second. One that the browser killed just falls silent.
const SILENCE_MILLIS: u32 = 8_000;
/// Before its first word it may still be on its way over a slow network.
const START_MILLIS: u32 = 60_000;

struct Running {
    worker: Worker,
    ready: bool,
    /// The latest request, until it is done.
    request: Option<Request>,
    watchdog: Option<Timeout>,
    _listeners: [EventListener; 2],
}

thread_local! {
    static WORKERS: [RefCell<Option<Running>>; 2] = const { [RefCell::new(None), RefCell::new(None)] };
}

fn with_worker<T>(module: WorkerKind, action: impl FnOnce(&mut Option<Running>) -> T) -> T {
    WORKERS.with(|workers| action(&mut workers[module as usize].borrow_mut()))
}

pub fn ask(module: WorkerKind, request: Request) {
    let asked = with_worker(module, |slot| {
        let running = match slot {
            Some(running) => running,
            None => slot.insert(start(module)?),
        };
        running.request = Some(request);
        running.post()?;
        running.watch(module);
        Ok::<_, JsValue>(())
    });
    if asked.is_err() {
        fail(module);
    }
}

fn start(module: WorkerKind) -> Result<Running, JsValue> {
    let options = WorkerOptions::new();
    options.set_type(WorkerType::Module);
    options.set_name(module.name());
    let worker = Worker::new_with_options(&dom::asset("worker.js"), &options)?;
    let cancellable = EventListenerOptions::enable_prevent_default();
    let listeners = [
        EventListener::new(&worker, "message", move |event| hear(module, event.unchecked_ref())),
        EventListener::new_with_options(&worker, "error", cancellable, move |event: &Event| {
            event.prevent_default();
            fail(module);
        }),
    ];
    Ok(Running { worker, ready: false, request: None, watchdog: None, _listeners: listeners })
}

fn hear(module: WorkerKind, event: &MessageEvent) {
    let report = Report::from_bytes(&Uint8Array::new(&event.data()).to_vec());
    let heard = with_worker(module, |slot| {
        let running = slot.as_mut()?;
        match report? {
            Report::Ready => {
                running.ready = true;
                running.post().ok()?;
            }
            Report::NoBook => {}
            Report::NoMemory => running.request = None,
            Report::About(ticket, answer) => {
                running.request.take_if(|request| request.ticket == ticket && answer.is_final());
            }
        }
        running.watch(module);
        report
    });
    match heard {
        Some(report) => send(Message::Report(module, report)),
        None => fail(module),
    }
}

fn fail(module: WorkerKind) {
    if let Some(running) = with_worker(module, Option::take) {
        running.worker.terminate();
    }
    send(Message::WorkerFailed(module));
}

impl Running {
    fn post(&self) -> Result<(), JsValue> {
        match self.request {
            Some(request) if self.ready => {
                self.worker.post_message(&Uint8Array::from(&request.to_bytes()[..]))
            }
            _ => Ok(()),
        }
    }

    fn watch(&mut self, module: WorkerKind) {
        let millis = if self.ready { SILENCE_MILLIS } else { START_MILLIS };
        let awaited = self.request.filter(|request| request.job != Job::Rest);
        self.watchdog = awaited.map(|_| Timeout::new(millis, move || fail(module)));
    }
}
