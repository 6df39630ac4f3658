export const EXAMPLE_IDS = ['nearest', 'profitable', 'racer', 'random'] as const

/** The translated comments of the example scripts. The code is the same in every language. */
export interface ExampleMessages {
  nearest: Record<'about' | 'view' | 'pick' | 'log' | 'answer', string>
  profitable: Record<'about' | 'loop' | 'profit' | 'tie', string>
  racer: Record<'about' | 'lost' | 'fallback' | 'best' | 'logged', string>
  random: Record<'about' | 'memory' | 'replay' | 'logged', string>
}

const toLineComments = (text: string) => text.replaceAll(/^/gm, '// ')

export const createExampleSources = ({ nearest, profitable, racer, random }: ExampleMessages) => ({
  nearest: `${toLineComments(nearest.about)}
//
${toLineComments(nearest.view)}
function chooseTarget(view) {
  // ${nearest.pick}
  const target = view.nearest(1)[0]

  // ${nearest.log}
  console.log(target, view.distance(view.me, target))

  // ${nearest.answer}
  return target
}
`,
  profitable: `${toLineComments(profitable.about)}
function chooseTarget(view) {
  let best = view.gold[0]

  // ${profitable.loop}
  for (const piece of view.gold) {
    // ${profitable.profit}
    const lead = view.profit(piece) - view.profit(best)
    // ${profitable.tie}
    const nearer = view.distance(view.me, piece) < view.distance(view.me, best)
    if (lead > 0 || (lead === 0 && nearer)) best = piece
  }
  return best
}
`,
  racer: `${toLineComments(racer.about)}
function chooseTarget(view) {
  const near = view.nearest(10)
  const open = near.filter((piece) => !isLost(view, piece))
  console.log('${racer.logged}', near.length - open.length)

  // ${racer.fallback}
  const choices = open.length > 0 ? open : near
  // ${racer.best}
  choices.sort((first, second) => view.profit(second) - view.profit(first))
  return choices[0]
}

// ${racer.lost}
function isLost(view, piece) {
  return view.rivals.some(
    (rival) =>
      rival.target !== null &&
      view.distance(rival.target, piece) === 0 &&
      view.moves(rival, piece) < view.moves(view.me, piece),
  )
}
`,
  random: `${toLineComments(random.about)}

// ${random.memory}
let choices = 0

function chooseTarget(view) {
  choices = choices + 1
  console.log('${random.logged}', choices)

  const near = view.nearest(5)
  // ${random.replay}
  return near[Math.floor(Math.random() * near.length)]
}
`,
})
