//! Checks for SDL2, and embeds the showcase games and the translations.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const NO_SDL: &str = "Parlour needs SDL2. `make play` installs it, or install it yourself:
  Debian, Ubuntu  sudo apt-get install pkg-config libsdl2-dev
  Fedora          sudo dnf install pkgconf-pkg-config SDL2-devel
  Arch            sudo pacman -S pkgconf sdl2-compat
  macOS           brew install pkgconf sdl2";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Windows has no pkg-config, and docs.rs links nothing.
    if env::var_os("CARGO_CFG_UNIX").is_some() && env::var_os("DOCS_RS").is_none() {
        // Probing also tells the linker where Homebrew keeps the library.
        if pkg_config::Config::new().atleast_version("2.0.14").probe("sdl2").is_err() {
            eprintln!("{NO_SDL}");
            std::process::exit(1);
        }
    }
    embed("replays", "parlour", "include_bytes", "showcase.rs")?;
    embed("assets/locales", "ftl", "include_str", "catalogues.rs")
}

/// Writes a slice of each matching file's stem and contents.
fn embed(
    folder: &str,
    extension: &str,
    include: &str,
    out: &str,
) -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<PathBuf>>>()?;
    paths.retain(|path| path.extension().is_some_and(|found| found == extension));
    paths.sort();
    let mut code = String::from("&[\n");
    for path in paths {
        let stem = path.file_stem().unwrap_or_default();
        writeln!(
            code,
            "({stem:?}, {include}!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?}))),"
        )?;
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(out), code + "]")?)
}
