//! HTTP, by hyper. Each request has a connection and a thread of its own, so an open page that asks
//! for nothing costs nothing. Plain sockets stand in for an async runtime, which would be slow to
//! build, and would need `dlltool` on Windows.

use super::limits::{self, Holders};
use super::message::{Reply, refused};
use super::routes::{self, Router};
use crate::base::bundle::size_in_words;
use anyhow::{Result, ensure};
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::rt::{self, ReadBufCursor};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use std::cell::Cell;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown, TcpListener, TcpStream};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::thread;
use std::time::{Duration, Instant};

const FOR_THE_HEAD: Duration = Duration::from_secs(10);
const FOR_A_BODY: Duration = Duration::from_secs(120);
const FOR_CLOSING: Duration = Duration::from_secs(2);
const MOST_HEAD_BYTES: usize = 32 * 1024;
const ALWAYS: [(&str, &str); 3] = [
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub fn listen(listener: &TcpListener, router: &Router) -> ! {
    let connections = Holders::new();
    thread::scope(|threads| {
        loop {
            let Ok((stream, peer)) = listener.accept() else {
                thread::sleep(Duration::from_millis(50));
                continue;
            };
            let (each, all) = (limits::CONNECTIONS_OF_AN_ADDRESS, limits::CONNECTIONS);
            if let Some(held) = connections.hold(peer.ip(), each, all) {
                // With no thread to be had, the connection closes, and the page tries again.
                let _ = thread::Builder::new().spawn_scoped(threads, move || {
                    converse(&stream, peer.ip(), router);
                    drop(held);
                });
            }
        }
    })
}

fn converse(stream: &TcpStream, from: IpAddr, router: &Router) {
    let (deadline, kept) = (Cell::new(Instant::now() + FOR_THE_HEAD), Cell::new(None));
    let allow = |time| deadline.set(Instant::now() + time);
    let answer = async |request: Request<Incoming>| {
        let (head, body) = request.into_parts();
        let admitted = router.admit(&head, from)?;
        allow(FOR_A_BODY);
        let body = read(body, admitted.most_bytes).await?;
        let reply = router.answer(&admitted, &head, from, body);
        kept.set(Some(admitted));
        reply
    };
    let service = service_fn(|request| async {
        let reply = answer(request).await;
        allow(FOR_A_BODY);
        response(reply.unwrap_or_else(|error| routes::explain(&error)))
    });
    let mut socket = Socket {
        stream,
        deadline: &deadline,
    };
    let _ = stream.set_nodelay(true);
    // With `half_close`, hyper reads only while it expects something, so a read may block.
    let mut settings = http1::Builder::new();
    settings
        .keep_alive(false)
        .half_close(true)
        .writev(true)
        .max_buf_size(MOST_HEAD_BYTES);
    let _ = pollster::block_on(settings.serve_connection(socket, service));
    drop(kept.take());
    // Closing on a body that was not read would wipe out the refusal that says why.
    let _ = stream.shutdown(Shutdown::Write);
    allow(FOR_CLOSING);
    let _ = io::copy(&mut socket, &mut io::sink());
}

async fn read(body: Incoming, most: usize) -> Result<Vec<u8>> {
    let too_big = || {
        refused(
            413,
            format!(
                "That is too big. The limit is {}.",
                size_in_words(most as u64)
            ),
        )
    };
    ensure!(body.size_hint().lower() <= most as u64, too_big());
    match Limited::new(body, most).collect().await {
        Ok(all) => Ok(all.to_bytes().into()),
        Err(error) if error.is::<LengthLimitError>() => Err(too_big()),
        Err(_) => Err(refused(408, "Only a part of that arrived. Try again.")),
    }
}

fn response(reply: Reply) -> hyper::http::Result<Response<Full<Bytes>>> {
    let mut response = Response::builder().status(reply.status);
    let own = reply
        .headers
        .iter()
        .map(|(name, value)| (*name, value.as_str()));
    for (name, value) in own.chain(ALWAYS) {
        response = response.header(name, value);
    }
    response.body(Full::new(reply.body))
}

/// The deadline is for the whole exchange, so a byte now and then does not keep it open.
#[derive(Clone, Copy)]
struct Socket<'a> {
    stream: &'a TcpStream,
    deadline: &'a Cell<Instant>,
}

impl Socket<'_> {
    fn time_left(&self) -> io::Result<Duration> {
        let left = self.deadline.get().checked_duration_since(Instant::now());
        left.ok_or(ErrorKind::TimedOut.into())
    }
}

impl Read for Socket<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(Some(self.time_left()?))?;
        self.stream.read(bytes)
    }
}

impl rt::Read for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        _: &mut Context,
        mut into: ReadBufCursor,
    ) -> Poll<io::Result<()>> {
        let mut bytes = vec![0; into.remaining().min(MOST_HEAD_BYTES)];
        Poll::Ready(
            self.read(&mut bytes)
                .map(|count| into.put_slice(&bytes[..count])),
        )
    }
}

impl rt::Write for Socket<'_> {
    fn poll_write(
        mut self: Pin<&mut Self>,
        _: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.stream.set_write_timeout(Some(self.time_left()?))?;
        Poll::Ready(self.stream.write(bytes))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
