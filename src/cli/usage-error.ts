/** An error in the user's input. `message` is already translated and ready to print. */
export class UsageError extends Error {}
