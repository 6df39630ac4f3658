import { expect, test } from 'vitest'
import { MESSAGES } from '@/locales'
import { toCellValues } from './board'
import { parseBoard } from './board-text'
import { generateLogChunks } from './log'
import { FIXTURE_GAMES, recordTestGame } from './testing/games'

function formatLogs(record, language = 'tr') {
  const logs = ['', '', '', '']
  for (const { playerIndex, text } of generateLogChunks(record, MESSAGES[language].gold))
    logs[playerIndex] += text
  return logs
}

test('a log lists its player’s details, result and events under three headings, with CR LF line endings', () => {
  const [log] = formatLogs(recordTestGame(['- G-5 10 -', '- - - -'], { stepsPerMove: 1, reveals: 0 }))
  expect(log).toMatch(/##### Oyuncu Bilgileri #####.*##### Oyun Sonucu #####.*Kasadaki altın: 180/s)
  expect(log).not.toMatch(/[^\r]\n/)
  expect(log.split('##### Oyun Bilgisi #####\r\n')[1].split('\r\n').slice(0, 5)).toEqual([
    '1. Tur 0: Oyuna (0, 0) karesinde katıldı. Yürünen kare: 0. Kasa: 200.',
    '2. Tur 1: (2, 0) karesini hedefledi: en yakın altın (değer 10, uzaklık 2, 2 hamle, kâr -5). 5 altın ödedi. Yürünen kare: 0. Kasa: 195.',
    '3. Tur 1: 1 kare yürüdü: (0, 0) > (1, 0). 5 altın ödedi. Yürünen kare: 1. Kasa: 190.',
    '4. Tur 1: (1, 0) karesinde 5 değerindeki gizli altını üzerine basarak açtı. Yürünen kare: 1. Kasa: 190.',
    '5. Tur 5: Hedefini yitirdi: (2, 0) karesindeki altını B aldı. Yürünen kare: 1. Kasa: 190.',
  ])
})

test.each(['tr', 'en'])('a whole %s log, or the board copied from it, parses as that board', (language) => {
  for (const { board, settings } of FIXTURE_GAMES) {
    const record = recordTestGame(board, settings)
    const [log] = formatLogs(record, language)
    const boardText = log.split('\r\n\r\n')[1]
    for (const text of [log, boardText])
      expect(toCellValues(parseBoard(text).value)).toEqual(record.cellValues)
  }
})
