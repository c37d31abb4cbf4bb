//! Timing every task on the page's thread. The Long Tasks API will not do: it leaves out the tasks
//! that only lay out and paint.

use serde_json::{Value, json};

use crate::{Engine, Page};

const MARK: &str = "timing tasks";

/// Chromium, recording a trace.
pub struct TracedPage(pub Page);

impl TracedPage {
    /// Starts the browser.
    pub fn start() -> Self {
        Self(Page::with_capabilities(Engine::Chromium, |capabilities| {
            capabilities["goog:loggingPrefs"]["performance"] = json!("ALL");
            capabilities["goog:chromeOptions"]["perfLoggingPrefs"] = json!({
                "traceCategories": "toplevel,blink.user_timing",
                "enableNetwork": false,
                "enablePage": false,
            });
        }))
    }

    /// The milliseconds that each task took while `statements` ran. They must `await` before they
    /// do anything, as the task that starts them is the driver's and is left out.
    pub fn time_tasks(&self, statements: &str) -> Vec<f64> {
        let mark = format!("performance.mark({MARK:?})");
        self.0.script(&format!("{mark}; {statements}; {mark}"));
        // The driver hands over the trace's last events only when it is asked again.
        let log = self.0.take_log("performance").chain(self.0.take_log("performance"));
        let events: Vec<Value> = log
            .map(|entry| serde_json::from_str::<Value>(&entry).unwrap()["message"]["params"].take())
            .collect();
        let marks: Vec<_> = events.iter().filter(|event| event["name"] == MARK).collect();
        let [first, last] = marks[..] else { panic!("the trace is not whole") };
        let start = |event: &Value| event["ts"].as_f64().unwrap();
        events
            .iter()
            .filter(|event| event["name"] == "ThreadControllerImpl::RunTask")
            .filter(|task| (&task["pid"], &task["tid"]) == (&first["pid"], &first["tid"]))
            .filter(|task| (start(first)..start(last)).contains(&start(task)))
            .filter_map(|task| Some(task["dur"].as_f64()? / 1000.0))
            .collect()
    }
}
