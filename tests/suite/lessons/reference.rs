//! The one-page reference names every public item of the library, and nothing else.
//!
//! A mistake in reading the library shows too, as a name on the page that the library seems to lack.

use super::page::{Findings, require, source};
use crate::common::checkout;
use arcade::internal::ALL_KEYS;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use syn::{ImplItem, Item, TraitItem, Type, UseTree, Visibility};

const PAGE: &str = "lessons/reference.md";

/// How the page must spell each item, such as `rect.grow` or `Color::rgb`, and how many arguments it
/// takes if it is a function.
type Items = BTreeMap<String, Option<usize>>;

/// A name in one of the page's tables.
struct Listed {
    name: String,
    /// How many it is shown with, if it is shown as a call.
    arguments: Option<usize>,
}

fn items_of_file(path: &Path) -> Vec<Item> {
    let text = std::fs::read_to_string(path).unwrap();
    syn::parse_file(&text).unwrap().items
}

/// The items of every file in a folder and below it, apart from the stages.
fn items_of_folder(folder: &Path) -> Vec<Item> {
    let mut items = Vec::new();
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() && !path.ends_with("bin") {
            items.extend(items_of_folder(&path));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            items.extend(items_of_file(&path));
        }
    }
    items
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

/// The names that a game can `use`.
fn exports() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for item in items_of_file(&checkout("src/lib.rs")) {
        if let Item::Use(item) = item
            && is_public(&item.vis)
        {
            add_used_names(&item.tree, &mut names);
        }
    }
    names
}

fn add_used_names(tree: &UseTree, names: &mut BTreeSet<String>) {
    match tree {
        UseTree::Path(path) => add_used_names(&path.tree, names),
        UseTree::Name(name) => {
            names.insert(name.ident.to_string());
        }
        UseTree::Group(group) => {
            for tree in &group.items {
                add_used_names(tree, names);
            }
        }
        // It is there for the macros of `arcade::internal`, and is hidden from the rustdoc.
        UseTree::Rename(renamed) if renamed.rename == "__Message" => {}
        _ => panic!("src/lib.rs must export each item by its own name"),
    }
}

/// What the page calls a value of this type: `text_file` for a `TextFile`.
fn variable(type_name: &str) -> String {
    let mut name = String::new();
    for letter in type_name.chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}

/// The type or trait that an item defines, or gives methods of its own.
fn owner_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Struct(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Impl(item) if item.trait_.is_none() => match &*item.self_ty {
            Type::Path(own) => &own.path.segments.last()?.ident,
            _ => return None,
        },
        _ => return None,
    };
    Some(name.to_string())
}

fn add_members(owner: &str, item: &Item, items: &mut Items) {
    match item {
        Item::Struct(item) => {
            for field in &item.fields {
                if is_public(&field.vis)
                    && let Some(name) = &field.ident
                {
                    items.insert(format!("{}.{name}", variable(owner)), None);
                }
            }
        }
        Item::Enum(item) => {
            for variant in &item.variants {
                items.insert(format!("{owner}::{}", variant.ident), None);
            }
        }
        Item::Trait(item) => {
            for member in &item.items {
                let name = match member {
                    TraitItem::Fn(function) => format!("fn {}", function.sig.ident),
                    TraitItem::Const(constant) => format!("const {}", constant.ident),
                    _ => panic!("the page has no spelling for a member of {owner}"),
                };
                items.insert(name, None);
            }
        }
        Item::Impl(item) => {
            for member in &item.items {
                add_impl_member(owner, member, items);
            }
        }
        _ => {}
    }
}

fn add_impl_member(owner: &str, member: &ImplItem, items: &mut Items) {
    match member {
        ImplItem::Const(constant) if is_public(&constant.vis) => {
            items.insert(format!("{owner}::{}", constant.ident), None);
        }
        ImplItem::Fn(function) if is_public(&function.vis) => {
            let name = &function.sig.ident;
            let inputs = function.sig.inputs.len();
            if function.sig.receiver().is_some() {
                items.insert(format!("{}.{name}", variable(owner)), Some(inputs - 1));
            } else {
                items.insert(format!("{owner}::{name}"), Some(inputs));
            }
        }
        _ => {}
    }
}

fn library_items(exports: &BTreeSet<String>) -> Items {
    let mut items = Items::new();
    for item in items_of_folder(&checkout("src")) {
        if let Some(owner) = owner_of(&item)
            && exports.contains(&owner)
        {
            add_members(&owner, &item, &mut items);
        }
    }
    // A macro makes these, so the syntax tree does not have them.
    for key in ALL_KEYS {
        items.insert(format!("Key::{key:?}"), None);
    }
    items
}

