//! Tables as spreadsheets read and write them.

mod cell;
mod csv_edit;
mod csv_file;
mod workbook;

pub use cell::Cell;
pub use csv_edit::CsvEdit;
pub use csv_file::{BYTE_ORDER_MARK, Row, csv, read_csv, without_guards};
pub use workbook::{is_untouched, workbook};
