import { GreaterDepth, ShaderMaterial, type IUniform, type Texture } from 'three'

// All the lighting is done per vertex, which low-polygon art hides and which software rendering can afford.
const vertexShader = /* glsl */ `
  attribute vec3 paint;
  attribute vec2 finish; // glow, sparkle
  attribute vec3 swing;

  #ifdef FIXTURES
    uniform highp sampler2D poses;
    attribute float row;
    #define POSE
  #else
    #define POSE attribute
  #endif
  POSE vec3 place;
  POSE vec4 turn;
  POSE vec3 size;
  POSE vec4 tint;
  POSE vec2 state; // flash, swung

  varying vec4 colour;

  vec3 turned(vec3 v) {
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + turn.w * v);
  }

  // The lights go round with the camera, so that no side of the island is the dull one.
  vec3 lightOn(vec3 n) {
    vec3 right = vec3(viewMatrix[0][0], 0.0, viewMatrix[2][0]);
    vec3 facing = vec3(dot(n, right), n.y, dot(n, vec3(-right.z, 0.0, right.x)));
    vec3 ambient = mix(vec3(0.36, 0.29, 0.50), vec3(0.47, 0.52, 0.68), n.y * 0.5 + 0.5);
    vec3 moon = vec3(0.56, 0.58, 0.52) * max(dot(facing, vec3(-0.55, 0.75, 0.37)), 0.0);
    vec3 lanterns = vec3(0.42, 0.24, 0.08) * max(dot(facing, vec3(0.75, 0.0, 0.66)), 0.0);
    return ambient + moon + lanterns;
  }

  // Each facet catches the light at an angle of its own, so a gem glitters as it turns.
  vec3 facet(vec3 n) {
    vec3 seen = mat3(viewMatrix) * n;
    // The fire also shifts across a facet, which is what makes it seem to come from within.
    float fire = sin(dot(seen, vec3(-5.0, 4.0, 3.0)) + dot(position, n.yzx) * 4.0);
    float glint = pow(max(dot(seen, vec3(-0.36, 0.48, 0.8)), 0.0), 12.0);
    float shine = 0.92 + 0.34 * fire - 0.2 * seen.x;
    // A facet in shade deepens in colour, where plain darkening would turn it grey.
    vec3 deep = paint * paint * vec3(0.62, 0.66, 0.9);
    return mix(deep, paint, clamp(shine * 2.0 - 1.0, 0.0, 1.3)) + 0.34 * glint;
  }

  void main() {
    #ifdef FIXTURES
      mat4 pose;
      for (int i = 0; i < 4; i++) pose[i] = texelFetch(poses, ivec2(i, row), 0);
      place = pose[0].xyz;
      turn = vec4(pose[0].w, pose[1].xyz);
      size = vec3(pose[1].w, pose[2].xy);
      tint = vec4(pose[2].zw, pose[3].xy);
      state = pose[3].zw;
    #endif
    vec3 n = normalize(turned(normal / size));
    vec3 lit = mix(paint * lightOn(n), paint, finish.x);
    lit = mix(lit, facet(n), finish.y);
    lit = mix(lit * tint.rgb, vec3(1.0), state.x);

    vec3 world = place + turned((position + swing * state.y) * size);
    // What hangs below the island sinks into the violet of the night.
    colour = vec4(mix(lit, vec3(0.13, 0.09, 0.31), clamp(-world.y / 30.0, 0.0, 0.5)), tint.a);
    gl_Position = projectionMatrix * viewMatrix * vec4(world, 1.0);
    #ifdef SILHOUETTE
      colour = vec4(mix(colour.rgb, vec3(0.55, 0.9, 1.0), 0.62), 1.0);
      // Its depth is brought nearer, or the floor that it stands in would count as hiding it.
      vec4 nearer = gl_Position + projectionMatrix[2] * 0.4;
      gl_Position.z = nearer.z / nearer.w * gl_Position.w;
    #endif
  }
`

const fragmentShader = /* glsl */ `
  varying vec4 colour;

  void main() {
    gl_FragColor = colour;
  }
`

/** Only a `transparent` figure heeds its opacity. A `silhouette` shows only where the scenery hides it. */
export type Surface = 'opaque' | 'transparent' | 'silhouette'

/** The moonlit material of everything solid. */
export const figureMaterial = (surface: Surface, poses?: IUniform<Texture>): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader,
    fragmentShader,
    transparent: surface !== 'opaque',
    defines: { FIXTURES: poses !== undefined, SILHOUETTE: surface === 'silhouette' },
    uniforms: poses ? { poses } : {},
    ...(surface === 'silhouette' && { depthFunc: GreaterDepth, depthWrite: false }),
  })
