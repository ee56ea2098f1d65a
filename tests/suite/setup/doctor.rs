//! `scripts/doctor`, and the promise that the Windows route needs nothing but Rust.

use super::machine::{Machine, Outcome, PROJECT};
use std::process::Command;

#[test]
fn a_ready_machine_passes_even_with_no_display() {
    let report = Machine::ready("").run("scripts/doctor", &[]).exits(0);
    report.prints("--headless").prints("Ready");
}

#[test]
fn every_problem_gets_its_fix_and_nothing_is_installed() {
    let machine = Machine::ready("dnf").without("has/SDL2_mixer");
    let machine = machine.without("bin/cargo").without("bin/rustc");
    let report = machine.run("scripts/doctor", &[]).exits(1);
    let report = report.prints("rustup.rs").prints("libraries: SDL2_mixer\n");
    report.prints("sudo dnf install SDL2_mixer-devel\n");
    assert!(machine.log().is_empty());
}

#[test]
fn a_missing_linker_has_each_systems_fix() {
    let report = Machine::with("apt-get").run("scripts/doctor", &[]).exits(1);
    report.prints("apt-get install gcc libc6-dev");
    let mac = Machine::with("brew").set("MOCK_SYSTEM", "Darwin");
    let report = mac.run("scripts/doctor", &[]).exits(1);
    report.prints("xcode-select --install");
}

#[test]
fn an_old_sdl_and_a_wrong_setting_are_noticed() {
    for (name, finding) in [
        ("MOCK_OLD_SDL", "older than 2.0.18"),
        ("ARCADE_SDL_DIR", "/nowhere, which holds no SDL2"),
    ] {
        let machine = Machine::ready("").set(name, "/nowhere");
        machine.run("scripts/doctor", &[]).exits(1).prints(finding);
    }
}

#[test]
fn the_probe_is_run_and_leaves_nothing_behind() {
    let no_sdl3 = "echo Failed loading SDL3 >&2; exit 134";
    for (name, finding) in [
        ("MOCK_NO_PROGRAMS", "blocks a new program"),
        ("MOCK_PROBE", "(status 134). Failed loading SDL3"),
    ] {
        let machine = Machine::ready("").set(name, no_sdl3);
        let files = || machine.course.read_dir().unwrap().count();
        let before = files();
        machine.run("scripts/doctor", &[]).exits(1).prints(finding);
        assert_eq!(files(), before);
    }
}

/// Rust's GNU toolchain has a linker, but no C compiler, and no `dlltool` that `raw-dylib` can use.
#[test]
#[ignore = "downloads the crates that only Windows uses"]
fn no_dependency_needs_build_tools_on_windows() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["tree", "--locked", "--all-features", "--prefix", "none"])
        .args(["--target", "x86_64-pc-windows-gnu", "-e", "normal,build"])
        .current_dir(PROJECT);
    let tree = Outcome::of(&mut cargo).exits(0).prints("sdl2 v");
    let unfit = ["cc v", "windows-link v", "getrandom v0.3", "getrandom v0.4"];
    for line in tree.stdout.lines() {
        assert!(!unfit.iter().any(|name| line.starts_with(name)), "{line}");
    }
}
