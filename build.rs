//! `include_dir` notices neither new nor edited files by itself.

fn main() {
    println!("cargo::rerun-if-changed=maps");
    println!("cargo::rerun-if-changed=content");
}
