//! Holds the library and the tool to the layers of `ARCHITECTURE.md`.

use crate::common::checkout;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;

const LIBRARY: &str = "values paint platform media game formats engine classroom start internal";
const TOOL: &str = "base syntax model compile judge web marking book server terminal commands";

/// Each module's code by its path, such as `engine::timeline`, without comments and tests.
type Modules = BTreeMap<String, String>;

fn modules(folder: &str, path: &str) -> Modules {
    let mut found = Modules::new();
    for file in fs::read_dir(checkout(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = file.file_stem().unwrap().to_str().unwrap();
        let inner = format!("{path}::{name}");
        if file.is_dir() && !["bin", "tests"].contains(&name) {
            found.extend(modules(&format!("{folder}/{name}"), &inner));
        } else if file.extension().is_some_and(|ending| ending == "rs") && name != "tests" {
            let text = fs::read_to_string(&file).unwrap();
            let code = text
                .split("#[cfg(test)]\nmod tests {")
                .next()
                .unwrap()
                .lines();
            let code: Vec<&str> = code.filter(|line| !line.trim().starts_with("//")).collect();
            found.insert(
                if name == "mod" {
                    path.to_owned()
                } else {
                    inner
                },
                code.join("\n"),
            );
        }
    }
    found
}

/// Every path in some code, with `a::{b, c}` as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let (mut found, mut open, mut word) = (Vec::new(), Vec::<String>::new(), String::new());
    for letter in code.chars() {
        if letter.is_alphanumeric() || "_:".contains(letter) {
            word.push(letter);
            continue;
        }
        let whole = open.last().cloned().unwrap_or_default() + &word;
        if letter == '{' && word.ends_with("::") {
            open.push(whole);
        } else if !word.is_empty() && whole.contains("::") {
            found.push(whole);
        }
        if letter == '}' {
            open.pop();
        }
        word.clear();
    }
    found
}

/// The other modules that one of them names.
fn imports<'a>(modules: &'a Modules, user: &str) -> Vec<&'a str> {
    let resolve = |path: &String| {
        let mut place: Vec<&str> = if path.starts_with("crate::") {
            vec![]
        } else {
            user.split("::").collect()
        };
        for part in path.split("::") {
            match part {
                "super" => drop(place.pop()),
                part => place.push(part),
            }
        }
        let found = (2..=place.len())
            .rev()
            .find_map(|end| modules.get_key_value(&place[..end].join("::")));
        found
            .map(|(name, _)| name.as_str())
            .filter(|name| *name != user)
    };
    paths(&modules[user]).iter().filter_map(resolve).collect()
}

fn assert_layered(folder: &str, layers: &str) {
    let modules = modules(folder, "crate");
    let part = |module: &str, index| module.split("::").nth(index).map(str::to_owned);
    let height = |module: &str| {
        let mut layers = layers.split(' ').chain(["lib", "main"]);
        layers
            .position(|layer| part(module, 1).unwrap() == layer)
            .expect(module)
    };
    let users: BTreeMap<&str, Vec<&str>> = modules
        .keys()
        .map(|user| (user.as_str(), imports(&modules, user)))
        .collect();
    assert!(users.values().flatten().count() > modules.len());
    for (user, used) in users
        .iter()
        .flat_map(|(user, all)| all.iter().map(move |used| (user, used)))
    {
        assert!(
            height(used) <= height(user),
            "{user} uses {used}, which is above it"
        );
        let is_other_command = used.starts_with("crate::commands::")
            && part(user, 2).is_some_and(|own| Some(own) != part(used, 2));
        assert!(!is_other_command, "{user} uses another command, {used}");
    }
    for start in users.keys() {
        let (mut ways, mut seen) = (VecDeque::from([vec![*start]]), BTreeSet::new());
        while let Some(way) = ways.pop_front() {
            for used in users[way[way.len() - 1]]
                .iter()
                .filter(|used| seen.insert(**used))
            {
                assert!(used != start, "these import in a circle: {way:?}");
                ways.push_back([&way[..], &[*used]].concat());
            }
        }
    }
}

#[test]
fn the_library_imports_run_one_way() {
    assert_layered("src", LIBRARY);
}

#[test]
fn the_tools_imports_run_one_way() {
    assert_layered("tools/course", TOOL);
}

#[test]
fn only_the_platform_knows_the_machine_and_only_the_terminal_prints() {
    let machine = "sdl2 libc:: std::fs std::env std::process std::thread Instant SystemTime \
        cfg(unix cfg(windows cfg!( cfg(target cfg(not( unsafe{";
    let printing = "say! tell! println!";
    for (folder, exempt, words) in [
        ("src", "crate::platform", machine),
        (
            "tools/course",
            // The server is a program of its own, which speaks in the teacher's terminal.
            "crate::terminal crate::commands crate::main crate::base::messages crate::server",
            printing,
        ),
    ] {
        for (module, code) in modules(folder, "crate") {
            let is_exempt = exempt.split(' ').any(|start| module.starts_with(start));
            let found = words
                .split(' ')
                .find(|word| code.replace(" {", "{").contains(word));
            assert!(is_exempt || found.is_none(), "{module} has {found:?}");
            assert!(!code.contains("#[path"), "{module} has a #[path]");
        }
    }
}
