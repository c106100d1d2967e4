# shellcheck shell=bash
# The Debian packages that ./run and CI need, and how to get them. CMake itself never installs anything.

declare -ra GAME_PACKAGES=(g++ make cmake pkgconf libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libfontconfig-dev
    libsqlite3-dev zlib1g-dev libexpat1-dev libxi-dev gettext fonts-inter libgl1-mesa-dri)
declare -ra TEST_PACKAGES=(doctest-dev python3 xvfb xauth xdotool openbox x11-xkb-utils libgl1 libegl1 libgles2
    x11-utils fonts-noto-cjk fonts-dejavu-core shared-mime-info libglib2.0-bin)
declare -ra PLATFORM_PACKAGES=(python3 xvfb xdotool qemu-system-x86 qemu-utils mmdebstrap debian-archive-keyring e2fsprogs)

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Without apt, all we can do is look for what the build needs and say what to install.
check_without_apt() {
    if command -v cmake >/dev/null && command -v "${CXX:-c++}" >/dev/null &&
        pkg-config --exists sdl2 SDL2_image SDL2_ttf fontconfig sqlite3 zlib expat 2>/dev/null; then
        return
    fi
    echo "run: there is no apt here. Install your system's equivalents of these packages, and try again:" >&2
    echo "  $*" >&2
    exit 1
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        check_without_apt "$@"
        return
    fi
    local package
    local -a missing=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) =~ (^| )installed ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "run: installing ${missing[*]}" >&2
    if ((EUID != 0)) && ! command -v sudo >/dev/null; then
        echo "run: there is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    # One unreachable source is no reason to stop: the install says if it matters.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
