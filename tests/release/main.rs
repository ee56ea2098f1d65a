//! Programs and data of each release, which every later release must accept.
//!
//! If a test here fails, fix the product. Never edit a release's folder: a later release gets its
//! own. The tests use only what a user sees, and do not depend on the wording of a message.

mod desk;
mod release_10b1e6f;
mod release_ad3c3f9;
