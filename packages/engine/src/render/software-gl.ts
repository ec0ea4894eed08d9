/** Whether this WebGL is emulated on the processor. */
export function isSoftware(gl: WebGL2RenderingContext): boolean {
  // Chromium and Safari hide the name behind an extension, which Firefox warns about.
  const plain = String(gl.getParameter(gl.RENDERER));
  const extension = plain.startsWith('WebKit') && gl.getExtension('WEBGL_debug_renderer_info');
  const name = extension ? String(gl.getParameter(extension.UNMASKED_RENDERER_WEBGL)) : plain;
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}
