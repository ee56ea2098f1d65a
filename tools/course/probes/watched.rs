//! Reads from `fn watch` which values of the game each watched value is made from.

use super::expressions::{children, member_name, names_bound, variable};
use super::source_map::WatchedValue;
use crate::syntax::tree;
use std::collections::BTreeMap;
use syn::{Block, Expr, ExprLit, ExprMethodCall, ImplItemFn, Lit, Stmt, UnOp};

/// One method of the game may call another. Two that call each other would never end.
const DEEPEST_CALL: usize = 3;
/// These give the value that they are called on, or what it holds.
const SAME_VALUE: [&str; 6] = ["as_ref", "as_str", "clone", "cloned", "copied", "unwrap"];

#[derive(Clone, Default)]
struct Origin {
    paths: Vec<Vec<String>>,
    is_direct: bool,
}

impl Origin {
    fn game() -> Origin {
        Origin {
            paths: vec![Vec::new()],
            is_direct: true,
        }
    }

    fn part(mut self, name: &str) -> Origin {
        if self.is_direct {
            self.paths[0].push(name.to_owned());
        }
        self
    }

    /// The whole game says nothing of where a value comes from.
    fn worked_out_from(origins: Vec<Origin>) -> Origin {
        let mut paths = Vec::new();
        for path in origins.into_iter().flat_map(|origin| origin.paths) {
            if !path.is_empty() && !paths.contains(&path) {
                paths.push(path);
            }
        }
        let is_direct = false;
        Origin { paths, is_direct }
    }
}

#[derive(Clone)]
struct Scope<'a> {
    variables: BTreeMap<String, Origin>,
    /// Those of the game's own file.
    methods: &'a [&'a ImplItemFn],
    depth: usize,
}

pub fn values_in(watch: &Block, methods: &[&ImplItemFn]) -> Vec<WatchedValue> {
    let mut scope = Scope::of_method(methods, 0);
    let mut values = Vec::new();
    for statement in &watch.stmts {
        scope.learn(statement);
        if let Stmt::Expr(Expr::MethodCall(call), _) = statement
            && (call.method == "value" || call.method == "debug")
            && let Some(name) = call.args.first().and_then(tree::string_in)
            && let Some(value) = call.args.last()
        {
            let Origin { paths, is_direct } = scope.origin(value);
            values.push(WatchedValue {
                name,
                paths,
                is_direct,
            });
        }
    }
    values
}

impl<'a> Scope<'a> {
    fn of_method(methods: &'a [&'a ImplItemFn], depth: usize) -> Scope<'a> {
        Scope {
            variables: BTreeMap::from([("self".to_owned(), Origin::game())]),
            methods,
            depth,
        }
    }

    fn learn(&mut self, statement: &Stmt) {
        if let Stmt::Local(local) = statement
            && let Some(init) = &local.init
        {
            let mut origin = self.origin(&init.expr);
            if tree::variable_name(local).is_none() {
                origin = Origin::worked_out_from(vec![origin]);
            }
            for name in names_bound([&local.pat]) {
                self.variables.insert(name, origin.clone());
            }
        }
    }

    fn origin(&self, value: &Expr) -> Origin {
        if let Some(name) = variable(value) {
            return self.variables.get(&name).cloned().unwrap_or_default();
        }
        match value {
            Expr::Field(field) => self.origin(&field.base).part(&member_name(&field.member)),
            Expr::Paren(brackets) => self.origin(&brackets.expr),
            Expr::Reference(reference) => self.origin(&reference.expr),
            Expr::Unary(unary) if matches!(unary.op, UnOp::Deref(_)) => self.origin(&unary.expr),
            Expr::MethodCall(call) => self.origin_of_call(call),
            Expr::Index(item) => match &*item.index {
                Expr::Lit(ExprLit {
                    lit: Lit::Int(index),
                    ..
                }) => {
                    let part = format!("[{}]", index.base10_digits());
                    self.origin(&item.expr).part(&part)
                }
                _ => self.origin_of_all(children(value)),
            },
            _ => self.origin_of_all(children(value)),
        }
    }

    fn origin_of_all(&self, values: Vec<&Expr>) -> Origin {
        Origin::worked_out_from(values.into_iter().map(|value| self.origin(value)).collect())
    }

    fn origin_of_call(&self, call: &ExprMethodCall) -> Origin {
        let receiver = self.origin(&call.receiver);
        let name = call.method.to_string();
        let is_of_game = receiver.is_direct && receiver.paths[0].is_empty();
        match (name.as_str(), call.args.first()) {
            _ if is_of_game => self.origin_of_method(&name),
            ("len", None) => receiver.part("len()"),
            ("is_empty", None) => Origin::worked_out_from(vec![receiver.part("len()")]),
            ("first" | "front", None) => receiver.part("[0]"),
            ("last" | "back", None) => receiver.part("[last]"),
            (name, None) if SAME_VALUE.contains(&name) => receiver,
            ("map", Some(Expr::Closure(closure))) => {
                let mut inside = self.clone();
                for name in names_bound(&closure.inputs) {
                    inside.variables.insert(name, receiver.clone());
                }
                inside.origin(&closure.body)
            }
            // Nearly any change of a list may matter to it, so no one line can be named.
            ("iter", None) => Origin::default(),
            _ => {
                let arguments = self.origin_of_all(call.args.iter().collect());
                Origin::worked_out_from(vec![receiver, arguments])
            }
        }
    }

    fn origin_of_method(&self, name: &str) -> Origin {
        let method = self.methods.iter().find(|method| method.sig.ident == name);
        let Some(method) = method.filter(|_| self.depth < DEEPEST_CALL) else {
            return Origin::default();
        };
        let mut scope = Scope::of_method(self.methods, self.depth + 1);
        for statement in &method.block.stmts {
            scope.learn(statement);
        }
        match method.block.stmts.last() {
            Some(Stmt::Expr(result, None)) => Origin::worked_out_from(vec![scope.origin(result)]),
            _ => Origin::default(),
        }
    }
}
