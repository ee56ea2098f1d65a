//! What `scripts/play` and `scripts/test` install, and with whose rights.

use super::machine::Machine;

const PLAY: &str = "cargo run --manifest-path COURSE/Cargo.toml --bin smiley_pong2 --";
const TEST: &str = "cargo test --locked";
const TEST_TEACHER: &str = "cargo test --locked --profile teacher --features teacher --bin course";

/// It has all that `scripts/test` needs.
fn machine_for_tests() -> Machine {
    Machine::ready("Xvfb xauth xdotool openbox import chromium git zip unzip bwrap")
}

#[test]
fn each_manager_gets_its_own_package_names_and_the_command_is_shown() {
    for install in [
        "apt-get install -q -y --no-install-recommends \
         libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev",
        "dnf install -y SDL2-devel SDL2_image-devel SDL2_mixer-devel SDL2_ttf-devel",
        "pacman -S --needed --noconfirm sdl2-compat sdl2_image sdl2_mixer sdl2_ttf",
        "brew install sdl2 sdl2_image sdl2_mixer sdl2_ttf",
        "port -N install libsdl2 libsdl2_image libsdl2_mixer libsdl2_ttf",
    ] {
        let manager = install.split(' ').next().unwrap();
        let machine = Machine::with(&format!("cc {manager}"));
        let played = machine.run("scripts/play", &[]).exits(0).says(install);
        assert!(machine.log().ends_with(&[install.into(), PLAY.into()]));
        assert!(!played.stdout.contains("chatters"), "{}", played.stdout);
    }
}

#[test]
fn a_ready_machine_is_not_asked_for_root() {
    let machine = Machine::ready("apt-get sudo").set("MOCK_USER", "1000");
    machine.run("scripts/play", &[]).exits(0);
    assert_eq!(machine.log(), [PLAY]);
}

#[test]
fn only_the_missing_library_is_installed_through_sudo() {
    let machine = Machine::ready("dnf sudo").without("has/SDL2_ttf");
    let machine = machine.set("MOCK_USER", "1000");
    let played = machine.run("scripts/play", &[]).exits(0);
    played.says("+ sudo dnf install -y SDL2_ttf-devel\n");
}

#[test]
fn homebrew_is_never_run_as_root() {
    let machine = Machine::with("cc brew sudo").set("MOCK_USER", "501");
    machine.run("scripts/play", &[]).exits(0);
    assert!(!machine.log().concat().contains("sudo"));
}

#[test]
fn a_homebrew_that_is_not_yet_on_the_path_is_found_and_named_in_full() {
    let (machine, brew) = Machine::with("cc").with_new_homebrew();
    let report = machine.run("scripts/doctor", &[]).exits(1);
    report.prints(&format!(" {brew} install sdl2 "));
    machine.run("scripts/play", &[]).exits(0);
    assert!(machine.log()[0].starts_with("brew install sdl2 "));
}

#[test]
fn a_missing_linker_is_installed_too() {
    let played = Machine::with("apt-get").run("scripts/play", &[]).exits(0);
    played.says("gcc libc6-dev libsdl2-dev");
}

#[test]
fn with_nobody_to_type_a_password_it_gives_the_fix() {
    let machine = Machine::with("cc pacman sudo").set("MOCK_USER", "1000");
    let machine = machine.set("MOCK_PASSWORD", "needed");
    let played = machine.run("scripts/play", &[]).exits(1);
    let played = played.says("sudo pacman -S --needed sdl2-compat");
    played.says("Without root");
    assert_eq!(machine.log(), ["sudo -n true"]);
}

#[test]
fn without_root_conda_puts_all_four_libraries_in_the_course_folder() {
    for (name, value) in [("MOCK_USER", "1000"), ("ARCADE_NO_ROOT", "1")] {
        let machine = Machine::ready("apt-get micromamba").without("has/SDL2_ttf");
        let machine = machine.set(name, value);
        machine.run("scripts/play", &[]).exits(0);
        let create = "micromamba create -y -p COURSE/.sdl --override-channels -c conda-forge \
                      sdl2 sdl2_image sdl2_mixer sdl2_ttf";
        assert_eq!(machine.log(), [create, PLAY]);
    }
}

