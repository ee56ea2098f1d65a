@echo off
rem Says what this machine lacks for the course, and the cure. Installs nothing.
powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0lib\doctor.ps1"
exit /b %ERRORLEVEL%
