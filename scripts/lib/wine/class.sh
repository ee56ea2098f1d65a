# shellcheck shell=sh
# A teacher on Windows: the tests of confinement, which run the real `grade` and `serve --network`.
# The tests and course.exe are built on Linux, which is far quicker. All that they compile is built
# under Wine, from an offline kit, by a Rust that has no target for browsers of its own.

class_tests() {
    use_windows_rust
    # Always the same folder, so that a second run finds most of its builds ready.
    home="${windows:?}/Zoë Đạt"
    rm -rf "$home/course"
    make_kit "$home"

    export WINDOWS_HOME="Z:$home"
    # shellcheck disable=SC2034 # For cross_cargo.
    runner=scripts/lib/wine/as-teacher
    # shellcheck disable=SC2086 # A list of words.
    cross_cargo test --test=suite -- --include-ignored ${TESTS:-confinement::} | tee "${scratch:?}/log"
    grep -aq '^test result: ok\. [1-9]' "$scratch/log" || fail 'A test of confinement has failed, or none has run.'

    # Linux proves every exercise. These have pictures, text, sound, a saved file and a pupil's own tests.
    cross_cargo run --quiet --bin course -- prove --confined bounce_sound comets_save testing_first
}
