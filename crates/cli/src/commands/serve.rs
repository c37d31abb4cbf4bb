//! `mancala serve`: the page over HTTP.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr},
    time::Duration,
};

use anyhow::{Context, Result, bail};
use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
    routing::get,
    serve::Listener,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use kalah::Quoted;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use crate::{output, site};

/// How long a connection may go without sending a request.
const IDLE_LIMIT: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port; 0 picks a free one. A browser keeps saved games for each port apart
    #[arg(long, value_name = "N", default_value_t = 4864)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(args: &Args) -> Result<()> {
    let Args { host, port, no_open } = args;
    let listener = match TcpListener::bind((host.as_str(), *port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} is busy. Mancala may be running there already; if not, choose another \
             with --port (games saved in the browser stay with their port)"
        ),
        bound => {
            bound.with_context(|| format!("cannot listen on {}, port {port}", Quoted::new(host)))?
        }
    };
    let url = url(listener.local_addr()?);
    output::line(format!("Mancala is at {url} (Ctrl+C stops it)"))?;
    if !no_open {
        // With no browser to open, the printed URL will do.
        let _ = open::that_detached(url);
    }
    let app = Router::new().fallback_service(get(respond)).layer(CompressionLayer::new());
    accept(listener, app).await
}

/// Serves with a time limit. `axum::serve` would let idle connections use up the file descriptors.
async fn accept(mut listener: TcpListener, app: Router) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_LIMIT);
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        tokio::spawn(
            http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(app.clone())),
        );
    }
}

fn url(mut address: SocketAddr) -> String {
    // Browsers refuse to open the wildcard address, such as 0.0.0.0.
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

async fn respond(uri: Uri, request: HeaderMap) -> Response {
    let path = match uri.path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or(path),
    };
    let Some(file) = site::file(path) else {
        // Some apps encode the # of a game's link, and the game then arrives as a path.
        return match reader::link(path) {
            Ok(shared) => Redirect::to(&format!("/#{}", shared.fragment())).into_response(),
            Err(_) => (StatusCode::NOT_FOUND, "Not found\n").into_response(),
        };
    };
    let caching = if site::is_immutable(file) { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (
            header::CONTENT_TYPE,
            mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream"),
        ),
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_SECURITY_POLICY, site::CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    match site::brotli_copy(path).filter(|_| accepts_brotli(&request)) {
        Some(copy) => {
            let encoding = [(header::CONTENT_ENCODING, "br"), (header::VARY, "accept-encoding")];
            (headers, encoding, copy.contents()).into_response()
        }
        None => (headers, file.contents()).into_response(),
    }
}

/// Browsers list `br` with no weight. Any other request is left to the gzip layer.
fn accepts_brotli(request: &HeaderMap) -> bool {
    let listed = request.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    listed.is_some_and(|it| it.split(',').any(|encoding| encoding.trim() == "br"))
}
