import { about } from './app/about'
import { battleship } from './games/battleship'
import { battleshipSolver } from './games/battleship-solver'
import { cli } from './app/cli'
import { codes } from './classroom/codes'
import { common } from './app/common'
import { gold } from './games/gold'
import { goldScripts } from './games/gold-scripts'
import { mines } from './games/mines'
import { minesHints } from './games/mines-hints'
import { minesSolver } from './games/mines-solver'
import { numbers } from './games/numbers'
import { quiz } from './games/quiz'
import { records } from './classroom/records'
import { rounds } from './games/rounds'
import { shell } from './app/shell'
import { storage } from './app/storage'
import { worksheets } from './classroom/worksheets'
import { word } from './games/word'
import { wordTeacher } from './games/word-teacher'
import { wordMeanings } from './games/word-meanings'

export const en = {
  common,
  cli,
  codes,
  records,
  shell,
  about,
  storage,
  mines,
  minesHints,
  minesSolver,
  battleship,
  battleshipSolver,
  gold,
  goldScripts,
  worksheets,
  rounds,
  word,
  wordTeacher,
  wordMeanings,
  numbers,
  quiz,
}
