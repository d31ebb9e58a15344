#!/bin/sh
# `deb.sh BINARY FOLDER` builds a Debian package in FOLDER.
set -eu
command -v dpkg-shlibdeps >/dev/null || {
    echo "A package needs Debian's tools: apt-get install dpkg-dev" >&2
    exit 1
}
version=$("$1" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
tree=$work/debian/parlour

DESTDIR=$tree PREFIX=/usr sh scripts/install.sh "$1" >/dev/null
strip "$tree/usr/bin/parlour"
gzip -9n "$tree"/usr/share/man/man1/*
gzip -9n <CHANGELOG.md >"$tree/usr/share/doc/parlour/changelog.gz"
mv "$tree/usr/share/zsh/site-functions" "$tree/usr/share/zsh/vendor-completions"

mkdir "$tree/DEBIAN"
echo "Source: parlour" >"$work/debian/control"
depends=$(cd "$work" && dpkg-shlibdeps -O "$tree/usr/bin/parlour" | sed 's/^shlibs:Depends=//')
cat >"$tree/DEBIAN/control" <<EOC
Package: parlour
Version: $version
Architecture: $architecture
Maintainer: ${MAINTAINER:-Parlour}
Installed-Size: $(du -sk "$tree/usr" | cut -f1)
Depends: $depends
Suggests: fonts-wqy-microhei | fonts-noto-cjk
Section: games
Priority: optional
Description: arcade of Kalah, Gobang, draughts, Reversi and Shatra
 Play a friend or the computer in 24 rule sets, with clocks, replays and a coach.
EOC
dpkg-deb --root-owner-group --build "$tree" "$2/parlour_${version}_$architecture.deb"
