//! What one file names, quotes and includes, as plain data.

use super::choices::Choices;
use super::fields::Fields;
use super::lexer::{self, Kind, Token};
use super::names::{Imports, Names, names_in};
use super::{macros, tree};
use crate::base::locking::locked;
use proc_macro2::{Span, TokenTree};
use std::collections::VecDeque;
use std::ops::Range;
use std::sync::{Arc, Mutex};
use syn::visit::{self, Visit};

const INCLUDES: [&str; 3] = ["include", "include_bytes", "include_str"];
/// Enough for the files of a game and of its solution, and little for a server to hold.
const MOST_REMEMBERED: usize = 32;

/// The outlines that were made last, each with its source.
static REMEMBERED: Mutex<VecDeque<(String, Arc<Outline>)>> = Mutex::new(VecDeque::new());

/// A name, and a place in the source that belongs to it.
pub struct Named {
    pub name: String,
    pub place: Range<usize>,
}

/// A call such as `include_str!("map.txt")`.
struct MacroOnText {
    path: Names,
    text: String,
}

#[derive(Default)]
pub struct Outline {
    /// False if the file is not Rust, or is too deep to parse.
    pub is_parsed: bool,
    /// The place of the value in each `const NAME: TYPE = VALUE;` and `Self { NAME: VALUE }`.
    pub values: Vec<Named>,
    pub fields: Fields,
    /// The place of each function's body, with its braces.
    pub functions: Vec<Named>,
    /// The place of the name in each `.name(…)`.
    pub method_calls: Vec<Named>,
    /// Whether it may need a file that is no module of it, through `include…!` or `#[path]`.
    pub reaches_out: bool,
    /// What each string holds.
    pub(super) strings: Vec<String>,
    /// Each path as it is written, except in `use` lines and in tests.
    pub(super) paths: Vec<Names>,
    pub(super) imports: Imports,
    pub(super) choices: Choices,
    macros_on_text: Vec<MacroOnText>,
}

impl Outline {
    /// A file that does not parse gives what its tokens show: no values, functions, imports or
    /// choices.
    pub fn of(source: &str) -> Arc<Outline> {
        if let Some((_, outline)) = locked(&REMEMBERED).iter().find(|(text, _)| text == source) {
            return outline.clone();
        }
        let outline = Arc::new(read(source));
        let mut remembered = locked(&REMEMBERED);
        remembered.push_front((source.to_owned(), outline.clone()));
        remembered.truncate(MOST_REMEMBERED);
        outline
    }

    /// False if no file with this text can reach out. It is far quicker than making an outline.
    pub fn may_reach_out(source: &str) -> bool {
        let has_include = INCLUDES.iter().any(|name| lexer::mentions(source, name));
        has_include || (source.contains('#') && lexer::mentions(source, "path"))
    }

    /// The files that it includes, by their paths as they are written.
    pub fn included_files(&self) -> Vec<&str> {
        let mut files = Vec::new();
        for call in &self.macros_on_text {
            let meanings = self.imports.meanings(&call.path);
            if meanings.iter().any(is_include) {
                files.push(call.text.as_str());
            }
        }
        files
    }
}

fn is_include(path: &Names) -> bool {
    path.last()
        .is_some_and(|name| INCLUDES.contains(&name.as_str()))
}

fn read(source: &str) -> Outline {
    let from_tree = tree::read(source, |file| {
        let mut reader = Reader::new(source);
        reader.visit_file(file);
        reader.outline.choices.visit_file(file);
        reader.outline.fields.visit_file(file);
        reader.outline.is_parsed = true;
        reader.outline
    });
    let mut outline = from_tree.unwrap_or_else(|| {
        let mut reader = Reader::new(source);
        reader.add_tokens(0..source.len());
        reader.outline
    });
    outline.reaches_out |= outline.imports.paths.iter().any(is_include);
    outline
}

struct Reader<'a> {
    source: &'a str,
    is_in_test: bool,
    outline: Outline,
}

