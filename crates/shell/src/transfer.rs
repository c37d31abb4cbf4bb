//! Files, the network, the clipboard and the share sheet.

use std::cell::Cell;

use app::{
    Message,
    model::{Download, Export, LoadFault},
};
use gloo_file::{Blob, File, ObjectUrl, callbacks::FileReader};
use kalah::MAX_SAVE_BYTES;
use reader::MAX_BACKUP_BYTES;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{DomException, HtmlAnchorElement, HtmlInputElement, Response, ShareData};

use crate::{dom, send};

thread_local! {
    // Dropping these would cancel the download or the read, so each is kept until the next begins.
    static DOWNLOAD: Cell<Option<ObjectUrl>> = const { Cell::new(None) };
    static READER: Cell<Option<FileReader>> = const { Cell::new(None) };
}

/// The text of one of this build's files, or whatever the host gives in its place.
async fn fetch_asset(name: &str) -> Option<String> {
    let response = dom::window().fetch_with_str(&dom::asset(name)).await.ok()?;
    response.unchecked_into::<Response>().text().ok()?.await.ok()?.as_string()
}

pub fn fetch_puzzles() {
    spawn_local(async { send(Message::PuzzlesFetched(fetch_asset("puzzles.txt").await)) });
}

pub fn download(Download { kind, text }: &Download) {
    let url = ObjectUrl::from(Blob::new_with_options(&**text, Some("application/json")));
    let link: HtmlAnchorElement = dom::create("a");
    link.set_href(&url);
    link.set_download(kind.name());
    link.click();
    DOWNLOAD.set(Some(url));
}

fn file_input() -> HtmlInputElement {
    dom::element("file").unchecked_into()
}

pub fn pick_file() {
    file_input().click();
}

pub fn read_picked_file() {
    let Some(file) = file_input().files().and_then(|files| files.item(0)).map(File::from) else {
        return;
    };
    // Unless the input is emptied, picking the same file again fires no `change` event.
    file_input().set_value("");
    // The start of a file that is too large is enough to tell which limit to name.
    let is_too_large = file.size() > MAX_BACKUP_BYTES as u64;
    let file = if is_too_large { file.slice(0, MAX_SAVE_BYTES as u64) } else { file };
    READER.set(Some(gloo_file::callbacks::read_as_text(&file, move |text| {
        send(match text {
            Ok(start) if is_too_large => {
                Message::NotLoaded(LoadFault::Refused(reader::too_large(&start)))
            }
            Ok(text) => Message::Load(text),
            Err(_) => Message::NotLoaded(LoadFault::File),
        });
    })));
}

pub fn copy(export: Export) {
    // Safari allows the write only while the click is still being handled.
    let writing = dom::navigator_has("clipboard")
        .then(|| dom::window().navigator().clipboard().write_text(export.text()));
    spawn_local(async move {
        let copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        send(if copied { Message::Copied(export) } else { Message::CopyRefused(export) });
    });
}

pub fn share(url: &str, sentence: Option<&str>) {
    let export = Export::Link(sentence.map_or_else(|| url.into(), |it| format!("{it}\n{url}")));
    if !dom::navigator_has("share") {
        return copy(export);
    }
    let data = ShareData::new();
    data.set_url(url);
    sentence.inspect(|it| data.set_text(it));
    let sharing = dom::window().navigator().share_with_data(&data);
    spawn_local(async move {
        match sharing.await {
            Ok(_) => send(Message::Shared),
            Err(error)
                if error
                    .dyn_ref::<DomException>()
                    .is_some_and(|error| error.name() == "AbortError") =>
            {
                send(Message::NotShared(export));
            }
            Err(_) => copy(export),
        }
    });
}
