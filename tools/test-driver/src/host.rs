//! The two ways that the page is served.

use std::{
    collections::BTreeSet,
    fs, future,
    io::Write,
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex},
};

use axum::{Router, extract::Request, middleware};
use flate2::{Compression, write::GzEncoder};
use tempfile::TempDir;
use tokio::{net::TcpListener, runtime::Runtime};
use tower_http::services::{ServeDir, ServeFile};

use crate::process::Process;

const SUB_PATH: &str = "games/mancala";

/// `mancala serve`, until it is dropped.
pub struct Server {
    /// The page's address.
    pub url: String,
    _process: Process,
}

impl Server {
    /// Starts the binary on a free port.
    pub fn start(binary: impl AsRef<Path>) -> Self {
        let mut command = Command::new(binary.as_ref());
        command.args(["serve", "--port=0", "--no-open"]);
        Self::run(command)
    }

    /// Starts a command that serves the page.
    pub fn run(mut command: Command) -> Self {
        let (process, port) = Process::listening(&mut command, "127.0.0.1:");
        Self { url: format!("http://127.0.0.1:{port}/"), _process: process }
    }
}

/// How a host answers for a folder.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Folders {
    /// It adds a missing slash, and serves `index.html`.
    Usual,
    /// It serves `index.html`, but does not add the slash.
    NoRedirect,
    /// It does not serve folders.
    NoIndex,
}

/// A plain static host with `mancala export` under a sub-path, until it is dropped.
pub struct Host {
    /// The page's address.
    pub url: String,
    requests: Arc<Mutex<Vec<String>>>,
    stalled: Arc<Mutex<BTreeSet<String>>>,
    /// The file for which the host answers with the page.
    mistaken: Arc<Mutex<Option<String>>>,
    _runtime: Runtime,
    root: TempDir,
}

impl Host {
    /// Exports the page and serves it.
    pub fn start(binary: impl AsRef<Path>) -> Self {
        Self::serving(Folders::Usual, binary)
    }

    /// As [`start`](Self::start), for a host that treats folders in this way.
    pub fn serving(folders: Folders, binary: impl AsRef<Path>) -> Self {
        let root = TempDir::new().unwrap();
        let export = Command::new(binary.as_ref())
            .arg("export")
            .arg(root.path().join(SUB_PATH))
            .output()
            .unwrap();
        assert!(export.status.success(), "{export:?}");

        let requests = Arc::new(Mutex::new(Vec::new()));
        let stalled = Arc::new(Mutex::new(BTreeSet::new()));
        let (log, names) = (Arc::clone(&requests), Arc::clone(&stalled));
        let mistaken = Arc::new(Mutex::new(None::<String>));
        let mistake = Arc::clone(&mistaken);
        let mut app = Router::new();
        if folders == Folders::NoRedirect {
            let page = ServeFile::new(root.path().join(SUB_PATH).join("index.html"));
            app = app.route_service(&format!("/{SUB_PATH}"), page);
        }
        let files = ServeDir::new(root.path())
            .append_index_html_on_directories(folders != Folders::NoIndex);
        let app = app.fallback_service(files).layer(middleware::map_request(
            move |mut request: Request| {
                let path = request.uri().path();
                log.lock().unwrap().push(path.to_owned());
                let (_, name) = path.rsplit_once('/').unwrap_or_default();
                let stalls = names.lock().unwrap().contains(name);
                if mistake.lock().unwrap().as_deref() == Some(name) {
                    *request.uri_mut() = format!("/{SUB_PATH}/index.html").parse().unwrap();
                }
                async move { if stalls { future::pending().await } else { request } }
            },
        ));
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url = format!("http://{}/{SUB_PATH}/", listener.local_addr().unwrap());
        runtime.spawn(axum::serve(listener, app).into_future());
        Self { url, requests, stalled, mistaken, _runtime: runtime, root }
    }

    /// The folder that is being served as the page.
    pub fn site(&self) -> PathBuf {
        self.root.path().join(SUB_PATH)
    }

    /// The build's own folder.
    pub fn assets(&self) -> PathBuf {
        fs::read_dir(self.site().join("assets")).unwrap().next().unwrap().unwrap().path()
    }

    /// Replaces some text in one of the build's files.
    pub fn edit_asset(&self, name: &str, from: &str, to: &str) {
        let path = self.assets().join(name);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(from), "{name} has no {from:?}");
        fs::write(path, text.replace(from, to)).unwrap();
    }

    /// From now on, accepts requests for one of the build's files but never answers them.
    pub fn stall(&self, name: &str) {
        assert!(self.assets().join(name).is_file(), "the build has no {name}");
        self.stalled.lock().unwrap().insert(name.to_owned());
    }

    /// From now on, answers for this file with the page and status 200, as some hosts do for a
    /// missing file. `None` mends the host.
    pub fn answer_with_page(&self, name: Option<&str>) {
        *self.mistaken.lock().unwrap() = name.map(str::to_owned);
    }

    /// The paths asked for since the last call.
    pub fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.requests.lock().unwrap())
    }

    /// What one of the build's files weighs, gzipped.
    pub fn gzipped_asset_bytes(&self, name: &str) -> usize {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&fs::read(self.assets().join(name)).unwrap()).unwrap();
        gzip.finish().unwrap().len()
    }
}
