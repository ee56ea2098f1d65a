//! Compares pictures, shapes and pixels. In each pair, the solution's comes first.

use super::beat::pixels_of;
use super::state::Gap;
use crate::judge::answer::{Answer, color, plain_name};
use crate::judge::scene::{Pose, Scene, Shape, describe_box, is_same_box, is_same_color};
use crate::model::exercise::check::{Rule, Thing};
use arcade::{Color, Rect};

const FIGURES: [&str; 4] = ["rect", "outline", "circle", "polygon"];

pub fn compare(rule: &Rule, scenes: &[Scene; 2]) -> Gap {
    match &rule.thing {
        Thing::Picture(name) => pictures(&plain_name(name), rule, scenes),
        Thing::Count(name) => {
            let [wanted, found] =
                (scenes.each_ref()).map(|it| it.pictures(&plain_name(name)).len());
            let expected = format!("the number of \"{name}\" pictures is {wanted}");
            (wanted != found).then(|| (expected, format!("it is {found}")))
        }
        Thing::Area(name) => {
            let [wanted, found] = scenes.each_ref().map(|scene| {
                let areas = scene.all(&["area"]).into_iter();
                Vec::from_iter(areas.filter(|it| it.text == *name).map(|it| it.rect))
            });
            let missing = unmatched(&wanted, &found, |a, b| {
                is_same_box(a, b, rule.within.unwrap_or(1.0))
            })?;
            let happened = match nearest(&found, missing) {
                Some(rect) if found.len() > 1 => format!("the nearest is {}", describe_box(rect)),
                Some(rect) => format!("it is {}", describe_box(rect)),
                None => "`watch` marks no such box".to_owned(),
            };
            Some((
                format!("the box \"{name}\" is {}", describe_box(missing)),
                happened,
            ))
        }
        _ => {
            let part = rule.part.unwrap_or(scenes[0].window);
            let mut wanted = Vec::from_iter(scenes[0].all(&FIGURES).iter().map(|it| it.rect));
            wanted.retain(|rect| part.overlaps(*rect));
            let found = [scenes[1].all(&FIGURES), scenes[1].all(&["picture"])].concat();
            let found = Vec::from_iter(found.iter().map(|it| it.rect));
            let is_alike = |a, b| is_alike(a, b, rule);
            let missing = describe_box(unmatched(&wanted, &found, is_alike)?);
            Some((
                format!("a shape, {missing}"),
                "none is drawn there".to_owned(),
            ))
        }
    }
}

fn nearest(these: &[Rect], to: Rect) -> Option<Rect> {
    let far = |it: &Rect| (it.center_x() - to.center_x()).hypot(it.center_y() - to.center_y());
    these
        .iter()
        .copied()
        .min_by(|a, b| far(a).total_cmp(&far(b)))
}

fn unmatched(these: &[Rect], others: &[Rect], fits: impl Fn(Rect, Rect) -> bool) -> Option<Rect> {
    let is_alone = |this: &Rect| !others.iter().any(|other| fits(*this, *other));
    these.iter().copied().find(is_alone)
}

/// Middles must agree, and sizes only roughly: a picture may be placed by its corner, centred or
/// fitted, and a circle may stand for a box. With `within`, any size will do.
fn is_alike(a: Rect, b: Rect, rule: &Rule) -> bool {
    let (across, down) = (a.center_x() - b.center_x(), a.center_y() - b.center_y());
    across.abs().max(down.abs()) <= rule.within.unwrap_or(1.0)
        && (rule.within.is_some() || is_same_box(a, b, 1.0 + a.height.max(b.height) / 4.0))
}

fn pictures(name: &str, rule: &Rule, scenes: &[Scene; 2]) -> Gap {
    let [wanted, found] = scenes.each_ref().map(|scene| scene.pictures(name));
    let part = rule.part.unwrap_or(scenes[0].window).shrink(2);
    let seen = |all: &[Rect]| Vec::from_iter(all.iter().copied().filter(|it| it.overlaps(part)));
    let fits = |a, b| is_alike(a, b, rule);
    let stray = unmatched(&seen(&found), &wanted, fits);
    let describe = |rect| format!("the picture \"{name}\", {}", describe_box(rect));
    if let Some(missing) = unmatched(&seen(&wanted), &found, fits) {
        let happened = match nearest(&found, missing) {
            Some(rect) if found.len() == 1 && wanted.len() == 1 => {
                format!("it is drawn {}", describe_box(rect))
            }
            Some(rect) => format!("the nearest one is drawn {}", describe_box(rect)),
            None => "that picture is not drawn".to_owned(),
        };
        return Some((describe(missing), happened));
    }
    if let Some(stray) = stray.filter(|_| rule.only) {
        let expected = format!("no picture \"{name}\" at ({:.0}, {:.0})", stray.x, stray.y);
        return Some((expected, "one is drawn there".to_owned()));
    }
    if let Some(gap) = rule.exactly.then(|| poses(name, rule, scenes)).flatten() {
        return Some(gap);
    }
    let (rect, cover) = hidden(name, scenes)?;
    let happened = format!("\"{cover}\" is drawn after it, and covers it");
    Some((describe(rect), happened))
}

