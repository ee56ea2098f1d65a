//! What a page asks. `web/class/types.d.ts` lists each call, with its request and its reply.

use super::reply::refused;
use anyhow::{Context, Result};
use arcade::internal::message;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::net::IpAddr;

pub struct Call<'a> {
    pub from: IpAddr,
    /// What follows the `?` in the address.
    pub query: &'a str,
    pub body: Vec<u8>,
}

impl Call<'_> {
    /// Reads the query into a struct, whose fields must all be made from text.
    ///
    /// A struct with a field that may be left out needs `deny_unknown_fields`. Without that, a
    /// mistyped name would count as left out.
    pub fn request<T: DeserializeOwned>(&self) -> Result<T> {
        let fields: Value = form_urlencoded::parse(self.query.as_bytes()).collect();
        serde_json::from_value(fields).context(refused(
            400,
            message!("The server did not understand this page. Load the page again."),
        ))
    }
}
