import { InputEndedError } from '../text-game'

/** Runs `textGame` with `inputs` as the typed lines, and returns the text that a terminal would show. */
export async function recordTranscript(textGame, inputs) {
  const remainingInputs = inputs.map(String)
  let transcript = ''
  const io = {
    print: (line) => void (transcript += `${line}\n`),
    async prompt(promptText) {
      if (remainingInputs.length === 0) throw new InputEndedError()
      const input = remainingInputs.shift()
      transcript += `${promptText}${input}\n`
      return input
    },
  }
  await textGame(io).catch((error) => {
    if (!(error instanceof InputEndedError)) throw error
  })
  return transcript
}
