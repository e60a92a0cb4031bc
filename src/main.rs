fn main() -> std::process::ExitCode {
    designborne::main()
}
