// A separate chunk, because the grammar takes as long to load as the rest of the editor.
import { autocompletion, completeFromList } from '@codemirror/autocomplete'
import { javascriptLanguage, localCompletionSource } from '@codemirror/lang-javascript'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { tags } from '@lezer/highlight'

const VIEW_MEMBERS = 'me rivals gold nearest goldAt distance moves profit rows columns stepsPerMove'.split(
  ' ',
)

const highlightStyle = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--leaf)' },
  { tag: tags.keyword, color: 'var(--cobalt)', fontWeight: '700' },
  { tag: [tags.string, tags.number, tags.bool, tags.null], color: 'var(--coral)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--turquoise)' },
])

export const javascript = [
  javascriptLanguage,
  syntaxHighlighting(highlightStyle),
  autocompletion({
    icons: false,
    override: [
      (context) =>
        context.matchBefore(/\bview\.\w*/)
          ? completeFromList(VIEW_MEMBERS)(Object.assign(Object.create(context), { explicit: true }))
          : localCompletionSource(context),
    ],
  }),
]
