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
const X64: [u8; 2] = [0x64, 0x86];
const X86: [u8; 2] = [0x4c, 0x01];

const GET_SDL: &str =
    r#"Delete .sdl\lib and run scripts\play.cmd, or see "SDL2 by hand" in docs\setup.md."#;

/// What is fine, or else what is wrong and the fix.
type Finding = Result<String, (String, &'static str)>;

extern "system" {
    fn LoadLibraryW(path: *const u16) -> usize;
    fn SetDllDirectoryW(folder: *const u16) -> i32;
}

fn main() {
    let root = PathBuf::from(env::args_os().nth(1).unwrap_or_default());
    let sdl = sdl_folder(&root);
    let mut findings = vec![rust_version(&root), rust_processor()];
    findings.push(Ok("The linker works, and a new program may run".into()));
    if ARCH == "x86_64" {
        findings.push(sdl_files(&sdl).and_then(|_| sdl_loads(&sdl)));
    }
    for finding in &findings {
        match finding {
            Ok(fine) => println!("ok       {}", fine),
            Err((problem, fix)) => println!("PROBLEM  {}\n         {}", problem, fix),
        }
    }
    if findings.iter().any(Result::is_err) {
        process::exit(PROBLEMS_FOUND);
    }
    println!("\nReady. Start with scripts\\play.cmd.");
}

fn rust_version(root: &Path) -> Finding {
    let manifest = fs::read_to_string(root.join("Cargo.toml")).unwrap_or_default();
    let least = manifest
        .lines()
        .find(|line| line.starts_with("rust-version"));
    let least = least.and_then(|line| line.split('"').nth(1)).unwrap_or("");
    let about = Command::new("rustc").arg("--version").output();
    let about = about.map(|ran| ran.stdout).unwrap_or_default();
    let about = String::from_utf8_lossy(&about);
    let found = about.split(' ').nth(1).unwrap_or("none");
    let minor = |version: &str| version.split('.').nth(1)?.parse::<u32>().ok();
    if minor(found) >= minor(least) {
        return Ok(format!("Rust {}", found));
    }
    let problem = format!("Rust {} or later is needed, and this is {}.", least, found);
    Err((problem, "Run: rustup update"))
}

fn rust_processor() -> Finding {
    if ARCH == "x86_64" {
        return Ok("Rust is for x64".into());
    }
    Err((
        format!("This Rust is for {}, and SDL2's DLLs are for x64.", ARCH),
        "Run: rustup set default-host x86_64-pc-windows-gnu, then: rustup default stable",
    ))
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

fn sdl_files(folder: &Path) -> Result<(), (String, &'static str)> {
    let mut missing = LIBRARIES.map(|name| format!("{}.dll", name)).to_vec();
    missing.retain(|name| !folder.join(name).exists());
    if !missing.is_empty() {
        let problem = format!("{} lacks {}.", folder.display(), missing.join(", "));
        return Err((problem, GET_SDL));
    }
    // The decoders too: SDL would pass over one in silence.
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        if path
            .extension()
            .unwrap_or_default()
            .eq_ignore_ascii_case("dll")
        {
            let dll = path.display();
            let problem = match processor_of(&path) {
                Some(X64) => continue,
                Some(X86) => format!("{} is a 32-bit DLL, and the games are 64-bit.", dll),
                Some(_) => format!("{} is for another processor than x64.", dll),
                None => format!("{} is damaged, or cannot be read.", dll),
            };
            return Err((problem, GET_SDL));
        }
    }
    Ok(())
}

fn processor_of(dll: &Path) -> Option<[u8; 2]> {
    let bytes = fs::read(dll).ok()?;
    let header = u32::from_le_bytes(bytes.get(60..64)?.try_into().ok()?) as usize;
    let after_mark = bytes.get(header..)?.strip_prefix(b"PE\0\0")?;
    after_mark.get(..2)?.try_into().ok()
}

fn sdl_loads(folder: &Path) -> Finding {
    let wide =
        |path: &Path| -> Vec<u16> { path.to_string_lossy().encode_utf16().chain([0]).collect() };
    // SAFETY: here and below, the text ends with a zero.
    unsafe { SetDllDirectoryW(wide(folder).as_ptr()) };
    for name in LIBRARIES {
        let dll = folder.join(name).with_extension("dll");
        let path = wide(&dll);
        if unsafe { LoadLibraryW(path.as_ptr()) } == 0 {
            let why = io::Error::last_os_error();
            let fix = match why.raw_os_error() {
                // Windows' numbers for a part that is absent, and for a file that is no DLL.
                Some(126 | 127 | 193) => GET_SDL,
                _ => r#"It seems to be blocked. See "A blocked program" in docs\setup.md."#,
            };
            return Err((
                format!("Windows did not load {}: {}", dll.display(), why),
                fix,
            ));
        }
    }
    Ok(format!("SDL2 in {}", folder.display()))
}
