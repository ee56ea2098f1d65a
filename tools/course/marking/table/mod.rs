//! Tables as spreadsheets read and write them.

mod cell;
mod csv_file;
mod workbook;

pub use cell::Cell;
pub use csv_file::{Row, csv, read_csv};
pub use workbook::{is_untouched, workbook};
