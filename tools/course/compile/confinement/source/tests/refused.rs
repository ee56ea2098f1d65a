//! Each way to another file is refused, with its place and its reason.

use super::super::MOST_BYTES;
use super::super::problem::Problem;
use super::pieces::{PATHS, READERS, ROUTES, WRAPPERS};
use super::{MAIN, Pupil};
use std::path::Path;

impl Pupil {
    #[track_caller]
    fn assert_refused(&self, source: &str, problem: Problem) {
        let why = self.objection(source);
        let why = why.unwrap_or_else(|| panic!("it is allowed: {source}"));
        assert_eq!(why.message, problem.explanation().to_string(), "{source}");
        assert!(
            !why.to_string().contains(" ...\n"),
            "it is cut short: {why}"
        );
    }
}

#[test]
fn a_refusal_shows_the_place_the_reason_and_the_fix() {
    let source = "fn main() {\r\n    let é = include_str!(\"../../../canary.rs\");\r\n}";
    let why = Pupil::new().objection(source).unwrap();
    let expected = r#"error: this path leads out of your folders `src` and `assets`. The other files
       on this computer are not yours.
    --> work/src/bin/game.rs:2:13
   2 | let é = include_str!("../../../canary.rs");
     |         ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
help: Put the file in `assets` or `src`. From a file in `src/bin`, a path looks
      like "../../assets/level.txt"."#;
    assert_eq!(why.to_string().replace('\\', "/"), expected);
}

#[test]
fn every_way_to_read_the_canary_is_refused_in_every_wrapper_and_by_every_path() {
    let pupil = Pupil::new();
    for reader in READERS {
        let plain = reader.replace("PATH", PATHS[0]);
        let wrapped = WRAPPERS.iter().map(|around| around.replace("ITEM", &plain));
        let respelt = PATHS.iter().map(|path| reader.replace("PATH", path));
        for source in wrapped.chain(respelt) {
            assert!(pupil.objection(&source).is_some(), "{source}");
        }
    }
}

#[test]
fn a_path_must_lead_to_an_own_file_on_every_system() {
    let pupil = Pupil::new();
    for (path, problem) in [
        ("../../Cargo.toml", Problem::Outside),
        ("../../ASSETS/level.txt", Problem::Outside),
        ("../../../work/assets/level.txt", Problem::Outside),
        ("../../src2/a", Problem::Outside),
        ("../..", Problem::Outside),
        ("C:canary.rs", Problem::Outside),
        ("/CANARY", Problem::Outside),
        (r"\\?\CANARY", Problem::Outside),
        (r"..\..\..\canary.rs", Problem::OddPath),
        ("room/C:/a", Problem::OddPath),
        ("room.rs:stream", Problem::OddPath),
        ("room.rs.", Problem::OddPath),
        ("room.rs ", Problem::OddPath),
        (".. /.. /.. /canary.rs", Problem::OddPath),
        ("room//door.rs", Problem::OddPath),
        ("room/../room.rs", Problem::OddPath),
        ("ro\rom.rs", Problem::OddPath),
        ("r*.rs", Problem::OddPath),
        ("NUL", Problem::Device),
        ("room/con .txt", Problem::Device),
        ("COM¹.txt", Problem::Device),
        ("conin$", Problem::Device),
    ] {
        pupil.assert_refused(&format!("include!(r\"{path}\");"), problem);
        pupil.assert_refused(&format!("#[path = r\"{path}\"] mod a;"), problem);
    }
}

#[test]
fn the_work_folder_is_named_from_the_file_that_asks_and_so_for_only_one_depth() {
    let pupil = Pupil::new();
    let level = r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/level.txt"));"#;
    pupil.write("src/bin/room/door.rs", level);
    pupil.assert_allowed("mod room;");
    assert_eq!(
        pupil.check("game", true).unwrap().to_str(),
        Some("../../..")
    );

    let why = pupil.objection(&format!("mod room; {level}")).unwrap();
    assert_eq!(why.message, Problem::TwoDepths.explanation().to_string());
    assert!(why.marks[0].file.ends_with("door.rs"), "{why}");
}

