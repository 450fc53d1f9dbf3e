# Sourced by the other scripts: the system packages that Careen needs, and installing them.

to_build="build-essential pkg-config libasound2-dev libudev-dev"
# What a download is linked against. The packages to build with bring these with them.
to_start="libasound2 libudev1"
to_play="libvulkan1 mesa-vulkan-drivers libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libwayland-client0"
to_test="xvfb xauth xdotool weston tiled"

# Installs whichever of the Debian packages named are missing. Without apt, it only names them.
need() {
    if ! command -v cargo >/dev/null; then
        echo "Careen is built with Rust 1.100 or later, which https://rustup.rs installs." >&2
        exit 1
    fi
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if [ "$(uname)" = Linux ]; then
            echo "This needs your system's equivalents of these Debian packages: $*" >&2
        fi
        return
    fi
    missing=
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    echo "Installing missing system packages with apt:$missing" >&2
    as_root=
    if [ "$(id -u)" != 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root. As root, run: apt-get install$missing" >&2
            exit 1
        fi
        as_root=sudo
    fi
    # One unreachable source fails the update, yet the packages may come from another.
    $as_root apt-get update >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends $missing >&2 </dev/null
}
