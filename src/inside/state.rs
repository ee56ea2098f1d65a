//! Finds a value of the game by its path, and tells what it holds.

use super::text;
use super::view::{Shape, View};
use crate::engine::lockstep::answer::Answer;
use crate::formats::trace::DECIMAL_PLACES;
use crate::game::watch::{Watch, find_value};

const PARTS_IN_ONE_ANSWER: usize = 100;
/// A part of a path that stands for the last item of a list, however long it is.
const LAST_ITEM: &str = "[last]";

pub fn part_named<'a>(view: View<'a>, name: &str) -> Option<View<'a>> {
    let view = view.unwrapped();
    match view.shape() {
        Shape::List(length) if name == LAST_ITEM => view.item(length.checked_sub(1)?),
        Shape::List(_) => view.item(name.strip_prefix('[')?.strip_suffix(']')?.parse().ok()?),
        _ => {
            let mut parts = text::parts(view, 0, usize::MAX).into_iter();
            let (_, part) = parts.find(|(own_name, _)| own_name == name)?;
            Some(part)
        }
    }
}

pub fn find<'a>(mut view: View<'a>, path: &[String]) -> Option<View<'a>> {
    for name in path {
        view = part_named(view, name)?;
    }
    Some(view)
}

/// `before` and `after` are the game on both sides of a frame. Frame 0 has nothing before it.
pub fn describe(
    answer: &mut Answer,
    before: Option<View>,
    after: View,
    path: &[String],
    from: usize,
) {
    let Some(value) = find(after, path) else {
        return answer.line("missing", &[]);
    };
    let count = value.part_count().to_string();
    answer.line("whole", &[&text::whole(value), &count]);

    let old_value = before.and_then(|game| find(game, path));
    for (name, part) in text::parts(value, from, PARTS_IN_ONE_ANSWER) {
        let (now, count) = (text::short(part), part.part_count().to_string());
        let was = match old_value.and_then(|old| part_named(old, &name)) {
            Some(old) if text::fingerprint(old) != text::fingerprint(part) => {
                Some(text::short(old))
            }
            None if before.is_some() => Some(String::new()),
            _ => None,
        };
        match was {
            Some(was) => answer.line("part", &[&name, &now, &count, &was]),
            None => answer.line("part", &[&name, &now, &count]),
        }
    }
}

pub fn describe_watched(answer: &mut Answer, before: Option<Watch>, after: Watch) {
    let old_values = before.map(|watch| watch.values).unwrap_or_default();
    for (index, watched) in after.values.iter().enumerate() {
        let now = watched.value.show(DECIMAL_PLACES);
        let old = find_value(&old_values, watched.name, index);
        match old.map(|old| old.show(DECIMAL_PLACES)) {
            Some(was) if was != now => answer.line("value", &[watched.name, &now, &was]),
            _ => answer.line("value", &[watched.name, &now]),
        }
    }
}
