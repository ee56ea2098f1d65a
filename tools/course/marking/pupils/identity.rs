//! Whose a submission says that it is, with no class list to go by.

use crate::marking::intake::Submission;
use crate::marking::names;
use crate::marking::platforms::Platform;

/// The platform's name, or the one that they typed, or else that of the file or its folder.
pub fn name_of(submission: &Submission) -> &str {
    let origin = &submission.origin;
    let typed_name = submission.label.name.as_deref();
    if let Some(account) = &origin.account {
        // "Ada Lovelace" reads better than Canvas's `lovelaceada`.
        if account.platform == Platform::Canvas
            && let Some(typed_name) = typed_name
            && names::is_same(&account.name, typed_name)
        {
            return typed_name;
        }
        return &account.name;
    }
    if let Some(typed_name) = typed_name {
        for folder in origin.folders.iter().rev() {
            if is_fuller_name(folder, typed_name) {
                return folder;
            }
        }
        return typed_name;
    }
    let nearest_name = origin.name.as_ref().or(origin.folders.last());
    nearest_name.unwrap_or(&origin.source)
}

/// As the folder "Anna Berg" is, for a pupil who typed "Anna".
fn is_fuller_name(folder: &str, typed_name: &str) -> bool {
    !names::is_whole(typed_name)
        && names::is_whole(folder)
        && !names::has_digit(folder)
        && names::likeness(folder, typed_name).is_some()
}

/// With `trusts_name`, it is enough that both have the same whole name.
pub fn is_same_pupil(first: &Submission, second: &Submission, trusts_name: bool) -> bool {
    if let Some(first_account) = &first.origin.account
        && let Some(second_account) = &second.origin.account
    {
        return first_account.id == second_account.id;
    }
    let name = name_of(first);
    if names::words(name) != names::words(name_of(second)) {
        return false;
    }
    let came_from_one_work_folder =
        first.label.folder.is_some() && first.label.folder == second.label.folder;
    let is_loose_beside_the_other =
        (first.is_loose || second.is_loose) && first.origin.parent() == second.origin.parent();
    came_from_one_work_folder || is_loose_beside_the_other || (trusts_name && names::is_whole(name))
}
