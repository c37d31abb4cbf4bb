//! Starting a browser with an empty profile.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use serde_json::{Value, json};

use crate::process::{Process, ReservedPort};

/// Makes the system's fonts a phone's, so that the same text fits on every machine.
const FONTS: &str = r#"<fontconfig>
  <include ignore_missing="yes">/etc/fonts/fonts.conf</include>
  <match><edit name="family" mode="prepend_first" binding="strong">
    <string>Roboto</string><string>Noto Naskh Arabic UI</string><string>Noto Sans CJK JP</string>
  </edit></match>
</fontconfig>"#;

/// Debian's command on the `PATH` is a script. The driver would end that script, and leave the
/// browser running, so the script's own target comes first.
const HEADLESS_SHELL: [&str; 2] =
    ["/usr/lib/chromium/chromium-headless-shell", "chromium-headless-shell"];

/// The browsers that the page is tested in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Browser {
    /// Chromium's headless shell, through `chromedriver`. It has the browser's engine but no
    /// windows, and needs half the CPU time.
    Chromium,
    /// The whole browser, for benchmarks, pictures and installing the page as an app.
    FullChromium,
    /// Through `geckodriver`.
    Firefox,
    /// The engine of every browser on an iPhone, through `WebKitWebDriver`.
    WebKit,
}

impl Browser {
    pub(crate) const fn is_chromium(self) -> bool {
        matches!(self, Self::Chromium | Self::FullChromium)
    }

    /// Browsers leave files behind, so they are given a temporary folder of their own.
    pub(crate) fn start_driver(self, temporary: &Path) -> (Process, u16) {
        let fonts = temporary.join("fonts.conf");
        fs::write(&fonts, FONTS).unwrap();
        // Left to choose, chromedriver takes a free IPv6 port, and ends if IPv4 has it in use.
        let port = ReservedPort::new();
        let (driver, args, marker): (_, &[&str], _) = match self {
            Self::Chromium | Self::FullChromium => {
                ("chromedriver", &[&port.flag()], "successfully on port ")
            }
            Self::Firefox => ("geckodriver", &["--port=0", "--websocket-port=0"], "127.0.0.1:"),
            Self::WebKit => return start_webkit_driver(temporary, &fonts),
        };
        let environment = [("TMPDIR", temporary), ("FONTCONFIG_FILE", &fonts)];
        Process::listening(Command::new(driver).args(args).envs(environment), marker)
    }

    pub(crate) fn capabilities(self, downloads: &Path) -> Value {
        match self {
            Self::Chromium | Self::FullChromium => {
                let mut args = vec![
                    "--headless",
                    "--mute-audio",
                    "--disable-gpu",
                    "--disable-quic",
                    "--disable-background-networking",
                    "--disable-component-update",
                    // Each of these features would start a process that no test looks at.
                    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
                    // Tests change the address faster than a person can.
                    "--disable-ipc-flooding-protection",
                ];
                // Chromium will not start as root with its sandbox on.
                args.extend(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
                let mut options = json!({ "args": args });
                if self == Self::Chromium {
                    options["binary"] = json!(on_path(&HEADLESS_SHELL));
                }
                json!({
                    "goog:chromeOptions": options,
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
            Self::WebKit => json!({
                "webkitgtk:browserOptions": { "binary": mini_browser(), "args": ["--automation"] },
            }),
        }
    }
}

fn start_webkit_driver(temporary: &Path, fonts: &Path) -> (Process, u16) {
    let folders = ["TMPDIR", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"];
    let settings = [
        // Otherwise GTK starts a session bus, which stays, or opens its window on the desktop.
        ("DBUS_SESSION_BUS_ADDRESS", "disabled:"),
        ("NO_AT_BRIDGE", "1"),
        ("GDK_BACKEND", "x11"),
        // Painting with an emulated GPU takes twice as long.
        ("WEBKIT_SKIA_ENABLE_CPU_RENDERING", "1"),
    ];
    let environment: Vec<_> = (folders.into_iter().map(|name| (name, temporary.as_os_str())))
        .chain(settings.map(|(name, value)| (name, value.as_ref())))
        .chain([("FONTCONFIG_FILE", fonts.as_os_str())])
        .collect();
    Process::on_virtual_display(&on_path(&["WebKitWebDriver"]), &environment)
}

/// Distributions keep `MiniBrowser` off the `PATH`, in a folder of the library's own.
fn mini_browser() -> PathBuf {
    let debian = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let folders = [debian.as_str(), "/usr/libexec", "/usr/lib"];
    (folders.iter())
        .flat_map(|folder| {
            ["webkit2gtk-4.1", "webkit2gtk-4.0"].map(|it| Path::new(folder).join(it))
        })
        .map(|folder| folder.join("MiniBrowser"))
        .find(|path| path.is_file())
        .expect("WebKitGTK's MiniBrowser is not installed")
}

fn on_path(names: &[&str]) -> PathBuf {
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap()).collect();
    let mut candidates =
        names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    candidates
        .find(|path| path.is_file())
        .unwrap_or_else(|| panic!("{} is not installed", names[0]))
}
