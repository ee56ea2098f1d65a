//! A learner's own pictures and sounds that lie in the course's `assets`, and not in `work/assets`.

use super::course::Course;
use crate::base::bundle::{self, Bundle};
use crate::base::files;
use anyhow::Result;

/// Those that the sources among `work` name, by the paths that they would have in the work folder.
pub fn used_by(course: &Course, work: &Bundle) -> Result<Bundle> {
    let sources = work.iter().filter(|(path, _)| path.ends_with(".rs"));
    let code = sources
        .map(|(_, bytes)| String::from_utf8_lossy(bytes).to_lowercase())
        .collect::<String>();
    let shipped = files::read_text(&course.root.join("assets/README.md")).unwrap_or_default();
    let mut strays = Bundle::new();
    for (name, path) in bundle::walk(&course.root, "assets") {
        let stem = files::stem(&path).to_lowercase();
        let is_built_in = ["assets/pictures/", "assets/sounds/"]
            .iter()
            .find(|folder| name.starts_with(*folder));
        let is_ours = name.starts_with("assets/rooms/")
            || is_built_in.is_some() && shipped.contains(&format!("`{stem}`"));
        let is_named = ['"', '/'].iter().any(|before| {
            ['"', '.']
                .iter()
                .any(|after| code.contains(&format!("{before}{stem}{after}")))
        });
        let name = is_built_in.map_or(name.clone(), |folder| name.replace(folder, "assets/"));
        if is_named && !is_ours && !work.contains_key(&name) {
            strays.insert(name, files::read(&path)?);
        }
    }
    Ok(strays)
}
