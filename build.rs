//! `include_dir!` embeds these folders, but does not tell Cargo to rebuild when they change.

fn main() {
    println!("cargo::rerun-if-changed=maps");
    println!("cargo::rerun-if-changed=resources");
}
