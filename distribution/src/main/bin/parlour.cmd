@echo off
rem Runs the Parlour that this script belongs to. JAVA_HOME chooses the JVM unless it has its own, and JAVA_OPTS reaches it.
rem It follows the script parlour, which gives the reasons. No path is used inside brackets, since it may hold one.
setlocal DisableDelayedExpansion

for %%F in ("%~dp0..") do set "root=%%~fF"
set "jvm=%root%\bin\jvm"

rem Parlour reads and writes UTF-8. Without "<nul", chcp would swallow piped input.
set "page="
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul') do set "page=%%P"
chcp 65001 <nul >nul

if exist "%root%\runtime" set "JAVA_HOME=%root%\runtime"
set "java=java.exe"
if defined JAVA_HOME set "java=%JAVA_HOME:"=%\bin\java.exe"
set "found="
set "major=0"
if defined JAVA_HOME if not exist "%java%" goto needed
for /f "tokens=3,4" %%U in ('call "%%java%%" -fullversion 2^>^&1') do if "%%U"=="version" set "found=%%~V"
if defined found for /f "delims=.+-" %%M in ("%found%") do set "major=%%M"
if %major% lss 17 goto needed

set "kind=play"
set "first=%~1"
if not defined first set "first=-"
if "%first:~0,1%"=="-" set "kind=menu"
if "%first%"=="dev" set "kind=menu"
if "%first%"=="serve" set "kind=serve"
for %%C in (list rules new replay check --version) do if "%first%"=="%%C" set "kind=brief"

set "modules=%root%\lib"
for %%K in (serve menu) do if "%kind%"=="%%K" set "modules=%root%\lib;%root%\lib\server"

if not defined PARLOUR_COMMAND set "PARLOUR_COMMAND=%~0"
if not defined PARLOUR_PLUGINS set "PARLOUR_PLUGINS=%root%\plugins"

rem A backslash before a closing quote would escape it.
if "%root:~-1%"=="\" set "root=%root%."
if "%PARLOUR_PLUGINS:~-1%"=="\" set "PARLOUR_PLUGINS=%PARLOUR_PLUGINS%."

"%java%" "@%jvm%\always.args" "@%jvm%\%kind%.args" "-Dparlour.home=%root%" "-Dparlour.plugins=%PARLOUR_PLUGINS%" %JAVA_OPTS% --module-path "%modules%" --module org.parlour.launcher/org.parlour.launcher.Main %*
set "status=%errorlevel%"
goto end

:needed
type "%jvm%\needed.txt" >&2
if defined JAVA_HOME >&2 echo JAVA_HOME="%JAVA_HOME%"
if defined found echo Java %found% >&2
set "status=1"

:end
if defined page chcp %page% <nul >nul
exit /b %status%
