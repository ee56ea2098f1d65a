use super::windows;
use crate::base::files;
use std::env;
use std::path::PathBuf;

/// Pretend programs and libraries, which hold only the names that real ones would.
fn lay_out(test: &str, all: &[(&str, &str)]) -> PathBuf {
    let folder = env::temp_dir().join(format!("arcade-{test}-{}", std::process::id()));
    for (name, contents) in all {
        files::write(&folder.join(name), contents).unwrap();
    }
    folder
}

#[test]
#[cfg(unix)]
fn a_mac_game_takes_the_sdl3_that_homebrews_sdl2_opens() {
    use super::macos;
    use std::path::Path;

    let sdl2 = "opt/sdl2-compat/lib/libSDL2-2.0.0.dylib";
    let brew = lay_out(
        "mac",
        &[
            (sdl2, "\0@loader_path/libSDL3.dylib\0libabsent.dylib\0"),
            ("lib/libSDL3.dylib", ""),
            ("lib/libusb.dylib", ""),
            ("lib/libunused.dylib", ""),
        ],
    );
    let otool = |file: &Path| {
        let needed = match files::stem(file).as_str() {
            "game" => brew.join(sdl2),
            "libSDL3" => "@rpath/libusb.dylib".into(),
            _ => "/usr/lib/libSystem.B.dylib".into(),
        };
        let file = file.display();
        let needed = needed.display();
        Ok(format!("{file}:\n\t{needed} (compatibility version 1)\n"))
    };
    let found = macos::follow_links(Path::new("game"), otool).unwrap();
    let wanted = ["libSDL2-2.0.0.dylib", "libSDL3.dylib", "libusb.dylib"];
    assert_eq!(found.into_keys().collect::<Vec<_>>(), wanted);
    std::fs::remove_dir_all(brew).unwrap();
}

#[test]
fn only_a_game_from_visual_studios_linker_takes_its_runtime() {
    let folder = lay_out(
        "windows",
        &[
            ("sdl/SDL2.dll", "\0KERNEL32.dll\0"),
            ("sdl/SDL2.lib", ""),
            ("gnu.exe", "\0msvcrt.dll\0"),
            ("msvc.exe", "\0VCRUNTIME140.dll\0"),
        ],
    );
    let names = |game| {
        let dlls = windows::dlls_for(&folder.join(game), &folder.join("sdl"), &folder).unwrap();
        dlls.into_keys().collect::<Vec<_>>()
    };
    assert_eq!(names("gnu.exe"), ["SDL2.dll"]);
    assert_eq!(names("msvc.exe"), ["SDL2.dll", windows::VISUAL_C]);
    std::fs::remove_dir_all(folder).unwrap();
}
