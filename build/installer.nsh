# electron-builder's uninstaller deletes the whole program folder, and an upgrade runs it too.
# This replaces that step. Pupils' files are never moved, so a power cut halfway cannot strand them.
!macro customRemoveFiles
  Push $R0
  Push $R1
  # Windows cannot remove the working directory.
  SetOutPath $TEMP

  FindFirst $R0 $R1 "$INSTDIR\*.*"
  ${DoWhile} $R1 != ""
    ${Select} $R1
      ${Case2} "." ".."
      ${Case3} "GameLog" "OyunSandigi-Data" "portable.txt"
      ${CaseElse}
        ${If} ${FileExists} "$INSTDIR\$R1\*.*"
          RMDir /r "$INSTDIR\$R1"
        ${Else}
          Delete "$INSTDIR\$R1"
        ${EndIf}
    ${EndSelect}
    FindNext $R0 $R1
  ${Loop}
  FindClose $R0

  # Without /r, this removes the folder only when nothing was kept.
  RMDir $INSTDIR
  ClearErrors
  Pop $R1
  Pop $R0
!macroend
