@echo off
rem Gets SDL if it is missing, then builds and plays a stage:  scripts\play [STAGE] [FLAGS]
setlocal
set "SCRIPTS=%~dp0"
set "FIRST=%~1"
set "STAGE=smiley_pong2"
set "FLAGS="
if not defined FIRST goto check
if "%FIRST:~0,1%" == "-" goto flags
set "STAGE=%FIRST%"
shift

:flags
if "%~1" == "" goto check
set FLAGS=%FLAGS% %1
shift
goto flags

:check
if exist "%SCRIPTS%..\src\bin\%STAGE%.rs" goto play
if exist "%SCRIPTS%..\src\bin\%STAGE%\main.rs" goto play
echo There is no stage called "%STAGE%". The stages are: 1>&2
pushd "%SCRIPTS%..\src\bin"
for %%F in (*.rs) do echo   %%~nF 1>&2
for /d %%F in (*) do echo   %%~nF 1>&2
popd
exit /b 2

:play
call "%SCRIPTS%lib\prepare.cmd"
if not %ERRORLEVEL% == 0 goto end
echo + cargo run --bin %STAGE% --%FLAGS% 1>&2
cargo run %PROJECT% --bin %STAGE% --%FLAGS%

:end
set "STATUS=%ERRORLEVEL%"
rem After a double click, the window would close before the error could be read.
if not %STATUS% == 0 if not defined FIRST if not defined CI pause
exit /b %STATUS%
