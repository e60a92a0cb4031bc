//! Makes a release build notice a new map or content file, which `rust-embed` does not by itself.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A debug build reads these folders as it runs, so an edit there must compile nothing.
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=maps");
        println!("cargo::rerun-if-changed=content");
    }
}
