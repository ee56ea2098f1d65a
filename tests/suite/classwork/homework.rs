use super::{course, files_in};
use crate::common::Scratch;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter, path::EntryPath};
use std::fs;
use std::io::Write;
use std::process::Command;

const GAME: &str = "src/bin/my_game.rs";

/// One entry of a ZIP, which need not be honest.
pub struct Entry<'a> {
    name: &'a [u8],
    bytes: &'a [u8],
    mode: u32,
    claimed_size: u64,
}

pub fn file<'a>(name: &'a str, bytes: &'a (impl AsRef<[u8]> + ?Sized)) -> Entry<'a> {
    let bytes = bytes.as_ref();
    Entry {
        name: name.as_bytes(),
        bytes,
        mode: 0o100_644,
        claimed_size: bytes.len() as u64,
    }
}

impl Entry<'_> {
    pub fn claiming(self, claimed_size: u64) -> Self {
        Entry {
            claimed_size,
            ..self
        }
    }
}

pub fn zip(entries: &[Entry]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for entry in entries {
        let file = archive
            .new_file(EntryPath::verbatim(entry.name))
            .unix_permissions(entry.mode);
        let (mut file, _) = file
            .compression_method(CompressionMethod::DEFLATE)
            .start()
            .unwrap();
        file.write_all(&miniz_oxide::deflate::compress_to_vec(entry.bytes, 1))
            .unwrap();
        file.finish(DataDescriptorOutput::new(
            rawzip::crc32(entry.bytes),
            entry.claimed_size,
        ))
        .unwrap();
    }
    archive.finish().unwrap()
}

fn home_with_work() -> Scratch {
    let scratch = Scratch::new();
    scratch.write(&format!("home/{GAME}"), "// from home");
    scratch.write("home/src/bin/big/main.rs", "mod room;");
    scratch.write("home/assets/mèo con.png", [0, 255, 7]);
    scratch.write("home/progress.txt", "progress 1\npassed start_speed\n");
    scratch
}

#[test]
fn work_travels_and_what_was_there_is_kept() {
    let scratch = home_with_work();
    for private in [
        "Cargo.toml",
        "build.rs",
        ".cargo/config.toml",
        "backups/a.1.rs",
        "target/x",
        "src/.DS_Store",
    ] {
        scratch.write(&format!("home/{private}"), "stays at home");
    }
    scratch.write(&format!("school/{GAME}"), "// from school");
    scratch.write("school/src/bin/only_here.rs", "// kept");
    scratch.write("school/progress.txt", "progress 1\npassed bounce_draw\n");

    let packed = course(&scratch, "home", &["hand-in", "Nguyễn", "An"]).succeeded();
    assert!(packed.stdout.ends_with("\nNguyễn-An.zip\n"));
    for _twice in 0..2 {
        let imported = course(&scratch, "school", &["import", "Nguyễn-An.zip"]).succeeded();
        assert!(imported.stdout.contains("of Nguyễn An"));
    }
    let mut school = files_in(&scratch.path("school"));
    school.remove(".lock");
    let expected = [
        "assets/mèo con.png",
        "backups/my_game.1.rs",
        "progress.txt",
        "src/bin/big/main.rs",
        GAME,
        "src/bin/only_here.rs",
    ];
    assert_eq!(school.keys().collect::<Vec<_>>(), expected);
    assert_eq!(school[GAME], b"// from home");
    assert_eq!(school["backups/my_game.1.rs"], b"// from school");
    assert_eq!(school["assets/mèo con.png"], [0, 255, 7]);
    assert!(
        scratch
            .read("school/progress.txt")
            .contains("passed bounce_draw\npassed start_speed")
    );
}

#[test]
fn any_name_gives_a_new_file_in_this_folder() {
    let scratch = home_with_work();
    for (name, file) in [
        ("../../etc/x", "etc-x"),
        ("李明", "李明"),
        ("李明", "李明-older-1"),
        ("Con", "Con-work"),
        ("=1+1", "1-1"),
        ("..", "hand-in"),
        ("a\nname b", "a-name-b"),
    ] {
        course(&scratch, "home", &["hand-in", name]).succeeded();
        assert!(scratch.path(&format!("{file}.zip")).is_file(), "{name}");
    }
    course(&scratch, "home", &["hand-in"]).failed(2, &["NAME is missing", "hand-in Ada Lovelace"]);
    course(&scratch, "empty", &["hand-in", "Ada"]).failed(1, &["no work"]);
    if cfg!(unix) {
        scratch.write("home/assets/12:30.png", "");
        course(&scratch, "home", &["hand-in", "Ada"]).failed(1, &["12:30.png", "Rename"]);
    }
    fs::File::create(scratch.path("home/assets/film.mp4"))
        .unwrap()
        .set_len(60_000_000)
        .unwrap();
    course(&scratch, "home", &["hand-in", "Ada"]).failed(1, &["too big", "film.mp4"]);
}

