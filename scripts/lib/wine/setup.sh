# shellcheck shell=sh
# Gets what scripts/test-windows needs into .tools/windows, and starts and stops Wine.

windows="${tools:?}/windows"
triple=x86_64-pc-windows-gnu
rust_version=$(installed_rust) || true
sysroot="$windows/std-$rust_version"

export WINEPREFIX="$windows/wine" WINEDEBUG=-all,err+virtual LC_ALL=C.UTF-8
# No offer to download .NET or a browser, no menu entries, no dialog after a crash, and no
# polling for controllers. Wine's Direct3D 12 aborts where there is no graphics card.
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,winebus.sys,d3d12=d'
# Wine 8 leaves a thread running in XInput after SDL has unloaded it, which can crash a short game.
WINEDLLOVERRIDES="$WINEDLLOVERRIDES;xinput1_4,xinput1_3,xinput9_1_0=d"

# COMMAND...: starts the script again, with Linux's random addresses turned off. Debian's Wine does not
# reserve the page at 0x7ffe0000, which every Windows program needs. Now and then Linux puts the heap
# there, and the program cannot start.
without_random_addresses() {
    [ -z "${ARCADE_FIXED_ADDRESSES:-}" ] || return 0
    export ARCADE_FIXED_ADDRESSES=1
    # Another system has no setarch, and a container may forbid it.
    setarch -R true 2>/dev/null || return 0
    exec setarch -R "$@"
}

# Lays out $windows/sdl as get-sdl.ps1 lays out .sdl. pip refuses a file with another checksum.
get_sdl() {
    wanted="${root:?}/scripts/lib/wine/sdl-requirements.txt"
    ! cmp -s "$wanted" "$windows/sdl/installed.txt" || return 0
    run python3 -m venv "${scratch:?}/venv"
    run "$scratch/venv/bin/pip" install --quiet --disable-pip-version-check --require-hashes \
        --only-binary :all: --platform win_amd64 --target "$scratch/wheel" -r "$wanted"
    rm -rf "$windows/sdl"
    mkdir -p "$windows/sdl"
    mv "$scratch/wheel/sdl2dll/dll" "$windows/sdl/lib"
    mv "$scratch"/wheel/*.dist-info/licenses/libs "$windows/sdl/licences"
    rm -r "$windows"/sdl/*/SDL2_gfx*
    cp "$wanted" "$windows/sdl/installed.txt"
}

get_target() {
    [ ! -d "$(rustc --print target-libdir --target "$triple")" ] || return 0
    [ -d "$sysroot" ] || run rustup target add "$triple" || build_std
}

# For a Rust that rustup cannot add to. The source must be that of this very compiler.
build_std() {
    library="$(rustc --print sysroot)/lib/rustlib/src/rust/library"
    if [ ! -d "$library" ]; then
        conda=$(first_program micromamba mamba conda)
        [ -n "$conda" ] || fail "Install Rust's $triple target, or its rust-src component."
        run "$conda" create -q -y -p "$scratch/source" --override-channels -c conda-forge \
            --no-deps "rust-src=$rust_version" </dev/null
        library="$scratch/source/lib/rustlib/src/rust/library"
    fi
    built="$scratch/sysroot/lib/rustlib/$triple/lib"
    mkdir -p "$built"
    run env RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zforce-unstable-if-unmarked \
        cargo build --release --target "$triple" --target-dir "$scratch/std" \
        --manifest-path "$library/sysroot/Cargo.toml" --features backtrace,panic-unwind
    cp "$scratch/std/$triple"/release/deps/*.rlib "$scratch/std/$triple"/release/deps/*.rmeta "$built"
    for source in "$library"/rtstartup/*.rs; do
        run env RUSTC_BOOTSTRAP=1 rustc --target "$triple" -O --emit obj --out-dir "$built" "$source"
    done
    mv "$scratch/sysroot" "$sysroot"
}

# Runs a Cargo command for Windows, and what it builds under Wine.
cross_cargo() (
    action=$1
    shift
    export ARCADE_SDL_DIR="$windows/sdl" CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER="${runner:-wine}"
    [ ! -d "$sysroot" ] || export CARGO_ENCODED_RUSTFLAGS="--sysroot=$sysroot"
    # With the feature from the start, `course` need not build itself again under Wine.
    run cargo "$action" --locked --target "$triple" --features teacher "$@"
)

# Puts Rust's own Windows toolchain on Wine's PATH. It has no target for browsers.
use_windows_rust() {
    toolchain="$rust_version-$triple"
    rust="$windows/rustup/toolchains/$toolchain"
    [ -d "$rust" ] || run env RUSTUP_HOME="$windows/rustup" rustup toolchain install "$toolchain" \
        --force-non-host --profile minimal --no-self-update ||
        fail "This part needs the toolchain $toolchain, and rustup could not get it."
    export WINEPATH="Z:$rust/bin"
}

# HOME: makes an offline kit on Linux, as HOME/course, with SDL for Windows in it.
make_kit() {
    run cargo run --locked --quiet -- kit "$1/course"
    rm -rf "$1/course/.sdl"
    cp -R "$windows/sdl" "$1/course/.sdl"
}

start_wine() {
    mkfifo "$scratch/display"
    Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp 3>"$scratch/display" >/dev/null 2>&1 &
    display_server=$!
    read -r number <"$scratch/display"
    export DISPLAY=":$number"
    # Wine's own programs start now, and stay. One that started later would inherit a test's pipe,
    # and keep it open for ever.
    mkdir -p "$WINEPREFIX"
    wineserver --persistent
    run wineboot </dev/null >/dev/null 2>&1
    wine notepad </dev/null >/dev/null 2>&1 &
    timeout 120 xdotool search --sync --name Notepad >/dev/null ||
        fail 'Wine does not start. Try "wine notepad" to see why.'
    random="$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll"
    [ -f "$random" ] ||
        run x86_64-w64-mingw32-gcc -shared -o "$random" "$root/scripts/lib/wine/random.c" -lbcrypt
}

stop_wine() {
    [ -n "${display_server:-}" ] || return 0
    wineserver --kill || true
    kill "$display_server" || true
}
