//! The README's screenshot, and the icons that a home screen needs.

use anyhow::Result;
use test_driver::{Browser, Host, Input, Page};
use xshell::Shell;

use crate::binary::{self, Profile};

pub fn run(shell: &Shell) -> Result<()> {
    let (page, host) =
        (Page::new(Browser::Chromium), Host::start(binary::build(shell, Profile::Debug)?));
    let root = shell.current_dir();

    page.resize(1280, 720);
    page.open(&format!("{}?seed=3", host.url));
    for pit in [3, 6, 5, 1] {
        page.sow(pit, Input::Pointer);
    }
    page.await_turn();
    page.hover("h1");
    page.wait_until("document.getAnimations().length === 0");
    page.screenshot(&root.join("docs/screenshot.png"));

    page.visit(&page.eval::<String>("document.querySelector('[rel=icon]').href"));
    for size in [192, 512] {
        let metrics = serde_json::json!({ "width": size, "height": size, "deviceScaleFactor": 1, "mobile": false });
        page.cdp("Emulation.setDeviceMetricsOverride", metrics);
        page.screenshot(&root.join(format!("crates/ui/static/icon-{size}.png")));
    }
    Ok(())
}
