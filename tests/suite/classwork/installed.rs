//! The course away from its checkout: installed by Cargo, laid out by `init`, or as an offline kit.

use super::{OWN_GAME, course, files_in};
use crate::common::{Ran, Scratch, checkout};
use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

/// A copy of `course` that lies in no checkout and no target folder, as an installed one does.
fn lone_course(scratch: &Scratch, elsewhere: &Path, arguments: &[&str]) -> Ran {
    let copy = elsewhere.join("course");
    if !copy.exists() {
        // Not `fs::copy`: another test's child could inherit the open file, and keep it from starting.
        let mut cp = Command::new("cp");
        Ran::of(cp.arg(env!("CARGO_BIN_EXE_course")).arg(&copy)).succeeded();
    }
    let mut command = Command::new(copy);
    command
        .current_dir(elsewhere)
        .env("XDG_CACHE_HOME", scratch.path("cache"));
    Ran::of(command.env_remove("SMILEY_COURSE_ROOT").args(arguments))
}

/// The usual scratch folder lies in the checkout, which `course` and Cargo would both notice.
fn outside(name: &str) -> Scratch {
    let folder = std::env::temp_dir().join(format!("arcade {name} {}", std::process::id()));
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    Scratch(folder)
}

#[test]
fn a_course_with_no_checkout_unpacks_its_own_files_and_repairs_them() {
    let scratch = Scratch::new();
    let elsewhere = outside("alone");
    let in_checkout = course(&scratch, "work", &["list", "--ids"]).succeeded();
    let alone = lone_course(&scratch, &elsewhere.0, &["list", "--ids"]).succeeded();
    assert_eq!(alone.stdout, in_checkout.stdout);

    let mut cache = fs::read_dir(scratch.path("cache/smiley-arcade")).unwrap();
    let unpacked = cache.next().unwrap().unwrap().path();
    fs::remove_dir_all(unpacked.join("lessons")).unwrap();
    lone_course(&scratch, &elsewhere.0, &["init", "new"]).succeeded();

    let new = files_in(&elsewhere.path("new"));
    for name in [
        "Cargo.toml",
        "course",
        "lessons/00-start.md",
        "src/lib.rs",
        "assets/sounds/pop.wav",
    ] {
        assert!(new[name] == fs::read(checkout(name)).unwrap(), "{name}");
    }
    let launcher = fs::metadata(elsewhere.path("new/course")).unwrap();
    assert_eq!(launcher.permissions().mode() & 0o111, 0o111);
}

#[test]
fn init_and_kit_never_overwrite() {
    let scratch = Scratch::new();
    scratch.write("mine/src/lib.rs", "my own");
    course(&scratch, "work", &["init", "mine"]).failed(1, &["lib.rs", "nothing was written"]);
    course(&scratch, "work", &["kit", "mine"]).failed(1, &["not empty"]);
    assert_eq!(files_in(&scratch.0).len(), 1);
    assert_eq!(scratch.read("mine/src/lib.rs"), "my own");
    course(&scratch, "work", &["init"]).failed(2, &["DIR is missing"]);
}

#[test]
#[ignore = "copies every crate"]
fn a_kit_with_no_games_still_takes_the_target_the_editor_and_windows_sdl() {
    let scratch = Scratch::new();
    course(&scratch, "work", &["init", "new"]).succeeded();
    scratch.write("new/.sdl/lib/SDL2.dll", "MZ");
    let mut kit = scratch.program("course");
    kit.env("SMILEY_COURSE_ROOT", scratch.path("new"));
    let said = Ran::of(kit.args(["kit", "kit", "--no-games"]))
        .succeeded()
        .stdout;
    assert!(said.contains("It has SDL for Windows"), "{said}");
    assert_eq!(scratch.read("kit/.sdl/lib/SDL2.dll"), "MZ");

    let version = scratch.read("kit/.tools/browser-target/rust-version.txt");
    let made_for = format!("made for Rust {}.", version.trim());
    assert!(said.contains(&made_for), "{said}");
    let notice = scratch.read("kit/.tools/browser-target/NOTICE.txt");
    assert!(notice.contains("MIT"));
    assert!(scratch.path("kit/.tools/editor/stamp").exists());
    assert!(!scratch.path("kit/book/games").exists());
}

