@echo off
rem Gets SDL if it is missing, then runs the tests. Arguments go to `cargo test`.
setlocal
call "%~dp0lib\prepare.cmd" || exit /b 1
echo The tests marked "ignored" need Linux and its tools, and are left out here. 1>&2
echo + cargo test --locked %* 1>&2
cargo test %PROJECT% --locked %*
exit /b %ERRORLEVEL%
