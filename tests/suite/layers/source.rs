//! Reads what each file of a crate uses. Its comments, strings and tests do not count.

use crate::common::checkout;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use syn::ext::IdentExt;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Ident, Token, UseTree};

/// One file of source.
#[derive(Default)]
pub struct Module {
    /// Such as `engine::timeline`.
    pub name: String,
    /// Every path as it is written, but with `a::{b, c}` as `a::b` and `a::c`.
    pub paths: BTreeSet<String>,
    /// The names of the macros that it calls.
    pub macros: BTreeSet<String>,
    /// The words inside each `#[cfg(…)]`.
    pub condition_words: BTreeSet<String>,
    pub has_unsafe_block: bool,
    pub has_path_attribute: bool,
}

/// Every module below a folder of the checkout, without the stages and the tests.
pub fn read_modules(folder: &str) -> Vec<Module> {
    read_folder(&checkout(folder), &[])
}

fn read_folder(folder: &Path, parents: &[&str]) -> Vec<Module> {
    let mut modules = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let stem = path.file_stem().unwrap().to_str().unwrap();
        if stem == "tests" || (stem == "bin" && path.is_dir()) {
            continue;
        }
        let mut name = parents.to_vec();
        if stem != "mod" {
            name.push(stem);
        }
        if path.is_dir() {
            modules.extend(read_folder(&path, &name));
        } else if path.extension().is_some_and(|ending| ending == "rs") {
            modules.push(Module::read(&path, name.join("::")));
        }
    }
    modules
}

impl Module {
    fn read(file: &Path, name: String) -> Module {
        let text = fs::read_to_string(file).unwrap();
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{name}: {error}"));
        let mut module = Module {
            name,
            ..Module::default()
        };
        module.visit_file(&syntax);
        module
    }

    /// Is this that module, or one inside it?
    pub fn is_within(&self, parent: &str) -> bool {
        is_within(&self.name, parent)
    }

    /// The names of the other modules that this one uses.
    pub fn imports(&self, modules: &[Module]) -> BTreeSet<String> {
        let mut imports = BTreeSet::new();
        for path in &self.paths {
            // A lone name is a variable, or something that a longer path has imported.
            if !path.contains("::") {
                continue;
            }
            let full_path = self.full_path(path);
            let around = modules
                .iter()
                .filter(|module| is_within(&full_path, &module.name));
            if let Some(innermost) = around.max_by_key(|module| module.name.len())
                && innermost.name != self.name
            {
                imports.insert(innermost.name.clone());
            }
        }
        imports
    }

    /// Where a path in this module leads, from the root of the crate.
    fn full_path(&self, path: &str) -> String {
        let mut parts: Vec<&str> = self.name.split("::").collect();
        for part in path.split("::") {
            match part {
                "crate" => parts.clear(),
                "self" => {}
                "super" => {
                    parts.pop();
                }
                name => parts.push(name),
            }
        }
        parts.join("::")
    }

    fn note_use(&mut self, prefix: &str, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.note_use(&format!("{prefix}{}::", path.ident), &path.tree),
            UseTree::Group(group) => {
                for item in &group.items {
                    self.note_use(prefix, item);
                }
            }
            UseTree::Name(name) => {
                self.paths.insert(format!("{prefix}{}", name.ident));
            }
            UseTree::Rename(rename) => {
                self.paths.insert(format!("{prefix}{}", rename.ident));
            }
            UseTree::Glob(_) => {
                self.paths.insert(format!("{prefix}*"));
            }
        }
    }

    fn note_condition(&mut self, condition: TokenStream) {
        for token in condition {
            if let TokenTree::Ident(word) = token {
                self.condition_words.insert(word.to_string());
            } else if let TokenTree::Group(group) = token {
                self.note_condition(group.stream());
            }
        }
    }

    /// What a macro is given need not be Rust, so `syn` leaves it unread. This reads it in pieces.
    fn note_tokens(&mut self, tokens: TokenStream) {
        let read_all = |input: ParseStream| {
            while !input.is_empty() {
                self.note_next_piece(input)?;
            }
            Ok(())
        };
        if let Err(error) = read_all.parse2(tokens) {
            panic!("{}: {error}", self.name);
        }
    }

    fn note_next_piece(&mut self, input: ParseStream) -> syn::Result<()> {
        if input.fork().parse::<syn::ItemUse>().is_ok() {
            self.visit_item_use(&input.parse()?);
        } else if input.fork().parse::<syn::Macro>().is_ok() {
            self.visit_macro(&input.parse()?);
        } else if input.peek(Token![#]) && Attribute::parse_outer(&input.fork()).is_ok() {
            for attribute in Attribute::parse_outer(input)? {
                self.visit_attribute(&attribute);
            }
        } else if input.peek(Token![unsafe]) && input.peek2(syn::token::Brace) {
            input.parse::<Token![unsafe]>()?;
            self.has_unsafe_block = true;
        } else if input.peek(Ident::peek_any) {
            self.paths.insert(parse_path(input)?);
        } else if let TokenTree::Group(group) = input.parse()? {
            self.note_tokens(group.stream());
        }
        Ok(())
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.note_use("", tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts: Vec<String> = path
            .segments
            .iter()
            .map(|part| part.ident.to_string())
            .collect();
        self.paths.insert(parts.join("::"));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let name = &call.path.segments.last().unwrap().ident;
        self.macros.insert(name.to_string());
        self.visit_path(&call.path);
        self.note_tokens(call.tokens.clone());
    }

    fn visit_attribute(&mut self, attribute: &Attribute) {
        if attribute.path().is_ident("path") {
            self.has_path_attribute = true;
        }
        if let syn::Meta::List(list) = &attribute.meta {
            if list.path.is_ident("cfg") {
                self.note_condition(list.tokens.clone());
            } else {
                self.note_tokens(list.tokens.clone());
            }
        }
    }

    fn visit_expr_unsafe(&mut self, block: &syn::ExprUnsafe) {
        self.has_unsafe_block = true;
        visit::visit_expr_unsafe(self, block);
    }
}

fn is_within(path: &str, parent: &str) -> bool {
    let rest = path.strip_prefix(parent);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// Reads names with `::` between them. `syn::Path` would refuse the start of `a::MOST < 3`.
fn parse_path(input: ParseStream) -> syn::Result<String> {
    let mut parts = vec![Ident::parse_any(input)?.to_string()];
    while input.peek(Token![::]) && input.peek3(Ident::peek_any) {
        input.parse::<Token![::]>()?;
        parts.push(Ident::parse_any(input)?.to_string());
    }
    Ok(parts.join("::"))
}
