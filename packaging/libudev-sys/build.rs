//! Links the library by the name that every system has. `libudev.so` comes only with the -dev package.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-lib=dylib:+verbatim=libudev.so.1");
}
