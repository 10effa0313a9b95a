"""Results, and the files, tables, frames and screens that they go to."""
