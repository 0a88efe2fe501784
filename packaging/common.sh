# shellcheck shell=bash
# What the release scripts and the console test share. Sourced, with the checkout as working folder.

checkout=$PWD
target=$(realpath -m "${CARGO_TARGET_DIR:-target}")
work=$target/packaging
dist=$work/dist
cross_root=$work/cross-root
kernel_root=$work/kernel-root
profile=${PROFILE:-dist}
profile_folder=$profile
[ "$profile" != dev ] || profile_folder=debug
PATH=$PATH:/usr/sbin:/sbin

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the Debian packages that are missing.
need() {
    "$checkout/tests/system/install" "$@"
}

# Runs apt-get or apt-cache on package lists of our own, which may include other architectures.
private_apt() {
    local tool=$1 architecture options=()
    shift
    mkdir -p "$work/apt/lists/partial" "$work/apt/cache/archives/partial"
    for architecture in "$(dpkg --print-architecture)" ${foreign_architectures:-}; do
        options+=(-o "APT::Architectures::=$architecture")
    done
    "$tool" -o "Dir::State::Lists=$work/apt/lists" -o "Dir::Cache=$work/apt/cache" \
        -o "APT::Sandbox::User=$(id -un)" "${options[@]}" "$@"
}

# dependency PACKAGE PREFIX: for packages whose names carry a version.
dependency() {
    private_apt apt-cache depends "$1" | awk -v prefix="$2" '/Depends:/ && index($2, prefix) == 1 && !found++ { print $2 }'
}

# unpack FOLDER PACKAGE...: downloads packages and unpacks them without installing them.
unpack() {
    local folder=$1 package
    shift
    rm -rf "$folder.part"
    mkdir -p "$folder.part/debs"
    (cd "$folder.part/debs" && private_apt apt-get -qq download "$@")
    for package in "$folder.part"/debs/*.deb; do dpkg-deb -x "$package" "$folder.part"; done
    rm -r "$folder.part/debs"
    mv "$folder.part" "$folder"
}

# bootstrap FOLDER COMPONENTS OPTION...: runs mmdebstrap with this machine's mirrors of Debian 12, and its settings
# for reaching them.
bootstrap() {
    local folder=$1 components=$2
    shift 2
    private_apt apt-get -qq update
    apt-config dump | grep -E '^Acquire::(Check-|https?::)' >"$work/apt/mirror.conf" || true
    private_apt apt-get indextargets --format "deb \$(REPO_URI) \$(RELEASE) $components" 'Origin: Debian' |
        grep -E ' bookworm(-security)? ' | sort -u |
        as_root mmdebstrap --quiet --aptopt="$work/apt/mirror.conf" "$@" bookworm "$folder" -
}

# Unpacks Debian's kernel and udev for a guest.
fetch_kernel() {
    if [ ! -d "$kernel_root" ]; then
        private_apt apt-get -qq update
        unpack "$kernel_root" "$(dependency linux-image-amd64 linux-image-)" udev
    fi
    index_kernel
}

# Sets $kernel to the image in $kernel_root, and lists what its modules need.
index_kernel() {
    kernel=$(echo "$kernel_root"/boot/vmlinuz-*)
    kernel_version=${kernel##*/vmlinuz-}
    [ -e "$kernel_root/lib/modules/$kernel_version/modules.dep" ] || depmod -b "$kernel_root" "$kernel_version"
}

# add_modules ROOT MODULE...: copies modules of that kernel, and those that they need, into a guest's files.
add_modules() {
    local root=$1
    shift
    modprobe -C /dev/null -d "$kernel_root" -S "$kernel_version" -a --show-depends "$@" |
        sed -n 's|^insmod .*/\(lib/modules/[^ ]*\).*|\1|p' | sort -u | (cd "$kernel_root" && xargs cp --parents -t "$root")
    cp "$kernel_root/lib/modules/$kernel_version"/modules.{order,builtin*} "$root/lib/modules/$kernel_version"
    depmod -b "$root" "$kernel_version"
}

list_checksums() {
    (cd "$dist" && sha256sum -- chessreel* >SHA256SUMS)
}

# Sets what Rust, GCC and QEMU call a platform, and where its program is built.
# shellcheck disable=SC2034
name_platform() {
    case $1 in
    amd64) triple=x86_64-unknown-linux-gnu gnu=x86_64-linux-gnu qemu=qemu-x86_64 ;;
    arm64) triple=aarch64-unknown-linux-gnu gnu=aarch64-linux-gnu qemu=qemu-aarch64 ;;
    armhf) triple=armv7-unknown-linux-gnueabihf gnu=arm-linux-gnueabihf qemu=qemu-arm ;;
    windows) triple=x86_64-pc-windows-gnu gnu=x86_64-w64-mingw32 ;;
    *) echo "$1: expected amd64, arm64, armhf or windows" >&2 && exit 2 ;;
    esac
    case $1 in
    amd64) built=$target/$profile_folder/chessreel ;;
    windows) built=$work/windows/$triple/$profile_folder/chessreel.exe ;;
    *) built=$work/cross/$triple/$profile_folder/chessreel ;;
    esac
}

# Debian's Rust has a standard library for each Arm target, and its libudev is there to link with.
fetch_cross_root() {
    [ -d "$cross_root" ] && return
    local foreign_architectures="arm64 armhf" library
    private_apt apt-get -qq update
    library=$(dependency libstd-rust-web-dev libstd-rust-web-)
    unpack "$cross_root" rustc-web "$library" "$(dependency "$library" libllvm)" libz3-4 libedit2 libxml2 \
        libstd-rust-web-dev{,:arm64,:armhf} libudev1:{arm64,armhf} rust-web-src
}

# Runs a command with Debian's Rust compiler as $RUSTC.
with_cross_rust() {
    RUSTC=$cross_root/usr/bin/rustc LD_LIBRARY_PATH=$cross_root/usr/lib/x86_64-linux-gnu:$cross_root/usr/lib "$@"
}

# Debian has no standard library for Windows, so cargo builds it from source. These two objects it does not build.
build_windows_startup() {
    local rustlib=$cross_root/usr/lib/rustlib name
    mkdir -p "$rustlib/$triple/lib"
    for name in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 with_cross_rust "$cross_root/usr/bin/rustc" --target "$triple" --emit obj \
            -o "$rustlib/$triple/lib/$name.o" "$rustlib/src/rust/library/rtstartup/$name.rs"
    done
}

# cargo_for PLATFORM ARGUMENT...: runs cargo so that it builds for Arm or for Windows.
cargo_for() {
    local platform=$1
    name_platform "$platform"
    shift
    fetch_cross_root
    local arguments=("$@" --target "$triple" --config "target.$triple.linker='$gnu-gcc'")
    if [ "$platform" = windows ]; then
        need gcc-mingw-w64-x86-64-win32
        build_windows_startup
        # In the Arm builds' folder, RUSTC_BOOTSTRAP would make each build undo the other's macros.
        RUSTC_BOOTSTRAP=1 with_cross_rust cargo "${arguments[@]}" --target-dir "$work/windows" -Z build-std
    else
        need "gcc-$gnu" "libc6-dev-$platform-cross"
        with_cross_rust cargo "${arguments[@]}" --target-dir "$work/cross" \
            --config "target.$triple.libudev.rustc-link-search=['$cross_root/usr/lib/$gnu']"
    fi
}
