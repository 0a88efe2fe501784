//! The program, which is all in the library.

fn main() -> std::process::ExitCode {
    chessreel::main()
}
