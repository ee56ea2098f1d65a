# shellcheck shell=sh
# A learner's first lesson under Wine, with the toolchain that docs/setup.md names. The course is an
# offline kit, in a folder with a space and with letters that are not in Windows' Western code page.

# STATUS TEXT COMMAND...: the command must end with that status, and print that text.
expect() {
    wanted=$1 text=$2
    shift 2
    say "+ $*"
    status=0
    timeout 1800 wine "$@" </dev/null >"${scratch:?}/said" 2>&1 || status=$?
    [ "$status" = "$wanted" ] && grep -aFq -- "$text" "$scratch/said" && return
    cat "$scratch/said" >&2
    fail "Wanted status $wanted and \"$text\", but the status was $status."
}

learners_loop() {
    use_windows_rust
    home="$scratch/Lê Văn Đạt"
    make_kit "$home"
    cd "$home/course" || exit
    unset CARGO_TARGET_DIR ARCADE_SDL_DIR RUSTFLAGS
    export CARGO_HOME="Z:$home/cargo"

    expect 0 'Ready.' cmd /c 'scripts\doctor.cmd'
    expect 0 'frame,ball_x' cmd /c 'scripts\play.cmd' --headless --frames 3 --trace -
    expect 2 smiley_pong2 cmd /c 'scripts\play.cmd' pong
    expect 0 bounce_move.rs cmd /c course.cmd start bounce_move
    expect 1 ball_x cmd /c course.cmd check bounce_move
    wine cmd /c course.cmd solution bounce_move </dev/null 2>/dev/null | cat >"$scratch/solution"
    cp "$scratch/solution" work/src/bin/bounce_move.rs
    expect 0 Passed cmd /c course.cmd check bounce_move
    expect 0 .zip cmd /c course.cmd hand-in 'Zoë Núñez'
    # This builds the teacher's tools, with a toolchain that has no `dlltool`.
    expect 0 'Zoë Núñez,1,1' cmd /c course.cmd grade 'Zoë-Núñez.zip' --only bounce_move --no-games
    serve_from_the_kit
    # Wine has neither Node.js nor winget.
    rm -r .tools/editor
    expect 1 nodejs.org cmd /c course.cmd serve class
    expect 0 .zip cmd /c course.cmd share bounce_move
    run unzip -q bounce_move-windows-x86_64.zip -d ../friend
    games_outside_the_course
}

# The part `class` plays a pupil. This shows that the tools which Windows has built can serve too.
serve_from_the_kit() {
    # Not through course.cmd, so that it is one process, which `kill` ends.
    set -- target/teacher/course.exe serve class --network --port 0
    say "+ $*"
    wine "$@" </dev/null >"$scratch/served" 2>&1 &
    server=$!
    waited=0
    until grep -aq 'teacher#' "$scratch/served"; do
        if [ "$waited" = 900 ] || ! kill -0 "$server" 2>/dev/null; then
            cat "$scratch/served" >&2
            fail 'The class was not served.'
        fi
        sleep 1
        waited=$((waited + 1))
    done
    board=$(grep -ao 'http://127.0.0.1:[0-9]*/teacher' "$scratch/served")
    run python3 -c 'import sys, urllib.request as web
web.build_opener(web.ProxyHandler({})).open(sys.argv[1], timeout=60)' "$board"
    kill "$server"
    wait "$server" || true
}

games_outside_the_course() {
    # All that `cargo install` does with a game.
    cp target/debug/smiley_pong2.exe ..
    set -- --headless --frames 1 --screenshot ../shot.png --trace -
    expect 0 'frame,' ../smiley_pong2.exe "$@"

    # Makes the header of one DLL name a 32-bit processor.
    header=$(od -An -j60 -N4 -tu4 .sdl/lib/SDL2_ttf.dll)
    printf '\114\001' | dd of=.sdl/lib/SDL2_ttf.dll bs=1 seek=$((header + 4)) conv=notrunc 2>/dev/null
    expect 1 'SDL2_ttf.dll is a 32-bit DLL' cmd /c 'scripts\doctor.cmd'
    expect 1 '32-bit' ../smiley_pong2.exe "$@"

    rm -r .sdl
    expect 1 'Copy every DLL' ../smiley_pong2.exe "$@"
    expect 0 'frame,' ../friend/bounce_move/bounce_move.exe "$@"
}
