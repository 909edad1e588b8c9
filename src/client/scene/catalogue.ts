import { extend } from '@react-three/fiber'
import { BufferAttribute, BufferGeometry, Group, Mesh, Object3D, PlaneGeometry, Points, ShaderMaterial } from 'three'

// The classes that the scene writes as JSX tags. The build keeps `Canvas` from registering, and so shipping, all of three.
extend({ BufferAttribute, BufferGeometry, Group, Mesh, PlaneGeometry, Points, ShaderMaterial })

// No shader reads an object's own matrix, so none is worked out in each frame. `aimCamera` sees to the camera's.
Object3D.DEFAULT_MATRIX_AUTO_UPDATE = false
