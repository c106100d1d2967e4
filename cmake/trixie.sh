# shellcheck shell=bash
# What `./run trixie` needs: a bare Debian 13 in a folder, and a way into it.

# Where this machine gets Debian from.
debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | grep -m 1 . || echo http://deb.debian.org/debian
}

# It holds no more than apt, so that ./run has to install all that it needs.
make_trixie() {
    local -r folder=$1
    [[ ! -d $folder/root ]] || return 0
    install_packages mmdebstrap debian-archive-keyring
    echo "run: making Debian 13 in $folder" >&2
    mkdir -p "$folder"
    as_root rm -rf "$folder/unpacking"
    as_root mmdebstrap --quiet --variant=apt --dpkgopt=force-unsafe-io \
        --keyring=/usr/share/keyrings/debian-archive-keyring.gpg trixie "$folder/unpacking" "$(debian_mirror)" >&2
    as_root mv "$folder/unpacking" "$folder/root"
}

# Runs the checkout's ./run there. It builds in the system's own /build, and can only read the checkout and the samples.
# The mounts go when it ends.
run_in_trixie() {
    local -r system=$1 checkout=$2
    # shellcheck disable=SC2016
    as_root unshare --mount bash -ec '
        system=$1 checkout=$2 samples=$3
        shift 3
        for folder in /proc /dev; do mount --rbind $folder "$system$folder"; done
        mount --mkdir --bind -o ro "$checkout" "$system/checkout"
        [[ -z $samples ]] || mount --mkdir --bind -o ro "$samples" "$system/samples"
        exec chroot "$system" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 BUILD_FOLDER=/build \
            ${samples:+MINESWEEPER_SAMPLES=/samples} "$@"' - "$system" "$checkout" "${MINESWEEPER_SAMPLES-}" \
        "WARNINGS_AS_ERRORS=${WARNINGS_AS_ERRORS-}" /checkout/run "${@:3}"
}
