#!/bin/sh
# Installs what is missing to play (`play`), to run the tests (`test`), or to build for Windows (`windows`).
set -eu

has() { command -v "$1" >/dev/null 2>&1; }

if ! has "${CARGO:-cargo}"; then
    echo "Parlour needs Rust 1.89 or later: see https://rustup.rs" >&2
    exit 1
fi

manager=
for candidate in apt-get dnf pacman brew; do
    if has $candidate; then manager=$candidate; break; fi
done

# Takes a package's names for apt, dnf, pacman and Homebrew.
packages=
need() {
    case $manager in
        dnf) shift 1 ;;
        pacman) shift 2 ;;
        brew) shift 3 ;;
    esac
    packages="$packages $1"
}

has cc || need build-essential gcc gcc gcc
if [ "${1:-}" = windows ]; then
    has x86_64-w64-mingw32-g++ || need g++-mingw-w64-x86-64 mingw64-gcc-c++ mingw-w64-gcc mingw-w64
    has cmake || need cmake cmake cmake cmake
    has zip || need zip zip zip zip
else
    has pkg-config || need pkg-config pkgconf-pkg-config pkgconf pkgconf
    pkg-config --exists sdl2 2>/dev/null || need libsdl2-dev 'pkgconfig(sdl2)' sdl2-compat sdl2
fi

# The window test runs under X11, which SDL does not use on macOS.
if [ "${1:-}" = test ] && [ "$(uname)" = Linux ]; then
    has Xvfb || need xvfb xorg-x11-server-Xvfb xorg-server-xvfb xorg-server
    has xdotool || need xdotool xdotool xdotool xdotool
    has xclip || need xclip xclip xclip xclip
    has xprop || need x11-utils xprop xorg-xprop xprop
    # The layouts are tested in Chinese too.
    [ -n "$(find /usr/share/fonts -iname '*wqy*microhei*' 2>/dev/null)" ] ||
        need fonts-wqy-microhei wqy-microhei-fonts wqy-microhei font-wqy-microhei
fi

[ -n "$packages" ] || exit 0
if [ -z "$manager" ]; then
    echo "Please install this system's equivalents of:$packages" >&2
    exit 1
fi

sudo=
if [ $manager != brew ] && [ "$(id -u)" -ne 0 ]; then
    if ! has sudo; then
        echo "There is no sudo. As root, install with $manager:$packages" >&2
        exit 1
    fi
    sudo=sudo
fi

echo "Installing with ${sudo:+sudo }$manager:$packages"
# shellcheck disable=SC2086 # The list is meant to split.
case $manager in
    apt-get)
        # One unreachable source should not stop what the others can give.
        $sudo apt-get update -qq || true
        $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $packages
        ;;
    dnf) $sudo dnf install -y $packages ;;
    pacman) $sudo pacman -S --needed --noconfirm $packages ;;
    brew) brew install $packages ;;
esac
