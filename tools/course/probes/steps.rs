//! Puts a step before each statement, condition, turn of a loop, arm and closure.

use super::expressions::{children, is_assignment, is_plain_place};
use super::expressions::{names_bound, own_code, patterns_in};
use super::file::{ProbedFile, view_of};
use super::source_map::INSIDE;
use super::writes;
use crate::syntax::tree;
use syn::{Block, Expr, ExprClosure, ExprIf, ExprMatch, Local, Pat, Stmt};

/// `gives_result` says that its value is that of a function or a closure.
pub fn block(file: &mut ProbedFile, block: &Block, gives_result: bool) {
    for (index, statement) in block.stmts.iter().enumerate() {
        let place = tree::place(statement);
        let is_result = gives_result && index + 1 == block.stmts.len();
        match statement {
            Stmt::Local(variable) if file.conditions(&variable.attrs).is_empty() => {
                local(file, variable)
            }
            Stmt::Macro(call) if file.conditions(&call.attrs).is_empty() => {
                let step = file.new_step(place.clone());
                file.insert(place.start, &step);
            }
            // An attribute would go to the probe, and not to the learner's code.
            Stmt::Expr(value, end) if !file.text(place.clone()).starts_with('#') => {
                if !has_own_step(value) {
                    let step = file.new_step(own_code(place.start, value));
                    file.insert(place.start, &step);
                }
                if end.is_some() {
                    let closing = writes::open_statement(file, value);
                    expression(file, value, false);
                    file.insert(tree::place(value).end, &closing);
                } else {
                    expression(file, value, is_result);
                }
            }
            Stmt::Item(_) => {}
            _ => {
                let lines = file.lines(place);
                file.map.unprobed.push(lines);
            }
        }
    }
}

fn has_own_step(value: &Expr) -> bool {
    matches!(
        value,
        Expr::Block(_)
            | Expr::ForLoop(_)
            | Expr::If(_)
            | Expr::Loop(_)
            | Expr::Match(_)
            | Expr::Unsafe(_)
            | Expr::While(_)
    )
}

fn local(file: &mut ProbedFile, variable: &Local) {
    let place = tree::place(variable);
    let names = names_bound([&variable.pat]);
    let Some(init) = &variable.init else {
        file.unset_names.extend(names);
        return;
    };
    file.unset_names.retain(|name| !names.contains(name));
    let step = file.new_step(own_code(place.start, &init.expr));
    file.insert(place.start, &step);
    expression(file, &init.expr, false);
    if let Some((_, otherwise)) = &init.diverge {
        expression(file, otherwise, false);
    }
    let values = file.bound(&names, place.clone());
    file.insert(place.end, &values);
}

fn expression(file: &mut ProbedFile, value: &Expr, is_result: bool) {
    match value {
        Expr::Block(inner) => block(file, &inner.block, is_result),
        Expr::Unsafe(inner) => block(file, &inner.block, is_result),
        Expr::If(choice) => if_else(file, choice, is_result),
        Expr::Match(choice) => match_arms(file, choice, is_result),
        Expr::ForLoop(_) | Expr::Loop(_) | Expr::While(_) => repeat(file, value),
        Expr::Closure(closure) if closure.asyncness.is_none() => closure_body(file, closure),
        Expr::Return(leave) => {
            if let Some(result) = &leave.expr {
                expression(file, result, true);
            }
        }
        _ => {
            let place = tree::place(value);
            let shows_result = is_result && has_value(value) && file.shows_values(place.clone());
            if shows_result {
                file.insert(place.start, "{ let __result = ");
            }
            let closing = writes::open(file, value);
            for (index, child) in children(value).into_iter().enumerate() {
                expression(file, child, false);
                if index == 0 {
                    file.insert(tree::place(child).end, &closing.after_first_child);
                }
            }
            file.insert(place.end, &closing.at_end);
            if shows_result {
                let view = view_of("__result");
                let probe = format!("; {INSIDE}::result(__step, {view}); __result }}");
                file.insert(place.end, &probe);
            }
        }
    }
}

/// A macro may be `panic!`, which never gives one.
fn has_value(value: &Expr) -> bool {
    match value {
        Expr::Binary(binary) => !is_assignment(&binary.op),
        Expr::Macro(call) => ["format", "matches", "vec"]
            .iter()
            .any(|name| call.mac.path.is_ident(name)),
        Expr::Assign(_) | Expr::Break(_) | Expr::Continue(_) => false,
        _ => true,
    }
}

