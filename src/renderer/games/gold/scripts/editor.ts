import { closeBrackets } from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { Compartment, EditorState, StateEffect, type Extension } from '@codemirror/state'
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view'
import { clamp } from '@vueuse/core'
import { SCRIPT_LIMITS } from '@/games/gold/scripts/script'
import { yieldToMain } from '@/renderer/services/scheduler'

const theme = EditorView.theme({
  '&': { height: '100%' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', fontWeight: '500', fontVariantLigatures: 'none' },
  '.cm-content': { caretColor: 'var(--ink)', userSelect: 'text' },
  '.cm-gutters': { background: 'var(--sunken)', color: 'var(--muted)', border: 'none' },
  '.cm-tooltip': { background: 'var(--surface)', border: '1px solid var(--outline)' },
  '.faulty': { background: 'var(--danger-soft)', boxShadow: 'inset 3px 0 var(--danger)' },
})

/**
 * Copies the DOM selection to `view`. Under load, input can arrive before CodeMirror handles the selection
 * change.
 */
function syncSelection(view: EditorView) {
  // In Chromium a shadow root has its own `getSelection`, like a document.
  const {
    anchorNode,
    anchorOffset = 0,
    focusNode,
    focusOffset,
  } = (view.root as Document).getSelection() ?? {}
  if (!anchorNode || !focusNode || (anchorNode === focusNode && anchorOffset === focusOffset)) return
  const [anchor, head] = [view.posAtDOM(anchorNode, anchorOffset), view.posAtDOM(focusNode, focusOffset)]
  view.dispatch({ selection: { anchor, head } })
}

/**
 * Typing over highlighted text makes Chromium write a `style` attribute, which the content security policy
 * blocks.
 */
const replaceSelectionHandler = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.readOnly) return false
    if (view.state.selection.main.empty) syncSelection(view)
    if (view.state.selection.main.empty) return false
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true })
    return true
  },
})

interface EditorOptions {
  readonly source: string
  readonly label: string
  readonly readOnly: boolean
  onChange(source: string): void
  onTooLong(): void
  onRun(): void
}

/**
 * Mounts in a shadow root, where CodeMirror uses an adopted style sheet, which the content security policy
 * allows.
 */
export async function mountEditor(
  host: HTMLElement,
  { source, label, readOnly, onChange, onTooLong, onRun }: EditorOptions,
) {
  const root = host.attachShadow({ mode: 'open' })
  const errorLineCompartment = new Compartment()
  const state = EditorState.create({
    doc: source,
    extensions: [
      [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        closeBrackets(),
        replaceSelectionHandler,
      ],
      [theme, EditorView.lineWrapping, errorLineCompartment.of([])],
      keymap.of([{ key: 'Mod-Enter', run: () => (onRun(), true) }, ...defaultKeymap, ...historyKeymap]),
      keymap.of(readOnly ? [] : [indentWithTab]),
      EditorState.readOnly.of(readOnly),
      EditorState.changeFilter.of(
        ({ newDoc }) => newDoc.length <= SCRIPT_LIMITS.sourceLength || (onTooLong(), false),
      ),
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  })
  await yieldToMain()
  const view = new EditorView({ root, state })
  await yieldToMain()
  root.append(view.dom)

  return {
    destroy: () => view.destroy(),
    addExtension: (extension: Extension) =>
      view.dispatch({ effects: StateEffect.appendConfig.of(extension) }),
    markErrorLine(line?: number) {
      const { doc } = view.state
      if (line === undefined) return view.dispatch({ effects: errorLineCompartment.reconfigure([]) })
      const { from } = doc.line(clamp(line || 1, 1, doc.lines))
      const mark = EditorView.decorations.of(Decoration.set(Decoration.line({ class: 'faulty' }).range(from)))
      view.dispatch({
        effects: [errorLineCompartment.reconfigure(mark), EditorView.scrollIntoView(from, { y: 'nearest' })],
      })
    },
  }
}
