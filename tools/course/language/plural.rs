//! Works out a gettext file's rule for plurals, such as `n != 1` or `n == 1 ? 0 : n == 2 ? 1 : 2`.

use anyhow::{Context, Result};
use arcade::internal::language::NUMBERS_WITH_FORMS;
use arcade::internal::message;

/// No language's rule is half as long. It bounds how deep the brackets can go.
const LONGEST_RULE: usize = 600;
/// C's operators, from the loosest to the tightest. `<=` stands before `<`, so that it is found.
const OPERATORS: [&[&str]; 5] = [
    &["||"],
    &["&&"],
    &["==", "!="],
    &["<=", ">=", "<", ">"],
    &["%"],
];

/// The `plural_forms` of a `Language`.
pub fn forms(rule: &str) -> Result<String> {
    let rule = rule.replace(' ', "");
    let form_of = |n| {
        let mut reader = Reader { rest: &rule, n };
        let form = reader.choice().filter(|_| reader.rest.is_empty())?;
        char::from_digit(u32::try_from(form).ok()?, 10)
    };
    let mut forms = None;
    if rule.len() <= LONGEST_RULE {
        forms = (0..NUMBERS_WITH_FORMS).map(form_of).collect();
    }
    forms.context(message!(
        "its line Plural-Forms is wrong. In Poedit, choose the language under Translation, Properties."
    ))
}

struct Reader<'a> {
    rest: &'a str,
    n: u64,
}

impl Reader<'_> {
    fn take(&mut self, sign: &str) -> bool {
        let after = self.rest.strip_prefix(sign);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    /// `condition ? one : other`, or only the condition.
    fn choice(&mut self) -> Option<u64> {
        let condition = self.operation(0)?;
        if !self.take("?") {
            return Some(condition);
        }
        let if_true = self.choice().filter(|_| self.take(":"))?;
        let if_false = self.choice()?;
        Some(if condition == 0 { if_false } else { if_true })
    }

    fn operation(&mut self, level: usize) -> Option<u64> {
        let Some(operators) = OPERATORS.get(level) else {
            return self.value();
        };
        let mut left = self.operation(level + 1)?;
        while let Some(operator) = operators.iter().find(|operator| self.take(operator)) {
            let right = self.operation(level + 1)?;
            left = match *operator {
                "||" => u64::from(left != 0 || right != 0),
                "&&" => u64::from(left != 0 && right != 0),
                "==" => u64::from(left == right),
                "!=" => u64::from(left != right),
                "<=" => u64::from(left <= right),
                ">=" => u64::from(left >= right),
                "<" => u64::from(left < right),
                ">" => u64::from(left > right),
                _ => left.checked_rem(right)?,
            };
        }
        Some(left)
    }

    fn value(&mut self) -> Option<u64> {
        if self.take("n") {
            return Some(self.n);
        }
        if self.take("!") {
            return Some(u64::from(self.value()? == 0));
        }
        if self.take("(") {
            return self.choice().filter(|_| self.take(")"));
        }
        let after = self
            .rest
            .trim_start_matches(|sign: char| sign.is_ascii_digit());
        let number = self.rest[..self.rest.len() - after.len()].parse().ok();
        self.rest = after;
        number
    }
}

#[cfg(test)]
mod tests {
    use super::forms;

    #[test]
    fn each_number_gets_its_form() {
        let arabic =
            "(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5)";
        let russian =
            "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2";
        assert!(forms(arabic).unwrap().starts_with("0123333333344"));
        assert!(forms(arabic).unwrap()[99..].starts_with("45553"));
        assert!(
            forms(russian)
                .unwrap()
                .starts_with("20111222222222222222201")
        );
        assert!(forms("n != 1").unwrap().starts_with("1011"));
        assert!(forms("0").unwrap().starts_with("0000"));
    }

    #[test]
    fn a_wrong_rule_is_an_error() {
        for rule in [
            "",
            "n",
            "n % 0",
            "(n > 1",
            "n ? 1",
            "EXPRESSION",
            &"(".repeat(100_000),
        ] {
            assert!(forms(rule).is_err(), "{rule:.20}");
        }
    }
}
