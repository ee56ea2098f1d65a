//! Compares text, in whatever language it is. In each pair, the solution's comes first.

use super::state::Gap;
use crate::judge::scene::{Scene, Shape, describe_box, describe_words, numbers_in, words_of};
use crate::model::exercise::check::{Rule, Thing};

pub fn compare(rule: &Rule, scenes: &[Scene; 2]) -> Gap {
    let [mut wanted, all] = scenes.each_ref().map(Scene::texts);
    let mut found = all.clone();
    if let Some(part) = rule.part {
        let window = scenes[1].window;
        let is_there = |text: &&Shape| part.contains(text.rect.center_x(), text.rect.center_y());
        wanted.retain(is_there);
        found.retain(is_there);
        found.retain(|it| it.rect.x.min(it.rect.y) >= 0.0 && it.rect.right() <= window.width);
    }
    let (model, words) = (words_of(&wanted).replace('\n', " "), words_of(&found));
    let place = wanted.first().filter(|_| rule.part.is_some());
    let expected = match (&rule.thing, place) {
        _ if wanted.is_empty() => "no text there".to_owned(),
        (Thing::Text, None) => format!("text such as \"{model}\""),
        (Thing::Text, Some(it)) => format!("text such as \"{model}\", {}", describe_box(it.rect)),
        _ => format!("text with the numbers of \"{model}\""),
    };
    let agrees = |texts: &[&Shape]| match rule.thing {
        Thing::Text => wanted.is_empty() == texts.is_empty() || !(rule.only || texts.is_empty()),
        _ => has_numbers(&model, &words_of(texts), rule.only),
    };
    let has_number = |text: &&&Shape| !numbers_in(&text.text).is_empty();
    let describe = |it: &Shape| format!("of size {}, {}", it.size, describe_box(it.rect));
    let misplaced = if agrees(&found) {
        let size = place.filter(|_| rule.thing == Thing::Numbers)?.size;
        let mut numbers = found.iter().filter(has_number);
        numbers.find(|text| (text.size - size).abs() > size / 4.0)?
    } else if rule.thing == Thing::Numbers && place.is_some() && agrees(&all) {
        let mut numbers = all.iter().filter(has_number);
        numbers.find(|text| !words.contains(&text.text))?
    } else if place.is_some() && found.is_empty() && !all.is_empty() {
        return Some((expected, "no text can be read there".to_owned()));
    } else {
        return Some((expected, describe_words(&all)));
    };
    let expected = format!("text {}", describe(place?));
    Some((expected, format!("it is {}", describe(misplaced))))
}

/// Any words and any order will do. But the word of a `Label:` of the solution needs its own number.
fn has_numbers(model: &str, words: &str, only: bool) -> bool {
    let (model, words) = (model.to_lowercase(), words.to_lowercase());
    let mut shown = numbers_in(&words);
    let has_all = numbers_in(&model).iter().all(|wanted| {
        let place = shown.iter().position(|number| number == wanted);
        place.map(|place| shown.remove(place)).is_some()
    });
    let is_swapped = |label: &str| {
        let wanted = model
            .split_once(label)
            .and_then(|it| numbers_in(it.1).first().copied());
        let parts = Vec::from_iter(words.split(label.trim_end_matches(':')));
        let is_beside = |sides: &[&str]| {
            let is_just_before = sides[0]
                .trim_end()
                .ends_with(|it: char| it.is_ascii_digit());
            let before = numbers_in(sides[0])
                .pop()
                .filter(|_| is_just_before && !sides[1].starts_with(':'));
            // A dash straight after the word is no minus sign.
            let after = numbers_in(sides[1].trim_start_matches('-'))
                .first()
                .copied();
            before == wanted || after == wanted || before.or(after).is_none()
        };
        wanted.is_some() && parts.len() > 1 && !parts.windows(2).any(is_beside)
    };
    let is_swapped = model
        .split_whitespace()
        .filter(|it| it.ends_with(':'))
        .any(is_swapped);
    let is_broken = |text: &str| {
        text.split(|it: char| !it.is_alphabetic())
            .any(|it| it == "nan")
    };
    let has_more = !shown.is_empty() || is_broken(&words);
    has_all && !is_swapped && !(only && has_more)
}

/// Where words come into the solution's window since the last comparison, some must come into
/// the learner's. Where words go, some must go.
pub fn compare_messages(scenes: &[Scene; 2], earlier: &mut Option<[Vec<String>; 2]>) -> Gap {
    let letters = |text: &Shape| text.text.replace(|it: char| !it.is_alphabetic(), "");
    let texts = scenes.each_ref().map(Scene::texts);
    let now = (texts.each_ref()).map(|texts| Vec::from_iter(texts.iter().map(|it| letters(it))));
    let before = earlier.replace(now.clone())?;
    let missing = |these: &[String], from: &[String]| {
        these
            .iter()
            .position(|it| !from.concat().contains(it.as_str()))
    };
    let expected = match missing(&now[0], &before[0]) {
        Some(new) if missing(&now[1], &before[1]).is_none() => {
            let model = texts[0][new].text.replace('\n', " ");
            format!("new words, such as \"{model}\", that were not there before")
        }
        _ if missing(&before[0], &now[0]).is_some() && missing(&before[1], &now[1]).is_none() => {
            "the words that were there before have gone".to_owned()
        }
        _ => return None,
    };
    Some((expected, describe_words(&texts[1])))
}

#[cfg(test)]
mod tests {
    #[test]
    fn numbers_may_stand_in_any_words_but_not_beside_the_wrong_label() {
        let agrees = |words| super::has_numbers("Lives: 5 Points: 12", words, false);
        for right in [
            "Điểm: 12, mạng: 5",
            "生命5分数12",
            "You have 5 lives and 12 points. F1!",
            "POINTS 012 lives-5",
        ] {
            assert!(agrees(right), "{right}");
        }
        for wrong in [
            "Lives: 12 Points: 5",
            "Points 5 Lives 12",
            "Lives: -5 Points: 12",
            "512",
            "F5 12",
        ] {
            assert!(!agrees(wrong), "{wrong}");
        }
    }
}
