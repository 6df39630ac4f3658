export const LETTER_LAYOUTS = ['Q', 'F'] as const

export const DIGITS = '1234567890'

/** The three key rows below the digits, by layout. Q and F are the two standard Turkish layouts. */
export const KEY_ROWS = {
  Q: ['qwertyuıopğü', 'asdfghjklşi', 'zxcvbnmöç.,'],
  F: ['fgğıodrnhpqw', 'uieaütkmlyşx', 'jövcçzsb.,'],
  symbols: ['()[]{}<>=!&|', '+-*/%?:;_^$', '\'"`\\#@~.,'],
}
