fn main() -> std::process::ExitCode {
    unshuffle_app::cli::run()
}
