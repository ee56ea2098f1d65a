//! The guard round the real compiler, with no check of the source before it.

use super::guarded_rustc::{self, CAPS};
use super::installation::Installation;
use crate::base::files;
use crate::compile::browser::{TARGET, Toolchain};
use crate::compile::diagnostic::Refusal;
use crate::compile::guard::{Build, Said};
use crate::model::course::Course;
use crate::sandbox::Caps;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Once;
use std::time::Duration;
use std::{env, fs};

const SECRET: &str = "canary_7f3a91";
const CANARY: &str = "\"../../../outside/canary.txt\"";
const ENDLESS_MACRO: &str = "macro_rules! again { () => { again!(); } } again!();";

/// These tests run first, so no `grade` has installed it yet.
fn install_target() {
    let course = Course::find().unwrap();
    if !matches!(Toolchain::find(&course), Some(Toolchain::Own)) {
        let status = Command::new("rustup")
            .args(["target", "add", TARGET])
            .status();
        assert!(
            status.is_ok_and(|status| status.success()),
            "these tests need {TARGET}"
        );
    }
}

/// A work folder, and one beside it that the compiler can read even in bubblewrap.
struct Place {
    folder: PathBuf,
    installation: Installation,
    caps: Caps,
}

impl Place {
    fn new() -> Place {
        static INSTALL: Once = Once::new();
        INSTALL.call_once(install_target);
        let folder = env::temp_dir().join(format!("arcade Zoë's, {}", files::unique_name()));
        files::write(&folder.join("outside/canary.txt"), SECRET).unwrap();
        Place {
            installation: Installation::find("rustc", None, &folder).unwrap(),
            folder,
            caps: CAPS,
        }
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        files::write(&self.folder.join(name), contents).unwrap();
    }

    fn program(&self) -> PathBuf {
        self.folder.join("game")
    }

    /// `items` are all of the program but its `main`. The result never has the secret.
    fn build(&self, items: &str) -> Said {
        self.write("work/src/bin/game.rs", format!("{items}\nfn main() {{}}"));
        let _ = fs::remove_file(self.program());
        let work = self.folder.join("work");
        let mut rustc = Command::new("rustc");
        rustc.current_dir(&work).env("CARGO_MANIFEST_DIR", "../..");
        rustc.args(["src/bin/game.rs", "--edition=2024", "--error-format=json"]);
        rustc.args(["-Cstrip=symbols", "-Clink-dead-code", "-Adead_code"]);
        rustc.arg("--remap-path-prefix=src=work/src");
        rustc.arg(format!("--target={TARGET}"));
        rustc.arg("-L").arg(self.folder.join("outside"));
        let build = Build {
            only_checks: false,
            rustc,
            program: &self.program(),
            shown_sources: "work/src",
        };
        let said = guarded_rustc::compile(&self.installation, &build, self.caps).unwrap();
        assert!(!format!("{said:?}").contains(SECRET), "{items}: {said:?}");
        said
    }

    #[track_caller]
    fn assert_builds(&self, items: &str) {
        let said = self.build(items);
        assert!(self.program().is_file(), "{items}: {said:?}");
    }

    #[track_caller]
    fn refusal(&self, items: &str) -> Refusal {
        let refusal = self.build(items).expect_err(items);
        assert!(!self.program().exists(), "{items}");
        refusal
    }

    #[track_caller]
    fn assert_is_not_allowed(&self, items: &str) {
        let refusal = self.refusal(items);
        assert!(matches!(refusal, Refusal::NotAllowed(_)), "{refusal:?}");
    }

