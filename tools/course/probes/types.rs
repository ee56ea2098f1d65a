//! Gives each of the learner's types the trait `Inspect`, on the line where the type ends.

use super::file::{Place, ProbedFile, view_of};
use super::source_map::INSIDE;
use crate::syntax::tree;
use syn::{Fields, GenericParam, Generics, Ident, ItemEnum, ItemStruct};

pub fn open_struct(file: &mut ProbedFile, declared: &ItemStruct) {
    let arm = arm(file, "Self", &declared.ident, &declared.fields);
    let place = tree::place(declared);
    add_impl(file, place, &declared.ident, &declared.generics, &arm);
}

pub fn open_enum(file: &mut ProbedFile, declared: &ItemEnum) {
    let mut arms = String::new();
    for variant in &declared.variants {
        let name = &variant.ident;
        arms += &file.conditions(&variant.attrs);
        arms += &arm(file, &format!("Self::{name}"), name, &variant.fields);
    }
    let place = tree::place(declared);
    add_impl(file, place, &declared.ident, &declared.generics, &arms);
}

/// An arm of a `match` that gives the shape of a struct, or of one variant.
fn arm(file: &ProbedFile, path: &str, name: &Ident, fields: &Fields) -> String {
    let mut patterns = String::new();
    let mut views = String::new();
    for (index, field) in fields.iter().enumerate() {
        let member = match &field.ident {
            Some(name) => name.to_string(),
            None => index.to_string(),
        };
        let conditions = file.conditions(&field.attrs);
        patterns += &format!("{conditions} {member}: ref __field_{index}, ");
        let view = view_of(&format!("*__field_{index}"));
        views += &format!("{conditions} ({member:?}, {view}), ");
    }
    format!("{path} {{ {patterns}}} => {INSIDE}::Shape::Fields(\"{name}\", [{views}].into()), ")
}

fn add_impl(file: &mut ProbedFile, place: Place, name: &Ident, generics: &Generics, arms: &str) {
    if !file.shows_values(place.end - 1..place.end) {
        return;
    }
    let mut parameters = String::new();
    let mut arguments = String::new();
    for parameter in &generics.params {
        let (argument, declared) = match parameter {
            GenericParam::Lifetime(own) => (own.lifetime.to_string(), file.text(tree::place(own))),
            GenericParam::Const(own) => {
                let kind = file.text(tree::place(&own.ty));
                (
                    own.ident.to_string(),
                    format!("const {}: {kind}", own.ident),
                )
            }
            GenericParam::Type(own) => {
                let mut declared = format!("{}: {INSIDE}::Inspect", own.ident);
                for bound in &own.bounds {
                    declared += &format!(" + {}", file.text(tree::place(bound)));
                }
                (own.ident.to_string(), declared)
            }
        };
        parameters += &format!("{declared}, ");
        arguments += &format!("{argument}, ");
    }
    let conditions = match &generics.where_clause {
        Some(conditions) => file.text(tree::place(conditions)),
        None => String::new(),
    };
    let code = format!(
        " impl<{parameters}> {INSIDE}::Inspect for {name}<{arguments}> {conditions} {{ \
         fn shape(&self) -> {INSIDE}::Shape<'_> {{ match *self {{ {arms}}} }} }}"
    );
    file.insert(place.end, &code);
}
