//! Reads the arguments of macros, which `syn` leaves as tokens.

use std::cell::Cell;
use syn::parse::ParseStream;
use syn::punctuated::Punctuated;
use syn::visit::Visit;
use syn::{Block, Expr, Macro, Pat, Stmt, Token};

/// Each macro inside another is parsed once more, so a tower of them would take very long.
const MOST_NESTED: usize = 8;

thread_local! {
    /// How many macros are being visited, one inside the other.
    static NESTED: Cell<usize> = const { Cell::new(0) };
}

/// Shows the visitor a macro's arguments. False if they are not plain Rust, as in `macro_rules!`.
pub fn visit_arguments(visitor: &mut impl for<'a> Visit<'a>, call: &Macro) -> bool {
    if NESTED.get() == MOST_NESTED {
        return false;
    }
    NESTED.set(NESTED.get() + 1);
    let is_rust = parse_and_visit(visitor, call);
    NESTED.set(NESTED.get() - 1);
    is_rust
}

/// The arguments of a call such as `format!("{}", a)` or `vec![a, b]`.
pub fn expressions(call: &Macro) -> Option<Punctuated<Expr, Token![,]>> {
    call.parse_body_with(Punctuated::parse_terminated).ok()
}

/// `vec`, for both `vec![]` and `std::vec![]`.
pub fn name(call: &Macro) -> String {
    let last = call.path.segments.last();
    last.map(|part| part.ident.to_string()).unwrap_or_default()
}

fn parse_and_visit(visitor: &mut impl for<'a> Visit<'a>, call: &Macro) -> bool {
    // `A | B` would pass for an expression, so `matches!` must be tried first.
    if name(call) == "matches"
        && let Ok(test) = call.parse_body_with(PatternTest::parse)
    {
        visitor.visit_expr(&test.value);
        visitor.visit_pat(&test.pattern);
        if let Some(guard) = &test.guard {
            visitor.visit_expr(guard);
        }
    } else if let Some(arguments) = expressions(call) {
        for argument in &arguments {
            visitor.visit_expr(argument);
        }
    } else if let Ok(statements) = call.parse_body_with(Block::parse_within) {
        for statement in &statements {
            match statement {
                // The `cell;` of `vec![cell; 5]` is a value, and no statement.
                Stmt::Expr(value, _) => visitor.visit_expr(value),
                other => visitor.visit_stmt(other),
            }
        }
    } else {
        return false;
    }
    true
}

/// The arguments of `matches!(value, pattern if guard)`.
struct PatternTest {
    value: Expr,
    pattern: Pat,
    guard: Option<Expr>,
}

impl PatternTest {
    fn parse(input: ParseStream) -> syn::Result<PatternTest> {
        let value = input.parse()?;
        input.parse::<Token![,]>()?;
        let pattern = Pat::parse_multi_with_leading_vert(input)?;
        let guard = match input.parse::<Option<Token![if]>>()? {
            Some(_) => Some(input.parse()?),
            None => None,
        };
        input.parse::<Option<Token![,]>>()?;
        Ok(PatternTest {
            value,
            pattern,
            guard,
        })
    }
}
