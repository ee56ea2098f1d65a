@echo off
rem Finds Rust and gets SDL. Sets ROOT, the course's folder, and PROJECT, the arguments that point
rem Cargo at the course from any folder.
for %%F in ("%~dp0..\..") do set "ROOT=%%~fF"
set PROJECT=--manifest-path "%ROOT%\Cargo.toml"
if exist "%ROOT%\.cargo\config.toml" set PROJECT=%PROJECT% --config "%ROOT%\.cargo\config.toml"

set "PATH=%PATH%;%USERPROFILE%\.cargo\bin"
cargo --version >nul 2>nul
if not %ERRORLEVEL% == 0 (
    echo Smiley Arcade needs Rust. See "Windows" in docs\setup.md. 1>&2
    exit /b 1
)

if defined ARCADE_SDL_DIR exit /b 0
if exist "%ROOT%\.sdl\lib\SDL2.dll" exit /b 0
rem The policy is set for this one process. Nothing on the machine changes.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0get-sdl.ps1" 1>&2
if %ERRORLEVEL% == 0 exit /b 0
echo Could not get SDL2. See "SDL2 by hand" in docs\setup.md. 1>&2
exit /b 1
