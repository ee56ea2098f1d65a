//! Finds where any one of several things will do, as in `Key::Up | Key::W`.

use super::names::{Names, names_in};
use super::{macros, tree};
use std::collections::BTreeSet;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Member, Pat, UnOp};

/// Methods that ask whether one item of a list is the right one.
const SEARCHES: [&str; 2] = ["any", "contains"];
/// Methods that give the items of a list as they are.
const VIEWS: [&str; 5] = ["iter", "into_iter", "copied", "cloned", "as_slice"];

/// A list of paths that is kept in a constant, a variable or a field.
pub struct NamedList {
    pub name: String,
    pub items: Vec<Names>,
}

#[derive(Default)]
pub struct Choices {
    /// The paths of each `a | b`, each `f(a) || f(b)`, and each `[a, b].iter().any(…)`.
    pub direct: Vec<Vec<Names>>,
    /// One of these is a choice only if it is searched, perhaps in another file.
    pub lists: Vec<NamedList>,
    /// The names of the lists that are searched for any one item.
    pub searched: BTreeSet<String>,
    /// The names of the lists whose items are told apart, as in `KEYS[player]`.
    pub indexed: BTreeSet<String>,
}

impl Choices {
    fn add_list(&mut self, name: &syn::Ident, value: &Expr) {
        if let Some(items) = items_of(value) {
            let name = name.to_string();
            self.lists.push(NamedList { name, items });
        }
    }
}

impl Visit<'_> for Choices {
    fn visit_pat_or(&mut self, pattern: &syn::PatOr) {
        let cases = pattern.cases.iter().filter_map(path_in_pattern);
        self.direct.push(cases.collect());
        visit::visit_pat_or(self, pattern);
    }

    fn visit_expr_binary(&mut self, chain: &syn::ExprBinary) {
        let tested_by = match chain.op {
            BinOp::Or(_) | BinOp::BitOr(_) => paths_wanted_by,
            // `!a && !b` is another way to write `!(a || b)`.
            BinOp::And(_) => paths_refused_by,
            _ => return visit::visit_expr_binary(self, chain),
        };
        let mut tested = Vec::new();
        for part in parts_of(chain) {
            tested.extend(tested_by(part));
            self.visit_expr(part);
        }
        self.direct.push(tested);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if SEARCHES.iter().any(|search| call.method == search) {
            let list = without_views(&call.receiver);
            self.direct.extend(items_of(list));
            self.searched.extend(name_of(list));
        }
        visit::visit_expr_method_call(self, call);
    }

    fn visit_expr_index(&mut self, item: &syn::ExprIndex) {
        self.indexed.extend(name_of(&item.expr));
        visit::visit_expr_index(self, item);
    }

    fn visit_item_const(&mut self, constant: &syn::ItemConst) {
        self.add_list(&constant.ident, &constant.expr);
        visit::visit_item_const(self, constant);
    }

    fn visit_impl_item_const(&mut self, constant: &syn::ImplItemConst) {
        self.add_list(&constant.ident, &constant.expr);
        visit::visit_impl_item_const(self, constant);
    }

    fn visit_item_static(&mut self, constant: &syn::ItemStatic) {
        self.add_list(&constant.ident, &constant.expr);
        visit::visit_item_static(self, constant);
    }

    fn visit_local(&mut self, variable: &syn::Local) {
        if let Some(name) = tree::variable_name(variable)
            && let Some(value) = &variable.init
        {
            self.add_list(name, &value.expr);
        }
        visit::visit_local(self, variable);
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        if let Member::Named(name) = &field.member {
            self.add_list(name, &field.expr);
        }
        visit::visit_field_value(self, field);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        if !tree::is_for_tests(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        macros::visit_arguments(self, call);
    }
}