/// Runs the course in `new` on a computer whose Rust lacks the target, and whose `rustup` fails.
fn without_the_target(scratch: &Scratch, arguments: &[&str]) -> Ran {
    for (name, script) in [
        ("rustc", "echo 'rustc 1.99.0 (bbbbbbbbb 2027-01-01)'"),
        ("rustup", "echo 'rustup found no network' >&2; exit 1"),
    ] {
        let file = scratch.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let mut course = scratch.program("course");
    course.env("SMILEY_COURSE_ROOT", scratch.path("new"));
    course.env("PATH", scratch.path("bin")).env_remove("RUSTC");
    Ran::of(course.args(arguments))
}

#[test]
fn a_missing_target_is_explained_and_a_kit_for_another_rust_downloads_nothing() {
    let scratch = Scratch::new();
    course(&scratch, "work", &["init", "new"]).succeeded();
    let share = ["share", "snake", "--web"];
    let words = ["found no network", "could not be installed", "offline kit"];
    without_the_target(&scratch, &share).failed(1, &words);

    let version = "1.90.0 (aaaaaaaaa 2025-09-14)";
    scratch.write("new/.tools/browser-target/rust-version.txt", version);
    let words = [version, "has Rust 1.99.0", "rustup target add"];
    let said = without_the_target(&scratch, &share).failed(1, &words);
    assert!(!said.stderr.contains("found no network"), "{said:?}");
}

/// These tests build the course many times. Flags win over the package's own profile, which a
/// profile's variable would not. The last two make a user's crate share the course's crates.
const QUICK_BUILDS: [(&str, &str); 4] = [
    ("RUSTFLAGS", "-Copt-level=0 -Cdebug-assertions=off"),
    ("CARGO_INCREMENTAL", "0"),
    ("CARGO_PROFILE_DEV_DEBUG", "false"),
    ("CARGO_PROFILE_DEV_DEBUG_ASSERTIONS", "false"),
];

/// Runs a script as a user would, free of what Cargo sets for a test.
#[track_caller]
fn shell(folder: &Scratch, script: &str) -> Ran {
    let mut shell = Command::new("sh");
    for (name, _) in std::env::vars() {
        if name.starts_with("CARGO_PKG") || name.starts_with("CARGO_MANIFEST") {
            shell.env_remove(name);
        }
    }
    if let Some(sdl) = option_env!("ARCADE_SDL_LIBRARY_DIR") {
        shell.env("ARCADE_SDL_DIR", sdl);
    }
    shell
        .env_remove("CARGO_TARGET_DIR")
        .env_remove("SMILEY_COURSE_ROOT")
        .envs(QUICK_BUILDS)
        .env("CHECKOUT", checkout(""))
        .env("XDG_CACHE_HOME", folder.path("cache"))
        .env("ARCADE_DATA", folder.path("data"))
        .env("BROWSER", "true");
    Ran::of(shell.args(["-ec", script]).current_dir(&folder.0)).succeeded()
}

fn is_for_developers(name: &str) -> bool {
    name.starts_with('.')
        || name.starts_with("tests/")
        || ["ruff.toml", "biome.json"].contains(&name)
}

#[test]
#[ignore = "needs git"]
fn init_lays_out_all_but_the_developers_files() {
    let scratch = Scratch::new();
    course(&scratch, "work", &["init", "new"]).succeeded();
    let tracked = shell(&scratch, "git -C \"$CHECKOUT\" ls-files").stdout;
    for name in tracked.lines() {
        assert!(
            is_for_developers(name) || scratch.path("new").join(name).exists(),
            "add {name} to tools/course/model/embedded.rs"
        );
    }
}

/// `grade` must have built the teacher's tools by itself, and found one exercise passed.
#[track_caller]
fn assert_built_and_marked(ran: &Ran) {
    assert!(ran.stderr.contains("Parts built: "), "{}", ran.stderr);
    assert!(ran.stdout.contains("\nAda,1,1,"), "{}", ran.stdout);
}

/// A Cargo home that shares the user's downloads, and has git checkouts of its own to delete. One
/// target folder saves minutes.
const QUICK_CARGO: &str = r#"
usual=${CARGO_HOME:-$HOME/.cargo}
export CARGO_HOME="$PWD/cargo" CARGO_TARGET_DIR="$PWD/target"
mkdir -p cargo
for shared in registry config.toml; do
    [ ! -e "$usual/$shared" ] || ln -sfn "$usual/$shared" "cargo/$shared"
done
"#;

const INSTALL_BOTH_WAYS: &str = r#"
mkdir clone
(cd "$CHECKOUT" && git ls-files -z --cached --others --exclude-standard | tar -c --null -T -) | tar -x -C clone
git -C clone init -q
git -C clone add .
git -C clone -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Test
url="file://$(echo "$PWD" | sed 's/ /%20/g')/clone"
cargo install -q --debug --locked --git "$url" --root from-git

cargo new -q --vcs none own_crate
(cd own_crate && cargo add -q smiley-arcade --git "$url" && mv ../main.rs src && mkdir assets &&
    cp ../clone/assets/pictures/trophy.png assets/badge.png &&
    cargo run -q -- --headless --frames 1 --screenshot ../own.png)

(cd clone && cargo package -q --locked --no-verify)
mkdir unpacked
tar -xzf target/package/*.crate -C unpacked
cargo install -q --debug --locked --path unpacked/* --root from-archive --bin course --bin runner
rm -rf clone unpacked cargo/git target/package
"#;

const USE_FROM_ANY_FOLDER: &str = r#"
mkdir "use $1" && cd "use $1"
../$1/bin/runner --headless --frames 2 --screenshot runner.png
course=../$1/bin/course
$course start "$2"
status=0; $course check || status=$?
[ "$status" = 1 ]
$course solution "$2" >solved && mv solved "work/src/bin/$2.rs"
$course check
test -s "$($course read 1)"
$course init new
"#;

const MARK_WHEN_INSTALLED: &str = r#"
cd "use from-archive"
course=../from-archive/bin/course
$course hand-in Ada
$course grade Ada.zip --only bare_loop --no-games
"#;

#[test]
#[ignore = "installs the course twice, and needs git"]
fn an_installed_course_works_with_the_checkout_deleted() {
    let folder = outside("installed");
    folder.write("main.rs", OWN_GAME);
    shell(&folder, &format!("{QUICK_CARGO}{INSTALL_BOTH_WAYS}"));
    assert!(folder.path("own.png").exists());
    // The archive's manifest is rewritten by Cargo, and this exercise needs its `sdl2` entry.
    for words in ["from-git bounce_move", "from-archive bare_loop"] {
        shell(
            &folder,
            &format!("{QUICK_CARGO}set -- {words}{USE_FROM_ANY_FOLDER}"),
        );
    }
    // Once is enough, and the rewritten manifest is the one that could lack the feature or its profile.
    let script = format!("{QUICK_CARGO}{MARK_WHEN_INSTALLED}");
    assert_built_and_marked(&shell(&folder, &script));

    let script = format!("{QUICK_CARGO}cd 'use from-archive/new' && ./course list --ids");
    assert!(shell(&folder, &script).stdout.starts_with("start_speed\n"));
}

/// bubblewrap leaves only loopback of the network, and hides the target of the computer's own Rust.
const GO_OFFLINE: &str = r#"
target="$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown"
bwrap --dev-bind / / --unshare-net --tmpfs "$target" sh -e offline.sh
"#;

const WORK_OFFLINE: &str = r#"
export CARGO_HOME="$PWD/empty" PATH="$PWD/no-npm:$PATH"
mkdir empty no-npm
ln -s /bin/false no-npm/npm
cd "Zoë's kit"
./course start bounce_move
./course solution bounce_move >solved && mv solved work/src/bin/bounce_move.rs
./course check bounce_move
./course hand-in Ada
./course grade Ada.zip --only bounce_move --no-games
cd ..
"Zoë's kit/course" --work on-a-stick start start_speed
"Zoë's kit/course" --work on-a-stick play start_speed --headless --frames 1 --trace -
SMILEY_COURSE_ROOT="$PWD/Zoë's kit" ./tests --ignored confinement::serving:: >&2
"#;

#[test]
#[ignore = "builds the course from nothing, and needs bubblewrap"]
fn a_moved_kit_checks_marks_and_serves_with_no_network_no_crates_and_no_target() {
    let folder = outside("kit");
    let kit = folder.path("kit");
    course(&Scratch::new(), "work", &["kit", kit.to_str().unwrap()]).succeeded();
    fs::rename(kit, folder.path("Zoë's kit")).unwrap();
    let lesson = folder.read("Zoë's kit/book/lessons/01-smiley-bounce.html");
    assert!(lesson.contains("class=\"keyword\""));

    // Only a program on the same network can join the class, so these tests are started there too.
    symlink(std::env::current_exe().unwrap(), folder.path("tests")).unwrap();
    folder.write("offline.sh", WORK_OFFLINE);
    let ran = shell(&folder, GO_OFFLINE);
    assert!(ran.stdout.contains("frame,"));
    assert_built_and_marked(&ran);
    assert!(ran.stderr.contains("ok. 1 passed"), "{}", ran.stderr);
    assert!(!folder.path("empty/registry/cache").exists());
    // The lessons' games came with the kit.
    assert!(!folder.path("Zoë's kit/target/course/lesson-games").exists());
}
