//! A plain socket, in the shape that hyper wants. It stands in for an async runtime, which would be
//! slow to build, and would need `dlltool` on Windows. Each read or write waits until it is done.

use hyper::rt::{self, ReadBufCursor};
use std::cell::Cell;
use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

const MOST_BYTES_OF_A_READ: usize = 32 * 1024;

pub struct Socket {
    pub stream: TcpStream,
    deadline: Cell<Instant>,
}

impl Socket {
    pub fn new(stream: TcpStream, time: Duration) -> Socket {
        let _ = stream.set_nodelay(true);
        Socket {
            stream,
            deadline: Cell::new(Instant::now() + time),
        }
    }

    /// The time is for all reads and writes together, so a byte now and then does not keep it open.
    pub fn allow(&self, time: Duration) {
        self.deadline.set(Instant::now() + time);
    }

    fn time_left(&self) -> io::Result<Duration> {
        let left = self.deadline.get().checked_duration_since(Instant::now());
        left.ok_or(ErrorKind::TimedOut.into())
    }
}

impl Read for &Socket {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.stream.set_read_timeout(Some(self.time_left()?))?;
        (&self.stream).read(bytes)
    }
}

impl rt::Read for &Socket {
    fn poll_read(
        mut self: Pin<&mut Self>,
        _: &mut Context,
        mut buffer: ReadBufCursor,
    ) -> Poll<io::Result<()>> {
        let mut bytes = vec![0; buffer.remaining().min(MOST_BYTES_OF_A_READ)];
        let count = self.read(&mut bytes)?;
        buffer.put_slice(&bytes[..count]);
        Poll::Ready(Ok(()))
    }
}

impl rt::Write for &Socket {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.stream.set_write_timeout(Some(self.time_left()?))?;
        Poll::Ready((&self.stream).write(bytes))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