fn if_else(file: &mut ProbedFile, choice: &ExprIf, is_result: bool) {
    let place = tree::place(choice);
    let then_start = tree::place(&choice.then_branch).start + 1;
    let step = file.new_step(place.start..then_start);
    file.insert(place.start, &format!("{{ {step}"));
    expression(file, &choice.cond, false);

    let names = names_bound(patterns_in(&choice.cond));
    let values = file.bound(&names, place.start..then_start);
    let is_true = format!(" {INSIDE}::condition(__step, true); {values}");
    file.insert(then_start, &is_true);
    block(file, &choice.then_branch, is_result);

    let is_false = format!("{{ {INSIDE}::condition(__step, false); ");
    match &choice.else_branch {
        Some((word, otherwise)) => {
            let start = tree::place(otherwise).start;
            file.insert(start, &is_false);
            if let Expr::Block(_) = **otherwise {
                let step = file.new_step(tree::place(word).start..start + 1);
                file.insert(start, &step);
            }
            expression(file, otherwise, is_result);
        }
        None => file.insert(place.end, &format!(" else {is_false}")),
    }
    file.insert(place.end, "} }");
}

fn match_arms(file: &mut ProbedFile, choice: &ExprMatch, is_result: bool) {
    let place = tree::place(choice);
    let matched = tree::place(&choice.expr);
    let head = place.start..matched.end;
    let mut start = format!("{{ {}", file.new_step(head.clone()));
    if is_plain_place(&choice.expr) {
        start += &file.bound(&[file.text(matched)], head);
    }
    file.insert(place.start, &start);
    expression(file, &choice.expr, false);

    for arm in &choice.arms {
        if let Pat::Guard(guarded) = &arm.pat {
            test(file, &guarded.guard);
        }
        let (pattern, body) = (tree::place(&arm.pat), tree::place(&arm.body));
        let step = file.new_step(own_code(pattern.start, &arm.body));
        let values = file.bound(&names_bound([&arm.pat]), pattern.start..body.start + 1);
        file.insert(body.start, &format!("{{ {step}{values}"));
        expression(file, &arm.body, is_result);
        file.insert(body.end, " }");
    }
    file.insert(place.end, " }");
}

/// The condition of a `while` or of an arm. One with a `let` in it cannot be put in brackets.
fn test(file: &mut ProbedFile, condition: &Expr) {
    if !patterns_in(condition).is_empty() {
        return expression(file, condition, false);
    }
    let place = tree::place(condition);
    let step = file.new_step(place.clone());
    file.insert(
        place.start,
        &format!("{{ {step}{INSIDE}::condition(__step, "),
    );
    expression(file, condition, false);
    file.insert(place.end, ") }");
}

fn repeat(file: &mut ProbedFile, value: &Expr) {
    let body = match value {
        Expr::ForLoop(repeat) => &repeat.body,
        Expr::Loop(repeat) => &repeat.body,
        Expr::While(repeat) => &repeat.body,
        _ => return,
    };
    let place = tree::place(value);
    let head = place.start..tree::place(body).start + 1;
    let site = file.add_site(head.clone());
    let start = format!("{{ let __step = {INSIDE}::start_loop({site}); let __loop = __step; ");
    file.insert(place.start, &start);

    let mut patterns = Vec::new();
    if let Expr::ForLoop(repeat) = value {
        expression(file, &repeat.expr, false);
        patterns.push(&*repeat.pat);
    } else if let Expr::While(repeat) = value {
        test(file, &repeat.cond);
        patterns = patterns_in(&repeat.cond);
    }

    let mut turn = format!(" {INSIDE}::count_turn(__loop); ");
    // Each turn of a plain `while` has a step already: its condition.
    if !(matches!(value, Expr::While(_)) && patterns.is_empty()) {
        turn += &file.new_step(head.clone());
        turn += &file.bound(&names_bound(patterns), head.clone());
    }
    file.insert(head.end, &turn);
    block(file, body, false);
    file.insert(place.end, " }");
}

fn closure_body(file: &mut ProbedFile, closure: &ExprClosure) {
    let start = tree::place(closure).start;
    let body = tree::place(&closure.body);
    let step = file.new_step(own_code(start, &closure.body));
    let values = file.bound(&names_bound(&closure.inputs), start..body.start + 1);
    let probes = format!("{{ let __call = {INSIDE}::enter(); {step}{values}");
    file.insert(body.start, &probes);
    expression(file, &closure.body, true);
    file.insert(body.end, " }");
}
