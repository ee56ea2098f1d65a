//! The pieces that the tests make programs of. Each is one or more whole items.

pub const ORDINARY: &[&str] = &[
    "mod room;",
    "pub(crate) mod r#room ;",
    "mod missing;",
    "mod outer { pub mod inner { mod missing; } }",
    "mod aux {} mod größe {} mod room;",
    "#[cfg(test)]\nmod tests {\n    use super::*;\n}",
    "#[path = \"../shared.rs\"] mod shared;",
    "#[path = r\"./room/door.rs\"]\n/// A door.\n#[allow(unused)]\npub(crate) mod door;",
    "const A: &str = include_str!(\"../../assets/level.txt\");",
    "const A: &str = include_str!(\"../../assets/misspelt ä.txt\");",
    "const A: &[u8] = ::std::include_bytes![r#\"../../assets/level.txt\"#,];",
    "const A: [u8; 2] = include!(\"../../assets/table.txt\");",
    "const A: &str = include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/assets/level.txt\"));",
    "const A: &str = include_str!(std::concat!(\"../../assets/\", \"level.txt\",));",
    "#[doc = include_str!(\"../../assets/level.txt\")] struct Level;",
    "use std::{env, include_str};",
    "fn f() { println!(\"{}\", include_str!(\"../../assets/level.txt\")); }",
    "fn f() { assert!(vec![include_str!(\"room.rs\")].len() == 1); }",
    "fn f() { let mut path = vec![1]; path = path.clone(); path.push(2); }",
    "fn f() { let mut path = \"/a\"; path = \"/b\"; let _ = std::path::Path::new(path); }",
    "struct Route { path: Vec<u8>, include: bool }",
    "fn f(include: bool) -> Route { assert!(include); Route { path: vec![], include: !include } }",
    "fn f(include: u8) -> usize { if include < 3 && include != 1 { 0 } else { include as usize } }",
    "fn include<T>(path: T) -> T { path } fn g() { include(1); }",
    "mod include { pub fn a() {} } use include::{a as b}; fn f() { include::a(); }",
    "const MOD: u64 = 7; fn f(x: u64) -> u64 { (x % MOD + 1) % MOD }",
    "// We include the walls in the path, x mod 2. It is unsafe { so } use sdl2::x.\n",
    "/// The `path` isn't short. A `mod` line may include `x`, as the path doesn't.\nstruct A;",
    "const A: &str = \"path\\ninclude\\n\";",
    "const A: [&str; 4] = [\"include\", \"path\", \"mod\", \"unsafe\"];",
    "fn f<'a>(r#unsafe: &'a u8, sdl2: char) -> bool { sdl2 == '\"' && *r#unsafe == b'\\'' }",
    "extern crate std as standard; extern \"C\" fn callback() {}",
];

/// These are ordinary too, but only where the tokens before them are clear.
pub const ORDINARY_IF_CLEAR: &[&str] = &[
    "// include!(\"CANARY\"); #[path = \"CANARY\"] mod x; debugger_visualizer\n",
    "/* /* */ include!(\"CANARY\"); */",
    "const A: &str = r#\"\" include!(\"CANARY\"); \"#;",
    "fn f() { println!(\"{path}\", path = \"CANARY\"); }",
    "macro_rules! say { ($($x:tt)*) => { println!(concat!(\"> \", \"{}\"), $($x)*) } }",
    "macro_rules! twice { ($x:expr) => { [$x, $x].concat() } } fn f(path: &str) { twice!(path); }",
    "macro_rules! one { () => { 1 as u8 } } pub(crate) use one as uno; const A: u8 = uno!();",
];

