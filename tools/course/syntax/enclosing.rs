//! Finds the struct or the function that a line is in.

use super::tree;
use std::collections::BTreeMap;
use syn::token::Brace;
use syn::visit::{self, Visit};

/// Such as `struct Bounce` or `fn new`, for each line that is in one. Lines count from 0.
pub fn items_around_lines(source: &str) -> BTreeMap<usize, String> {
    let found = tree::read(source, |file| {
        let mut items = Items::default();
        items.visit_file(file);
        items.by_line
    });
    found.unwrap_or_default()
}

#[derive(Default)]
struct Items {
    by_line: BTreeMap<usize, String>,
}

impl Items {
    fn add(&mut self, item: &str, braces: &Brace) {
        let first = braces.span.open().start().line;
        let last = braces.span.close().start().line;
        for line in first..=last {
            self.by_line.insert(line - 1, item.to_owned());
        }
    }
}

impl Visit<'_> for Items {
    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        if let syn::Fields::Named(fields) = &item.fields {
            self.add(&format!("struct {}", item.ident), &fields.brace_token);
        }
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.add(
            &format!("fn {}", function.sig.ident),
            &function.block.brace_token,
        );
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        self.add(
            &format!("fn {}", method.sig.ident),
            &method.block.brace_token,
        );
        visit::visit_impl_item_fn(self, method);
    }
}
