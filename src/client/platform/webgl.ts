export function canDrawWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2')
  // A page may hold only a few contexts, so give this one back.
  context?.getExtension('WEBGL_lose_context')?.loseContext()
  return context !== null
}