#[test]
fn condas_linker_goes_outside_the_course_whose_path_has_a_space() {
    let machine = Machine::with("micromamba");
    machine.run("scripts/play", &[]).exits(0);
    let first = &machine.log()[0];
    assert!(first.ends_with(" gcc") && !first.contains("COURSE"));
}

#[test]
fn a_failed_install_stops_before_the_build() {
    let machine = Machine::with("cc apt-get").set("MOCK_OFFLINE", "1");
    let played = machine.run("scripts/play", &[]).exits(1);
    played.says("Could not install: SDL2 SDL2_image");
    assert!(!machine.log().concat().contains("cargo"));
}

#[test]
fn an_unknown_system_is_told_what_to_look_for() {
    let played = Machine::with("cc").run("scripts/play", &[]).exits(1);
    played.says("Install SDL2 SDL2_image SDL2_mixer SDL2_ttf");
}

#[test]
fn test_installs_its_tools_and_starts_with_the_teachers_build() {
    let machine = Machine::ready("apt-get git");
    machine.run("scripts/test", &[]).exits(0);
    let expected = [
        "apt-get update -q",
        "apt-get install -q -y --no-install-recommends \
         xvfb xauth xdotool openbox imagemagick chromium zip unzip bubblewrap",
        &format!("{TEST_TEACHER} -- --include-ignored"),
        &format!("{TEST} -- --include-ignored"),
    ];
    assert_eq!(machine.log(), expected);
}

#[test]
fn test_takes_a_tool_from_conda_when_the_system_cannot_give_it() {
    let machine = machine_for_tests().without("bin/zip");
    machine.add("micromamba");
    machine.run("scripts/test", &[]).exits(0);
    let log = machine.log();
    assert!(log[0].contains("COURSE/.tools/conda") && log[0].ends_with(" zip"));
    assert_eq!(log.len(), 3, "{log:?}");
}

#[test]
fn test_passes_its_arguments_on_to_both_builds() {
    for (given, passed) in [
        ("marks", "marks -- --include-ignored"),
        ("-- --nocapture", "-- --nocapture --include-ignored"),
        ("-- --ignored --test", "-- --ignored --test"),
    ] {
        let machine = machine_for_tests();
        let given: Vec<&str> = given.split(' ').collect();
        machine.run("scripts/test", &given).exits(0);
        let expected = [
            format!("{TEST_TEACHER} {passed}"),
            format!("{TEST} {passed}"),
        ];
        assert_eq!(machine.log(), expected);
    }
}

#[test]
fn test_leaves_out_the_teachers_build_for_another_target() {
    for given in ["--test suite pong", "--test=suite", "--lib", "--bin snake"] {
        let machine = machine_for_tests();
        let arguments: Vec<&str> = given.split(' ').collect();
        machine.run("scripts/test", &arguments).exits(0);
        let expected = format!("{TEST} {given} -- --include-ignored");
        assert_eq!(machine.log(), [expected]);
    }
}

#[test]
fn test_gives_the_teachers_build_no_second_target_or_profile() {
    for given in [
        "--lib --bin course",
        "--tests",
        "--release",
        "--profile web",
    ] {
        let machine = machine_for_tests();
        let arguments: Vec<&str> = given.split(' ').collect();
        machine.run("scripts/test", &arguments).exits(0);
        let expected = [
            format!("{TEST_TEACHER} -- --include-ignored"),
            format!("{TEST} {given} -- --include-ignored"),
        ];
        assert_eq!(machine.log(), expected);
    }
}

#[test]
fn test_returns_the_verdict_and_goes_on_after_a_failure_only_if_asked() {
    for (arguments, runs) in [(&[][..], 1), (&["--lib"], 1), (&["--no-fail-fast"], 2)] {
        let machine = machine_for_tests().set("MOCK_STATUS", "101");
        machine.run("scripts/test", arguments).exits(101);
        assert_eq!(machine.log().len(), runs);
    }
}

#[test]
fn test_on_a_mac_says_what_it_leaves_out() {
    let machine = Machine::ready("brew").set("MOCK_SYSTEM", "Darwin");
    machine.run("scripts/test", &[]).exits(0).says("left out");
    assert_eq!(machine.log(), [TEST_TEACHER, TEST]);
}
