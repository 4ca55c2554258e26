//! The entry point of the browser app.

#[cfg(target_arch = "wasm32")]
fn main() {
    tell_time::ui::start();
}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    eprintln!("This program runs in a browser. Start it with ./x run.");
    std::process::ExitCode::FAILURE
}
