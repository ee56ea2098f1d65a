@echo off
rem Builds and runs the `course` command of the checkout that this file is in. The file `course`
rem explains the flags.
setlocal
call "%~dp0scripts\lib\prepare.cmd"
if not %ERRORLEVEL% == 0 exit /b 1
set "BUILDS=%ROOT%\target"
if defined CARGO_TARGET_DIR set "BUILDS=%CARGO_TARGET_DIR%"
set "QUIET=--quiet"
if not exist "%BUILDS%\debug\course.exe" set "QUIET="
if not defined QUIET echo Building the course. The first time, this can take minutes. 1>&2
cargo rustc %PROJECT% %QUIET% --target-dir "%BUILDS%" --bin course -- -Copt-level=0 -Cdebug-assertions=off --cfg launched
if not %ERRORLEVEL% == 0 goto failed

set "SMILEY_COURSE_ROOT=%ROOT%"
"%BUILDS%\debug\course.exe" %*
exit /b %ERRORLEVEL%

:failed
echo The course did not build. scripts\doctor.cmd says what this computer lacks. 1>&2
exit /b 101
