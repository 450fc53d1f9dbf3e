fn main() -> std::process::ExitCode {
    careen::cli::main()
}
