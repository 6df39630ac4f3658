import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mutateJson } from '@/core/testing/mutation'
import { KEY_ROWS } from './input/layouts'
import { parseSettings } from './stored-settings'

test('mutated settings are rejected, or have a valid language and keyboard layout', () => {
  const successValues = new Set()
  fc.assert(
    fc.property(mutateJson({ language: 'en', smartBoard: true, keyboard: 'F' }), (data) => {
      const settings = parseSettings(data)
      successValues.add(settings !== undefined)
      if (!settings) return
      expect(['tr', 'en']).toContain(settings.language)
      expect(settings.smartBoard).toBeTypeOf('boolean')
      expect(KEY_ROWS[settings.keyboard].join('')).toContain('ğ')
    }),
  )
  expect(successValues.size).toBe(2)
})
