//! The `course` command.

fn main() {
    println!("Try: cargo run --bin smiley_pong2");
}