fn poses(name: &str, rule: &Rule, scenes: &[Scene; 2]) -> Gap {
    let [wanted, found] = scenes.each_ref().map(|scene| {
        Vec::from_iter(
            scene
                .all(&["picture"])
                .into_iter()
                .filter(|it| it.text == name),
        )
    });
    let part = rule.part.unwrap_or(scenes[0].window);
    wanted
        .iter()
        .filter(|it| it.rect.overlaps(part))
        .find_map(|wanted| {
            let there = found
                .iter()
                .filter(|it| is_alike(wanted.rect, it.rect, rule));
            let gaps = there.map(|found| pose_gap(&wanted.pose, &found.pose));
            let [expected, happened] = gaps.collect::<Option<Vec<_>>>()?.pop()?;
            let place = describe_box(wanted.rect);
            Some((
                format!("the picture \"{name}\", {place}, is {expected}"),
                format!("it is {happened}"),
            ))
        })
}

fn pose_gap(wanted: &Pose, found: &Pose) -> Option<[String; 2]> {
    let turn = (wanted.degrees - found.degrees).abs();
    let words: fn(&Pose) -> String = if turn.min(360.0 - turn) > 1.0 {
        |it| format!("turned by {:.0} degrees", it.degrees)
    } else if wanted.tint.alpha.abs_diff(found.tint.alpha) > 3 {
        |it| format!("drawn with an alpha of {}", it.tint.alpha)
    } else if !is_same_color(wanted.tint, found.tint) {
        |it| format!("tinted {:?}", (it.tint.red, it.tint.green, it.tint.blue))
    } else if wanted.mirrored != found.mirrored {
        |it| {
            if it.mirrored {
                "mirrored"
            } else {
                "not mirrored"
            }
            .to_owned()
        }
    } else if wanted.part != found.part {
        |it| match it.part.as_str() {
            "" => "drawn whole".to_owned(),
            part => format!("cut to the part ({})", part.replace(' ', ", ")),
        }
    } else {
        return None;
    };
    Some([wanted, found].map(words))
}

/// A picture that is under another, which the solution draws behind it.
fn hidden<'a>(name: &str, [wanted, found]: &'a [Scene; 2]) -> Option<(Rect, &'a str)> {
    let (wanted, found) = (wanted.all(&["picture"]), found.all(&["picture"]));
    let (behind, in_front) = wanted.split_at(wanted.iter().position(|it| it.text == name)?);
    let is_among = |shapes: &[&Shape], text: &str| shapes.iter().any(|it| it.text == text);
    for (index, shape) in found.iter().enumerate().filter(|(_, it)| it.text == name) {
        let covers = |over: &&&Shape| {
            over.holds_middle_of(shape.rect)
                && over.rect.width >= shape.rect.width
                && is_among(behind, &over.text)
                && !is_among(in_front, &over.text)
        };
        let is_drawn_again = |it: &&Shape| it.text == name && it.rect == shape.rect;
        if let Some(over) = found[index..].iter().find(covers)
            && !found[index + 1..].iter().any(is_drawn_again)
        {
            return Some((shape.rect, &over.text));
        }
    }
    None
}

/// `used` counts the pixels of the answers that earlier rules have read.
pub fn compare_pixels(rule: &Rule, answers: [&Answer; 2], used: &mut usize) -> Gap {
    let places = pixels_of(rule);
    let [wanted, found] = answers.map(|answer| {
        let own = answer.all("pixel").skip(*used).take(places.len());
        Vec::from_iter(own.filter_map(|fields| color(&fields[0])))
    });
    *used += places.len();
    let main = *wanted.first()?;
    let differs =
        |(_, (a, b)): &(_, (&Color, &Color))| is_same_color(**a, main) != is_same_color(**b, main);
    let ((x, y), (_, found)) = places.iter().zip(wanted.iter().zip(&found)).find(differs)?;
    let [main, found] = [main, *found].map(|it| format!("({}, {}, {})", it.red, it.green, it.blue));
    let expected = match rule.thing {
        Thing::Box(rect) => format!("a box of the colour {main}, {}", describe_box(rect)),
        _ => format!("the colour {main} at ({x}, {y})"),
    };
    Some((expected, format!("the colour at ({x}, {y}) is {found}")))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::exercise::check;

    #[test]
    fn a_pose_counts_only_where_the_rule_asks_for_it() {
        let gap = |rule: &str, pose: &str| {
            let rounds = check::parse(0, rule).unwrap();
            let scenes = ["359.5\tffffff80\t0 0 8 8", pose].map(|pose| {
                let line = format!("picture\t5\t5\t8\t8\t\tfalse\tShip.png\t{pose}");
                Scene::of(&Answer(vec![line]), Rect::new(0, 0, 99, 99))
            });
            compare(&rounds[0].legs[0].rules[0], &scenes).map(|(_, happened)| happened)
        };
        assert_eq!(gap("now picture ship", "90\tffffffff\t"), None);
        let exactly = |pose| gap("now picture ship exactly", pose).unwrap_or_default();
        assert_eq!(exactly("720.2\tfffffa81\t0 0 8 8"), "");
        assert_eq!(
            exactly("-90\tffffff80\t0 0 8 8"),
            "it is turned by 270 degrees"
        );
        assert_eq!(
            exactly("0\tffffffff\t0 0 8 8"),
            "it is drawn with an alpha of 255"
        );
        assert_eq!(exactly("0\tffffff80\t"), "it is drawn whole");
        assert_eq!(exactly("0\tffffff00\t"), "that picture is not drawn");
    }
}
