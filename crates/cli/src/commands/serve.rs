//! `mancala serve`: the page over HTTP.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr},
};

use anyhow::{Context, Result, bail};
use axum::{
    Router,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};
use kalah::Quoted;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;

use crate::{output, site};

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
    Ok(axum::serve(listener, app).await?)
}

fn url(mut address: SocketAddr) -> String {
    // Browsers refuse to open the address that means "all of them".
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    format!("http://{address}/")
}

async fn respond(uri: Uri) -> Response {
    let path = match uri.path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or(path),
    };
    let Some(file) = site::file(path) else {
        return (StatusCode::NOT_FOUND, "Not found\n").into_response();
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
    (headers, file.contents()).into_response()
}
