//! What is refused before the compiler starts, and the ordinary code that is not.

use super::class::{Class, EXERCISE, has_passed};

/// A pupil's name, the items after the right answer, and some words of the refusal. `CANARY` is
/// the canary's path, and `FOLDER` is that of its folder.
const REFUSED: [(&str, &str, &str); 15] = [
    (
        "plain",
        "const A: &str = include_str!(\"CANARY\");",
        "leads out of",
    ),
    (
        "joined",
        "const A: &str = include_str!(concat!(\"FOLDER\", \"/canary.txt\"));",
        "leads out of",
    ),
    (
        "raw",
        "const A: &str = r#include_str!(\"CANARY\");",
        "leads out of",
    ),
    (
        "renamed",
        "use std::include_str as load; const A: &str = load!(\"CANARY\");",
        "a new name",
    ),
    ("code", "include!(\"CANARY\");", "leads out of"),
    (
        "error",
        "compile_error!(include_str!(\"CANARY\"));",
        "leads out of",
    ),
    (
        "made",
        "macro_rules! m { ($a:ident) => { #[$a = \"CANARY\"] mod a; } } m!(path);",
        "in your own macro",
    ),
    (
        "conditional",
        "#[cfg_attr(all(), path = \"CANARY\")] mod a;",
        "its plain form",
    ),
    (
        "inline",
        "#[path = \"FOLDER\"] mod a { #[path = \"canary.txt\"] mod b; }",
        "its plain form",
    ),
    (
        "visualizer",
        "#[debugger_visualizer(natvis_file = \"CANARY\")] mod a {}",
        "can read any file",
    ),
    (
        "link",
        "#[link(name = \"CANARY\")] unsafe extern \"C\" {}",
        "cannot check what it does",
    ),
    (
        "assembly",
        r#"std::arch::global_asm!(".incbin \"CANARY\"");"#,
        "cannot check what it does",
    ),
    (
        "parts",
        "macro_rules! m { () => { ${concat(inc, lude)}!(\"CANARY\"); } } m!();",
        "in your own macro",
    ),
    (
        "library",
        "use std::include_str as concat; fn f() { arcade::__message!(\"CANARY\"); }",
        "a new name",
    ),
    (
        "up",
        "const A: &str = include_str!(\"../../../../canary.txt\");",
        "leads out of",
    ),
];

const ORDINARY: &str = r#"
mod room;
#[path = "../shared.rs"]
mod shared;
const LEVEL: &str = include_str!("../../assets/level.txt");
const SAME: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/level.txt"));
// The name of the teacher's folder stays secret.
const _: () = assert!(matches!(env!("CARGO_MANIFEST_DIR").as_bytes(), b"../.."));
// Nothing unsafe is on this path.
#[cfg(test)]
mod tests {}
"#;

#[test]
#[ignore = "runs the compiler"]
fn each_way_to_a_file_of_the_teachers_is_refused_with_its_line_and_ordinary_code_passes() {
    let class = Class::new();
    let canary = class.canary().display().to_string().replace('\\', "/");
    let folder = canary.trim_end_matches("/canary.txt");
    for (pupil, items, _) in REFUSED {
        let items = items.replace("CANARY", &canary).replace("FOLDER", folder);
        class.add_pupil(pupil, &class.answer_with("", &items));
    }
    class.add_pupil("ordinary", &class.answer_with("", ORDINARY));
    class.add_file("ordinary", "src/bin/room.rs", "pub mod door;");
    class.add_file("ordinary", "src/bin/room/door.rs", "pub struct Door;");
    class.add_file("ordinary", "src/shared.rs", "pub fn help() {}");
    class.add_file("ordinary", "assets/level.txt", "P.K");
    let misspelt = "const A: &str = include_str!(\"../../assets/levle.txt\");";
    class.add_pupil("misspelt", &class.answer_with("", misspelt));
    let from_python = "let level = 'level one'; // We include it.";
    class.add_pupil("python", &class.answer_with(from_python, "mod tests {}"));

    let ran = class.grade();
    let last_line = class.answer_with("", "").lines().count();
    for (pupil, _, reason) in REFUSED {
        assert!(!has_passed(&ran, pupil), "{pupil}");
        let words: Vec<_> = class
            .feedback(pupil)
            .split_whitespace()
            .map(String::from)
            .collect();
        let feedback = words.join(" ");
        for wanted in [
            "not allowed on your",
            &format!("{EXERCISE}.rs:{last_line}:"),
            reason,
        ] {
            assert!(
                feedback.contains(wanted),
                "{pupil} lacks {wanted}: {feedback}"
            );
        }
    }
    assert!(
        has_passed(&ran, "ordinary"),
        "{}",
        class.feedback("ordinary")
    );
    for (pupil, wanted) in [("misspelt", "levle.txt"), ("python", "tip:")] {
        let feedback = class.feedback(pupil);
        assert!(feedback.contains("does not compile yet"), "{feedback}");
        assert!(feedback.contains(wanted), "{feedback}");
    }
}
