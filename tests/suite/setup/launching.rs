//! How `scripts/play` and `./course` start a program. The mock program prints what it was given.

use super::machine::{Machine, Outcome, real};
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

#[test]
fn play_keeps_the_flags_the_folder_and_the_status() {
    let machine = Machine::ready("").set("MOCK_STATUS", "7");
    let played = machine.run("scripts/play", &["keep_plus", "--level", "my *.txt"]);
    let played = played.exits(7).prints("keep_plus\n--\n--level\nmy *.txt\n");
    played.prints(&format!("in {}\n", machine.home.display()));

    let played = machine.run("scripts/play", &["--seed", "3"]);
    played.prints("smiley_pong2\n--\n--seed\n3\n");
}

#[test]
fn a_misspelt_stage_lists_the_stages_and_installs_nothing() {
    let machine = Machine::with("apt-get");
    for wrong in ["smiley_pong", "course", "keep.*", "../lib"] {
        let played = machine.run("scripts/play", &[wrong]).exits(2).says(wrong);
        played.says("are:\n  keep_plus\n  smiley_pong2\n");
    }
    machine.run("scripts/play", &["-h"]).prints("  keep_plus\n");
    assert!(machine.log().is_empty());
}

#[test]
fn a_missing_or_old_rust_is_named() {
    let needs = format!("needs Rust {}", env!("CARGO_PKG_RUST_VERSION"));
    for script in ["course", "scripts/play", "scripts/test"] {
        let old = Machine::ready("").set("MOCK_RUST", "1.63.0");
        old.run(script, &[]).exits(1).says(&needs).says("has 1.63");
        let none = Machine::ready("").without("bin/cargo");
        none.run(script, &[]).exits(1).says("rustup.rs");
    }
}

#[test]
fn rust_is_found_in_the_terminal_that_installed_it() {
    let machine = Machine::ready("");
    let folder = machine.home.join(".cargo/bin");
    fs::create_dir_all(&folder).unwrap();
    fs::rename(machine.home.join("bin/cargo"), folder.join("cargo")).unwrap();
    machine.run("scripts/play", &[]).exits(0);
}

#[test]
fn play_restores_the_permissions_that_a_zip_lost() {
    let machine = Machine::ready("");
    for script in ["course", "scripts/play"] {
        fs::set_permissions(machine.course.join(script), Permissions::from_mode(0o644)).unwrap();
    }
    Outcome::of(machine.command("sh").arg("my course/scripts/play")).exits(0);
    machine.run("course", &[]).exits(0);
}

#[test]
fn course_runs_its_own_checkout_from_anywhere_even_through_a_link() {
    let machine = Machine::ready("").set("MOCK_STATUS", "1");
    let link = machine.home.join("bin/course");
    symlink("../my course/course", &link).unwrap();
    let ran = Outcome::of(machine.command(link).args(["hand-in", "Lê Văn"])).exits(1);

    let home = machine.home.display();
    let course = machine.course.display();
    let expected = format!("in {home}\nroot {course}\nhand-in\nLê Văn\n");
    assert_eq!(ran.stdout, expected);
    let build = "cargo rustc --manifest-path COURSE/Cargo.toml --target-dir COURSE/target \
                 --bin course -- -Copt-level=0 -Cdebug-assertions=off --cfg launched";
    assert_eq!(machine.log(), [build]);
}

#[test]
fn course_shows_progress_the_first_time_and_is_then_silent() {
    let machine = Machine::ready("").set("CARGO_TARGET_DIR", "my builds");
    let ran = machine.run("course", &[]).exits(0);
    let ran = ran.says("Building the course").says("Compiling sdl2");
    assert!(!ran.stdout.contains("Compiling"));
    assert!(machine.home.join("my builds/debug/course").exists());

    // A notice that was not stopped would still arrive, since this waits for the pipe to close.
    let machine = machine.without("bin/sleep");
    machine.add("sleep");
    assert_eq!(machine.run("course", &[]).exits(0).stderr, "");
}

#[test]
fn course_explains_a_long_wait() {
    let machine = Machine::ready("");
    machine.run("course", &[]).exits(0);
    let machine = machine.without("bin/sleep").set("MOCK_BUILD_SECONDS", "1");
    symlink(real("true"), machine.home.join("bin/sleep")).unwrap();
    let ran = machine.run("course", &[]).exits(0);
    ran.says("waiting for another build");
}

#[test]
fn an_offline_kits_settings_apply_from_another_folder() {
    let machine = Machine::ready("");
    machine.write(".cargo/config.toml", "");
    machine.run("course", &[]).exits(0);
    assert!(machine.log()[0].contains("--config COURSE/.cargo/config.toml"));
}
