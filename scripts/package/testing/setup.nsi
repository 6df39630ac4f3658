# A small installer around electron-builder's own file removal, which the test cuts from its template.
Target amd64-unicode
RequestExecutionLevel user
SilentInstall silent
SilentUnInstall silent
OutFile "${WORK}/installer.exe"

!include LogicLib.nsh
!include FileFunc.nsh
!ifdef PROJECT_MACROS
  !include "${PROJECT_MACROS}"
!endif

!define UNINSTALL_FILENAME "Uninstall.exe"
!define isUpdated '$1 == "updated"'
!include "${WORK}/functions.nsh"

Section
  # As in the real installer, an upgrade first runs a copy of the old version's uninstaller.
  ${If} ${FileExists} "$INSTDIR\${UNINSTALL_FILENAME}"
    InitPluginsDir
    CopyFiles /SILENT "$INSTDIR\${UNINSTALL_FILENAME}" "$PLUGINSDIR\old-uninstaller.exe"
    ExecWait '"$PLUGINSDIR\old-uninstaller.exe" /S --updated _?=$INSTDIR'
  ${EndIf}
  SetOutPath $INSTDIR
  File /r "${WORK}/app/*"
  WriteUninstaller "$INSTDIR\${UNINSTALL_FILENAME}"
SectionEnd

Section Uninstall
  InitPluginsDir
  SetOutPath $INSTDIR
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "--updated" $1
  ${IfNot} ${Errors}
    StrCpy $1 "updated"
  ${EndIf}
  !include "${WORK}/removal.nsh"
SectionEnd
