@echo off
rem Says what this computer lacks for the course, and the fix. Installs nothing. The status is 1
rem when something must be fixed. tools\doctor\main.rs has the checks that follow these.
setlocal
for %%F in ("%~dp0..") do set "ROOT=%%~fF"
set "PATH=%PATH%;%USERPROFILE%\.cargo\bin"
rem Where games are built, because a school may allow programs in some folders only.
set "BUILDS=%ROOT%\target"
if defined CARGO_TARGET_DIR set "BUILDS=%CARGO_TARGET_DIR%"
set "PROBE=%BUILDS%\doctor\doctor.exe"

for %%F in (rustc.exe) do set "FOUND=%%~$PATH:F"
if not defined FOUND goto no_rust
rustc --version >nul
if not %ERRORLEVEL% == 0 goto broken_rust

if not exist "%BUILDS%\doctor" mkdir "%BUILDS%\doctor"
if not exist "%BUILDS%\doctor" goto no_folder
rem The linker that lib\windows-linker.toml chooses.
set "LINKER="
for /f "tokens=1,2" %%A in ('rustc -vV') do if "%%B" == "x86_64-pc-windows-gnu" set "LINKER=-Clinker=rust-lld"
rustc %LINKER% --edition 2021 -o "%PROBE%" "%ROOT%\tools\doctor\main.rs"
if not %ERRORLEVEL% == 0 goto no_linker

"%PROBE%" "%ROOT%"
set "STATUS=%ERRORLEVEL%"
if %STATUS% == 0 exit /b 0
if %STATUS% == 7 exit /b 1
echo PROBLEM  Windows blocked a program that Rust had just built, with code %STATUS%: "%PROBE%"
if %STATUS% == 4551 echo          That code comes from Smart App Control, or from a school's App Control policy.
if %STATUS% == 1260 echo          That code comes from a school's group policy.
echo          See "A blocked program" in docs\setup.md.
exit /b 1

:no_rust
echo PROBLEM  This computer has no Rust.
echo          See "Windows" in docs\setup.md.
exit /b 1

:broken_rust
echo PROBLEM  Rust is installed, but it stopped with code %ERRORLEVEL%: "%FOUND%"
echo          Run: rustup default stable. If that fails too, see "A blocked program" in docs\setup.md.
exit /b 1

:no_folder
echo PROBLEM  You cannot write to "%BUILDS%".
echo          Copy the course into a folder of your own.
exit /b 1

:no_linker
echo PROBLEM  Rust could not build a small program. Its own message is above.
echo          If it lacks link.exe, install Visual Studio's C++ build tools. With no administrator,
echo          run: rustup set default-host x86_64-pc-windows-gnu, then: rustup default stable
exit /b 1
