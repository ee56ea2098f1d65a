//! The probe that `scripts\doctor.cmd` builds and runs: `doctor COURSE_FOLDER`. That it runs at all
//! shows that the linker works, and that Windows lets a new program start.
//!
//! It keeps to old Rust, so that it can say when the Rust that built it is too old.

use std::env::{self, consts::ARCH};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{fs, io};

const LIBRARIES: [&str; 4] = ["SDL2", "SDL2_image", "SDL2_mixer", "SDL2_ttf"];
/// `doctor.cmd` takes any status but this and 0 to mean that the probe was stopped.
const PROBLEMS_FOUND: i32 = 7;
/// How a DLL's header names its processor.
const X64: u16 = 0x8664;
const X86: u16 = 0x014c;

const GET_SDL: &str =
    r#"Delete .sdl\lib and run scripts\play.cmd, or see "SDL2 by hand" in docs\setup.md."#;
const UNBLOCK: &str = r#"It seems to be blocked. See "A blocked program" in docs\setup.md."#;

/// Windows' numbers for a part that is absent, and for a file that is no DLL.
const ERROR_MOD_NOT_FOUND: i32 = 126;
const ERROR_PROC_NOT_FOUND: i32 = 127;
const ERROR_BAD_EXE_FORMAT: i32 = 193;

struct Problem {
    what: String,
    fix: &'static str,
}

/// What is fine, or else what is wrong.
type Finding = Result<String, Problem>;

extern "system" {
    fn LoadLibraryW(path: *const u16) -> usize;
    fn SetDllDirectoryW(folder: *const u16) -> i32;
}

fn main() {
    let root = PathBuf::from(env::args_os().nth(1).unwrap_or_default());
    let mut findings = vec![rust_version(&root), rust_processor()];
    findings.push(Ok("The linker works, and a new program may run".into()));
    if ARCH == "x86_64" {
        findings.push(sdl(&sdl_folder(&root)));
    }
    for finding in &findings {
        match finding {
            Ok(fine) => println!("ok       {}", fine),
            Err(problem) => println!("PROBLEM  {}\n         {}", problem.what, problem.fix),
        }
    }
    if findings.iter().any(Result::is_err) {
        process::exit(PROBLEMS_FOUND);
    }
    println!("\nReady. Start with scripts\\play.cmd.");
}

fn rust_version(root: &Path) -> Finding {
    let needed = needed_rust(root).unwrap_or_default();
    let installed = installed_rust().unwrap_or_else(|| "none".into());
    if minor_number(&installed) >= minor_number(&needed) {
        return Ok(format!("Rust {}", installed));
    }
    Err(Problem {
        what: format!(
            "Rust {} or later is needed, and this is {}.",
            needed, installed
        ),
        fix: "Run: rustup update",
    })
}

/// From the line `rust-version = "1.89"`.
fn needed_rust(root: &Path) -> Option<String> {
    let manifest = fs::read_to_string(root.join("Cargo.toml")).ok()?;
    let line = manifest
        .lines()
        .find(|line| line.starts_with("rust-version"))?;
    Some(line.split('"').nth(1)?.to_owned())
}

/// From the answer `rustc 1.89.0 (...)`.
fn installed_rust() -> Option<String> {
    let output = Command::new("rustc").arg("--version").output().ok()?;
    let answer = String::from_utf8_lossy(&output.stdout);
    Some(answer.split(' ').nth(1)?.to_owned())
}

/// 89, for `1.89.0`.
fn minor_number(version: &str) -> Option<u32> {
    version.split('.').nth(1)?.parse().ok()
}

fn rust_processor() -> Finding {
    if ARCH == "x86_64" {
        return Ok("Rust is for x64".into());
    }
    Err(Problem {
        what: format!("This Rust is for {}, and SDL2's DLLs are for x64.", ARCH),
        fix: "Run: rustup set default-host x86_64-pc-windows-gnu, then: rustup default stable",
    })
}

/// The folder that the build script will choose.
fn sdl_folder(root: &Path) -> PathBuf {
    let prefix = root.join(env::var_os("ARCADE_SDL_DIR").unwrap_or_else(|| ".sdl".into()));
    if prefix.join("SDL2.dll").exists() && !prefix.join("lib/SDL2.dll").exists() {
        prefix
    } else {
        prefix.join("lib")
    }
}

fn sdl(folder: &Path) -> Finding {
    check_none_is_missing(folder)?;
    // The decoders too: SDL would pass over a bad one in silence.
    if let Ok(entries) = fs::read_dir(folder) {
        for entry in entries.flatten() {
            let path = entry.path();
            let ending = path.extension().unwrap_or_default();
            if ending.eq_ignore_ascii_case("dll") {
                check_processor(&path)?;
            }
        }
    }
    // SAFETY: the text ends with a zero.
    unsafe { SetDllDirectoryW(for_windows(folder).as_ptr()) };
    for name in LIBRARIES {
        check_loads(&folder.join(name).with_extension("dll"))?;
    }
    Ok(format!("SDL2 in {}", folder.display()))
}

fn check_none_is_missing(folder: &Path) -> Result<(), Problem> {
    let mut missing = Vec::new();
    for name in LIBRARIES {
        let dll = format!("{}.dll", name);
        if !folder.join(&dll).exists() {
            missing.push(dll);
        }
    }
    if missing.is_empty() {
        return Ok(());
    }
    Err(Problem {
        what: format!("{} lacks {}.", folder.display(), missing.join(", ")),
        fix: GET_SDL,
    })
}

fn check_processor(dll: &Path) -> Result<(), Problem> {
    let name = dll.display();
    let what = match processor_of(dll) {
        Some(X64) => return Ok(()),
        Some(X86) => format!("{} is a 32-bit DLL, and the games are 64-bit.", name),
        Some(_) => format!("{} is for another processor than x64.", name),
        None => format!("{} is damaged, or cannot be read.", name),
    };
    Err(Problem { what, fix: GET_SDL })
}

/// Bytes 60 to 63 say where the header is. It starts with a mark, and then the processor.
fn processor_of(dll: &Path) -> Option<u16> {
    let bytes = fs::read(dll).ok()?;
    let header = u32::from_le_bytes(bytes.get(60..64)?.try_into().ok()?) as usize;
    let after_mark = bytes.get(header..)?.strip_prefix(b"PE\0\0")?;
    Some(u16::from_le_bytes(after_mark.get(..2)?.try_into().ok()?))
}

fn check_loads(dll: &Path) -> Result<(), Problem> {
    let path = for_windows(dll);
    // SAFETY: the text ends with a zero.
    if unsafe { LoadLibraryW(path.as_ptr()) } != 0 {
        return Ok(());
    }
    let error = io::Error::last_os_error();
    let fix = match error.raw_os_error() {
        Some(ERROR_MOD_NOT_FOUND | ERROR_PROC_NOT_FOUND | ERROR_BAD_EXE_FORMAT) => GET_SDL,
        _ => UNBLOCK,
    };
    Err(Problem {
        what: format!("Windows did not load {}: {}", dll.display(), error),
        fix,
    })
}

/// Windows takes a path as UTF-16, with a zero at its end.
fn for_windows(path: &Path) -> Vec<u16> {
    let mut text: Vec<u16> = path.to_string_lossy().encode_utf16().collect();
    text.push(0);
    text
}
