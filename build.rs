//! Checks for SDL2, and embeds the showcase games, the opening books and the translations. For
//! Windows it adds the icon.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

const NO_SDL: &str = "Parlour needs SDL2. `make play` installs it, or install it yourself:
  Debian, Ubuntu  sudo apt-get install pkg-config libsdl2-dev
  Fedora          sudo dnf install pkgconf-pkg-config SDL2-devel
  Arch            sudo pacman -S pkgconf sdl2-compat
  macOS           brew install pkgconf sdl2";
const WINDOWS_ICON: &str = "assets/desktop/parlour.ico";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let is_set = |name| env::var_os(name).is_some();
    // Windows has no pkg-config, and docs.rs links nothing.
    if is_set("CARGO_FEATURE_GUI") && is_set("CARGO_CFG_UNIX") && !is_set("DOCS_RS") {
        // Probing also tells the linker where Homebrew keeps the library.
        if pkg_config::Config::new().atleast_version("2.0.14").probe("sdl2").is_err() {
            eprintln!("{NO_SDL}");
            std::process::exit(1);
        }
    }
    if is_set("CARGO_CFG_WINDOWS") && is_set("CARGO_FEATURE_GUI") {
        println!("cargo::rerun-if-changed={WINDOWS_ICON}");
        winresource::WindowsResource::new()
            .set_icon(WINDOWS_ICON)
            .set("ProductName", "Parlour")
            .set("FileDescription", "Parlour")
            .compile()?;
    }
    // The search is written for a stack of 2 MiB, and this linker would give the main thread one.
    if env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|linker| linker == "msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:8388608");
    }
    embed("replays", "showcase.rs", |path| {
        let is_replay = path.extension().is_some_and(|extension| extension == "parlour");
        Ok(is_replay.then(|| format!("include_bytes!({})", in_the_package(path))))
    })?;
    embed("assets/books", "books.rs", |book| {
        Ok(Some(format!("include_str!({})", in_the_package(book))))
    })?;
    // A language's catalogue is the files of its folder, joined.
    embed("assets/locales", "catalogues.rs", |language| {
        if !language.is_dir() {
            return Ok(None);
        }
        let mut files = sorted_entries(language)?;
        files.retain(|path| path.extension().is_some_and(|extension| extension == "ftl"));
        let texts = files.iter().map(|path| format!("include_str!({})", in_the_package(path)));
        Ok(Some(format!("concat!({})", texts.collect::<Vec<_>>().join(", \"\\n\", "))))
    })
}

/// Writes a slice that pairs each entry's stem with the expression that `contents` gives for it.
fn embed(
    folder: &str,
    out: &str,
    contents: impl Fn(&Path) -> io::Result<Option<String>>,
) -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut code = String::from("&[\n");
    for path in sorted_entries(Path::new(folder))? {
        if let Some(contents) = contents(&path)? {
            writeln!(code, "({:?}, {contents}),", path.file_stem().unwrap_or_default())?;
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(out), code + "]")?)
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// An expression for the whole path of a file in this package.
fn in_the_package(path: &Path) -> String {
    format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})")
}
