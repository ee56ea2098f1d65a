//! Links, anchors and pictures lead somewhere.

use super::page::{Findings, Page, all_pages, lessons, require, source};
use crate::common::checkout;

/// The targets of a line's Markdown links and HTML pictures, outside code spans.
fn targets(line: &str) -> Vec<String> {
    let prose: String = line.split('`').step_by(2).collect();
    let mut found = Vec::new();
    for (opening, closing) in [("](", ')'), ("src=\"", '"'), ("href=\"", '"')] {
        for rest in prose.split(opening).skip(1) {
            let end = rest.find([closing, ' ']).unwrap_or(rest.len());
            found.push(rest[..end].to_owned());
        }
    }
    found
}

/// The anchor that GitHub and the book give a heading.
fn anchor(heading: &str) -> String {
    let mut words = heading.trim_start_matches('#').trim().to_lowercase();
    words.retain(|letter| letter.is_alphanumeric() || " -_".contains(letter));
    words.replace(' ', "-")
}

fn follow(page: &Page, target: &str) -> Result<(), String> {
    let (file, wanted) = target.split_once('#').unwrap_or((target, ""));
    let path = match file {
        "" => page.path.clone(),
        _ => page.path.with_file_name("").join(file),
    };
    require(path.exists(), || format!("{file} does not exist"))?;
    if wanted.is_empty() || path.extension().is_none_or(|end| end != "md") {
        return Ok(());
    }
    let is_wanted = |line: &str| line.starts_with('#') && anchor(line) == wanted;
    let prose = Page::read(&path).prose;
    require(prose.iter().any(|(_, line)| is_wanted(line)), || {
        format!("no heading for {target}")
    })
}

#[test]
fn links_and_anchors_resolve() {
    let mut findings = Findings::default();
    for page in all_pages() {
        for (place, line) in &page.prose {
            for target in targets(line).iter().filter(|target| !target.contains(':')) {
                findings.note(place, follow(&page, target));
            }
        }
    }
    findings.assert_none();
}

#[test]
fn the_summary_lists_every_page() {
    let summary = source("lessons/SUMMARY.md").unwrap();
    let mut findings = Findings::default();
    for page in lessons() {
        let name = page.name.trim_start_matches("lessons/");
        if name != "SUMMARY.md" && !name.starts_with("exercises/") {
            let listed = summary.contains(&format!("]({name})"));
            findings.note(name, require(listed, || "not in SUMMARY.md".to_owned()));
        }
    }
    findings.assert_none();
}

#[test]
fn the_pictures_are_all_used_and_small() {
    let mut shown = Vec::new();
    for page in all_pages() {
        for (_, line) in &page.prose {
            shown.extend(targets(line));
        }
    }
    let mut findings = Findings::default();
    let mut bytes = 0;
    for entry in std::fs::read_dir(checkout("lessons/pictures")).unwrap() {
        let entry = entry.unwrap();
        bytes += entry.metadata().unwrap().len();
        let name = format!("pictures/{}", entry.file_name().to_string_lossy());
        let used = shown.iter().any(|target| target.ends_with(&name));
        findings.note(&name, require(used, || "no page shows it".to_owned()));
    }
    findings.assert_none();
    assert!(bytes < 3_200_000, "the pictures take {bytes} bytes");
}