/// `a`, `b` and `c`, for `a || (b || c)`.
fn parts_of(chain: &syn::ExprBinary) -> Vec<&Expr> {
    let operator = std::mem::discriminant(&chain.op);
    let mut parts = Vec::new();
    let mut waiting = vec![&*chain.left, &*chain.right];
    while let Some(part) = waiting.pop() {
        match bare(part) {
            Expr::Binary(inner) if std::mem::discriminant(&inner.op) == operator => {
                waiting.push(&inner.left);
                waiting.push(&inner.right);
            }
            other => parts.push(other),
        }
    }
    parts
}

/// The paths that a simple test asks about, as in `frame.held(Key::W)` or `key == Key::W`.
fn paths_wanted_by(test: &Expr) -> Vec<Names> {
    match bare(test) {
        Expr::MethodCall(call) => call.args.iter().filter_map(path_in).collect(),
        Expr::Call(call) => call.args.iter().filter_map(path_in).collect(),
        Expr::Binary(test) if matches!(test.op, BinOp::Eq(_)) => paths_compared_by(test),
        _ => Vec::new(),
    }
}

/// The same for `!frame.held(Key::W)` or `key != Key::W`.
fn paths_refused_by(test: &Expr) -> Vec<Names> {
    match bare(test) {
        Expr::Unary(test) if matches!(test.op, UnOp::Not(_)) => paths_wanted_by(&test.expr),
        Expr::Binary(test) if matches!(test.op, BinOp::Ne(_)) => paths_compared_by(test),
        _ => Vec::new(),
    }
}

fn paths_compared_by(test: &syn::ExprBinary) -> Vec<Names> {
    let sides = [&*test.left, &*test.right];
    sides.into_iter().filter_map(path_in).collect()
}

/// The path of `Key::W` or of `Some(Key::W)`.
fn path_in(value: &Expr) -> Option<Names> {
    match bare(value) {
        Expr::Path(value) => Some(names_in(&value.path)),
        Expr::Call(call) if name_of(&call.func)? == "Some" => path_in(call.args.first()?),
        _ => None,
    }
}

fn path_in_pattern(pattern: &Pat) -> Option<Names> {
    match pattern {
        Pat::Path(pattern) => Some(names_in(&pattern.path)),
        Pat::Ident(pattern) => Some(vec![pattern.ident.to_string()]),
        Pat::Paren(pattern) => path_in_pattern(&pattern.pat),
        Pat::Reference(pattern) => path_in_pattern(&pattern.pat),
        Pat::TupleStruct(some) if some.path.is_ident("Some") => {
            path_in_pattern(some.elems.first()?)
        }
        _ => None,
    }
}

/// The paths of `[a, b]` or of `vec![a, b]`.
fn items_of(list: &Expr) -> Option<Vec<Names>> {
    match bare(list) {
        Expr::Array(array) => Some(array.elems.iter().filter_map(path_in).collect()),
        Expr::Macro(call) if macros::name(&call.mac) == "vec" => {
            let items = macros::expressions(&call.mac)?;
            Some(items.iter().filter_map(path_in).collect())
        }
        _ => None,
    }
}

/// The last name of `JUMP`, `Self::JUMP` or `self.jump`.
fn name_of(value: &Expr) -> Option<String> {
    match bare(value) {
        Expr::Path(value) => names_in(&value.path).pop(),
        Expr::Field(field) => match &field.member {
            Member::Named(name) => Some(name.to_string()),
            Member::Unnamed(_) => None,
        },
        _ => None,
    }
}

/// `list`, for `list.iter().copied()`.
fn without_views(value: &Expr) -> &Expr {
    match bare(value) {
        Expr::MethodCall(call) if VIEWS.iter().any(|view| call.method == view) => {
            without_views(&call.receiver)
        }
        list => list,
    }
}

/// A value without its `&` and its round brackets.
fn bare(value: &Expr) -> &Expr {
    match value {
        Expr::Paren(inner) => bare(&inner.expr),
        Expr::Reference(inner) => bare(&inner.expr),
        other => other,
    }
}
