import type { worksheets as turkish } from '../../tr/classroom/worksheets'
import { formatCount } from '../plural'

export const worksheets: typeof turkish = {
  title: 'Sheets',
  kind: 'Game',
  level: 'Difficulty',
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  count: (maxCount) => `Different sheets (up to ${maxCount})`,
  includeAnswerKey: 'Add the answer key',
  reshuffle: 'Shuffle the questions',
  generating: 'Making sheets',
  layingOut: 'Laying out pages',
  sending: 'Sending the pages. This can take a few seconds.',
  stopped: 'Stopped before the sheets were ready.',
  retry: 'Make them again',
  print: 'Print',
  savePdf: 'Save PDF',
  pages: (sheetCount, answerKeyPageCount) =>
    `A4: ${formatCount(sheetCount, 'sheet')}${answerKeyPageCount > 0 ? `, then ${formatCount(answerKeyPageCount, 'page')} of answers` : ''}`,
  preview: 'Preview',
  fileName: (game, level) => `${game} - ${level} - Worksheet`,
  printed: 'The sheets were sent to the printer.',
  notPrinted: (reason) =>
    `Could not print (${reason}). Check that the printer is connected and on, or save a PDF and print it on another computer.`,
  generationFailed: (reason) => `The sheets could not be made. ${reason}`,

  sheet: (number) => `Sheet ${number}`,
  blanks: ['Name', 'Class', 'Date'],
  code: 'Game code',
  answerKey: 'Answer key',
  useCode: 'Type the game code on the home screen to open the same game.',
}
