//! The real build script, run by the real Cargo in a tiny package. The linker is real too, behind a
//! mock that hides the libraries which the pretend machine lacks.

use super::machine::{Machine, Outcome, real};
use std::path::Path;

const MANIFEST: &str =
    "[package]\nname = 'tiny'\nbuild = 'tools/build/main.rs'\nedition = '2024'\nautobins = false\n";
const LIST_ASSETS: &str = r#"
    const TABLE: &[(&str, &str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/built_in.rs"));
    fn main() {
        for (kind, name, bytes) in TABLE { println!("{kind} {name} {}", bytes.len()); }
    }"#;

fn tiny_package(programs: &str, main: &str) -> Machine {
    let mut machine = Machine::ready(programs).set("MOCK_REALLY_LINKS", "1");
    let binary = "[[bin]]\nname = 'tiny'\npath = 'src/main.rs'\n";
    machine.write("Cargo.toml", &format!("{MANIFEST}{binary}"));
    machine.write("src/main.rs", main);
    for kind in ["pictures", "sounds"] {
        machine.write(&format!("assets/{kind}/.hidden"), "");
    }
    if let Some(folder) = option_env!("ARCADE_SDL_LIBRARY_DIR") {
        machine = machine.set("ARCADE_SDL_DIR", folder);
    }
    machine
}

fn cargo(machine: &Machine, folder: &str, action: &str) -> Outcome {
    let mut rustc = Path::new(env!("CARGO")).with_file_name("rustc");
    if !rustc.exists() {
        rustc = real("rustc");
    }
    let mut cargo = machine.command(env!("CARGO"));
    cargo.env("RUSTC", rustc);
    cargo.env("CARGO_TARGET_DIR", machine.home.join("target"));
    cargo.current_dir(machine.course.join(folder));
    Outcome::of(cargo.args([action, "--offline", "--verbose"]))
}

#[test]
fn missing_libraries_are_named_with_this_systems_command() {
    let machine = tiny_package("apt-get", "fn main() {}");
    let machine = machine.without("has/SDL2_ttf").without("has/SDL2_mixer");
    let built = cargo(&machine, "", "build").exits(101);
    let built = built.says("Missing: SDL2_mixer, SDL2_ttf\n");
    built.says("sudo apt-get install libsdl2-mixer-dev libsdl2-ttf-dev\n");

    let machine = machine.without("bin/apt-get");
    machine.add("pacman");
    cargo(&machine, "", "build").says("sudo pacman -S --needed sdl2_mixer sdl2_ttf\n");

    let (machine, brew) = machine.without("bin/pacman").with_new_homebrew();
    cargo(&machine, "", "build").says(&format!(" {brew} install sdl2_mixer sdl2_ttf\n"));

    let machine = machine.set("DOCS_RS", "1");
    cargo(&machine, "", "check").exits(0);
    let machine = machine.set("DOCS_RS", "").set("ARCADE_SKIP_SDL_CHECK", "1");
    cargo(&machine, "", "check").exits(0);
    let machine = machine.set("ARCADE_SDL_DIR", "/nowhere");
    let built = cargo(&machine, "", "check").exits(101);
    built.says("ARCADE_SDL_DIR is /nowhere");
}

#[test]
fn assets_are_listed_in_order_and_an_edit_elsewhere_runs_nothing() {
    let machine = tiny_package("", LIST_ASSETS);
    machine.write("assets/sounds/pop.wav", "pop");
    machine.write("assets/pictures/z \"q\".png", "z");
    machine.write("assets/pictures/a.png", "aa");
    machine.write("assets/pictures/deeper/b.png", "");
    let listed = "pictures a.png 2\npictures z \"q\".png 1\nsounds pop.wav 3\n";
    assert_eq!(cargo(&machine, "", "run").exits(0).stdout, listed);

    machine.write("assets/rooms/1.txt", "####");
    cargo(&machine, "", "run").prints("1\nrooms 1.txt 4\nsounds");

    machine.write("lessons/00.md", "edited");
    machine.write("src/bin/smiley_pong2.rs", "edited");
    cargo(&machine, "", "build").exits(0).says("Fresh tiny");
}

#[test]
#[cfg(target_os = "linux")]
fn a_private_sdl_is_found_at_run_time_also_by_a_dependent_package() {
    use super::machine::LIBRARIES;
    use std::{fs, process::Command};

    let main = r#"
        #[link(name = "SDL2")]
        unsafe extern "C" { safe fn SDL_GetTicks64() -> u64; }
        fn main() { println!("ticks {}", SDL_GetTicks64()); }"#;
    let machine = tiny_package("", main).set("ARCADE_SDL_DIR", "");
    machine.write(".sdl/sdl.c", "long SDL_GetTicks64(void) { return 4242; }");
    fs::create_dir(machine.course.join(".sdl/lib")).unwrap();
    for library in LIBRARIES {
        let mut cc = Command::new("cc");
        cc.args(["-shared", "sdl.c", "-o", &format!("lib/lib{library}.so")]);
        Outcome::of(cc.current_dir(machine.course.join(".sdl"))).exits(0);
    }
    machine.write("src/lib.rs", "");
    cargo(&machine, "", "build").exits(0);
    let alone = machine.home.join("target/debug/tiny");
    Outcome::of(&mut machine.command(alone)).prints("ticks 4242");

    let manifest = "[package]\nname = 'mine'\nedition = '2024'\n";
    let dependency = "[dependencies]\ntiny.path = '..'\n";
    machine.write("work/Cargo.toml", &format!("{manifest}{dependency}"));
    machine.write("work/src/main.rs", main);
    cargo(&machine, "work", "run").exits(0).prints("ticks 4242");
}
