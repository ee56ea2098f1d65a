//! Finds the functions and the types of a file, and chooses which get probes.

use super::expressions::{member_name, names_bound};
use super::file::ProbedFile;
use super::source_map::{CONSTANT, INSIDE};
use super::{steps, types, watched};
use crate::syntax::{Edit, names_in, tree};
use syn::{Block, Expr, FnArg, ImplItem, Item, ItemImpl, ReturnType, Signature, Stmt, TraitItem};

pub fn probe(file: &mut ProbedFile, item: &Item) {
    if tree::is_for_tests(item) {
        return;
    }
    match item {
        // `main` is part of no frame.
        Item::Fn(function) if function.sig.ident == "main" => {}
        Item::Fn(function) => probe_function(file, &function.sig, &function.block),
        Item::Impl(block) => {
            for function in functions_of(block) {
                if !(is_game(block) && function.sig.ident == "watch") {
                    probe_function(file, &function.sig, &function.block);
                }
            }
        }
        Item::Trait(declared) => {
            for item in &declared.items {
                if let TraitItem::Fn(function) = item
                    && let Some(body) = &function.default
                {
                    probe_function(file, &function.sig, body);
                }
            }
        }
        Item::Mod(module) => {
            for item in module.content.iter().flat_map(|(_, items)| items) {
                probe(file, item);
            }
        }
        Item::Struct(declared) => types::open_struct(file, declared),
        Item::Enum(declared) => types::open_enum(file, declared),
        _ => {}
    }
}

fn functions_of(block: &ItemImpl) -> Vec<&syn::ImplItemFn> {
    let mut functions = Vec::new();
    for item in &block.items {
        if let ImplItem::Fn(function) = item {
            functions.push(function);
        }
    }
    functions
}

fn is_game(block: &ItemImpl) -> bool {
    let name = block
        .trait_
        .as_ref()
        .and_then(|(path, _)| path.segments.last());
    name.is_some_and(|name| name.ident == "Game")
}

fn probe_function(file: &mut ProbedFile, signature: &Signature, body: &Block) {
    let head = tree::place(signature);
    let braces = tree::place(body);
    let lines = file.lines(head.start..braces.end);
    let is_ordinary = signature.constness.is_none() && signature.asyncness.is_none();
    if !is_ordinary || !file.troubles.allow_steps(&lines) {
        file.map.unprobed.push(lines);
        return;
    }

    let mut parameters = Vec::new();
    for input in &signature.inputs {
        if let FnArg::Typed(parameter) = input {
            parameters.push(&*parameter.pat);
        }
    }
    let step = file.new_step(head.clone());
    let values = file.bound(&names_bound(parameters), head.start..braces.start + 1);
    let start = format!(" let __call = {INSIDE}::enter(); {step}{values}");
    file.insert(braces.start + 1, &start);
    file.unset_names.clear();
    let has_result = !matches!(signature.output, ReturnType::Default);
    steps::block(file, body, has_result);

    for statement in &body.stmts {
        if let Stmt::Item(item) = statement {
            probe(file, item);
        }
    }
}

/// Sends `arcade::run` to the probes' own, and reads what the game says of its values.
pub fn note_game(file: &mut ProbedFile, items: &[Item]) {
    let mut methods = Vec::new();
    for item in items.iter().filter(|item| !tree::is_for_tests(item)) {
        match item {
            Item::Fn(function) => replace_run(file, &function.block),
            Item::Impl(block) => methods.extend(functions_of(block)),
            _ => {}
        }
    }
    for item in items {
        let Item::Impl(block) = item else {
            continue;
        };
        for function in functions_of(block).into_iter().filter(|_| is_game(block)) {
            if function.sig.ident == "watch" {
                let values = watched::values_in(&function.block, &methods);
                file.map.watched.extend(values);
            } else if function.sig.ident == "new" {
                note_first_values(file, function);
            }
        }
    }
}

fn note_first_values(file: &mut ProbedFile, new: &syn::ImplItemFn) {
    if let Some(Stmt::Expr(Expr::Struct(game), None)) = new.block.stmts.last() {
        for field in &game.fields {
            let lines = file.lines(tree::place(&field.expr));
            let name = member_name(&field.member);
            file.map.first_values.push((name, lines));
        }
    }
    let lines = file.lines(tree::place(&new.sig));
    file.map.first_values.push((String::new(), lines));
}

fn replace_run(file: &mut ProbedFile, body: &Block) {
    for statement in &body.stmts {
        let Stmt::Expr(Expr::Call(call), _) = statement else {
            continue;
        };
        if let Expr::Path(function) = &*call.func
            && file.program.means(&names_in(&function.path), "arcade::run")
            && let Some(last) = function.path.segments.last()
        {
            let path = tree::place(function).start..tree::place(&last.ident).end;
            file.edits
                .push(Edit::replace(path, &format!("{INSIDE}::run")));
            let arguments = format!("&crate::{CONSTANT}, |game| {INSIDE}::look(game).view()");
            file.insert(tree::place(call).end - 1, &arguments);
            file.runs_a_game = true;
        }
    }
}