/// "`F1` to `F10`" and "`A` to `Z`" stand for all that lies between.
fn between(first: &str, last: &str) -> Vec<String> {
    let stem = first.trim_end_matches(char::is_numeric);
    let number = |name: &str| name.strip_prefix(stem)?.parse::<u32>().ok();
    if let (Some(low), Some(high)) = (number(first), number(last)) {
        (low..=high)
            .map(|number| format!("{stem}{number}"))
            .collect()
    } else if let (Ok(low), Ok(high)) = (first.parse::<char>(), last.parse()) {
        (low..=high).map(String::from).collect()
    } else {
        Vec::new()
    }
}

/// A member of a trait is shown as it is declared.
fn is_declaration(code: &str) -> bool {
    code.starts_with("fn ") || code.starts_with("const ")
}

/// The name in a piece of the page's code, without any arguments, type or `::<T>`.
fn name_in(code: &str) -> String {
    let before_arguments = code.split('(').next().unwrap();
    let name = before_arguments.split(": ").next().unwrap();
    match (name.find("::<"), name.rfind('>')) {
        (Some(start), Some(end)) => format!("{}{}", &name[..start], &name[end + 1..]),
        _ => name.to_owned(),
    }
}

/// `None` unless the code is a call.
fn count_arguments(code: &str) -> Option<usize> {
    let (_, rest) = code.split_once('(')?;
    if rest.starts_with(')') {
        return Some(0);
    }
    let mut count = 1;
    let mut depth = 0;
    for letter in rest.chars() {
        match letter {
            ')' if depth == 0 => break,
            '(' | '[' => depth += 1,
            ')' | ']' => depth -= 1,
            ',' if depth == 0 => count += 1,
            _ => {}
        }
    }
    Some(count)
}

/// The names in the page's tables. A table of bare names follows "Write `Key::` before each".
fn page_items(page: &str) -> Vec<Listed> {
    let mut items = Vec::new();
    let mut prefix = "";
    for line in page.lines() {
        // Every second piece is code.
        let pieces: Vec<&str> = line.split('`').collect();
        if line.starts_with('#') {
            prefix = "";
        } else if line.starts_with("Write `") && pieces[1].ends_with("::") {
            prefix = pieces[1];
        }
        if !line.starts_with('|') {
            continue;
        }
        for (index, code) in pieces.iter().enumerate().skip(1).step_by(2) {
            items.push(Listed {
                name: format!("{prefix}{}", name_in(code)),
                arguments: if is_declaration(code) {
                    None
                } else {
                    count_arguments(code)
                },
            });
            if pieces[index - 1] == " to " {
                for name in between(pieces[index - 2], code) {
                    items.push(Listed {
                        name: format!("{prefix}{name}"),
                        arguments: None,
                    });
                }
            }
        }
    }
    items
}

/// Every word that the page shows as code.
fn code_words(page: &str) -> BTreeSet<&str> {
    let mut words = BTreeSet::new();
    for code in page.split('`').skip(1).step_by(2) {
        words.extend(code.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    }
    words
}

/// Does the page say that this is one of the library's own items?
fn claims_to_be_ours(name: &str, exports: &BTreeSet<String>) -> bool {
    // `Result` and `Context` are another crate's.
    if name.starts_with("result.") {
        return false;
    }
    let is_owner = |owner: &String| {
        name.starts_with(&format!("{owner}::"))
            || name.starts_with(&format!("{}.", variable(owner)))
    };
    is_declaration(name) || exports.iter().any(is_owner)
}

#[test]
fn the_reference_has_every_public_item_and_no_other() {
    let page = source(PAGE).unwrap();
    let exports = exports();
    let library = library_items(&exports);
    let listed = page_items(&page);
    let words = code_words(&page);
    let mut findings = Findings::default();
    for name in &exports {
        let is_named = words.contains(name.as_str());
        findings.note(PAGE, require(is_named, || format!("name `{name}`")));
    }
    for name in library.keys() {
        let has_row = listed.iter().any(|listed| listed.name == *name);
        findings.note(PAGE, require(has_row, || format!("add a row for `{name}`")));
    }
    for Listed { name, arguments } in &listed {
        if !claims_to_be_ours(name, &exports) {
            continue;
        }
        let verdict = match library.get(name) {
            None => Err(format!("the library has no `{name}`")),
            Some(wanted) => require(wanted == arguments, || {
                format!("`{name}` takes {wanted:?} arguments, not {arguments:?}")
            }),
        };
        findings.note(PAGE, verdict);
    }
    findings.assert_none();
}
