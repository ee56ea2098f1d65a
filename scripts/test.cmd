@echo off
rem Gets SDL if it is missing, then runs the tests. Arguments go to `cargo test`.
setlocal
call "%~dp0lib\prepare.cmd"
if not %ERRORLEVEL% == 0 exit /b 1
echo The tests marked "ignored" are slow or need Linux, and are left out here. 1>&2
echo + cargo test --locked %* 1>&2
cargo test %PROJECT% --locked %*
exit /b %ERRORLEVEL%
