@echo off
rem Finds Rust, chooses the linker and gets SDL. Sets ROOT, the course's folder, and PROJECT, the
rem arguments that point Cargo at the course from any folder.
rem These scripts test ERRORLEVEL on a line of its own, because Wine 8 runs both sides of an "or".
for %%F in ("%~dp0..\..") do set "ROOT=%%~fF"
set PROJECT=--manifest-path "%ROOT%\Cargo.toml"
if not exist "%ROOT%\.cargo" mkdir "%ROOT%\.cargo"
if not exist "%ROOT%\.cargo\config.toml" copy "%~dp0windows-linker.toml" "%ROOT%\.cargo\config.toml" >nul
if exist "%ROOT%\.cargo\config.toml" set PROJECT=%PROJECT% --config "%ROOT%\.cargo\config.toml"

set "PATH=%PATH%;%USERPROFILE%\.cargo\bin"
for %%F in (cargo.exe) do set "FOUND=%%~$PATH:F"
if defined FOUND goto sdl
echo Smiley Arcade needs Rust. See "Windows" in docs\setup.md. 1>&2
exit /b 1

:sdl
if defined ARCADE_SDL_DIR exit /b 0
if exist "%ROOT%\.sdl\lib\SDL2.dll" exit /b 0
rem Given the modules of a PowerShell 7 that started us, Windows' own PowerShell would lose commands.
setlocal
set "PSModulePath="
rem The policy is set for this one process. Nothing on the machine changes.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0get-sdl.ps1" 1>&2
if %ERRORLEVEL% == 0 exit /b 0
echo Could not get SDL2. See "SDL2 by hand" in docs\setup.md. 1>&2
exit /b 1
