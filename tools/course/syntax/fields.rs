//! What a file says about its fields and constants, apart from their values.

use super::tree;
use std::ops::Range;
use syn::visit::{self, Visit};

#[derive(Default)]
pub struct Fields {
    /// Each constant, and each field of a struct.
    pub declared: Vec<Declared>,
    /// The name in each `Self { NAME }`, and the place just after it.
    pub short: Vec<(String, usize)>,
    /// The name in each `something.NAME = VALUE`.
    pub assigned: Vec<String>,
    pub game_new: Option<GameNew>,
}

pub struct Declared {
    pub name: String,
    /// The struct that it is a field of. A constant has none.
    pub owner: Option<String>,
    pub type_place: Range<usize>,
}

/// The `fn new` of `impl Game for GAME`.
pub struct GameNew {
    pub game: String,
    /// Between its braces.
    pub inside: Range<usize>,
    /// The fields that it names, if it ends with `Self { ... }`.
    pub last_fields: Vec<String>,
}

impl Fields {
    fn declare(&mut self, name: &syn::Ident, owner: Option<&syn::Ident>, its_type: &syn::Type) {
        self.declared.push(Declared {
            name: name.to_string(),
            owner: owner.map(syn::Ident::to_string),
            type_place: tree::place(its_type),
        });
    }
}

impl Visit<'_> for Fields {
    fn visit_item_struct(&mut self, item: &syn::ItemStruct) {
        for field in &item.fields {
            if let Some(name) = &field.ident {
                self.declare(name, Some(&item.ident), &field.ty);
            }
        }
    }

    fn visit_item_const(&mut self, constant: &syn::ItemConst) {
        self.declare(&constant.ident, None, &constant.ty);
    }

    fn visit_impl_item_const(&mut self, constant: &syn::ImplItemConst) {
        self.declare(&constant.ident, None, &constant.ty);
    }

    fn visit_item_static(&mut self, constant: &syn::ItemStatic) {
        self.declare(&constant.ident, None, &constant.ty);
    }

    fn visit_field_value(&mut self, field: &syn::FieldValue) {
        if let syn::Member::Named(name) = &field.member
            && field.colon_token.is_none()
        {
            self.short.push((name.to_string(), tree::place(name).end));
        }
        visit::visit_field_value(self, field);
    }

    fn visit_expr_assign(&mut self, assignment: &syn::ExprAssign) {
        if let syn::Expr::Field(field) = &*assignment.left {
            self.assigned.extend(name_of(&field.member));
        }
        visit::visit_expr_assign(self, assignment);
    }

    fn visit_item_impl(&mut self, block: &syn::ItemImpl) {
        if let Some(found) = game_new_in(block) {
            self.game_new = Some(found);
        }
        visit::visit_item_impl(self, block);
    }
}

fn game_new_in(block: &syn::ItemImpl) -> Option<GameNew> {
    let (trait_path, _) = block.trait_.as_ref()?;
    let syn::Type::Path(game) = &*block.self_ty else {
        return None;
    };
    if trait_path.segments.last()?.ident != "Game" {
        return None;
    }
    let body = block.items.iter().find_map(|item| match item {
        syn::ImplItem::Fn(method) if method.sig.ident == "new" => Some(&method.block),
        _ => None,
    })?;

    let mut last_fields = Vec::new();
    if let Some(syn::Stmt::Expr(syn::Expr::Struct(literal), None)) = body.stmts.last() {
        for field in &literal.fields {
            last_fields.extend(name_of(&field.member));
        }
    }
    let braces = body.brace_token.span;
    Some(GameNew {
        game: game.path.segments.last()?.ident.to_string(),
        inside: braces.open().byte_range().end..braces.close().byte_range().start,
        last_fields,
    })
}

fn name_of(member: &syn::Member) -> Option<String> {
    match member {
        syn::Member::Named(name) => Some(name.to_string()),
        syn::Member::Unnamed(_) => None,
    }
}
