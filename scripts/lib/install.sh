# shellcheck shell=sh
# Installs what is missing: from the system's packages if it can, else without root.
# Lists of needs and of packages are split into words on purpose:
# shellcheck disable=SC2086

# Gets the given needs, or stops the script with the fix.
require() {
    try_to_install "$@" && return
    say "Could not install: $missing"
    say "The usual fix:  $(fix_for "$missing")"
    fail 'If you have no administrator rights, see "Without root" in docs/setup.md.'
}

# Gets Rust's companions, the linker and SDL, and any further needs, in one go.
require_to_build() {
    require_rust
    if sdl_setting_is_wrong; then
        fail "ARCADE_SDL_DIR is $ARCADE_SDL_DIR, which holds no SDL2. Correct it, or unset it."
    fi
    require linker ${sdl_needs:?} "$@"
}

# Gets Node, and the packages of package-lock.json: the editor, and what checks the pages.
require_node_packages() {
    require npm
    cmp -s package-lock.json node_modules/installed.json && return
    run npm ci --ignore-scripts --no-audit --no-fund
    cp package-lock.json node_modules/installed.json
}

# Leaves in `missing` those of the given needs that it could not get.
try_to_install() {
    missing=$(missing_of "$@")
    [ -n "$missing" ] || return 0
    say "Not installed yet: $missing"
    for route in from_system from_conda; do
        # Only the probes decide: a manager may fail having done enough, or succeed in vain.
        "$route" >&2 || true
        hash -r
        missing=$(missing_of $missing)
        [ -n "$missing" ] || return 0
    done
    return 1
}

from_system() {
    manager=$(system_manager)
    packages=$(packages_for "$manager" "$missing")
    [ -n "$packages" ] || return 0
    case $manager in
        apt-get)
            # One broken repository fails the update, and need not stop the install.
            gain_root && { as_root apt-get update -q || true; } &&
                as_root env DEBIAN_FRONTEND=noninteractive \
                    apt-get install -q -y --no-install-recommends $packages
            ;;
        dnf) gain_root && as_root dnf install -y $packages ;;
        pacman) gain_root && as_root pacman -S --needed --noconfirm $packages ;;
        port) gain_root && as_root port -N install $packages ;;
        brew) run brew install $packages ;;
    esac
}

# Asks for a password once at most, and never when nobody is there to type it.
gain_root() {
    [ -z "${ARCADE_NO_ROOT:-}" ] || return 1
    [ "$(id -u)" != 0 ] || return 0
    has sudo || return 1
    sudo -n true 2>/dev/null && return
    [ -t 0 ] || return 1
    say "$manager needs root to install: $packages"
    say 'sudo will ask for your password. If you have no such rights, press Ctrl-D.'
    sudo true
}

as_root() {
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    run "$@" </dev/null
}

from_conda() {
    conda=$(first_program micromamba mamba conda)
    [ -n "$conda" ] || return 0
    programs='' libraries=''
    for need in $missing; do
        case $need in
            # All four or none: two builds of SDL do not mix in one program.
            SDL2*) libraries=$sdl_needs ;;
            linker) conda_install "${own_linker:?}" linker ;;
            *) programs="$programs $need" ;;
        esac
    done
    conda_install "${tools:?}/conda" "$programs"
    [ -n "${ARCADE_SDL_DIR:-}" ] || conda_install "${root:?}/.sdl" "$libraries"
}

conda_install() {
    packages=$(packages_for conda "$2")
    [ -n "$packages" ] || return 0
    verb=create
    [ ! -d "$1/conda-meta" ] || verb=install
    run "$conda" "$verb" -y -p "$1" --override-channels -c conda-forge $packages </dev/null
}
