@echo off
setlocal
rem Follows the tournament's folder on the TV, or else the folder that is dropped on it.
rem Flags of your own, such as --web or --display 1, go at the end of the next line.
set flags=--kiosk
if not exist "%~dp0chessreel.exe" goto not_unpacked
set followed=%1
if defined followed goto play

set followed="%USERPROFILE%\chessreel\tournament"
if exist %followed% goto play
mkdir %followed%
if errorlevel 1 goto wait
echo The tournament's folder is %followed%. It opens now.
echo Export each section into it as a TRF file, again after each pairing or result. Esc ends the show.
start "" explorer %followed%
pause

:play
start "" "%~dp0chessreel.exe" --live %followed% %flags%
exit /b

:not_unpacked
echo First right-click the zip and choose Extract All. Then use the files in the new folder.
:wait
pause
