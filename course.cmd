@echo off
rem Builds and runs the `course` command of the checkout that this file is in.
setlocal
call "%~dp0scripts\lib\prepare.cmd" || exit /b 1
set "SMILEY_COURSE_ROOT=%ROOT%"
if not exist "%ROOT%\target\debug\course.exe" (
    echo Building the course. The first time, this can take minutes. 1>&2
    cargo build %PROJECT% --bin course || exit /b 1
)
cargo run %PROJECT% --quiet --bin course -- %*
exit /b %ERRORLEVEL%
