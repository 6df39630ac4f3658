import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { MoveHistory } from '@/core/move-history'
import { Random } from '@/core/random'
import { createAssignmentConfig, generateRandomBoard, createFixedBoard } from './initial-state'
import { MineSweeper } from './mine-sweeper'
import { createBoardConfigArbitrary, createLayout, seedArbitrary } from './testing/arbitraries'

const toRowStrings = (map) => map.map((row) => row.join(''))
const createGame = (rules, ...rows) => new MineSweeper(createFixedBoard(createLayout(...rows), rules))

function countAdjacentMines(map, row, column) {
  return map.flatMap((symbols, otherRow) =>
    symbols.filter(
      (symbol, otherColumn) =>
        symbol === '*' && Math.abs(otherRow - row) < 2 && Math.abs(otherColumn - column) < 2,
    ),
  ).length
}

describe('the first move', () => {
  test.each(['assignment', 'classic'])('never loses and preserves the mine count (%s)', (rules) => {
    fc.assert(
      fc.property(createBoardConfigArbitrary(6), seedArbitrary, fc.nat(), (boardConfig, seed, cellSeed) => {
        const engine = new MineSweeper(generateRandomBoard(boardConfig, rules, new Random(seed)))
        engine.applyMove({ kind: 'open', cell: cellSeed % (boardConfig.rowCount * boardConfig.columnCount) })
        expect(engine.status).not.toBe('lost')
        expect(engine.mineMap.flat().filter((symbol) => symbol === '*')).toHaveLength(boardConfig.mineCount)
      }),
    )
  })

  test('opens a 0 under classic rules if there are enough safe cells', () => {
    for (const [cell, mineCount] of [
      [0, 12],
      [1, 10],
      [5, 7],
    ]) {
      for (let seed = 0; seed < 50; seed++) {
        const engine = new MineSweeper(
          generateRandomBoard({ rowCount: 4, columnCount: 4, mineCount }, 'classic', new Random(seed)),
        )
        engine.applyMove({ kind: 'open', cell })
        expect(engine.position.numbers[cell]).toBe(0)
      }
    }
  })

  test('can lose on a fixed layout', () => {
    const engine = createGame('assignment', '*-', '--')
    engine.applyMove({ kind: 'open', cell: 0 })
    expect([engine.status, engine.explodedCell]).toEqual(['lost', 0])
  })

  test.each([
    ['assignment', 28],
    ['classic', 10],
  ])('leaves every layout equally likely (%s)', (rules, layoutCount) => {
    const counts = new Map()
    for (let seed = 0; seed < layoutCount * 1000; seed++) {
      const engine = new MineSweeper(
        generateRandomBoard(createAssignmentConfig({ rowCount: 3, columnCount: 3 }), rules, new Random(seed)),
      )
      engine.applyMove({ kind: 'open', cell: 0 })
      const key = engine.mineMap.join()
      counts.set(key, (counts.get(key) ?? 0) + 1)
    }
    expect(counts.size).toBe(layoutCount)
    for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(125)
  })
})

test('assignment rules place mines in a quarter of the cells, rounded down', () => {
  expect(
    [
      [2, 2],
      [4, 3],
      [3, 5],
    ].map(([rowCount, columnCount]) => createAssignmentConfig({ rowCount, columnCount }).mineCount),
  ).toEqual([1, 3, 3])
})

test('each move opens one cell with its adjacent mine count, and opening the last safe cell wins', () => {
  fc.assert(
    fc.property(createBoardConfigArbitrary(6), seedArbitrary, (boardConfig, seed) => {
      const engine = new MineSweeper(
        createFixedBoard(generateRandomBoard(boardConfig, 'assignment', new Random(seed)), 'assignment'),
      )
      const map = engine.mineMap
      for (const [cell, symbol] of map.flat().entries()) {
        if (symbol === '*') continue
        expect(engine.status).toBe('playing')
        expect(engine.applyMove({ kind: 'open', cell }).value).toEqual([cell])
        const [row, column] = [Math.floor(cell / boardConfig.columnCount), cell % boardConfig.columnCount]
        expect(engine.playerMap[row][column]).toBe(String(countAdjacentMines(map, row, column)))
      }
      expect(engine.status).toBe('won')
    }),
  )
})

