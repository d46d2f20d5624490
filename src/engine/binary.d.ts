declare module 'virtual:engine-binary' {
  /** The compiled engine-as, in base64. */
  const binary: string
  export default binary
}
