@echo off
rem Captures the scenes from this machine's own device and from REF, into one folder.
setlocal
title rast8 capture
pushd "%~dp0"
if not exist rast8.exe goto not_extracted

rem REF goes last, so that whatever it has to say stays on the screen.
rast8.exe capture assets\scenes assets\calibration --device hal -o send-back\hal
echo.
rast8.exe capture assets\scenes assets\calibration --device ref -o send-back\ref
if not "%errorlevel%"=="0" goto no_ref
echo.
echo Done. Please zip this folder and send it back: "%cd%\send-back"
goto end

:no_ref
echo.
echo There is NO complete REF capture, and that is the one that matters. The reason is above.
echo Put that right and double-click capture.bat again: it keeps what it has made so far.
echo The folder to send back is "%cd%\send-back".
goto end

:not_extracted
echo Extract the whole zip first, then double-click capture.bat in the extracted folder.

:end
popd
pause
