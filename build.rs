//! Tells Cargo what the binary embeds, and the benchmark which compiler built it.

fn main() {
    let compiler = rustc_version::version_meta().expect("Cargo names a compiler that runs");
    println!("cargo::rustc-env=CAREEN_RUSTC=Rust {}", compiler.semver);
    // `include_dir!` embeds these folders, but does not tell Cargo to rebuild when they change.
    println!("cargo::rerun-if-changed=maps");
    println!("cargo::rerun-if-changed=resources");
}
