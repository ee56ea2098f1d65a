//! HTTP, by hyper. Each request has a connection and a thread of its own, so an open page that asks
//! for nothing costs nothing.

use super::limits;
use super::reply::{Reply, refused};
use super::routes::{self, Admitted, Router};
use super::slots::Slots;
use super::socket::Socket;
use crate::base::file_set::size_in_words;
use anyhow::{Result, bail, ensure};
use arcade::internal::language::{Language, speaking};
use arcade::internal::message;
use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::http::request::Parts;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response, StatusCode};
use std::cell::Cell;
use std::io;
use std::net::{IpAddr, Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

const TIME_FOR_THE_HEAD: Duration = Duration::from_secs(10);
const TIME_FOR_A_BODY: Duration = Duration::from_secs(120);
const TIME_FOR_CLOSING: Duration = Duration::from_secs(2);
const MOST_HEAD_BYTES: usize = 32 * 1024;

pub fn listen(listener: &TcpListener, router: &Router) -> ! {
    // A Mac starts a program with room for 256. If this fails, a smaller class still works.
    let _ = rlimit::increase_nofile_limit(limits::OPEN_FILES);
    let connections = Slots::new(limits::CONNECTIONS_OF_AN_ADDRESS, limits::CONNECTIONS);
    thread::scope(|threads| {
        loop {
            let Ok((stream, peer)) = listener.accept() else {
                thread::sleep(Duration::from_millis(50));
                continue;
            };
            // With no slot or no thread to be had, the connection closes, and the page tries again.
            let Some(slot) = connections.take(peer.ip()) else {
                continue;
            };
            let _ = thread::Builder::new().spawn_scoped(threads, move || {
                serve_connection(stream, peer.ip(), router);
                drop(slot);
            });
        }
    })
}

fn serve_connection(stream: TcpStream, from: IpAddr, router: &Router) {
    let connection = Connection {
        socket: Socket::new(stream, TIME_FOR_THE_HEAD),
        from,
        router,
        admitted: Cell::new(None),
    };
    let mut settings = http1::Builder::new();
    settings.keep_alive(false);
    // With this, hyper reads only while it expects something, so a read may block.
    settings.half_close(true);
    settings.writev(true);
    settings.max_buf_size(MOST_HEAD_BYTES);
    let service = service_fn(|request| connection.respond(request));
    let _ = pollster::block_on(settings.serve_connection(&connection.socket, service));
    connection.close();
}

struct Connection<'a> {
    socket: Socket,
    from: IpAddr,
    router: &'a Router<'a>,
    /// It is kept here until the reply has been sent.
    admitted: Cell<Option<Admitted<'a>>>,
}

impl Connection<'_> {
    async fn respond(
        &self,
        request: Request<Incoming>,
    ) -> hyper::http::Result<Response<Full<Bytes>>> {
        let allowed_methods = routes::allowed_methods(request.uri().path());
        let (head, body) = request.into_parts();
        let language = self.router.language_of(&head);
        let reply = match self.answer(&head, body, language).await {
            Ok(reply) => reply,
            Err(error) => speaking(language, || Reply::for_error(&error)),
        };
        self.socket.allow(TIME_FOR_A_BODY);
        let mut response = Response::builder().status(reply.status);
        if reply.status == StatusCode::METHOD_NOT_ALLOWED {
            response = response.header("allow", allowed_methods);
        }
        for (name, value) in reply.headers {
            response = response.header(name, value);
        }
        response
            .header("x-content-type-options", "nosniff")
            .header("referrer-policy", "same-origin")
            .header("cross-origin-resource-policy", "same-origin")
            .body(Full::new(reply.body))
    }

    async fn answer(
        &self,
        head: &Parts,
        body: Incoming,
        language: &Arc<Language>,
    ) -> Result<Reply> {
        let admitted = self.router.admit(head, self.from)?;
        self.socket.allow(TIME_FOR_A_BODY);
        let body = read_body(body, admitted.most_bytes).await?;
        let reply = speaking(language, || {
            self.router.answer(&admitted, head, self.from, body)
        });
        self.admitted.set(Some(admitted));
        reply
    }

    fn close(self) {
        drop(self.admitted);
        // Closing on a body that was not read would wipe out the refusal that says why.
        let _ = self.socket.stream.shutdown(Shutdown::Write);
        self.socket.allow(TIME_FOR_CLOSING);
        let _ = io::copy(&mut &self.socket, &mut io::sink());
    }
}

async fn read_body(body: Incoming, most_bytes: usize) -> Result<Vec<u8>> {
    let size = size_in_words(most_bytes as u64);
    let too_big = refused(413, message!("That is too big. The limit is {size}.", size));
    ensure!(body.size_hint().lower() <= most_bytes as u64, too_big);
    match Limited::new(body, most_bytes).collect().await {
        Ok(whole) => Ok(whole.to_bytes().into()),
        Err(error) if error.is::<LengthLimitError>() => bail!(too_big),
        Err(_) => bail!(refused(
            408,
            message!("Only a part of that arrived. Try again.")
        )),
    }
}
