# shellcheck shell=sh
# Plays the same input on Linux and under Wine, and compares the traces and the last pictures.

# Where a stage or an example is, below a build folder.
program_of() {
    if [ -e "examples/$1.rs" ] || [ -d "examples/$1" ]; then echo "examples/$1"; else echo "$1"; fi
}

# GAME FLAG...: counts one run in `played`, and one in `different` unless the two systems agree.
compare_run() {
    program=$(program_of "$1")
    shift
    builds=${CARGO_TARGET_DIR:-target}
    rm -f "${scratch:?}"/*.csv "$scratch"/*.png
    SDL_VIDEODRIVER=x11 "$builds/debug/$program" "$@" --mute \
        --trace "$scratch/linux.csv" --screenshot "$scratch/linux.png" </dev/null >/dev/null &
    on_linux=$!
    problem=''
    timeout 120 wine "$builds/${triple:?}/debug/$program.exe" "$@" \
        --trace "$scratch/wine.csv" --screenshot "$scratch/wine.png" </dev/null >/dev/null ||
        problem="Under Wine it ended with status $?."
    wait "$on_linux" || problem="On Linux it ended with status $?."
    [ -n "$problem" ] || cmp "$scratch/linux.csv" "$scratch/wine.csv" || problem='The traces differ.'
    # The two systems' SDLs pack a PNG differently, so its pixels are compared.
    [ -n "$problem" ] || pixels=$(compare -metric AE "$scratch/linux.png" "$scratch/wine.png" null: 2>&1) ||
        problem="The pictures differ: $pixels"
    played=$((played + 1))
    if [ -n "$problem" ]; then
        say "DIFFERENT: $program $*"
        say "  $problem"
        different=$((different + 1))
    fi
}

compare_stages() {
    run cargo build --locked --bins --examples
    cross_cargo build --bins --examples
    export ARCADE_DATA="$scratch/data"
    played=0 different=0
    for stage in $(stages); do
        # bare_sdl has no flags. The quick tests look at its frames.
        [ "$stage" = bare_sdl ] || compare_run "$stage" --seed 1 --frames 30
    done
    # A replay names its game in its first line, or else in its own name. A release's other replays
    # are left to its tests, which have the programs and files that they need.
    find lessons examples tests tests/release/10b1e6f/recordings \
        -path tests/release -prune -o -name '*.replay' -print | sort >"$scratch/replays"
    while read -r replay; do
        name=${replay##*/}
        game=$(awk '$1 == "replay" { print $3; exit }' "$replay")
        compare_run "${game:-${name%%.*}}" --headless --replay "$replay"
    done <"$scratch/replays"
    say "$((played - different)) of $played runs gave Linux's trace and picture."
    [ "$different" = 0 ]
}
