import { readFileSync } from 'node:fs'
import { parseDictionary } from '../dictionary'

export const dictionaryText = readFileSync('out/data/dictionary.txt', 'utf8')
export const dictionary = parseDictionary(dictionaryText).value