impl Reader<'_> {
    fn new(source: &str) -> Reader<'_> {
        Reader {
            source,
            is_in_test: false,
            outline: Outline::default(),
        }
    }

    fn add_path(&mut self, path: Names) {
        self.outline.reaches_out |= is_include(&path);
        if !self.is_in_test {
            self.outline.paths.push(path);
        }
    }

    /// The value is what lies between two signs. Asking a value for its own place would take time
    /// for each token in it, again and again if values are nested.
    fn add_value(&mut self, name: &syn::Ident, sign_before: Span, sign_after: Span) {
        let start = sign_before.byte_range().end;
        let end = sign_after.byte_range().start;
        let text = &self.source[start..end];
        self.outline.values.push(Named {
            name: name.to_string(),
            place: end - text.trim_start().len()..start + text.trim_end().len(),
        });
    }

    fn add_function(&mut self, signature: &syn::Signature, body: &syn::Block) {
        self.outline.functions.push(Named {
            name: signature.ident.to_string(),
            place: body.brace_token.span.join().byte_range(),
        });
    }

    /// For a part of the source that has no tree.
    fn add_tokens(&mut self, part: Range<usize>) {
        let tokens = lexer::code(&self.source[part.clone()]);
        let mut rest = &tokens[..];
        while let Some(first) = rest.first() {
            let mut used = 1;
            match rest {
                [dot, name, bracket, ..] if dot.text == "." && bracket.text == "(" => {
                    let start = part.start + name.start;
                    self.outline.method_calls.push(Named {
                        name: name.text.to_owned(),
                        place: start..start + name.text.len(),
                    });
                }
                [name, sign, ..] if name.text == "path" && sign.text == "=" => {
                    self.outline.reaches_out = true;
                }
                [text, ..] if text.kind == Kind::Text => self.outline.strings.push(text.contents()),
                _ => {}
            }
            if first.kind == Kind::Word {
                used = self.add_path_from_tokens(rest);
            }
            rest = &rest[used..];
        }
    }

    /// Adds the path that the tokens start with, and gives how many of them it takes.
    fn add_path_from_tokens(&mut self, tokens: &[Token]) -> usize {
        let mut path = vec![tokens[0].text.to_owned()];
        let mut rest = &tokens[1..];
        while let [colons, name, after @ ..] = rest
            && colons.text == "::"
            && name.kind == Kind::Word
        {
            path.push(name.text.to_owned());
            rest = after;
        }
        if let [bang, _bracket, text, ..] = rest
            && bang.text == "!"
            && text.kind == Kind::Text
        {
            self.outline.macros_on_text.push(MacroOnText {
                path: path.clone(),
                text: text.contents(),
            });
        }
        self.add_path(path);
        tokens.len() - rest.len()
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &syn::Item) {
        let was_in_test = self.is_in_test;
        self.is_in_test |= tree::is_for_tests(item);
        visit::visit_item(self, item);
        self.is_in_test = was_in_test;
    }

    fn visit_item_use(&mut self, line: &syn::ItemUse) {
        self.outline.imports.add_tree(&[], &line.tree);
    }

    fn visit_item_extern_crate(&mut self, line: &syn::ItemExternCrate) {
        let name = line.rename.as_ref().map_or(&line.ident, |(_, name)| name);
        let path = vec![line.ident.to_string()];
        self.outline.imports.add(name.to_string(), path);
    }

    fn visit_item_type(&mut self, alias: &syn::ItemType) {
        if let syn::Type::Path(original) = &*alias.ty {
            let name = alias.ident.to_string();
            self.outline.imports.add(name, names_in(&original.path));
        }
        visit::visit_item_type(self, alias);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(names_in(path));
        visit::visit_path(self, path);
    }

    /// After `use Key::*`, the pattern `Up` looks like a new variable.
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.add_path(vec![pattern.ident.to_string()]);
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_lit_str(&mut self, text: &syn::LitStr) {
        self.outline.strings.push(text.value());
    }

    fn visit_lit_byte_str(&mut self, bytes: &syn::LitByteStr) {
        let text = String::from_utf8_lossy(&bytes.value()).into_owned();
        self.outline.strings.push(text);
    }

    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        let name = attribute.path();
        // `syn` turns a `/// comment` into `#[doc = "comment"]`.
        if name.is_ident("doc")
            && let syn::Meta::NameValue(pair) = &attribute.meta
            && let syn::Expr::Lit(_) = pair.value
        {
            return;
        }
        self.outline.reaches_out |= name.is_ident("path");
        if name.is_ident("cfg_attr") {
            self.add_tokens(tree::place(attribute));
        }
        visit::visit_attribute(self, attribute);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let inside = call.delimiter.span().join().byte_range();
        if let Some(first) = call.tokens.clone().into_iter().next()
            && let TokenTree::Literal(literal) = first
            && let syn::Lit::Str(text) = syn::Lit::new(literal)
        {
            self.outline.macros_on_text.push(MacroOnText {
                path: names_in(&call.path),
                text: text.value(),
            });
        }
        if !macros::visit_arguments(self, call) {
            self.add_tokens(inside);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.outline.method_calls.push(Named {
            name: call.method.to_string(),
            place: call.method.span().byte_range(),
        });
        visit::visit_expr_method_call(self, call);
    }

    fn visit_item_const(&mut self, constant: &syn::ItemConst) {
        self.add_value(
            &constant.ident,
            constant.eq_token.span,
            constant.semi_token.span,
        );
        visit::visit_item_const(self, constant);
    }

    fn visit_item_static(&mut self, constant: &syn::ItemStatic) {
        self.add_value(
            &constant.ident,
            constant.eq_token.span,
            constant.semi_token.span,
        );
        visit::visit_item_static(self, constant);
    }

    fn visit_impl_item_const(&mut self, constant: &syn::ImplItemConst) {
        self.add_value(
            &constant.ident,
            constant.eq_token.span,
            constant.semi_token.span,
        );
        visit::visit_impl_item_const(self, constant);
    }

    fn visit_trait_item_const(&mut self, constant: &syn::TraitItemConst) {
        if let Some((equals, _)) = &constant.default {
            self.add_value(&constant.ident, equals.span, constant.semi_token.span);
        }
        visit::visit_trait_item_const(self, constant);
    }

    fn visit_expr_struct(&mut self, literal: &syn::ExprStruct) {
        let closing_brace = literal.brace_token.span.close();
        for pair in literal.fields.pairs() {
            let (field, comma) = pair.into_tuple();
            // The short form, `Self { x }`, has no value of its own.
            if let syn::Member::Named(name) = &field.member
                && let Some(colon) = &field.colon_token
            {
                let sign_after = comma.map_or(closing_brace, |comma| comma.span);
                self.add_value(name, colon.span, sign_after);
            }
        }
        visit::visit_expr_struct(self, literal);
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.add_function(&function.sig, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.add_function(&method.sig, &method.block);
        visit::visit_impl_item_fn(self, method);
    }
}
