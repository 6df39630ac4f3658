/** The build compiles an imported Markdown file to an HTML string. */
declare module '*.md' {
  const html: string
  export default html
}
