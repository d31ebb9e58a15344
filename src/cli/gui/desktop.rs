//! `parlour desktop-files`: what a system needs beside the binary, laid out as under `share/`.

use anyhow::{Context, Result, ensure};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::cli::BadUsage;
use crate::cli::args::{Cli, DesktopFiles};
use crate::disk::write_whole;
use crate::render::Typesetter;

const ICON_SIDES: [i32; 4] = [32, 48, 128, 256];
const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions/parlour"),
    (Shell::Zsh, "zsh/site-functions/_parlour"),
    (Shell::Fish, "fish/vendor_completions.d/parlour.fish"),
];
/// One starts the arcade. The other, which no menu shows, opens a replay.
const ENTRIES: [(&str, &str); 2] = [
    ("parlour", include_str!("../../../assets/desktop/parlour.desktop")),
    ("parlour-watch", include_str!("../../../assets/desktop/parlour-watch.desktop")),
];

pub fn run(args: &DesktopFiles) -> Result<()> {
    let write = |name: &str, bytes: &[u8]| {
        let path = args.share.join(name);
        write_whole(&path, bytes, true).with_context(|| format!("cannot write {}", path.display()))
    };
    let program = quoted(&args.program)?;
    for (name, entry) in ENTRIES {
        let entry = entry.replace("Exec=parlour", &format!("Exec={program}"));
        write(&format!("applications/{name}.desktop"), entry.as_bytes())?;
    }
    write("mime/packages/parlour.xml", include_bytes!("../../../assets/desktop/parlour.xml"))?;
    let metainfo = include_bytes!("../../../assets/desktop/parlour.metainfo.xml");
    write("metainfo/games.parlour.Parlour.metainfo.xml", metainfo)?;
    let typesetter = Typesetter::new();
    for side in ICON_SIDES {
        write(
            &format!("icons/hicolor/{side}x{side}/apps/parlour.png"),
            &crate::ui::icon(side, &typesetter).png()?,
        )?;
    }
    for (shell, name) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut Cli::command(), "parlour", &mut script);
        write(name, &script)?;
    }
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    for page in [&command].into_iter().chain(command.get_subcommands()) {
        let page = Man::new(page.clone()).source(concat!("Parlour ", env!("CARGO_PKG_VERSION")));
        let mut text = Vec::new();
        page.render(&mut text)?;
        write(&format!("man/man1/{}", page.get_filename()), &text)?;
    }
    Ok(())
}

/// A path as the first word of a desktop entry's `Exec`, which is unescaped twice.
fn quoted(program: &str) -> Result<String> {
    let is_usable = !program.is_empty() && !program.contains(|c: char| c.is_control() || c == '=');
    ensure!(is_usable, BadUsage(format!("a desktop entry cannot start {program:?}")));
    if program.chars().all(|c| c.is_alphanumeric() || "/._-+".contains(c)) {
        return Ok(program.into());
    }
    let escaped = program.chars().map(|c| match c {
        '\\' => r"\\\\".into(),
        '"' | '`' | '$' => format!(r"\\{c}"),
        '%' => "%%".into(),
        c => String::from(c),
    });
    Ok(format!("\"{}\"", escaped.collect::<String>()))
}
