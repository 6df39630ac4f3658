import { ALPHABET } from '../alphabet'

function countLetters(letters) {
  const counts = new Uint8Array(ALPHABET.length)
  for (const letter of letters) counts[ALPHABET.indexOf(letter)]++
  return counts
}

/** Test oracle and speed baseline: compares the letter counts of every word in `list` with the rack's. */
export function createLinearScan(list) {
  const words = Array.from({ length: 11 }, (_, length) => list.getWordsOfLength(length)).flat()
  const wordCounts = words.map(countLetters)
  return (rack, allowsJoker) => {
    const rackCounts = countLetters(rack)
    const answers = []
    wordCounts.forEach((counts, index) => {
      let missingCount = 0
      for (let letterIndex = 0; letterIndex < counts.length && missingCount < 2; letterIndex++) {
        if (counts[letterIndex] > rackCounts[letterIndex])
          missingCount += counts[letterIndex] - rackCounts[letterIndex]
      }
      if (missingCount <= Number(allowsJoker))
        answers.push({ word: words[index], score: words[index].length * 10 - missingCount * 5 })
    })
    return answers
  }
}
