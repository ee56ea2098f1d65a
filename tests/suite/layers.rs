//! Holds the library and the tool to the layers of `ARCHITECTURE.md`.

mod source;

use crate::common::{Ran, checkout};
use source::{Module, read_modules};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::process::Command;

/// The lowest comes first. A layer may use those before it.
const LIBRARY_LAYERS: &[&str] = &[
    "values",
    "paint",
    "platform",
    "media",
    "game",
    "formats",
    "engine",
    "inside",
    "classroom",
    "start",
    "internal",
    "lib",
];
const TOOL_LAYERS: &[&str] = &[
    "base",
    "syntax",
    "language",
    "model",
    "sandbox",
    "runtime",
    "compile",
    "probes",
    "judge",
    "packing",
    "web",
    "class",
    "marking",
    "book",
    "server",
    "translating",
    "terminal",
    "commands",
    "main",
];

const MACHINE_CRATES: &[&str] = &["sdl2", "sdl2_sys", "libc"];
const MACHINE_PARTS_OF_STD: &[&str] = &["fs", "env", "process", "thread"];
const CLOCKS: &[&str] = &["Instant", "SystemTime"];
/// How the words of a `#[cfg(…)]` start, if it chooses between systems.
const MACHINE_CONDITIONS: &[&str] = &["unix", "windows", "target", "not"];

const PRINTING_MACROS: &[&str] = &["say", "tell", "println", "eprintln"];
const MAY_PRINT: &[&str] = &[
    "base::messages",
    "commands",
    "main",
    // The server is a program of its own, which speaks in the teacher's terminal.
    "server",
    "terminal",
];

/// For each module's name, the names of the other modules that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn read_imports(folder: &str) -> Imports {
    let modules = read_modules(folder);
    let mut imports = Imports::new();
    for module in &modules {
        imports.insert(module.name.clone(), module.imports(&modules));
    }
    let count: usize = imports.values().map(BTreeSet::len).sum();
    assert!(count > modules.len(), "only {count} imports were found");
    imports
}

fn height(module: &str, layers: &[&str]) -> usize {
    let own_layer = module.split("::").next().unwrap();
    let position = layers.iter().position(|layer| *layer == own_layer);
    position.unwrap_or_else(|| panic!("{module} is in no layer"))
}

fn assert_none_uses_a_higher_layer(imports: &Imports, layers: &[&str]) {
    for (user, used_modules) in imports {
        for used in used_modules {
            assert!(
                height(used, layers) <= height(user, layers),
                "{user} uses {used}, which is above it"
            );
        }
    }
}

/// `grade` for both `commands::grade` and `commands::grade::flags`.
fn command_of(module: &str) -> Option<&str> {
    module.strip_prefix("commands::")?.split("::").next()
}

fn assert_no_command_uses_another(imports: &Imports) {
    for (user, used_modules) in imports {
        for used in used_modules {
            if let Some(own_command) = command_of(user)
                && let Some(used_command) = command_of(used)
            {
                assert!(
                    own_command == used_command,
                    "{user} uses another command, {used}"
                );
            }
        }
    }
}

/// The shortest chain of imports that leads from a module back to it.
fn circle_from<'a>(start: &'a str, imports: &'a Imports) -> Option<Vec<&'a str>> {
    let mut chains = VecDeque::from([vec![start]]);
    let mut seen = BTreeSet::new();
    while let Some(chain) = chains.pop_front() {
        let last = chain[chain.len() - 1];
        for used in &imports[last] {
            if used == start {
                return Some(chain);
            }
            if seen.insert(used) {
                let mut longer = chain.clone();
                longer.push(used);
                chains.push_back(longer);
            }
        }
    }
    None
}

fn assert_no_circle(imports: &Imports) {
    for start in imports.keys() {
        if let Some(circle) = circle_from(start, imports) {
            panic!("these import in a circle: {circle:?}");
        }
    }
}

#[test]
fn the_library_imports_run_one_way() {
    let imports = read_imports("src");
    assert_none_uses_a_higher_layer(&imports, LIBRARY_LAYERS);
    assert_no_circle(&imports);
}

#[test]
fn the_tools_imports_run_one_way() {
    let imports = read_imports("tools/course");
    assert_none_uses_a_higher_layer(&imports, TOOL_LAYERS);
    assert_no_command_uses_another(&imports);
    assert_no_circle(&imports);
}

fn leads_to_the_machine(path: &str) -> bool {
    let parts: Vec<&str> = path.split("::").collect();
    if let ["std", part, ..] = parts[..]
        && MACHINE_PARTS_OF_STD.contains(&part)
    {
        return true;
    }
    parts
        .iter()
        .any(|part| MACHINE_CRATES.contains(part) || CLOCKS.contains(part))
}

fn assert_knows_no_machine(module: &Module) {
    let name = &module.name;
    for path in &module.paths {
        assert!(!leads_to_the_machine(path), "{name} uses {path}");
    }
    for word in &module.condition_words {
        let chooses_a_system = MACHINE_CONDITIONS
            .iter()
            .any(|start| word.starts_with(start));
        assert!(!chooses_a_system, "{name} has `{word}` in a #[cfg]");
    }
    assert!(!module.macros.contains("cfg"), "{name} calls cfg!");
    assert!(!module.has_unsafe_block, "{name} has an unsafe block");
}

#[test]
fn only_the_platform_knows_the_machine() {
    for module in read_modules("src") {
        if !module.is_within("platform") {
            assert_knows_no_machine(&module);
        }
    }
}

#[test]
fn only_the_terminal_prints() {
    for module in read_modules("tools/course") {
        if MAY_PRINT.iter().any(|parent| module.is_within(parent)) {
            continue;
        }
        for printing in PRINTING_MACROS {
            assert!(
                !module.macros.contains(*printing),
                "{} calls {printing}!",
                module.name
            );
        }
    }
}

/// The other tests tell a module's layer from where its file is.
#[test]
fn every_module_is_in_the_file_that_its_name_gives() {
    for folder in ["src", "tools/course"] {
        for module in read_modules(folder) {
            assert!(!module.has_path_attribute, "{} has a #[path]", module.name);
        }
    }
}

/// The crates that `Cargo.toml` lists for the feature `teacher`.
fn crates_of_the_teacher() -> Vec<String> {
    let manifest = fs::read_to_string(checkout("Cargo.toml")).unwrap();
    let (_, rest) = manifest.split_once("\nteacher = [").unwrap();
    let (list, _) = rest.split_once(']').unwrap();
    let names = list
        .split('"')
        .filter_map(|entry| entry.strip_prefix("dep:"));
    names.map(str::to_owned).collect()
}

#[test]
#[ignore = "runs Cargo"]
fn the_learners_build_has_none_of_the_teachers_crates() {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["tree", "--offline", "--edges=no-dev", "--prefix=none"]);
    let tree = Ran::of(cargo.current_dir(checkout(""))).succeeded().stdout;
    // Each line is a crate's name, and then its version.
    let built: Vec<&str> = tree
        .lines()
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(built.contains(&"sdl2"), "{tree}");

    let teachers_crates = crates_of_the_teacher();
    assert!(!teachers_crates.is_empty());
    for name in teachers_crates {
        assert!(
            !built.contains(&name.as_str()),
            "every learner builds {name}; `cargo tree --invert {name}` shows why"
        );
    }
}
