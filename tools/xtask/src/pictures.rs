//! Screenshots of every screen, the README's two, a chat's preview, and the icons that a home screen needs.

use std::{fs, path::Path};

use anyhow::{Result, ensure};
use base64::prelude::*;
use test_driver::{Browser, Host, Page, SIZES, Scene};
use xshell::Shell;

use crate::binary::{self, Profile};

#[derive(clap::Args)]
pub struct PicturesArgs {
    /// Make only these screens' pictures [default: all, with the README's and the icons]
    scenes: Vec<String>,
    /// Make only the pictures that are committed
    #[arg(long, conflicts_with = "scenes")]
    committed: bool,
    /// Show the screens in this language, and leave the committed pictures alone
    #[arg(long, conflicts_with = "committed", value_parser = language)]
    language: Option<&'static str>,
}

fn language(given: &str) -> Result<&'static str, &'static str> {
    words::Language::known_tag(given).ok_or("no such language")
}

pub fn run(shell: &Shell, args: &PicturesArgs) -> Result<()> {
    let host = Host::start(binary::build(shell, Profile::Debug)?);
    let (page, tag) = (Page::new(Browser::FullChromium), args.language.unwrap_or("en"));
    let folder = shell.create_dir(format!("target/pictures/{tag}"))?;
    page.set_languages(tag, tag);
    page.disable_service_worker();
    page.open(&host.url);
    let scenes = Scene::all(&page);
    let names: Vec<_> = scenes.iter().map(|scene| &*scene.name).collect();
    for name in &args.scenes {
        ensure!(
            names.contains(&&**name),
            "no scene is named {name}. There are: {}",
            names.join(", ")
        );
    }
    for scene in scenes.iter().filter(|_| !args.committed) {
        if args.scenes.is_empty() || args.scenes.iter().any(|name| *name == scene.name) {
            eprintln!("{}", scene.name);
            scene.show(&page, &host.url);
            every_size(&page, &folder, &scene.name);
        }
    }
    if args.scenes.is_empty() && args.language.is_none() {
        readme(&page, &host, &shell.current_dir());
        preview(&page, &shell.current_dir())?;
        icons(&page, &shell.current_dir());
    }
    println!("The pictures are in {}", folder.display());
    Ok(())
}

fn every_size(page: &Page, folder: &Path, name: &str) {
    for (width, height) in SIZES {
        page.resize(width, height);
        for scheme in ["dark", "light"] {
            page.emulate("prefers-color-scheme", scheme);
            shoot(page, &folder.join(format!("{name}-{width}x{height}-{scheme}.png")));
        }
    }
}

fn readme(page: &Page, host: &Host, root: &Path) {
    Scene::named("capture").show(page, &host.url);
    page.cdp("Emulation.setScrollbarsHidden", serde_json::json!({ "hidden": true }));
    page.resize(1366, 657);
    shoot(page, &root.join("docs/screenshot.png"));
    page.resize_with_density(390, 664, 2);
    shoot(page, &root.join("docs/screenshot-phone.png"));
}

/// A JPEG, as some chats ignore a picture of over 300 KB.
fn preview(page: &Page, root: &Path) -> Result<()> {
    page.resize(1200, 630);
    page.finish_animations();
    let shot =
        page.cdp("Page.captureScreenshot", serde_json::json!({ "format": "jpeg", "quality": 80 }));
    let bytes = BASE64_STANDARD.decode(shot["data"].as_str().unwrap_or_default())?;
    Ok(fs::write(root.join("crates/ui/static/preview.jpg"), bytes)?)
}

fn icons(page: &Page, root: &Path) {
    page.visit(&page.eval::<String>("document.querySelector('[rel=icon]').href"));
    for size in [192, 512] {
        let metrics = serde_json::json!({ "width": size, "height": size, "deviceScaleFactor": 1, "mobile": false });
        page.cdp("Emulation.setDeviceMetricsOverride", metrics);
        page.screenshot(&root.join(format!("crates/ui/static/icon-{size}.png")));
    }
}

fn shoot(page: &Page, path: &Path) {
    page.script("scrollTo(0, 0)");
    page.finish_animations();
    page.screenshot(path);
}
