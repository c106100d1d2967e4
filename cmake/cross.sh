# shellcheck shell=bash
# What `./run cross` needs: for each architecture a compiler, and a sysroot of Debian's packages.

declare -rA CROSS_COMPILERS=([arm64]=g++-aarch64-linux-gnu [armhf]=g++-arm-linux-gnueabihf)
declare -ra SYSROOT_PACKAGES=(libstdc++6 doctest-dev libsdl2-{,image-,ttf-}dev libfontconfig-dev
    libsqlite3-dev zlib1g-dev libexpat1-dev)

# Downloads with an apt state of its own, and only unpacks, so the system is left as it was.
make_sysroot() {
    local -r architecture=$1 folder=$2
    [[ $(cat "$folder/sysroot/packages" 2>/dev/null) != "${SYSROOT_PACKAGES[*]}" ]] || return 0
    rm -rf "$folder/sysroot"
    echo "run: fetching the $architecture libraries" >&2
    mkdir -p "$folder"/apt/{lists,archives}/partial "$folder/unpacking"
    : >"$folder/apt/status"
    local -ra apt=(apt-get -qq -o "APT::Architecture=$architecture" -o "APT::Architectures=$architecture"
        -o "Dir::State=$folder/apt" -o "Dir::State::status=$folder/apt/status" -o "Dir::Cache=$folder/apt"
        -o Debug::NoLocking=1 -o "APT::Sandbox::User=$(id -un)")
    "${apt[@]}" update >&2 || true # as in install_packages
    "${apt[@]}" install -y --download-only --no-install-recommends "${SYSROOT_PACKAGES[@]}" >&2
    local file
    for file in "$folder"/apt/archives/*.deb; do dpkg-deb -x "$file" "$folder/unpacking"; done
    # Absolute links would lead out of the sysroot.
    find "$folder/unpacking" -type l -lname '/*' -print0 | while IFS= read -rd '' file; do
        ln -sfnr "$folder/unpacking$(readlink "$file")" "$file"
    done
    # Debian 13's packages have nothing in /lib, but its programs still look there for their loader.
    [[ -e $folder/unpacking/lib ]] || ln -s usr/lib "$folder/unpacking/lib"
    # These would hide the system's fonts and their settings from an emulated program, and the tests draw with those.
    rm -rf "$folder"/unpacking/{usr/share/fonts,usr/share/fontconfig,etc/fonts}
    echo "${SYSROOT_PACKAGES[*]}" >"$folder/unpacking/packages"
    mv "$folder/unpacking" "$folder/sysroot"
    rm -r "$folder/apt"
}
