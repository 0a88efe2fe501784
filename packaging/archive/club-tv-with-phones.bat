@echo off
rem Does what club-tv.bat does, and lets phones on the same network join in.
setlocal
set CHESSREEL_PHONES=--web
set password="%USERPROFILE%\chessreel\password.txt"
if exist %password% set CHESSREEL_PHONES=--web --web-password-file %password%
if not exist "%~dp0club-tv.bat" goto not_unpacked
rem This hands over for good. With "call", some signs in a dropped name would be changed.
"%~dp0club-tv.bat" %*

:not_unpacked
echo First right-click the zip and choose Extract All. Then use the files in the new folder.
pause