#[test]
fn a_hand_in_that_could_not_be_imported_is_not_made() {
    let scratch = home_with_work();
    course(&scratch, "home", &["hand-in", "Ada"]).succeeded();
    let last = fs::read(scratch.path("Ada.zip")).unwrap();
    // With the four files that are there, these are 2,000. The label is one more.
    for number in 0..1996 {
        scratch.write(&format!("home/assets/{number}.png"), "");
    }
    course(&scratch, "home", &["hand-in", "Ada"]).failed(1, &["2001 files"]);
    assert_eq!(fs::read(scratch.path("Ada.zip")).unwrap(), last);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs user namespaces"]
fn a_folder_that_cannot_be_read_is_no_silent_gap() {
    let scratch = home_with_work();
    // In a namespace where it has no name, even root is held to a file's mode.
    let script = "chmod 0 home/assets; unshare --user \"$0\" --work home hand-in Ada; status=$?; chmod 755 home/assets; exit $status";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", script, env!("CARGO_BIN_EXE_course")])
        .current_dir(&scratch.0);
    super::Ran::of(&mut shell).failed(1, &["could not read the folder home/assets"]);
    assert!(!scratch.path("Ada.zip").exists());
}

#[test]
fn a_file_and_a_folder_of_one_name_never_stand_side_by_side() {
    let scratch = home_with_work();
    scratch.write(
        "in.zip",
        zip(&[
            file("src/bin/big.rs", "flat"),
            file("src/bin/my_game/main.rs", "deep"),
        ]),
    );
    course(&scratch, "home", &["import", "in.zip"]).succeeded();
    let sources = files_in(&scratch.path("home/src/bin"));
    assert_eq!(
        sources.keys().collect::<Vec<_>>(),
        ["big.rs", "my_game/main.rs"]
    );
    assert!(!scratch.path("home/src/bin/big").exists());
    assert_eq!(scratch.read("home/backups/main.1.rs"), "mod room;");
    assert_eq!(scratch.read("home/backups/my_game.1.rs"), "// from home");
}

#[test]
fn a_picture_of_ones_own_in_the_courses_assets_is_packed() {
    let scratch = Scratch::new();
    for file in [
        "tools/course/main.rs",
        "assets/cat.png",
        "assets/dog.png",
        "assets/pictures/smiley.bmp",
    ] {
        scratch.write(&format!("copy/{file}"), "");
    }
    scratch.write("copy/assets/README.md", "`smiley`");
    scratch.write(&format!("copy/work/{GAME}"), "\"cat\" \"smiley\"");
    let mut hand_in = scratch.program("course");
    hand_in
        .env("SMILEY_COURSE_ROOT", scratch.path("copy"))
        .args(["hand-in", "Ada"]);
    assert!(
        super::Ran::of(&mut hand_in)
            .succeeded()
            .stdout
            .contains("assets/cat.png")
    );
    course(&scratch, "school", &["import", "Ada.zip"]).succeeded();
    assert_eq!(
        files_in(&scratch.path("school/assets"))
            .keys()
            .collect::<Vec<_>>(),
        ["cat.png"]
    );
}

#[test]
fn a_zip_that_windows_or_macos_made_is_imported() {
    let zips = [
        zip(&[
            file("My work\\src\\bin\\my_game.rs", "code"),
            Entry {
                name: b"My work\\assets\\caf\x82.png",
                ..file("", "png")
            },
        ]),
        zip(&[
            file("Ada/", ""),
            file(
                "Ada/hand-in.txt",
                "\u{feff}hand-in 1\r\nname Ada\r\nfrom a later release\r\n",
            ),
            file("Ada/src/bin/my_game.rs", "code"),
            file("Ada/assets/café.png", "png"),
            file("Ada/assets/.DS_Store", "litter"),
            file("__MACOSX/Ada/src/bin/._my_game.rs", "litter"),
        ]),
        zip(&[
            file("./course/src/bin/course/main.rs", "the course's own"),
            file("./course/work/build.rs", "never taken"),
            file("./course/work/src/bin/my_game.rs", "code"),
            file("./course/work/assets/café.png", "png"),
        ]),
    ];
    for (number, zip) in zips.iter().enumerate() {
        let scratch = Scratch::new();
        scratch.write("in.zip", zip);
        let said = course(&scratch, "work", &["import", "in.zip"])
            .succeeded()
            .stdout;
        assert_eq!(said.contains("may be wrong: assets/café.png"), number == 0);
        let names: Vec<String> = files_in(&scratch.path("work")).into_keys().collect();
        assert_eq!(names, [".lock", "assets/café.png", GAME]);
        assert_eq!(scratch.read(&format!("work/{GAME}")), "code");
    }
}

#[test]
fn a_bad_zip_is_refused_before_anything_is_written() {
    let after_a_good_file = |entry| zip(&[file(GAME, "code"), entry]);
    let (zeros, whole) = (vec![0; 2_000_000], zip(&[file(GAME, "code")]));
    let names: Vec<String> = (0..2001)
        .map(|number| format!("src/bin/{number}.rs"))
        .collect();
    let cases = [
        (
            after_a_good_file(file("../out.rs", "")),
            "leaves its folder",
        ),
        (
            after_a_good_file(file("src/bin/../../../out.rs", "")),
            "leaves its folder",
        ),
        (
            after_a_good_file(file("src\\..\\..\\out.rs", "")),
            "leaves its folder",
        ),
        (
            after_a_good_file(file("/no-such-folder/out.rs", "")),
            "leaves its folder",
        ),
        (
            after_a_good_file(file("C:\\out.rs", "")),
            "leaves its folder",
        ),
        (
            after_a_good_file(Entry {
                mode: 0o120_777,
                ..file("assets/link", "..")
            }),
            "is a link",
        ),
        (
            after_a_good_file(Entry {
                claimed_size: 4_000_000_000,
                ..file("assets/bomb", "")
            }),
            "too big",
        ),
        (
            after_a_good_file(Entry {
                claimed_size: 10,
                ..file("assets/bomb", &zeros)
            }),
            "damaged",
        ),
        (
            after_a_good_file(file("src/bin/long.rs", &zeros)),
            "too big",
        ),
        (after_a_good_file(file(GAME, "again")), "twice"),
        (
            after_a_good_file(file("src/bin/my_game.rs/x", "")),
            "both a file and a folder",
        ),
        (
            after_a_good_file(file("assets/\x1b[2J", "")),
            "cannot be a file's name",
        ),
        (
            after_a_good_file(file("hand-in.txt", "hand-in 2\n")),
            "newer course",
        ),
        (
            after_a_good_file(file("progress.txt", "progress 2\n")),
            "newer course",
        ),
        (
            zip(&names.iter().map(|name| file(name, "")).collect::<Vec<_>>()),
            "2001 files",
        ),
        (
            zip(&[file("a/src/bin/x.rs", ""), file("b/src/bin/x.rs", "")]),
            "more than one",
        ),
        (zip(&[file("essay.txt", "")]), "no work"),
        (whole[..whole.len() - 30].to_vec(), "damaged"),
        (b"<html>Sign in".to_vec(), "not a ZIP"),
        (Vec::new(), "not a ZIP"),
    ];
    for (zip, reason) in cases {
        let scratch = Scratch::new();
        scratch.write("in.zip", zip);
        course(&scratch, "deep/work", &["import", "in.zip"]).failed(1, &["in.zip", reason]);
        assert_eq!(files_in(&scratch.0).len(), 1, "{reason}");
    }
}

#[test]
fn a_changed_byte_never_gives_changed_work() {
    let scratch = home_with_work();
    course(&scratch, "home", &["hand-in", "Ada"]).succeeded();
    let (whole, originals) = (
        fs::read(scratch.path("Ada.zip")).unwrap(),
        files_in(&scratch.path("home")),
    );
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for round in 0..120 {
        let mut zip = whole.clone();
        zip[random.random_range(0..whole.len())] ^= random.random_range(1..=255u8);
        scratch.write("in.zip", zip);
        let work = format!("work{round}");
        let ran = course(&scratch, &work, &["import", "in.zip"]);
        let mut imported = files_in(&scratch.path(&work));
        imported.remove(".lock");
        match ran.status {
            Some(0) => assert_eq!(imported, originals, "round {round}"),
            status => assert_eq!((status, imported.len()), (Some(1), 0), "{}", ran.stderr),
        }
    }
}

#[test]
#[cfg(unix)]
fn links_are_neither_packed_nor_written_through() {
    let scratch = home_with_work();
    course(&scratch, "home", &["hand-in", "Ada"]).succeeded();
    scratch.write("elsewhere/secret.txt", "");
    fs::create_dir(scratch.path("school")).unwrap();
    std::os::unix::fs::symlink(scratch.path("elsewhere"), scratch.path("school/assets")).unwrap();
    course(&scratch, "school", &["import", "Ada.zip"]).failed(1, &["in the way"]);
    assert_eq!(files_in(&scratch.path("elsewhere")).len(), 1);
    scratch.write(&format!("school/{GAME}"), "");
    course(&scratch, "school", &["hand-in", "Ada"]).failed(1, &["is a link"]);
}

#[test]
#[ignore = "needs zip and unzip"]
fn another_program_can_unpack_a_hand_in_and_pack_it_again() {
    let scratch = home_with_work();
    course(&scratch, "home", &["hand-in", "Ada"]).succeeded();
    let script = "unzip -q Ada.zip -d Ada && zip -qr again.zip Ada && zip -qr0 stored.zip Ada && zip -qr -P word locked.zip Ada";
    let mut shell = Command::new("sh");
    super::Ran::of(
        shell
            .args(["-c", script])
            .env("LC_ALL", "C.UTF-8")
            .current_dir(&scratch.0),
    )
    .succeeded();
    for source in ["again.zip", "stored.zip", "Ada"] {
        let work = format!("from-{source}");
        course(&scratch, &work, &["import", source]).succeeded();
        fs::remove_file(scratch.path(&work).join(".lock")).unwrap();
        assert_eq!(
            files_in(&scratch.path(&work)),
            files_in(&scratch.path("home"))
        );
    }
    course(&scratch, "work", &["import", "locked.zip"]).failed(1, &["password"]);
}
