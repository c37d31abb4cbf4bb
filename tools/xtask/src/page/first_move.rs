//! How long a first visit takes until a move can be made, on a slow phone with a slow connection.

use std::path::Path;

use serde_json::json;
use test_driver::{Browser, Host, Page, Server};
use words::Language;

use super::Times;

const BYTES_PER_SECOND: u32 = 1_600_000 / 8;
const LATENCY_MILLIS: u32 = 150;
const CPU_SLOWDOWN: u32 = 4;
const VISITS: usize = 5;

/// Notes the time at which the page first has a pit that can be sown.
const STOPWATCH: &str = "window.playable = new Promise(done => new MutationObserver(() => {
        if (document.querySelector('#game:not([inert]) #six [aria-disabled=false]')) done(performance.now());
    }).observe(document, { subtree: true, attributeFilter: ['inert', 'aria-disabled'] }))";

/// A file's name, its bytes on the wire, and when its download began and ended, in milliseconds.
type Download = (String, u64, f64, f64);

pub fn run(binary: &Path) {
    let host = Host::start(binary);
    let weight = |tag: &&str| host.gzipped_asset_bytes(&format!("{tag}.json"));
    let heaviest = Language::tags().max_by_key(weight).expect("there are languages");
    // Unlike the static host, the binary's own server compresses.
    let server = Server::start(binary);
    // Many hosts have only gzip.
    for (tag, encodings) in [("en", "br, gzip"), (heaviest, "br, gzip"), ("en", "gzip")] {
        let (times, downloads): (Vec<_>, Vec<_>) =
            (0..VISITS).map(|_| visit(&server, tag, encodings)).unzip();
        println!("Until the first move, in {tag}, with {encodings}: {}", Times(times));
        for (name, bytes, start, end) in &downloads[0] {
            println!("    {name:24}{bytes:7} bytes, from {start:4.0} to {end:4.0} ms");
        }
    }
}

/// Each visit has a new browser, so that nothing is cached.
fn visit(server: &Server, tag: &'static str, encodings: &str) -> (f64, Vec<Download>) {
    let page = Page::new(Browser::Chromium);
    page.set_languages(tag, tag);
    page.resize(390, 664);
    page.before_each_load(STOPWATCH);
    page.cdp("Network.enable", json!({}));
    page.cdp("Network.setExtraHTTPHeaders", json!({ "headers": { "Accept-Encoding": encodings } }));
    page.cdp(
        "Network.emulateNetworkConditions",
        json!({
            "offline": false,
            "latency": LATENCY_MILLIS,
            "downloadThroughput": BYTES_PER_SECOND,
            "uploadThroughput": BYTES_PER_SECOND,
        }),
    );
    page.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": CPU_SLOWDOWN }));
    page.visit(&server.url);
    page.eval(
        "[await playable, performance.getEntries().filter(it => it.transferSize).map(it =>
             [it.name.split('/').pop() || 'index.html', it.encodedBodySize, it.startTime, it.responseEnd])]",
    )
}
