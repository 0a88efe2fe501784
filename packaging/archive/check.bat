@echo off
rem Says what is wrong with the files or folders that are dropped on it.
if "%~1"=="" (
    echo Drop a folder or a file on check.bat to have it checked.
    goto end
)
"%~dp0chessreel.exe" check %*
:end
pause
