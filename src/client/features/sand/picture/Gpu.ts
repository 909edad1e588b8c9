export interface Size {
  width: number
  height: number
}

export interface Layer extends Size {
  texture: WebGLTexture
}

/** Where a pass draws. The canvas has no framebuffer. */
export interface Target extends Size {
  framebuffer: WebGLFramebuffer | null
}

type Inputs = Record<string, Layer | number | readonly [number, number]>
/** Draws with these uniforms: over the whole target, unless it is given a count of lines. */
export type Pass = (target: Target, inputs: Inputs, lines?: number) => void

const PREAMBLE = '#version 300 es\nprecision highp float;\nprecision highp int;\n'

const COVER = /* glsl */ `
out vec2 uv;
void main() {
  uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.;
  gl_Position = vec4(uv * 2. - 1., 0., 1.);
}`

/** Makes WebGL objects that are freed together. */
export class Gpu {
  readonly gl: WebGL2RenderingContext
  private readonly releases: (() => void)[] = []

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl
  }

  layer({ width, height }: Size, pixels?: ArrayBufferView): Layer {
    const { gl } = this
    const texture = gl.createTexture()
    this.releases.push(() => gl.deleteTexture(texture))
    gl.bindTexture(gl.TEXTURE_2D, texture)
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
    for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE)
    const layer = { width, height, texture }
    if (pixels) this.fill(layer, pixels)
    return layer
  }

  fill({ width, height, texture }: Layer, pixels: ArrayBufferView): void {
    const { gl } = this
    gl.bindTexture(gl.TEXTURE_2D, texture)
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
  }

  /** A shader's outputs go to these layers, in order. It can be read as the first of them. */
  target(first: Layer, ...others: Layer[]): Target & Layer {
    const { gl } = this
    const framebuffer = gl.createFramebuffer()
    this.releases.push(() => gl.deleteFramebuffer(framebuffer))
    gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
    const slots = [first, ...others].map(({ texture }, index) => {
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0 + index, gl.TEXTURE_2D, texture, 0)
      return gl.COLOR_ATTACHMENT0 + index
    })
    gl.drawBuffers(slots)
    return { ...first, framebuffer }
  }

  buffer(): WebGLBuffer {
    const buffer = this.gl.createBuffer()
    this.releases.push(() => this.gl.deleteBuffer(buffer))
    return buffer
  }

  pass(fragment: string, vertex = COVER): Pass {
    const { gl } = this
    const program = this.link(vertex, fragment)
    const locations: Record<string, WebGLUniformLocation | null> = {}
    return ({ framebuffer, width, height }, inputs, lines) => {
      gl.useProgram(program)
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer)
      gl.viewport(0, 0, width, height)
      let unit = 0
      for (const [name, value] of Object.entries(inputs)) {
        const location = (locations[name] ??= gl.getUniformLocation(program, name))
        if (typeof value === 'number') gl.uniform1f(location, value)
        else if ('texture' in value) {
          gl.activeTexture(gl.TEXTURE0 + unit)
          gl.bindTexture(gl.TEXTURE_2D, value.texture)
          gl.uniform1i(location, unit++)
        } else gl.uniform2f(location, ...value)
      }
      if (lines === undefined) gl.drawArrays(gl.TRIANGLES, 0, 3)
      else gl.drawArrays(gl.LINES, 0, 2 * lines)
    }
  }

  dispose(): void {
    for (const release of this.releases.splice(0)) release()
  }

  private link(vertex: string, fragment: string): WebGLProgram {
    const { gl } = this
    const program = gl.createProgram()
    this.releases.push(() => gl.deleteProgram(program))
    const shaders = [vertex, fragment].flatMap((source, index) => {
      const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)
      if (!shader) return []
      this.releases.push(() => gl.deleteShader(shader))
      gl.shaderSource(shader, PREAMBLE + source)
      gl.compileShader(shader)
      gl.attachShader(program, shader)
      return [shader]
    })
    gl.linkProgram(program)
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error([gl.getProgramInfoLog(program), ...shaders.map((shader) => gl.getShaderInfoLog(shader))].join(''))
    return program
  }
}

/** Keeps what `make` builds until another size is asked for. */
export function bySize<Made>(gpu: Gpu, make: (size: Size) => Made): (size: Size) => Made {
  let kept: (Size & { made: Made }) | undefined
  return ({ width, height }) => {
    if (kept?.width !== width || kept.height !== height) {
      gpu.dispose()
      kept = { width, height, made: make({ width, height }) }
    }
    return kept.made
  }
}
