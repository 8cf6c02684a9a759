//! Accepting connections, dropping those that stall, and ending them all at shutdown.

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
use tokio_io_timeout::TimeoutWriter;

/// How long a client may stay idle, take to send a request's head or its body, or leave an answer
/// unread.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(30);
/// How long requests under way may take to finish at shutdown.
const GRACE: Duration = Duration::from_secs(10);

/// Like `axum::serve`, which would keep a connection for good where this drops it after `timeout`.
pub async fn serve(
    mut listener: impl Listener<Addr = SocketAddr>,
    router: Router,
    timeout: Duration,
    stop: impl Future<Output = ()>,
) {
    let (mut http, open) = (http1::Builder::new(), GracefulShutdown::new());
    http.timer(TokioTimer::new()).header_read_timeout(timeout);
    let accept = async {
        loop {
            let (stream, peer) = listener.accept().await;
            let router = TowerToHyperService::new(router.clone());
            let service = service_fn(move |mut request: hyper::Request<_>| {
                request.extensions_mut().insert(ConnectInfo(peer));
                router.call(request)
            });
            let mut stream = TimeoutWriter::new(stream);
            stream.set_timeout(Some(timeout));
            let stream = TokioIo::new(Box::pin(stream));
            tokio::spawn(open.watch(http.serve_connection(stream, service)));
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

#[cfg(test)]
mod tests {
    use axum::body::{Body, Bytes};
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    use tokio::net::{TcpListener, TcpStream};
    use tokio::sync::{mpsc, oneshot};
    use tokio::time::timeout;

    use super::*;

    const SHORT: Duration = Duration::from_millis(200);
    /// It only turns a test that hangs into one that fails.
    const HANG: Duration = Duration::from_secs(20);

    async fn client_of(router: Router, sent: &str) -> TcpStream {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let mut client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        client.write_all(sent.as_bytes()).await.unwrap();
        tokio::spawn(serve(listener, router, SHORT, std::future::pending()));
        client
    }

    #[tokio::test]
    async fn a_connection_that_stays_silent_is_dropped() {
        for sent in ["", "GET / HTTP/1.1\r\nHost:", "GET / HTTP/1.1\r\n\r\n"] {
            let mut client = client_of(Router::new(), sent).await;
            assert!(timeout(HANG, client.read_to_end(&mut Vec::new())).await.is_ok(), "{sent:?}");
        }
    }

    #[tokio::test]
    async fn a_client_that_stops_reading_is_dropped_with_its_answer() {
        let (answer, mut answers) = mpsc::channel(1);
        let endless = async move || {
            // The receiver lives as long as the body does.
            let (body, alive) = oneshot::channel::<()>();
            answer.send(body).await.unwrap();
            Body::from_stream(futures_util::stream::repeat_with(move || {
                let _alive = &alive;
                std::io::Result::Ok(Bytes::from_static(&[0; 1 << 16]))
            }))
        };
        let router = Router::new().route("/", axum::routing::get(endless));
        let _client = client_of(router, "GET / HTTP/1.1\r\n\r\n").await;
        let mut body = answers.recv().await.unwrap();
        assert!(timeout(HANG, body.closed()).await.is_ok());
    }
}
