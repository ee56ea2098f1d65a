# shellcheck shell=sh
# What every script starts with. The script sets `root`, the course's folder, first.

tools="${root:?}/.tools"
# Outside the course, whose path may have a space in it, which breaks conda-forge's gcc.
own_linker="${HOME:-}/.local/share/smiley-arcade-linker"
# Last on the PATH, so that they only fill gaps. The folders of Rust, Homebrew and MacPorts are
# absent from the PATH in the terminal that installed them.
# shellcheck disable=SC2034 # For needs.sh.
users_path=$PATH
PATH="$PATH:${CARGO_HOME:-${HOME:-}/.cargo}/bin:$tools/bin:$tools/conda/bin:$own_linker/bin"
PATH="$PATH:${HOMEBREW_PREFIX:-/opt/homebrew}/bin:/opt/local/bin"

rust_fix='Install it from https://rustup.rs, or run "rustup update" if you have rustup.'

# Standard output belongs to the game or command that is being started.
say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

# Shows a command, then runs it.
run() {
    say "+ $*"
    "$@"
}

stages() {
    for source in "$root"/src/bin/*.rs "$root"/src/bin/*/main.rs; do
        name=${source%/main.rs}
        name=$(basename "$name" .rs)
        [ ! -f "$source" ] || echo "$name"
    done | sort
}

least_rust() {
    sed -n 's/^rust-version *= *"\([0-9.]*\)".*/\1/p' "$root/Cargo.toml"
}

# Prints nothing when there is no working Rust.
installed_rust() {
    has cargo && rustc --version 2>/dev/null | cut -d ' ' -f 2
}

rust_is_recent() {
    have=$(installed_rust | cut -d . -f 2)
    [ "${have:-0}" -ge "$(least_rust | cut -d . -f 2)" ]
}

require_rust() {
    rust_is_recent && return
    found=$(installed_rust) || true
    say "Smiley Arcade needs Rust $(least_rust) or later, and this machine has ${found:-none}."
    fail "$rust_fix"
}

# Runs a Cargo command on the course, and stays in the caller's folder. With `exec` first, Cargo
# takes the script's place, so that signals and the exit status are the program's own.
course_cargo() {
    how=$1 action=$2
    shift 2
    # Cargo looks for settings from the current folder upward, and an offline kit has some.
    case "$(pwd -P)/" in
        "$root"/*) ;;
        *) [ ! -f "$root/.cargo/config.toml" ] || set -- --config "$root/.cargo/config.toml" "$@" ;;
    esac
    "$how" cargo "$action" --manifest-path "$root/Cargo.toml" "$@"
}
