@echo off
setlocal DisableDelayedExpansion
if not exist "%~dp0program\python.exe" goto packed

rem The user's own Python and Jupyter must not reach into this one.
for %%p in (PYTHON JUPYTER IPYTHON MPL MATPLOTLIB CONDA) do (
  for /f "delims==" %%v in ('set %%p 2^>nul') do set "%%v="
)
set PYTHONNOUSERSITE=1
set PYTHONUTF8=1
{start}

:packed
chcp 65001 >nul
echo Please unpack the zip first: right-click it and choose "Extract All".
echo Then start Robin Hound in the new folder.
echo.
echo Bitte entpacken Sie zuerst die ZIP-Datei: Rechtsklick, dann "Alle extrahieren".
echo Starten Sie Robin Hound danach im neuen Ordner.
echo.
echo 请先解压：右键单击 ZIP 文件，选择“全部解压缩”，然后在新文件夹中启动 Robin Hound.
echo.
pause
exit /b 1
