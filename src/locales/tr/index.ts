import { about } from './about'
import { battleship } from './battleship'
import { battleshipSolver } from './battleship-solver'
import { cli } from './cli'
import { codes } from './codes'
import { common } from './common'
import { gold } from './gold'
import { goldScripts } from './gold-scripts'
import { mines } from './mines'
import { minesHints } from './mines-hints'
import { minesSolver } from './mines-solver'
import { numbers } from './numbers'
import { quiz } from './quiz'
import { records } from './records'
import { rounds } from './rounds'
import { shell } from './shell'
import { storage } from './storage'
import { worksheets } from './worksheets'
import { word } from './word'
import { wordTeacher } from './word-teacher'
import { wordMeanings } from './word-meanings'

export const tr = {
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
