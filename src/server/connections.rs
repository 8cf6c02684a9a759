//! Accepting connections, dropping silent ones, and ending them all at shutdown.

use std::net::SocketAddr;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;

/// How long a client may take to send a request's head, or stay idle; and again for its body.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(30);
/// How long requests under way may take to finish at shutdown.
const GRACE: Duration = Duration::from_secs(10);

/// Like `axum::serve`, which would keep a silent connection for good.
pub async fn serve(
    mut listener: impl Listener<Addr = SocketAddr>,
    router: Router,
    stop: impl Future<Output = ()>,
) {
    let (mut http, open) = (http1::Builder::new(), GracefulShutdown::new());
    http.timer(TokioTimer::new()).header_read_timeout(CLIENT_TIMEOUT);
    let accept = async {
        loop {
            let (stream, peer) = listener.accept().await;
            let router = TowerToHyperService::new(router.clone());
            let service = service_fn(move |mut request: hyper::Request<_>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                router.call(request)
            });
            tokio::spawn(open.watch(http.serve_connection(TokioIo::new(stream), service)));
        }
    };
    tokio::select! { () = stop => {}, () = accept => {} }
    drop(listener);
    tracing::info!("shutting down");
    tokio::time::timeout(GRACE, open.shutdown()).await.ok();
}

/// Ctrl-C or SIGTERM.
#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

#[tokio::test]
async fn a_connection_that_stays_silent_is_dropped() {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};

    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(serve(listener, Router::new(), std::future::pending()));
    tokio::time::pause();
    for sent in ["", "GET / HTTP/1.1\r\nHost:", "GET / HTTP/1.1\r\n\r\n"] {
        let mut client = tokio::net::TcpStream::connect(address).await.unwrap();
        client.write_all(sent.as_bytes()).await.unwrap();
        // The paused clock leaps to the next deadline, so time is let by in small steps.
        let waited = async {
            for _ in 0..4 * CLIENT_TIMEOUT.as_secs() {
                tokio::time::sleep(Duration::from_secs(1)).await;
            }
        };
        let mut answer = Vec::new();
        tokio::select! {
            _ = client.read_to_end(&mut answer) => {}
            () = waited => panic!("it is still open after {sent:?}"),
        }
    }
}
