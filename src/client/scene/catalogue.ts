import { extend } from '@react-three/fiber'
import { BufferAttribute, BufferGeometry, Group, Mesh, PlaneGeometry, Points, ShaderMaterial } from 'three'

// The classes that the scene writes as JSX tags. The build keeps `Canvas` from registering, and so shipping, all of three.
extend({ BufferAttribute, BufferGeometry, Group, Mesh, PlaneGeometry, Points, ShaderMaterial })
