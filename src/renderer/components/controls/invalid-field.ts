/** Returns the first field in `form` with `aria-invalid="true"`, or `null`. */
export const findInvalidField = (form: EventTarget | null) =>
  (form as HTMLElement).querySelector<HTMLElement>('[aria-invalid="true"]')

/** Reveals and focuses the first invalid field in `form`. Returns whether there was one. */
export function focusInvalidField(form: EventTarget | null): boolean {
  const invalidField = findInvalidField(form)
  invalidField?.closest('details')?.setAttribute('open', '')
  invalidField?.focus()
  return invalidField !== null
}
