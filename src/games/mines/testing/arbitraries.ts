import fc from 'fast-check'
import { parseLayout } from '../layout-text'

export const seedArbitrary = fc.nat(2 ** 31 - 1)

/** Returns an arbitrary of board configs with sides up to `maxSideLength` and any valid mine count. */
export const createBoardConfigArbitrary = (maxSideLength) =>
  fc
    .tuple(fc.integer({ min: 2, max: maxSideLength }), fc.integer({ min: 2, max: maxSideLength }))
    .chain(([rowCount, columnCount]) =>
      fc
        .integer({ min: 1, max: rowCount * columnCount - 1 })
        .map((mineCount) => ({ rowCount, columnCount, mineCount })),
    )

export const createLayout = (...rows) => parseLayout(rows.join('\n')).value
