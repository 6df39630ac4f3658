import { ok, err, type Result } from '@/core/result'
import { parseTable, type TextRow } from '@/formats/table-text'
import { toNameKey, normalizeName } from './names'
import { toPersonKey, type Person } from './pupils'

export const MAX_LIST_LINE_COUNT = 1000
const MAX_LIST_TEXT_LENGTH = 500_000
/** A longer line is treated as prose, not as a name. */
const MAX_LINE_LENGTH = 80

export interface ClassList {
  /** Each `className` is empty unless the list has a class column. */
  readonly people: Person[]
  /** The class name found in a title row. */
  readonly className?: string
  readonly skipped: { line: number; text: string }[]
}

// The header patterns match the output of `normalizeWords`: lowercase letters without diacritics.
const NAME_HEADER_PATTERN =
  /^(ogrenci(nin)? |pupil |student )?(adi?( ve)?( ?soyadi?)?|isim( ?soyisim)?|ismi|(first |full )?name( surname)?)$|^(ogrenci|pupil|student)$/
const SURNAME_HEADER_PATTERN = /^(ogrenci(nin)? )?(soy ?adi?|soyis(im|mi)|surname|last name)$/
const CLASS_HEADER_PATTERN = /^(sinifi?( sube(si)?)?|sube(si)?|class)$/
const HEADER_WORD_PATTERN =
  /\b(sinifi?|sube(si)?|liste(si)?|\w*okulu|lisesi|ogretmeni?|ogrenci(ler|leri)?|sayisi|toplam|mudur\w*|valiligi|kaymakamligi|soyadi?|adi|isim(ler)?|class|list|school|names?|pupils|students|total)\b/
