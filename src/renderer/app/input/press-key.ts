// Only `execCommand` edits like a physical key: it respects the caret, `maxlength` and undo in any field.
const executeEditCommand = (command: string, text?: string) => document.execCommand(command, false, text)

const moveCaret = (direction: string) => getSelection()?.modify('move', direction, 'character')

function pressEnter(field: HTMLElement) {
  if (!(field instanceof HTMLInputElement)) executeEditCommand('insertLineBreak')
  else if (field.form) field.form.requestSubmit()
  else field.blur()
}

/** Simulates pressing `key` in the focused `field`, unless the field's handlers cancel the event. */
export function pressKey(field: HTMLElement, key: string): void {
  if (!field.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }))) return
  if (key === 'Enter') pressEnter(field)
  else if (key === 'Backspace') executeEditCommand('delete')
  else if (key === 'ArrowLeft') moveCaret('backward')
  else if (key === 'ArrowRight') moveCaret('forward')
  else {
    const inputEvent = new InputEvent('beforeinput', { inputType: 'insertText', data: key, cancelable: true })
    if (field.dispatchEvent(inputEvent)) executeEditCommand('insertText', key)
  }
}