test('a 0 under classic rules flood fills its region and border, and removes incorrect flags there', () => {
  const engine = createGame('classic', '---*-', '---*-', '-----')
  engine.applyMove({ kind: 'flag', cell: 1 })
  engine.applyMove({ kind: 'open', cell: 0 })
  expect(toRowStrings(engine.playerMap)).toEqual(['002--', '002--', '001--'])
  expect(engine.flagCount).toBe(0)
})

test('a rejected move returns a specific error', () => {
  const engine = createGame('assignment', '*--', '---')
  engine.applyMove({ kind: 'open', cell: 1 })
  engine.applyMove({ kind: 'flag', cell: 0 })
  const getMoveError = (kind, cell) => engine.applyMove({ kind, cell }).error
  expect([
    getMoveError('open', 1),
    getMoveError('open', 0),
    getMoveError('open', 6),
    getMoveError('chord', 2),
  ]).toEqual(['already-open', 'flagged', 'outside', 'not-open'])
  engine.applyMove({ kind: 'chord', cell: 1 })
  expect(getMoveError('unmark', 0)).toBe('game-over')
})

describe('chording', () => {
  function chordWithMarks(...marks) {
    const engine = createGame('classic', '*---', '--*-', '----')
    engine.applyMove({ kind: 'open', cell: 5 })
    for (const [kind, cell] of marks) engine.applyMove({ kind, cell })
    return { engine, result: engine.applyMove({ kind: 'chord', cell: 5 }) }
  }

  test('is rejected if the flag count differs from the number', () => {
    expect(chordWithMarks(['flag', 0]).result.error).toBe('flag-count')
    expect(chordWithMarks(['flag', 0], ['question', 6]).result.error).toBe('flag-count')
    expect(chordWithMarks(['flag', 0], ['flag', 6], ['flag', 1]).result.error).toBe('flag-count')
  })

  test('opens the unflagged neighbors', () => {
    expect(toRowStrings(chordWithMarks(['flag', 0], ['flag', 6]).engine.playerMap)).toEqual([
      '-21-',
      '12--',
      '011-',
    ])
  })

  test('loses on a misplaced flag', () => {
    expect(chordWithMarks(['flag', 0], ['flag', 1]).engine.explodedCell).toBe(6)
  })
})

test('a no-guess board accepts only its start cell as the first move', () => {
  const engine = new MineSweeper({ ...createFixedBoard(createLayout('*--', '---'), 'assignment'), start: 2 })
  expect(engine.applyMove({ kind: 'open', cell: 1 }).error).toBe('not-the-start')
  expect([2, 1].map((cell) => engine.applyMove({ kind: 'open', cell }).ok)).toEqual([true, true])
})

test('checkpoints of a long game match a replay from the initial state, also after a rewind and new moves', () => {
  const initialState = generateRandomBoard(
    { rowCount: 120, columnCount: 120, mineCount: 3000 },
    'assignment',
    new Random(1),
  )
  const serializeState = (engine) =>
    [
      engine.position.numbers,
      engine.mines,
      [...engine.marks],
      engine.openCount,
      engine.flagCount,
      engine.status,
    ].join(' ')
  const history = new MoveHistory(initialState, (state) => new MineSweeper(state))
  history.applyMove({ kind: 'open', cell: initialState.mines[0] })
  for (const mark of ['flag', 'question']) {
    for (let cell = 0; cell < 10_000; cell++)
      history.applyMove({ kind: history.engine.hasMine(cell) ? mark : 'open', cell })
    for (const moveCount of [9000, 8192, 8191, 4096, 9000]) {
      const expected = new MineSweeper(initialState)
      for (const move of history.moves.slice(0, moveCount)) expected.applyMove(move)
      expect(serializeState(history.getStateAt(moveCount))).toBe(serializeState(expected))
    }
    history.rewind(5000)
  }
})
