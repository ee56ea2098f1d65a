// To use this file, write `mod enemy;` in main.rs.
