import type { cli as turkish } from '../../tr/app/cli'

export const cli: typeof turkish = {
  description: 'Play the classroom games in a terminal, or have them solved.',
  language: 'language: tr or en (default: tr)',
  seed: 'the same seed gives the same game on every machine',
  help: 'show this help',
  version: 'show the version',
  helpTranslations: {},
  unknownOption: (option) => `Unknown option: ${option}`,
  unknownCommand: (command) => `Unknown game or command: ${command}`,
  missingValue: (option) => `${option} needs a value.`,
  missingOption: (option) => `${option} is required.`,
  extraArguments: (command) => `There is an unknown word after ${command}.`,
  ignoredOption: (option: string, command: string) => `${option} was ignored: ${command} does not use it.`,
  oneOf: (choices) => `It must be one of: ${choices.join(', ')}.`,
  seeHelp: 'For help: oyun-sandigi --help',
  inputEnded: 'The input ended, so the game was closed.',
  notJson: 'This line is not a valid JSON object.',
  lineTooLong: 'This line is too long (16 million characters at most).',
  invalidField: (field) => `The field "${field}" is missing or of the wrong type.`,
  unexpectedError: (detail) => `Something unexpected went wrong: ${detail}`,
}
