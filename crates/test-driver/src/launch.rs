//! Starting a browser with an empty profile.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

use crate::process::Process;

/// The browsers that the page is tested in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browser {
    /// Through `chromedriver`.
    Chromium,
    /// Through `geckodriver`.
    Firefox,
}

impl Browser {
    /// Browsers leave files behind, so they are given a temporary folder of their own.
    pub(crate) fn start_driver(self, temporary: &Path) -> (Process, u16) {
        let (driver, args, marker): (_, &[_], _) = match self {
            Self::Chromium => ("chromedriver", &["--port=0"], "successfully on port "),
            Self::Firefox => ("geckodriver", &["--port=0", "--websocket-port=0"], "127.0.0.1:"),
        };
        Process::listening(Command::new(driver).args(args).env("TMPDIR", temporary), marker)
    }

    pub(crate) fn capabilities(self, downloads: &Path) -> Value {
        let mut capabilities = match self {
            Self::Chromium => {
                let mut args = vec![
                    "--headless",
                    "--disable-gpu",
                    "--disable-quic",
                    "--disable-background-networking",
                    "--disable-component-update",
                    // Tests change the address faster than a person can.
                    "--disable-ipc-flooding-protection",
                ];
                // Chromium will not start as root with its sandbox on.
                args.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
                json!({
                    "goog:chromeOptions": { "args": args, "prefs": { "download.default_directory": downloads } },
                    "goog:loggingPrefs": { "browser": "WARNING" },
                })
            }
            Self::Firefox => json!({
                "moz:firefoxOptions": {
                    "binary": on_path(&["firefox-esr", "firefox"]),
                    "args": ["-headless"],
                    "prefs": { "browser.download.folderList": 2, "browser.download.dir": downloads },
                },
            }),
        };
        capabilities["timeouts"] = json!({ "script": 600_000 });
        capabilities
    }
}

fn on_path(names: &[&str]) -> PathBuf {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let mut candidates =
        names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    candidates
        .find(|path| path.is_file())
        .unwrap_or_else(|| panic!("{} is not installed", names[0]))
}
