//! Decodes pictures and sounds, and draws text, for programs in the interpreter.
//!
//! It uses SDL, so that a file gives the same pixels and errors as at home. SDL's decoders are written
//! in C, so they run in a process of their own, in the sandbox.

mod child;
mod connection;
mod protocol;

pub use child::serve_requests;
pub use connection::DECODER_FLAG;
pub use protocol::{Facts, FileName, Question, Reply, Request};

use crate::base::locking::locked;
use anyhow::Result;
use connection::Connection;
use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

const MOST_BYTES_KEPT: usize = 32_000_000;
/// About what a reply takes, besides its bytes.
const BYTES_OF_AN_ENTRY: usize = 500;

/// A reply, or why the file could not be decoded.
pub type Decoding = Result<Arc<Reply>, String>;

/// Many threads may use one at once. Its process starts with the first request.
#[derive(Default)]
pub struct Decoder {
    worker: Mutex<Worker>,
    kept: Mutex<Kept>,
}

#[derive(Default)]
struct Worker {
    connection: Option<Connection>,
    time_taken: Duration,
}

/// A class draws the same pictures and words again and again.
#[derive(Default)]
struct Kept {
    replies: HashMap<Request, Decoding>,
    bytes: usize,
}

impl Decoder {
    /// `bytes` are those of the request's file or pixels. `None` if the request ended two processes,
    /// one after the other. An `Err` is the machine's fault.
    pub fn ask(&self, request: Request, bytes: &[u8]) -> Result<Option<Decoding>> {
        if let Some(decoding) = locked(&self.kept).replies.get(&request) {
            return Ok(Some(decoding.clone()));
        }
        let Some(decoding) = locked(&self.worker).ask(&request, bytes)? else {
            return Ok(None);
        };
        if !matches!(request, Request::EncodePng { .. }) {
            locked(&self.kept).add(request, decoding.clone());
        }
        Ok(Some(decoding))
    }

    pub fn time_taken(&self) -> Duration {
        locked(&self.worker).time_taken
    }
}

impl Worker {
    fn ask(&mut self, request: &Request, bytes: &[u8]) -> Result<Option<Decoding>> {
        // Something else may have ended the first process.
        for _ in 0..2 {
            let mut connection = match self.connection.take() {
                Some(connection) => connection,
                None => Connection::start()?,
            };
            let start = Instant::now();
            let exchanged = connection.exchange(request, bytes);
            self.time_taken += start.elapsed();
            if let Some(reply) = exchanged {
                self.connection = Some(connection);
                return Ok(Some(reply.map(Arc::new)));
            }
        }
        Ok(None)
    }
}

impl Kept {
    fn add(&mut self, request: Request, decoding: Decoding) {
        if self.bytes > MOST_BYTES_KEPT {
            *self = Kept::default();
        }
        self.bytes += BYTES_OF_AN_ENTRY + decoding.as_ref().map_or(0, |reply| reply.bytes.len());
        self.replies.insert(request, decoding);
    }
}