/// Ways to make the compiler read the file `PATH`.
pub const READERS: &[&str] = &[
    "include!(PATH);",
    "const A: &str = include_str!(PATH);",
    "const A: &[u8] = core::include_bytes!{PATH};",
    "const A: &str = r#include_str!(PATH);",
    "const A: &str = include_str /* */\r! // \n (PATH);",
    "const A: &str = include_str!(concat!(PATH, \"\"));",
    "compile_error!(include_str!(PATH));",
    "#[doc = include_str!(PATH)] struct A;",
    "#[cfg_attr(all(), doc = include_str!(PATH))] struct A;",
    "#[path = PATH] mod a;",
    "#[r#path = PATH] mod a;",
    "# /* */ [ path = PATH ] mod a;",
    "#[unsafe(path = PATH)] mod a;",
    "#[cfg_attr(all(), path = PATH)] mod a;",
    "#[path = PATH] mod größe;",
    "fn f() { #[path = PATH] mod a; }",
    "#[path = \".\"] mod a { #[path = PATH] mod b; }",
    "#[debugger_visualizer(natvis_file = PATH)] mod a {}",
    // With another name.
    "use std::include_str as load; const A: &str = load!(PATH);",
    "use std::{include as u8}; use u8 as load; load!(PATH);",
    "use std::include_str::self as load; const A: &str = load!(PATH);",
    "import std::include_str as load; const A: &str = load!(PATH);",
    "use std::include_str as , load; const A: &str = load!(PATH);",
    "use std::include as K; \u{212a}!(PATH);",
    // Through a macro, or made by one.
    "macro_rules! m { ($a:ident) => { $a!(PATH); } } m!(include);",
    "macro_rules! m { ($a:literal) => { include!($a); } } m!(PATH);",
    "macro_rules! vec { ($a:ident!($b:tt)) => { $a!(PATH); } } vec!(include!(\"room.rs\"));",
    "macro_rules! m { ($a:ident!($b:tt)) => { $a!(PATH); } } use m as n; n!(include!(\"a\"));",
    "macro_rules! m { ($a:ident!($b:tt)) => { $a!(PATH); } } m::<>!(include!(\"a\"));",
    "macro_rules! K { ($a:ident!($b:tt)) => { $a!(PATH); } } \u{212a}!(include!(\"a\"));",
    "macro_rules! m { ($a:ident!($b:tt)) => { $a!(PATH); } }
     macro_rules! r { ($a:ident) => { use m as $a; } } r!(n); n!(include!(\"a\"));",
    "macro_rules! d { ($m:ident $d:tt) => { macro_rules! $m { ($d a:ident) => { $d a!(PATH); } } } }
     d!(n $); n!(include);",
    "macro_rules! m { ($a:meta) => { #[$a] mod a; } } m!(path = PATH);",
    "macro_rules! m { ($p:ident $($i:tt)*) => { #[$p = PATH] $($i)* } } m!(path mod a;);",
    "macro_rules! m { ($k:tt $($t:tt)*) => { #[path = PATH] $k a; } } m!(mod tests {});",
    "macro_rules! concat { ($a:tt) => { PATH } } include!(concat!(\"room.rs\"));",
    "macro_rules! m { ($a:tt) => { PATH } } use m as concat; include!(concat!(\"room.rs\"));",
    // The compiler refuses these as unstable, but reads the file first.
    "macro_rules! m { () => { ${concat(inc, lude)}!(PATH); } } m!();",
    "macro m($a:ident) { $a!(PATH); } m!(include);",
    "macro_rules! m { attr() (const A: &str = $a:ident!($b:tt);) => { const A: &str = $a!(PATH); } }
     #[m] const A: &str = include_str!(\"room.rs\");",
    // It reports a mistake in these, and goes on.
    "const A: &str = include_str::<>!(PATH);",
    "const A: &str = std::1include_str!(PATH);",
    "const A: &str = include_str² !(PATH);",
    "const A: &str = include_str Ⓐ !(PATH);",
    "const A: &str = include_str！(PATH);",
    "const A: &str = include_str `\\!(PATH);",
    "use std::include as²load; load!(PATH);",
    "const A: &str = include_str\u{200e}!(PATH);",
    "#［path = PATH］ mod a;",
];

/// Ways to make the compiler read an own file as Rust, each with that file.
pub const ROUTES: &[(&str, &str)] = &[
    ("mod a;", "src/bin/a.rs"),
    ("mod r#a;", "src/bin/a/mod.rs"),
    ("mod room;", "src/bin/room/door.rs"),
    ("mod a { mod b { mod c; } }", "src/bin/a/b/c.rs"),
    ("mod a {} mod b { mod c; }", "src/bin/b/c.rs"),
    ("mod \u{212a};", "src/bin/K.rs"),
    ("mod , a;", "src/bin/a.rs"),
    ("mod `a`;", "src/bin/a.rs"),
    ("mod 1a;", "src/bin/a.rs"),
    ("mod a\nmod b;", "src/bin/a/b.rs"),
    ("'two words' mod a;", "src/bin/a.rs"),
    ("#[path = \"../../assets/a.png\"] mod a;", "assets/a.png"),
    ("#[path = \"room.rs\"] mod a;", "src/bin/door.rs"),
    ("mod a { #[path = \"b.txt\"] mod b; }", "src/bin/a/b.txt"),
    ("mod a { #[path = \"../b.txt\"] mod b; }", "src/bin/b.txt"),
    ("include!(\"../../assets/a.txt\");", "assets/a.txt"),
    ("include!(\"room.rs\");", "src/bin/door.rs"),
];

/// Strings that name the canary, from a file in `src/bin`.
pub const PATHS: &[&str] = &[
    "\"CANARY\"",
    "r#\"CANARY\"#",
    "\"../../../canary.rs\"",
    "\"room/../../../../canary.rs\"",
    "\"../../assets/../../canary.rs\"",
    "\"./.././../../canary.rs\"",
    "\"\\x2e\\x2e/\\u{2e}./..\\x2fcanary.rs\"",
    "\"../../.\\\n   ./canary.rs\"",
];

/// Places in which `ITEM` is still code. Some may fool a lexer.
pub const WRAPPERS: &[&str] = &[
    "ITEM",
    "\u{feff}ITEM",
    "#!/bin/x /*\nITEM // */",
    "#!/bin/x \"\nITEM // \"",
    "#! /** */ [a = \"\nITEM // \"]",
    "---\n/*\n---\nITEM // */",
    "// a\r\nITEM",
    "/* /* */ \" */ ITEM // \"",
    "const Q: char = '\"'; ITEM // \"",
    "const Q: &str = r\"\\\"; ITEM // \"",
    "const Q: &str = \"a\"r\"\\\" /* \"; ITEM // */",
    "#[cfg(any())] a!(\"a\"r\"\\\" /* \"); ITEM // */",
    "#[cfg(any())] a!(1e+r\"\\\" /* \"); ITEM // */",
    "#[cfg(any())] a!('-\"-'); ITEM // \"",
    "#[cfg(any())] a!('r\"\\\" /* \"); ITEM // */",
    "fn wrapper() { ITEM }",
    "fn wrapper() { println!(\"{:?}\", { ITEM }); }",
    "const _: () = { ITEM };",
];

/// What is put into a program at any place, to break it.
pub const DAMAGE: &[&str] = &[
    "\"", "'", "\\", "/*", "*/", "//", "\n", "\r", "(", ")", "[", "]", "{", "}", "#", "!", ",",
    ";", "::", "<", "$", "r", "r#", "b", "1", "`", "“", "\u{a0}", "²", "😀", " ",
];
