@echo off
setlocal
rem Plays the club's folder on the TV, or else whatever is dropped on it.
rem Flags of your own, such as --sound or --display 1, go at the end of the next line.
set flags=--kiosk
if not exist "%~dp0chessreel.exe" goto not_unpacked
set shown=%*
if defined shown goto play

set shown="%USERPROFILE%\chessreel\club"
if exist %shown% goto play
"%~dp0chessreel.exe" init %shown% >nul
if errorlevel 1 goto wait
echo The club's folder is %shown%. It opens now, with some examples in it.
echo Put in what the TV should show, now or while the show runs. Esc ends the show.
start "" explorer %shown%
pause

:play
start "" "%~dp0chessreel.exe" %shown% %CHESSREEL_PHONES% %flags%
exit /b

:not_unpacked
echo First right-click the zip and choose Extract All. Then use the files in the new folder.
:wait
pause
