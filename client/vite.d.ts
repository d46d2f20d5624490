declare module '*?worker&inline' {
  const InlineWorker: new () => Worker
  export default InlineWorker
}

declare module '*.css?inline' {
  const css: string
  export default css
}
