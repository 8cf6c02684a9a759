/// Rendering a page is mostly small allocations, which this does a third faster.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    unshuffle_app::cli::run()
}
