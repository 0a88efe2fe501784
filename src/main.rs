fn main() -> std::process::ExitCode {
    chessreel::main()
}
