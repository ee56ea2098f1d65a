//! Facts about the expressions and patterns of a syntax tree.

use crate::syntax::tree;
use syn::{BinOp, Expr, Member, Pat, UnOp};

/// The expressions directly inside one, in the order of the source. Blocks are not opened, and
/// neither is what the compiler works out, such as the length of an array.
pub fn children(expression: &Expr) -> Vec<&Expr> {
    let mut children: Vec<&Expr> = Vec::new();
    match expression {
        Expr::Array(array) => children.extend(&array.elems),
        Expr::Assign(assign) => children.extend([&*assign.left, &assign.right]),
        Expr::Binary(binary) => children.extend([&*binary.left, &binary.right]),
        Expr::Break(leave) => children.extend(leave.expr.as_deref()),
        Expr::Call(call) => {
            children.push(&call.func);
            children.extend(&call.args);
        }
        Expr::Cast(cast) => children.push(&cast.expr),
        Expr::Field(field) => children.push(&field.base),
        Expr::Index(index) => children.extend([&*index.expr, &index.index]),
        Expr::Let(test) => children.push(&test.expr),
        Expr::MethodCall(call) => {
            children.push(&call.receiver);
            children.extend(&call.args);
        }
        Expr::Paren(brackets) => children.push(&brackets.expr),
        Expr::Range(range) => {
            children.extend(range.start.as_deref());
            children.extend(range.end.as_deref());
        }
        Expr::Reference(reference) => children.push(&reference.expr),
        Expr::Repeat(array) => children.push(&array.expr),
        Expr::Return(leave) => children.extend(leave.expr.as_deref()),
        Expr::Struct(value) => {
            children.extend(value.fields.iter().map(|field| &field.expr));
            children.extend(value.rest.as_deref());
        }
        Expr::Try(question) => children.push(&question.expr),
        Expr::Tuple(tuple) => children.extend(&tuple.elems),
        Expr::Unary(unary) => children.push(&unary.expr),
        _ => {}
    }
    children
}

/// Where the first block inside it opens, if that block has several lines. What comes from there on
/// has steps of its own, and may not run at all.
pub fn start_of_first_block(expression: &Expr) -> Option<usize> {
    let braces = match expression {
        Expr::Block(block) => &block.block.brace_token,
        Expr::Closure(closure) => return start_of_first_block(&closure.body),
        Expr::ForLoop(repeat) => &repeat.body.brace_token,
        Expr::If(choice) => &choice.then_branch.brace_token,
        Expr::Loop(repeat) => &repeat.body.brace_token,
        Expr::Match(choice) => &choice.brace_token,
        Expr::Unsafe(block) => &block.block.brace_token,
        Expr::While(repeat) => &repeat.body.brace_token,
        _ => {
            let mut children = children(expression).into_iter();
            return children.find_map(start_of_first_block);
        }
    };
    let (open, close) = (braces.span.open(), braces.span.close());
    (open.start().line < close.start().line).then(|| open.byte_range().start)
}

/// The code that a step of this expression lights up.
pub fn own_code(start: usize, expression: &Expr) -> std::ops::Range<usize> {
    match start_of_first_block(expression) {
        Some(brace) => start..brace + 1,
        None => start..tree::place(expression).end,
    }
}

/// The name of a variable, but not of a constant.
pub fn variable(expression: &Expr) -> Option<String> {
    let Expr::Path(path) = expression else {
        return None;
    };
    let name = path.path.get_ident()?.to_string();
    (!name.starts_with(char::is_uppercase)).then_some(name)
}

pub fn member_name(member: &Member) -> String {
    match member {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

/// Such as `self.ball.x`. Looking at it can neither change anything nor panic.
pub fn is_plain_place(expression: &Expr) -> bool {
    match expression {
        Expr::Field(field) => is_plain_place(&field.base),
        Expr::Paren(brackets) => is_plain_place(&brackets.expr),
        Expr::Unary(unary) => matches!(unary.op, UnOp::Deref(_)) && is_plain_place(&unary.expr),
        _ => variable(expression).is_some(),
    }
}

/// Such as `self.rows[y + 1]`. Looking at it changes nothing.
pub fn is_repeatable_place(expression: &Expr) -> bool {
    match expression {
        Expr::Field(field) => is_repeatable_place(&field.base),
        Expr::Index(item) => is_repeatable_place(&item.expr) && is_arithmetic(&item.index),
        _ => is_plain_place(expression),
    }
}

fn is_arithmetic(expression: &Expr) -> bool {
    match expression {
        Expr::Lit(_) | Expr::Path(_) => true,
        Expr::Binary(binary) if is_assignment(&binary.op) => false,
        Expr::Binary(_) | Expr::Cast(_) | Expr::Field(_) | Expr::Paren(_) | Expr::Unary(_) => {
            children(expression).into_iter().all(is_arithmetic)
        }
        Expr::MethodCall(call) => call.method == "len" && is_plain_place(&call.receiver),
        _ => false,
    }
}

pub fn is_assignment(operator: &BinOp) -> bool {
    matches!(
        operator,
        BinOp::AddAssign(_)
            | BinOp::SubAssign(_)
            | BinOp::MulAssign(_)
            | BinOp::DivAssign(_)
            | BinOp::RemAssign(_)
            | BinOp::BitXorAssign(_)
            | BinOp::BitAndAssign(_)
            | BinOp::BitOrAssign(_)
            | BinOp::ShlAssign(_)
            | BinOp::ShrAssign(_)
    )
}

/// The patterns of a condition such as `let Some(x) = a && x > 0`.
pub fn patterns_in(condition: &Expr) -> Vec<&Pat> {
    match condition {
        Expr::Let(test) => vec![&test.pat],
        Expr::Binary(both) => [patterns_in(&both.left), patterns_in(&both.right)].concat(),
        _ => Vec::new(),
    }
}

/// The variables that these patterns bind, apart from those that start with `_`.
pub fn names_bound<'a>(patterns: impl IntoIterator<Item = &'a Pat>) -> Vec<String> {
    let mut names = Vec::new();
    for pattern in patterns {
        add_names(pattern, &mut names);
    }
    names
}

fn add_names(pattern: &Pat, names: &mut Vec<String>) {
    let mut parts: Vec<&Pat> = Vec::new();
    match pattern {
        Pat::Ident(binding) => {
            let name = binding.ident.to_string();
            if !name.starts_with(|first: char| first == '_' || first.is_uppercase()) {
                names.push(name);
            }
        }
        Pat::Guard(guarded) => parts.push(&guarded.pat),
        Pat::Or(cases) => parts.extend(cases.cases.first()),
        Pat::Paren(brackets) => parts.push(&brackets.pat),
        Pat::Reference(reference) => parts.push(&reference.pat),
        Pat::Slice(slice) => parts.extend(&slice.elems),
        Pat::Struct(value) => parts.extend(value.fields.iter().map(|field| &*field.pat)),
        Pat::Tuple(tuple) => parts.extend(&tuple.elems),
        Pat::TupleStruct(tuple) => parts.extend(&tuple.elems),
        Pat::Type(typed) => parts.push(&typed.pat),
        _ => {}
    }
    for part in parts {
        add_names(part, names);
    }
}
