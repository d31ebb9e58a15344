#!/bin/sh
# `windows.sh FOLDER` builds a zip for Windows in FOLDER, which is Cargo's target folder.
set -eu
target=x86_64-pc-windows-gnu
[ -d "$(rustc --print target-libdir --target $target)" ] || rustup target add $target

# CMake 4 would refuse the SDL that is built in.
CMAKE_POLICY_VERSION_MINIMUM=3.5 "${CARGO:-cargo}" build --release --locked --target $target \
    --bin parlour --example windows_console

version=$("${CARGO:-cargo}" pkgid | sed 's/.*[#@]//')
built=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
tree=$work/Parlour
mkdir -p "$tree/docs"
x86_64-w64-mingw32-strip -o "$tree/parlour.exe" "$built/$target/release/parlour.exe"
x86_64-w64-mingw32-strip -o "$tree/parlour.com" "$built/$target/release/examples/windows_console.exe"
cat LICENSE assets/fonts/*.txt >"$tree/LICENSE.txt"
cp README.md CHANGELOG.md "$tree"
cp docs/*.md "$tree/docs"

name=parlour-$version-windows-x86_64.zip
(cd "$work" && zip -qr9 "$name" Parlour)
mv "$work/$name" "$built"
echo "Built $1/$name"