const GENDER_PATTERN = /^(kiz|erkek|k|e|female|male)$/
const NAME_PATTERN = /^\p{L}[\p{L}\p{M} .'’-]*( \(?\d\)?)?$/u
const DUPLICATE_SUFFIX_PATTERN = /^\(\d\)$/
const NUMBERING_PATTERN = /^[\d\s.)(:*•\p{Pd}]+(?=\p{L}|$)/u
const CLASS_NAME_PATTERN = /(?<!\d)(\d{1,2})(?:\.\s*s[ıi]n[ıi]f)?\s*[-/]?\s*(\p{L})(?![\p{L}])/iu

const normalizeWords = (text: string) => toNameKey(text.replace(/[^\p{L}\p{M}]+/gu, ' '))

/** Converts "AYŞE IŞIK" and "ayşe ışık" to "Ayşe Işık". Mixed-case words are unchanged. */
const toTitleCase = (name: string) =>
  name.replace(/\p{L}+/gu, (word) => {
    const lowercase = word.toLocaleLowerCase('tr')
    const isMixedCase = word !== lowercase && word !== word.toLocaleUpperCase('tr')
    return isMixedCase ? word : lowercase[0].toLocaleUpperCase('tr') + lowercase.slice(1)
  })

const stripNumbering = (cell: string) => cell.replace(NUMBERING_PATTERN, '')

type RowParser = (cells: readonly string[]) => Person

function createRowParser(header: readonly string[]): RowParser | undefined {
  const findMatchingColumns = (pattern: RegExp) =>
    header.flatMap((cell, column) => (pattern.test(normalizeWords(cell)) ? [column] : []))
  const [nameColumn] = findMatchingColumns(NAME_HEADER_PATTERN)
  if (nameColumn === undefined) return undefined
  const nameColumns = [nameColumn, ...findMatchingColumns(SURNAME_HEADER_PATTERN).slice(0, 1)]
  const classColumns = findMatchingColumns(CLASS_HEADER_PATTERN)
  return (cells) => ({
    className: classColumns.flatMap((column) => cells[column] || []).join('-'),
    name: stripNumbering(nameColumns.map((column) => cells[column] ?? '').join(' ')),
  })
}

/** Takes the name to be all of `cells` except numbers, class names, and genders after the second word. */
function parseHeaderlessRow(cells: readonly string[]): Person {
  const words = cells
    .flatMap((cell, column) => {
      if (column > 0 && DUPLICATE_SUFFIX_PATTERN.test(cell)) return cell
      return /\p{L}/u.test(cell) && CLASS_NAME_PATTERN.exec(cell)?.[0] !== cell ? stripNumbering(cell) : []
    })
    .flatMap((cell) => cell.split(/\s+/))
  return {
    className: '',
    name: words.filter((word, index) => index < 2 || !GENDER_PATTERN.test(toNameKey(word))).join(' '),
  }
}

function parseRows(text: string): TextRow[] {
  const rows = parseTable(text).filter(({ cells }) => cells.some(Boolean))
  const isOneLineOfNames =
    rows.length === 1 && /[,;]/.test(text) && !/\d/.test(text) && !createRowParser(rows[0].cells)
  return isOneLineOfNames
    ? rows[0].cells.map((cell) => ({ lineNumber: rows[0].lineNumber, cells: [cell] }))
    : rows
}

/** Returns the number of rows before the first numbered row if most rows are numbered, and otherwise 0. */
function countTitleRows(rows: readonly TextRow[]): number {
  const isNumbered = ({ cells }: TextRow) => /^\d/.test(cells.join(''))
  return rows.filter(isNumbered).length * 2 > rows.length ? rows.findIndex(isNumbered) : 0
}

/** Appends "(2)", "(3)" and so on to repeated names within a class, because results are keyed by name. */
function deduplicateNames(people: readonly Person[]): Person[] {
  const existingKeys = new Set(people.map(toPersonKey))
  const counts = new Map<string, number>()
  return people.map((person) => {
    const addNameSuffix = (count: number) => ({ ...person, name: `${person.name} (${count})` })
    let count = (counts.get(toPersonKey(person)) ?? 0) + 1
    while (count > 1 && existingKeys.has(toPersonKey(addNameSuffix(count)))) count++
    counts.set(toPersonKey(person), count)
    return count === 1 ? person : addNameSuffix(count)
  })
}

/** Parses names that were typed, pasted from a spreadsheet or exported from the school register. */
export function parseClassList(text: string): Result<ClassList, 'too-long'> {
  if (text.length > MAX_LIST_TEXT_LENGTH) return err('too-long')
  const rows = parseRows(text)
  if (rows.length > MAX_LIST_LINE_COUNT) return err('too-long')
  const lines = text.split(/\r\n|\r|\n/)
  const hasColumns = ({ lineNumber, cells }: TextRow) =>
    cells.length > 1 && /[\t;,]/.test(lines[lineNumber - 1])
  const headerIndex = rows.findIndex((row) => hasColumns(row) && createRowParser(row.cells))
  const parseRow = (headerIndex >= 0 && createRowParser(rows[headerIndex].cells)) || parseHeaderlessRow
  const titleRowCount = headerIndex >= 0 ? headerIndex + 1 : countTitleRows(rows)

  const people: Person[] = []
  const skipped: ClassList['skipped'] = []
  for (const [index, { lineNumber, cells }] of rows.entries()) {
    const person = parseRow(cells)
    const name = normalizeName(person.name.replace(/[,;]\s*$/, ''))
    const words = normalizeWords(name)
    const isName =
      NAME_PATTERN.test(name) && name.length <= MAX_LINE_LENGTH && !HEADER_WORD_PATTERN.test(words)
    if (index >= titleRowCount && isName && !NAME_HEADER_PATTERN.test(words))
      people.push({ className: normalizeName(person.className), name: toTitleCase(name) })
    else skipped.push({ line: lineNumber, text: normalizeName(cells.join(' ')).slice(0, MAX_LINE_LENGTH) })
  }
  const classMatch = skipped.map(({ text: title }) => CLASS_NAME_PATTERN.exec(title)).find(Boolean)
  const className = classMatch ? `${classMatch[1]}-${classMatch[2].toLocaleUpperCase('tr')}` : undefined
  return ok({ people: deduplicateNames(people), className, skipped })
}
