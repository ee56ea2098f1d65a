pub const CHECKS: &[crate::check::bare::BareCheck] = &[];
