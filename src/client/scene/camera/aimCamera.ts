import { OrthographicCamera, PerspectiveCamera } from 'three'
import { eyeDistance, eyeOf, FOV_DEGREES, type Lens, type View } from './optics'

/** Beyond the focus: past the far shore from anywhere on the island. */
const DEPTH = 130

/** Makes one of three's cameras see exactly what `pixelOf` and `rayThrough` say that it does. */
export function aimCamera(camera: PerspectiveCamera | OrthographicCamera, view: View, lens: Lens): void {
  const distance = eyeDistance(view, lens)
  camera.position.copy(eyeOf(view, lens))
  // `lookAt` takes the eye from the matrix, and leaves the turn out of it.
  camera.updateMatrix()
  camera.lookAt(view.focus.x, view.focus.y, view.focus.z)
  camera.updateMatrix()
  camera.near = distance / 10
  camera.far = distance + DEPTH
  if (camera instanceof PerspectiveCamera) {
    Object.assign(camera, { fov: view.fov ?? FOV_DEGREES, aspect: lens.width / lens.height })
  } else {
    const [right, top] = [lens.width / 2, lens.height / 2]
    Object.assign(camera, { left: -right, right, top, bottom: -top, zoom: view.scale })
  }
  camera.updateProjectionMatrix()
}
