@echo off
rem Double-click this on Windows to start the server.
setlocal
title Quickpaws
if not exist "%~dp0scripts\play" goto zipped

rem Each is asked for its version, since Windows has a "python" that only advertises the Store.
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
call %PYTHON% -c "%NEW_ENOUGH%" <nul >nul 2>nul
if "%errorlevel%"=="0" goto play
set "PYTHON=python"
call %PYTHON% -c "%NEW_ENOUGH%" <nul >nul 2>nul
if "%errorlevel%"=="0" goto play

echo Quickpaws needs Python 3.11 or later, which is free.
echo Install it from https://www.python.org/downloads/
echo If the installer offers "Add python.exe to PATH", tick it.
echo Then double-click this file again.
goto failed

:zipped
echo This file needs the rest of the Quickpaws folder beside it.
echo If it is in a ZIP file, right-click that, choose "Extract All", and open the new folder.
goto failed

:play
%PYTHON% "%~dp0scripts\play" %*
if "%errorlevel%"=="0" exit /b 0

:failed
rem The window would close before the message could be read.
pause
exit /b 1
