//! Links the plain release build of the shared library, as a user would.

fn main() {
    let folder = std::path::absolute("../../target/release").unwrap();
    println!("cargo::rustc-link-search={}", folder.display());
    println!("cargo::rustc-link-arg=-Wl,-rpath,{}", folder.display());
}
