import { readFileSync } from 'node:fs'

export interface Synset {
  /** `rank` is the one-based position of this sense among the literal's senses. */
  readonly literals: { spelling: string; rank: number }[]
  readonly definition: string
  readonly example: string
  /** True if the synset denotes a single entity, such as a city or a person. */
  readonly isProperNoun: boolean
}

const ENTITIES: Record<string, string> = { quot: '"', apos: "'", amp: '&', lt: '<', gt: '>' }

/** The files have one flat synset per line. Regular expressions are many times faster than an XML parser. */
export const readSynsets = (path: string): Synset[] =>
  readFileSync(path, 'utf8')
    .split('<SYNSET>')
    .map((xml) => ({
      literals: Array.from(xml.matchAll(/<LITERAL>([^<]+)<SENSE>(\d+)/g), ([, spelling, rank]) => ({
        spelling,
        rank: Number(rank),
      })),
      definition: (/<DEF>([^<]*)/.exec(xml)?.[1] ?? '')
        .replace(/&(\w+);/g, (entity, name: string) => ENTITIES[name] ?? entity)
        .replace(/\s+/g, ' ')
        .trim(),
      example: /<EXAMPLE>([^<]*)/.exec(xml)?.[1] ?? '',
      isProperNoun: xml.includes('<TYPE>INSTANCE_HYPERNYM<'),
    }))