    #[track_caller]
    fn first_error(&self, items: &str) -> String {
        let said = self.build(items).expect(items);
        let error = said.into_iter().find(|said| said.is_error);
        error.expect(items).message
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_program_may_read_its_own_files_whatever_their_names() {
    let place = Place::new();
    place.write("work/src/bin/bản đồ.rs", "");
    let mut items = String::from("#[path = \"bản đồ.rs\"] mod map;");
    let mut names = vec!["two  words.txt", "é#$.txt"];
    if cfg!(unix) {
        names.extend(["back\\ slash.txt", "end\\", "colon:"]);
    }
    for name in names {
        place.write(&format!("work/assets/{name}"), "level");
        let path = format!("../../assets/{name}");
        items += &format!("const _: &str = include_str!({path:?});");
    }
    place.write("work/assets/joined é#$.txt", "level");
    items += r#"const _: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/joined é#$.txt"));
        const _: () = assert!(option_env!("HOME").is_none() && option_env!("CARGO").is_none());"#;
    place.assert_builds(&items);
}

#[test]
#[ignore = "runs the compiler"]
fn any_other_file_or_variable_drops_the_program_and_the_messages() {
    let place = Place::new();
    place.write("work/assets/level.txt", "");
    place.write("outside/broken.rs", format!("{SECRET} \"{SECRET}"));
    let whole_path = place.folder.join("outside/canary.txt");
    let temporary = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    for items in [
        format!("const A: &str = include_str!({CANARY});"),
        format!("const A: &[u8] = include_bytes!({whole_path:?});"),
        format!("compile_error!(include_str!({CANARY}));"),
        format!("#[path = {CANARY}] mod canary;"),
        format!("#![debugger_visualizer(gdb_script_file = {CANARY})]"),
        format!("const A: &str = env!({temporary:?});"),
        "const A: &str = include_str!(\"../../assets/../../outside/canary.txt\");".into(),
        "#[path = \"../../../outside/broken.rs\"] mod broken;".into(),
        "#[allow(dead_code)] fn a() { unsafe {} }".into(),
    ] {
        place.assert_is_not_allowed(&items);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "runs the compiler"]
fn neither_a_link_nor_a_line_break_hides_a_file() {
    let place = Place::new();
    place.write("work/assets/own", "");
    let link = place.folder.join("work/assets/link");
    std::os::unix::fs::symlink(place.folder.join("outside"), link).unwrap();
    place.assert_is_not_allowed("const A: &str = include_str!(\"../../assets/link/canary.txt\");");
    for folder in ["own\n# env-dep:A", "own:\n# env-dep:A"] {
        place.write(&format!("work/assets/{folder}/file"), "");
        let path = format!("../../assets/{folder}/../../../outside/canary.txt");
        place.assert_is_not_allowed(&format!("const A: &str = include_str!({path:?});"));
    }
}

#[test]
#[ignore = "runs the compiler"]
fn a_compiler_that_stops_before_its_list_shows_no_other_file() {
    let place = Place::new();
    place.write("outside/broken.rs", format!("{SECRET} \"{SECRET}"));
    let tell = format!("compile_error\n!(include_str!({CANARY}));");
    let renamed = format!("use std::compile_error as say; say!(include_str!({CANARY}));");
    let as_name = format!("const A: &str = env!(include_str!({CANARY}));");
    for leak in [tell, renamed, as_name] {
        for stop in [ENDLESS_MACRO, "extern crate missing;"] {
            let said = place.build(&format!("{leak} {stop}"));
            assert!(!place.program().exists(), "{said:?}");
        }
    }
    place.assert_is_not_allowed("include!(\"../../../outside/broken.rs\");");
}

#[test]
#[ignore = "runs the compiler"]
fn the_compiler_suggests_only_a_file_of_ones_own() {
    let place = Place::new();
    place.write("work/assets/level.txt", "");
    let said_of = |path: &str| {
        let said = place.build(&format!("const A: &str = include_str!({path:?});"));
        format!("{said:?}")
    };
    let said = said_of("assets/level.txt");
    assert!(said.contains("../../assets/level.txt"), "{said}");
    // One of the two files is there, and nothing may tell which.
    let of_missing_file = said_of("outside/cabbie.txt").replace("cabbie", "canary");
    assert_eq!(said_of("outside/canary.txt"), of_missing_file);
}

#[test]
#[ignore = "runs the compiler"]
fn ordinary_mistakes_keep_the_compilers_words() {
    let place = Place::new();
    place.write("work/assets/ship.png", b"\x89PNG");
    place.write("work/src/bin/part.rs", "fn a() { println!(\"Hi!\");");
    for (items, words) in [
        ("fn a() { println!(\"Hi!\");", "unclosed delimiter"),
        ("fn a() { println!(\"Hi!\"); ) }", "closing delimiter"),
        ("fn a() { println!(\"Hi!); }", "unterminated"),
        ("fn a() { let b = “Hi!”; }", "unknown start of token"),
        ("let a = 1;", "expected item"),
        ("mod part;", "unclosed delimiter"),
        ("const A: u8 = 1.0;", "mismatched types"),
        ("const A: &str = include_str!(\"no.txt\");", "couldn't read"),
        (
            "const A: &str = include_str!(\"../../assets/ship.png\");",
            "utf-8",
        ),
        (ENDLESS_MACRO, "may call itself without end"),
    ] {
        let error = place.first_error(items);
        assert!(error.contains(words), "{items}: {error}");
    }
}

#[test]
#[ignore = "runs the compiler"]
fn whatever_is_too_much_for_the_compiler_is_the_programs_fault() {
    let mut place = Place::new();
    let used = |item: &str| {
        format!("{item} pub fn a() {{ std::hint::black_box(&A); }} #[used] static B: fn() = a;")
    };
    let mut too_big = vec![
        used("static A: [u8; 9_000_000] = [1; 9_000_000];"),
        used("static A: [u8; 70_000_000] = [0; 70_000_000];"),
    ];
    // Under Wine, a compiler whose stack overflows waits for ever.
    if cfg!(unix) {
        let (open, close) = ("(".repeat(200_000), ")".repeat(200_000));
        too_big.push(format!("const A: u8 = {open}1{close};"));
    }
    for items in too_big {
        let refusal = place.refusal(&items);
        assert!(matches!(refusal, Refusal::TooBig), "{refusal:?}");
    }

    place.write("work/assets/song.ogg", vec![1; 9_000_000]);
    place.assert_builds(&used(
        "static A: &[u8] = include_bytes!(\"../../assets/song.ogg\");",
    ));
    assert!(fs::metadata(place.program()).unwrap().len() > 9_000_000);

    place.caps.processor_time = Duration::from_millis(300);
    // Wine does not count a job's processor time.
    place.caps.wall_time = Duration::from_secs(10);
    let endless = "#![allow(long_running_const_eval)] const A: u8 = loop {};";
    let refusal = place.refusal(endless);
    assert!(matches!(refusal, Refusal::TooSlow), "{refusal:?}");
}
