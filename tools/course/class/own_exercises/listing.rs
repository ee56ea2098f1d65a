//! What the teacher is told about each exercise of their own.

use serde::Serialize;

/// The `OwnExercise` of `web/class/types.d.ts`.
#[derive(Serialize)]
pub struct ListedFile {
    /// Its name in the folder `exercises`.
    pub file: String,
    /// `None` if pupils have never had it, and so is `title`.
    pub id: Option<String>,
    pub title: Option<String>,
    pub state: FileState,
    pub problem: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum FileState {
    /// Pupils have what the file says.
    InUse,
    /// The file has changed, and pupils have the last version that was good.
    OlderInUse,
    NotInUse,
    /// Somebody has deleted the file.
    Missing,
    Removed,
}
