/** Made by publishing/digits.ts. */
declare module 'virtual:digits' {
  const digits: { readonly font: string; readonly unicodeRange: string };
  export default digits;
}
