//! The archive's pages, in `IndexedDB`.

use app::{
    Message,
    model::{ArchiveReply, ArchiveRequest, PageId},
};
use futures_lite::future;
use gloo_timers::future::TimeoutFuture;
use indexed_db_futures::{
    database::Database,
    prelude::*,
    transaction::{TransactionDurability, TransactionMode, TransactionOptions},
};
use wasm_bindgen_futures::spawn_local;

use crate::send;

const DATABASE: &str = "mancala";
const PAGES: &str = "pages";
/// Safari has been known never to answer, and a link must open all the same.
const OPENING_MILLIS: u32 = 5000;
/// A transaction can wait behind that of a frozen tab. The largest import takes a fraction of this.
const ANSWER_MILLIS: u32 = 30_000;

/// The database is opened for each request, as Safari can lose a connection while the page is hidden.
pub fn ask(request: ArchiveRequest) {
    spawn_local(async move {
        let mut reply = None;
        if let Some(database) = within(OPENING_MILLIS, open()).await {
            reply = within(ANSWER_MILLIS, answer(&database, request)).await;
            database.close();
        }
        send(Message::Archive(reply.unwrap_or(ArchiveReply::Refused)));
    });
}

async fn within<T>(millis: u32, work: impl Future<Output = Option<T>>) -> Option<T> {
    let deadline = async {
        TimeoutFuture::new(millis).await;
        None
    };
    future::or(work, deadline).await
}

async fn open() -> Option<Database> {
    let opening =
        Database::open(DATABASE).with_version(1u8).with_on_upgrade_needed(|_, database| {
            database.create_object_store(PAGES).with_auto_increment(true).build().map(drop)
        });
    opening.await.ok()
}

/// A transaction that is dropped before it is committed changes nothing.
async fn answer(database: &Database, request: ArchiveRequest) -> Option<ArchiveReply> {
    let is_change = matches!(request, ArchiveRequest::Change { .. });
    let mode = if is_change { TransactionMode::Readwrite } else { TransactionMode::Readonly };
    // What is archived is then removed from storage, so it must be on the disk first.
    let mut options = TransactionOptions::new();
    options.set_durability(TransactionDurability::Strict);
    let transaction =
        database.transaction(PAGES).with_mode(mode).with_options(options).build().ok()?;
    let pages = transaction.object_store(PAGES).ok()?;
    match request {
        ArchiveRequest::List => {
            let ids = pages.get_all_keys::<PageId>().await.ok()?;
            ids.collect::<Result<_, _>>().ok().map(ArchiveReply::Listed)
        }
        ArchiveRequest::Fetch(ids) => {
            let mut found = Vec::new();
            for id in ids {
                found.extend(pages.get::<String, _, _>(id).await.ok()?.map(|text| (id, text)));
            }
            Some(ArchiveReply::Fetched(found))
        }
        ArchiveRequest::Change { remove, add } => {
            for id in remove {
                pages.get::<String, _, _>(id).await.ok()??;
                pages.delete(id).await.ok()?;
            }
            let mut ids = Vec::new();
            for text in add {
                ids.push(pages.add(&*text).with_key_type::<PageId>().await.ok()?);
            }
            transaction.commit().await.ok()?;
            Some(ArchiveReply::Changed(ids))
        }
    }
}