#[test]
fn each_kind_of_code_gets_its_own_reason() {
    let pupil = Pupil::new();
    let in_work = |rest| format!("include!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"{rest}\"));");
    let own_env = format!("use std::stringify as env; {}", in_work("/src/shared.rs"));
    for (source, problem) in [
        (in_work("/../canary.rs").as_str(), Problem::Outside),
        (&in_work("2/src/shared.rs"), Problem::Outside),
        (&own_env, Problem::OwnJoiner),
        ("include!(env!(\"HOME\"));", Problem::OddInclude),
        (
            "include!(concat!(env!(\"HOME\"), \"/src/a\"));",
            Problem::OddInclude,
        ),
        ("include!(stringify!(a));", Problem::OddInclude),
        ("type A = include()!(\"room.rs\");", Problem::OddInclude),
        ("type A = include<>!(\"room.rs\");", Problem::OddInclude),
        (
            "use std::include as a; a!(\"room.rs\");",
            Problem::RenamedInclude,
        ),
        ("mod aux;", Problem::Device),
        ("#[path = \"room\"] mod a {}", Problem::OddAttribute),
        (
            "mod a { #![path = \"room\"] mod door; }",
            Problem::OddAttribute,
        ),
        (
            "#![debugger_visualizer(natvis_file = \"a\")]",
            Problem::Visualizer,
        ),
        (
            "macro_rules! m { () => { mod room; } }",
            Problem::InOwnMacro,
        ),
        ("macro m() {} mod room;", Problem::OddMacro),
        (
            "macro_rules! stringify { () => {} } dbg!(include);",
            Problem::TakenName,
        ),
        ("use std::include as concat;", Problem::RenamedInclude),
        (
            "use std::include as u8; use u8 as concat;",
            Problem::RenamedInclude,
        ),
        ("extern crate proc_macro;", Problem::OtherCrate),
        ("fn f() { unsafe { g() } }", Problem::Unsafe),
        ("#[unsafe(no_mangle)] fn f() {}", Problem::Unsafe),
        ("#[link(name = \"a\")] extern \"C\" {}", Problem::Unsafe),
        ("use std::arch::global_asm as a;", Problem::Unsafe),
        ("use sdl2 as a;", Problem::Sdl),
        ("fn f() { sdl2::init(); }", Problem::Sdl),
    ] {
        pupil.assert_refused(source, problem);
    }
}

#[test]
fn a_word_that_may_be_in_a_comment_is_blamed_on_the_mistake_before_it() {
    let pupil = Pupil::new();
    let source = "\nconst A: &str = 'two words';\n// include!(\"CANARY\");";
    pupil.assert_refused(source, Problem::Unreadable);
    let mark = &pupil.objection(source).unwrap().marks[0];
    assert_eq!(mark.line, 2);
}

#[test]
fn every_file_that_is_read_as_rust_is_checked() {
    for &(main, path) in ROUTES {
        let pupil = Pupil::who_reads_the_canary_in(path);
        let why = pupil.objection(main).unwrap_or_else(|| panic!("{main}"));
        let mark = &why.marks[0];
        assert_eq!(Path::new(&mark.file), Path::new("work").join(path));
        assert_eq!(mark.line, 3, "{main}");
    }
}

#[test]
fn a_macro_from_one_file_counts_in_the_others() {
    let pupil = Pupil::new();
    pupil.write("src/bin/a.rs", "m!(mod tests {});");
    let main = "macro_rules! m { ($k:tt $($t:tt)*) => { $k b; } } mod a;";
    pupil.assert_refused(main, Problem::InOwnMacro);
}

#[cfg(unix)]
#[test]
fn a_link_is_never_followed() {
    use std::os::unix::fs::symlink;
    let pupil = Pupil::new();
    symlink(pupil.canary(), pupil.work.folder.join("src/bin/a.rs")).unwrap();
    symlink(&pupil.folder, pupil.work.folder.join("assets/up")).unwrap();
    pupil.assert_refused("mod a;", Problem::Link);
    pupil.assert_refused(
        "include_bytes!(\"../../assets/up/canary.rs\");",
        Problem::Link,
    );
    let why = pupil.objection_to_program("a", true).unwrap();
    assert_eq!(why.message, Problem::Link.explanation().to_string());
}

#[test]
fn code_that_would_keep_the_check_busy_is_refused() {
    let pupil = Pupil::new();
    pupil.assert_refused(&"mod a;".repeat(5000), Problem::TooMuch);
    let nested_comments = format!("` {}{}", "include /* ".repeat(2000), "*/".repeat(2000));
    pupil.assert_refused(&nested_comments, Problem::Unreadable);
    pupil.write(MAIN, vec![b' '; MOST_BYTES + 1]);
    let why = pupil.objection_to_program("game", true).unwrap();
    assert_eq!(why.message, Problem::TooMuch.explanation().to_string());
}
