#!/bin/sh
# `install.sh BINARY` puts Parlour under $DESTDIR$PREFIX, and `install.sh --remove` takes it away.
# Players' data folders are never touched.
set -eu
root=${DESTDIR:-}$PREFIX
share=$root/share

if [ "$1" = --remove ]; then
    [ -d "$root" ] || exit 0
    rm -f "$root/bin/parlour" \
        "$share/applications/parlour.desktop" "$share/applications/parlour-watch.desktop" \
        "$share"/icons/hicolor/*/apps/parlour.png "$share/mime/packages/parlour.xml" \
        "$share/metainfo/games.parlour.Parlour.metainfo.xml" \
        "$share/man/man1/parlour.1" "$share"/man/man1/parlour-*.1 \
        "$share/bash-completion/completions/parlour" "$share/zsh/site-functions/_parlour" \
        "$share/fish/vendor_completions.d/parlour.fish" "$share/doc/parlour/copyright"
    rmdir "$share/doc/parlour" 2>/dev/null || true
    echo "Removed Parlour from $root"
else
    umask 022
    mkdir -p "$root/bin" "$share/doc/parlour"
    install -m 755 "$1" "$root/bin/parlour"
    "$1" desktop-files "$share" --program "$PREFIX/bin/parlour"
    # The fonts are inside the binary, and their licences must go with them.
    cat LICENSE assets/fonts/*.txt >"$share/doc/parlour/copyright"
    echo "Installed $root/bin/parlour"
fi

# A package manager refreshes these by itself, and a system without them has no use for them.
if [ -z "${DESTDIR:-}" ]; then
    update-mime-database "$share/mime" 2>/dev/null || true
    update-desktop-database "$share/applications" 2>/dev/null || true
    touch -c "$share/icons/hicolor"
fi
