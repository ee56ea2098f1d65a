//! The fonts that are installed. A page lists none, since the browser finds its own stand-ins.

use super::calls;
use std::path::PathBuf;

pub fn all() -> Vec<PathBuf> {
    let names = calls::installed_fonts().list();
    names.into_iter().map(PathBuf::from).collect()
}
