import * as z from 'zod/mini'
import { LANGUAGES } from '@/locales/languages'
import { LETTER_LAYOUTS } from './input/layouts'

const settingsSchema = z.object({
  language: z.enum(LANGUAGES),
  smartBoard: z._default(z.boolean(), false),
  keyboard: z._default(z.enum(LETTER_LAYOUTS), 'Q'),
})

export const parseSettings = (data: unknown) => settingsSchema.safeParse(data).data
