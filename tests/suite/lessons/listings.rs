//! Listings and diffs are exact excerpts of the source.

use super::page::{Block, Findings, all_pages, require, source};

/// Is the piece these very lines, but for an indent that all of them share?
fn same_lines(piece: &[&str], lines: &[&str]) -> bool {
    let mut indents = Vec::new();
    for (shown, real) in piece.iter().zip(lines) {
        if shown.is_empty() && real.is_empty() {
            continue;
        }
        let Some(indent) = real.strip_suffix(shown) else {
            return false;
        };
        indents.push(indent);
    }
    let Some(first) = indents.first() else {
        return false;
    };
    first.trim().is_empty() && indents.iter().all(|indent| indent == first)
}

/// Finds the pieces between `// ...` lines in the text, in their order.
fn find_excerpt(shown: &[&str], text: &str) -> Result<(), String> {
    let lines: Vec<&str> = text.lines().collect();
    let mut rest = &lines[..];
    let pieces = shown.split(|line| line.trim() == "// ...");
    for piece in pieces.filter(|piece| !piece.is_empty()) {
        let mut windows = rest.windows(piece.len());
        let Some(start) = windows.position(|window| same_lines(piece, window)) else {
            return Err(format!("the source lacks:\n{}", piece.join("\n")));
        };
        rest = &rest[start + piece.len()..];
    }
    Ok(())
}

fn check_diff(lines: &[String], before: &str, after: &str) -> Result<(), String> {
    for (text, other, sign) in [(before, after, '-'), (after, before, '+')] {
        for hunk in lines.split(|line| line.trim() == "// ...") {
            let side: Vec<&str> = hunk
                .iter()
                .filter(|line| line.is_empty() || line.starts_with([' ', sign]))
                .map(|line| line.get(1..).unwrap_or(""))
                .collect();
            find_excerpt(&side, text)?;
            let changes = hunk.iter().any(|line| line.starts_with(sign));
            require(!changes || find_excerpt(&side, other).is_err(), || {
                format!("both files have:\n{}", side.join("\n"))
            })?;
        }
    }
    Ok(())
}

fn check(block: &Block) -> Option<Result<(), String>> {
    if let Some(path) = block.marked("from") {
        let shown: Vec<&str> = block.lines.iter().map(String::as_str).collect();
        return Some(source(path).and_then(|text| find_excerpt(&shown, &text)));
    }
    let (before, after) = block.marked("diff")?.split_once(' ').unwrap_or_default();
    Some(source(before).and_then(|before| check_diff(&block.lines, &before, &source(after)?)))
}

#[test]
fn listings_and_diffs_are_true() {
    let mut findings = Findings::default();
    for page in all_pages() {
        for block in &page.blocks {
            let quotes_rustc = block.lines.iter().any(|line| line.starts_with("error[E"));
            if let Some(verdict) = check(block) {
                findings.note(&block.place, verdict);
            } else if page.name.starts_with("lessons/")
                && (block.language == "diff" || quotes_rustc)
            {
                let fault = || "this block needs a mark; see docs/writing-lessons.md".to_owned();
                findings.note(&block.place, require(block.has_mark(), fault));
            }
        }
    }
    findings.assert_none();
}

#[test]
fn a_false_listing_is_noticed() {
    let text = "fn a() {\n    if b {\n        c();\n    }\n}";
    assert!(find_excerpt(&["if b {", "    c();"], text).is_ok());
    assert!(find_excerpt(&["fn a() {", "    // ...", "}"], text).is_ok());
    assert!(find_excerpt(&["if b {", "c();"], text).is_err());
    assert!(find_excerpt(&["b {"], text).is_err());
    assert!(find_excerpt(&["c();", "// ...", "if b {"], text).is_err());

    let diff = [" a", "-b", "+c"].map(str::to_owned);
    assert!(check_diff(&diff, "a\nb", "a\nc").is_ok());
    assert!(check_diff(&diff, "a\nc", "a\nb").is_err());
    assert!(check_diff(&[" a", "+b"].map(str::to_owned), "a\nb", "a\nb").is_err());
}
