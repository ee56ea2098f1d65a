//! What a page asks, and what it is told.

use anyhow::{Error, Result};
use hyper::body::Bytes;
use jzon::JsonValue;
use std::collections::BTreeMap;
use std::fmt;
use std::net::IpAddr;

pub struct Call {
    pub from: IpAddr,
    pub query: BTreeMap<String, String>,
    pub body: Vec<u8>,
}

impl Call {
    /// One that is missing is empty.
    pub fn word(&self, name: &str) -> &str {
        self.query.get(name).map_or("", String::as_str)
    }
}

pub struct Reply {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Bytes,
}

impl Reply {
    /// One line of JSON, and then the bytes of the files that it lists under `attached`.
    pub fn with_files(
        mut json: JsonValue,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Reply {
        let mut attached = Vec::new();
        for (name, bytes) in files {
            json["attached"][name] = bytes.len().into();
            attached.extend_from_slice(&bytes);
        }
        let headers = vec![
            ("content-type", "application/octet-stream".into()),
            ("cache-control", "no-store".into()),
        ];
        let body = [json.dump().as_bytes(), b"\n", &attached].concat().into();
        Reply {
            status: 200,
            headers,
            body,
        }
    }

    pub fn json(json: JsonValue) -> Result<Reply> {
        Ok(Reply::with_files(json, []))
    }

    pub fn download(name: String, bytes: Vec<u8>) -> Result<Reply> {
        Ok(Reply::with_files(JsonValue::new_object(), [(name, bytes)]))
    }

    pub fn refusal(status: u16, words: &str) -> Reply {
        let headers = vec![("content-type", "text/plain; charset=utf-8".into())];
        Reply {
            status,
            headers,
            body: words.to_owned().into(),
        }
    }
}

/// An error that is for the one who asked. Any other is the machine's, and only the teacher reads it.
#[derive(Debug)]
pub struct Refused(pub u16, pub String);

impl fmt::Display for Refused {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.1)
    }
}

impl std::error::Error for Refused {}

pub fn refused(status: u16, words: impl Into<String>) -> Error {
    Refused(status, words.into()).into()
}
