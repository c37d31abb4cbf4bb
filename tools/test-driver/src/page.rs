//! One browser, and what a person can do in it.

use std::{
    cell::Cell,
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;
use thirtyfour::{By, Key, WebDriver, WebElement, WindowHandle, prelude::WebDriverResult};
use tokio::runtime::Runtime;
use words::build::label_in;

use crate::{
    Browser,
    process::Process,
    wait::{PATIENCE, wait},
};

/// The page ignores a press within this time and distance of the last, as half of a double tap.
const DOUBLE_TAP_MILLIS: u32 = 500;
const DOUBLE_TAP_PIXELS: u32 = 30;

/// A browser with a profile of its own.
pub struct Page {
    browser: Browser,
    /// The language in which controls are looked for.
    language: Cell<&'static str>,
    driver: WebDriver,
    runtime: Runtime,
    _process: Process,
    /// Downloads, and the browser's own files. Fields drop in order, so the folder outlives the browser.
    folder: TempDir,
}

impl Page {
    /// Starts a browser at desktop size.
    pub fn new(browser: Browser) -> Self {
        let (runtime, folder) = (Runtime::new().unwrap(), TempDir::new().unwrap());
        let (process, port) = browser.start_driver(folder.path());
        let capabilities = browser.capabilities(folder.path()).as_object().unwrap().clone();
        let session = WebDriver::builder(format!("http://127.0.0.1:{port}"), capabilities)
            .request_timeout(2 * PATIENCE);
        let driver = runtime.block_on(session.into_future()).unwrap();
        let language = Cell::new("en");
        let page = Self { browser, language, driver, runtime, _process: process, folder };
        page.run(page.driver.set_window_rect(0, 0, 1280, 900));
        // The client limits scripts to a minute, whatever the capabilities say, and a benchmark takes longer.
        page.run(page.driver.set_script_timeout(PATIENCE));
        if browser.is_chromium() {
            let downloads = json!({ "behavior": "allow", "downloadPath": page.folder.path() });
            page.cdp("Browser.setDownloadBehavior", downloads);
        }
        page
    }

    #[track_caller]
    fn run<T>(&self, command: impl Future<Output = WebDriverResult<T>>) -> T {
        self.runtime.block_on(command).unwrap()
    }

    /// Goes to an address without waiting for the game.
    pub fn visit(&self, url: &str) {
        self.run(self.driver.goto(url));
    }

    /// Goes to an address, and waits until the game can be played.
    pub fn open(&self, url: &str) {
        self.visit(url);
        self.await_start();
    }

    /// Reloads, and waits until the game can be played.
    pub fn reload(&self) {
        self.run(self.driver.refresh());
        self.await_start();
    }

    /// Waits until the game can be played, and from then on notes errors and announcements.
    pub fn await_start(&self) {
        self.wait_for("#game:not([inert]) #page:not([aria-busy])");
        self.script(
            "if (window.said) return;
             window.said = []; window.errors = [];
             new MutationObserver(changes => changes.forEach(c => c.addedNodes.forEach(n => said.push(n.textContent))))
                 .observe(document.getElementById('live'), { childList: true });
             for (const kind of ['error', 'unhandledrejection', 'securitypolicyviolation'])
                 addEventListener(kind, e => errors.push(String(e.message ?? e.reason ?? e.blockedURI)));
             addEventListener('click', e => { if (e.detail) window.lastPress = { x: e.x, y: e.y, time: e.timeStamp } }, true);",
        );
    }

    /// The browser's Back button.
    pub fn back(&self) {
        self.run(self.driver.back());
    }

    /// The browser's Forward button.
    pub fn forward(&self) {
        self.run(self.driver.forward());
    }

    /// Runs statements in the page.
    #[track_caller]
    pub fn script(&self, statements: &str) -> Value {
        self.run(
            self.driver.execute(format!("return (async () => {{ {statements} }})()"), Vec::new()),
        )
        .json()
        .clone()
    }

    /// The value of an expression in the page, which may `await`.
    #[track_caller]
    pub fn eval<T: DeserializeOwned>(&self, expression: &str) -> T {
        serde_json::from_value(self.script(&format!("return {expression}"))).unwrap()
    }

    /// A command of Chromium's developer protocol.
    pub fn cdp(&self, method: &str, parameters: Value) -> Value {
        self.run(self.driver.cdp().send_raw(method, parameters))
    }

    /// Runs statements before the page's own, on every load from now on.
    pub fn before_each_load(&self, statements: &str) {
        self.cdp("Page.addScriptToEvaluateOnNewDocument", json!({ "source": statements }));
    }

    /// Keeps the page from caching itself in the background, on every load from now on.
    pub fn disable_service_worker(&self) {
        self.before_each_load("delete Navigator.prototype.serviceWorker");
    }

    /// Sets the browser's languages for later loads, as in `es-MX,fr`. `expected` is the language
    /// that the page should then be in.
    pub fn set_languages(&self, accepted: &str, expected: &'static str) {
        let agent: String = self.eval("navigator.userAgent");
        let settings = json!({ "userAgent": agent, "acceptLanguage": accepted });
        self.cdp("Emulation.setUserAgentOverride", settings);
        self.expect_language(expected);
    }

    /// From now on, looks for controls by their labels in this language.
    pub fn expect_language(&self, tag: &'static str) {
        self.language.set(tag);
    }

    /// The text of the message with this key, in the language that the page should be in.
    #[track_caller]
    pub fn label(&self, key: &str) -> String {
        label_in(self.language.get(), key)
    }

    /// Sets the viewport's size; one narrower than a laptop's is a touch screen too.
    pub fn resize(&self, width: u32, height: u32) {
        self.resize_with_density(width, height, 1);
    }

    /// As `resize`, with so many of the device's pixels to each of the page's.
    pub fn resize_with_density(&self, width: u32, height: u32, density: u32) {
        let touch = width < 900;
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": density, "mobile": touch });
        self.cdp("Emulation.setDeviceMetricsOverride", metrics);
        self.cdp("Emulation.setTouchEmulationEnabled", json!({ "enabled": touch }));
        // The page hears of changed media queries just before the next frame.
        self.script("await new Promise(requestAnimationFrame)");
    }

    /// Sets the browser's default font size, which is 16 px at first. Media queries follow it too.
    pub fn set_font_size(&self, pixels: u32) {
        self.cdp("Page.setFontSizes", json!({ "fontSizes": { "standard": pixels } }));
    }

    /// Makes this page and later ones transparent, as painting without a GPU is most of a test's time.
    /// Layout and input are as before, and axe-core still sees the colours.
    pub fn stop_painting(&self) {
        let veil = "{ const sheet = new CSSStyleSheet(); sheet.replaceSync('html { opacity: 0 }'); document.adoptedStyleSheets = [sheet] }";
        self.before_each_load(veil);
        self.script(veil);
    }

    /// Empties the guide below the game until the next load, even if the language changes. The
    /// guide is the same on every screen, and is most of the document that a check walks through.
    pub fn empty_guide(&self) {
        self.script(
            "const guide = document.getElementById('guide');
             guide.replaceChildren();
             guide.style.minHeight = '100vh';
             Object.defineProperty(guide, 'innerHTML', { set() {}, configurable: true })",
        );
    }

    /// Brings every animation and transition to its end.
    pub fn finish_animations(&self) {
        self.script("document.getAnimations().forEach(animation => animation.finish())");
    }

    /// Pretends that a media feature, such as `prefers-color-scheme`, has a value.
    pub fn emulate(&self, feature: &str, value: &str) {
        self.cdp(
            "Emulation.setEmulatedMedia",
            json!({ "features": [{ "name": feature, "value": value }] }),
        );
    }

    /// Waits until an expression is true.
    #[track_caller]
    pub fn wait_until(&self, expression: &str) {
        wait(
            || self.eval(&format!("Boolean({expression})")),
            || format!("never true: {expression}\n{}", self.text("#game")),
        );
    }

    /// Waits until something matches a selector.
    #[track_caller]
    pub fn wait_for(&self, selector: &str) {
        self.wait_until(&format!("document.querySelector({selector:?})"));
    }

    /// Waits until an element's text contains these words.
    #[track_caller]
    pub fn wait_for_text(&self, selector: &str, words: &str) {
        self.wait_until(&format!(
            "document.querySelector({selector:?})?.textContent.includes({words:?})"
        ));
    }

    /// How many elements match a selector.
    pub fn count(&self, selector: &str) -> usize {
        self.eval(&format!("document.querySelectorAll({selector:?}).length"))
    }

    /// The text of the first element that matches a selector; empty if none does.
    pub fn text(&self, selector: &str) -> String {
        self.eval(&format!("document.querySelector({selector:?})?.textContent ?? ''"))
    }

    /// Clicks the first element that matches a selector.
    #[track_caller]
    pub fn click(&self, selector: &str) {
        let element = self.aim_at(&format!("document.querySelector({selector:?})"));
        self.run(element.click());
    }

    /// Waits until an expression gives an element, brings it into view, and waits until a press on
    /// it would not be taken for half of a double tap.
    #[track_caller]
    fn aim_at(&self, element: &str) -> WebElement {
        // The driver rounds the place of a press, so the double tap's distance gets two pixels more.
        let script = format!(
            "const element = {element}, last = window.lastPress;
             if (!element) return null;
             element.scrollIntoView({{ block: 'nearest', behavior: 'instant' }});
             // An element that is still sliding in could move away from under the pointer.
             for (const moving of document.getAnimations()) if (moving.effect.target.contains(element)) moving.finish();
             const box = element.getClientRects()[0] ?? element.getBoundingClientRect();
             const apart = last && Math.max(Math.abs(box.x + box.width / 2 - last.x), Math.abs(box.y + box.height / 2 - last.y));
             const left = apart <= {DOUBLE_TAP_PIXELS} + 2 ? last.time + {DOUBLE_TAP_MILLIS} - performance.now() : -1;
             return left < 0 ? element : Math.floor(left) + 1"
        );
        let mut found = None;
        wait(
            || loop {
                let answer = self.run(self.driver.execute(&script, Vec::new()));
                if let Some(millis) = answer.json().as_u64() {
                    thread::sleep(Duration::from_millis(millis));
                } else {
                    found = answer.element().ok();
                    break found.is_some();
                }
            },
            || format!("never there: {element}\n{}", self.text("#game")),
        );
        found.unwrap()
    }

    /// Clicks twice in quick succession.
    pub fn double_click(&self, selector: &str) {
        let element = self.aim_at(&format!("document.querySelector({selector:?})"));
        self.run(self.driver.action_chain().double_click_element(&element).perform());
    }

    /// Moves the mouse onto an element.
    pub fn hover(&self, selector: &str) {
        let element = self.run(self.driver.find(By::Css(selector)));
        self.run(self.driver.action_chain().move_to_element_center(&element).perform());
    }

    /// Clicks the button, disclosure or choice that the message with this key names.
    #[track_caller]
    pub fn press(&self, key: &str) {
        self.press_labelled(&self.label(key));
    }

    /// Clicks the button, disclosure or choice with exactly this label, once there is one.
    #[track_caller]
    pub fn press_labelled(&self, label: &str) {
        self.run(self.aim_at(&control(label)).click());
    }

    /// As `press`, but with a bare click event, as a screen reader sends. The pointer stays away.
    #[track_caller]
    pub fn activate(&self, key: &str) {
        self.activate_labelled(&self.label(key));
    }

    /// As `activate`, for the control with exactly this label.
    #[track_caller]
    pub fn activate_labelled(&self, label: &str) {
        self.wait_until(&format!("(it => (it?.click(), it))({})", control(label)));
    }

    /// Types into a field, or gives a file input a path.
    pub fn fill(&self, selector: &str, text: &str) {
        self.script(&format!("document.querySelector({selector:?}).value = ''"));
        self.run(async { self.driver.find(By::Css(selector)).await?.send_keys(text).await });
    }

    /// Presses and releases a key.
    pub fn key(&self, key: impl Into<char>) {
        let key = key.into();
        self.run(self.driver.action_chain().key_down(key).key_up(key).perform());
    }

    /// Presses a key with a modifier held.
    pub fn chord(&self, modifier: Key, key: impl Into<char>) {
        let (modifier, key) = (char::from(modifier), key.into());
        self.run(
            self.driver
                .action_chain()
                .key_down(modifier)
                .key_down(key)
                .key_up(key)
                .key_up(modifier)
                .perform(),
        );
    }

    /// Tabs to the button with this label, once there is one, and presses Enter.
    #[track_caller]
    pub fn press_labelled_by_keyboard(&self, label: &str) {
        let button = control(label);
        self.wait_until(&button);
        self.tab_to(&button);
        self.key(Key::Enter);
    }

    /// Presses Tab or Shift+Tab until focus is on the element that an expression gives.
    #[track_caller]
    pub fn tab_to(&self, element: &str) {
        for _ in 0..200 {
            let place = format!("document.activeElement.compareDocumentPosition({element})");
            match self.eval::<u8>(&place) {
                0 => return,
                place if place & 2 != 0 => self.chord(Key::Shift, Key::Tab),
                _ => self.key(Key::Tab),
            }
        }
        panic!("Tab never reaches {element}");
    }

    /// Opens a tab, and returns the one that was in front.
    pub fn new_tab(&self) -> WindowHandle {
        let previous = self.run(self.driver.window());
        self.switch_to(self.run(self.driver.new_tab()));
        previous
    }

    /// Brings a tab to the front, and returns the tab that was in front, unless that is closed.
    pub fn switch_to(&self, tab: WindowHandle) -> Option<WindowHandle> {
        let previous = self.runtime.block_on(self.driver.window()).ok();
        self.run(self.driver.switch_to_window(tab));
        previous
    }

    /// Closes the tab in front.
    pub fn close_tab(&self) {
        self.run(self.driver.close_window());
    }

    /// Waits for a download to arrive whole.
    pub fn downloaded(&self, name: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        wait(
            || fs::metadata(&path).is_ok_and(|file| file.len() > 0),
            || format!("{name} never arrived"),
        );
        path
    }

    /// Writes a picture of the viewport.
    pub fn screenshot(&self, path: &Path) {
        self.run(self.driver.screenshot(path));
    }

    /// Fails if the console has an error or a warning, or a request left the page's origin.
    #[track_caller]
    pub fn assert_clean(&self) {
        let mut faults: Vec<String> = self.eval(
            "[...errors, ...performance.getEntriesByType('resource').map(r => r.name).filter(url => new URL(url).origin !== origin)]",
        );
        if self.browser.is_chromium() {
            let log = self.run(self.driver.get_log("browser"));
            faults.extend(log.into_iter().map(|entry| entry.message));
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    /// Fails if axe-core finds anything, in light or in dark.
    #[track_caller]
    pub fn assert_accessible(&self) {
        let faults = self.accessibility_faults();
        assert!(faults.is_empty(), "{faults:#?}");
    }

    /// What axe-core finds, in light and in dark.
    pub fn accessibility_faults(&self) -> Vec<String> {
        self.finish_animations();
        if !self.eval::<bool>("'axe' in window") {
            let axe = concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/../../crates/ui/node_modules/axe-core/axe.min.js"
            );
            self.script(&fs::read_to_string(axe).expect("`cargo xtask test` installs axe-core"));
        }
        // The contrast rule passes over whatever `stop_painting` has made transparent.
        self.script("document.adoptedStyleSheets.forEach(it => it.disabled = true)");
        let common = json!({ "preload": false, "resultTypes": ["violations"] });
        let mut faults = Vec::new();
        // Only colours differ between light and dark, so dark gets only the rules about colour.
        for (scheme, rules) in [
            ("dark", json!({ "runOnly": ["color-contrast", "link-in-text-block"] })),
            ("light", json!({ "rules": { "target-size": { "enabled": true } } })),
        ] {
            self.emulate("prefers-color-scheme", scheme);
            // If the page changed while axe-core ran, a fault may be a mix of two states, so axe runs again.
            let found = self.script(&format!(
                "for (;;) {{
                     const before = game.innerHTML;
                     const {{ violations }} = await axe.run(document, {{ ...{common}, ...{rules} }});
                     if (!violations.length || game.innerHTML === before)
                         return violations.flatMap(v => v.nodes.map(n => `in {scheme}: ${{v.id}} at ${{n.target}}: ${{n.failureSummary}}`));
                 }}"
            ));
            faults.extend(serde_json::from_value::<Vec<String>>(found).unwrap());
        }
        self.script("document.adoptedStyleSheets.forEach(it => it.disabled = false)");
        faults
    }
}

/// An expression for the first control with this label that is on show, and not behind a sheet.
fn control(label: &str) -> String {
    format!(
        "[...document.querySelectorAll('button, summary, label')].find(it =>
             it.textContent.trim() === {label:?} && !it.closest('[inert]') && it.checkVisibility())"
    )
}

impl Drop for Page {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.driver.clone().quit());
    }
}
